## The fleet by name

roster-boat = { $count ->
        [1] boat
       *[other] boats
    }
roster-destroyer = { $count ->
        [1] destroyer
       *[other] destroyers
    }
roster-cruiser = { $count ->
        [1] cruiser
       *[other] cruisers
    }
roster-battleship = { $count ->
        [1] battleship
       *[other] battleships
    }
roster-carrier = { $count ->
        [1] carrier
       *[other] carriers
    }
roster-flagship = { $count ->
        [1] flagship
       *[other] flagships
    }
roster-aircraft-carrier = { $count ->
        [1] carrier
       *[other] carriers
    }
roster-tank = { $count ->
        [1] tank
       *[other] tanks
    }
roster-battery = { $count ->
        [1] battery
       *[other] batteries
    }
roster-anti-aircraft-gun = { $count ->
        [1] AA gun
       *[other] AA guns
    }
roster-attack-aircraft = aircraft
roster-mines = { $count ->
        [1] mine
       *[other] mines
    }
roster-sweepers = { $count ->
        [1] sweeper
       *[other] sweepers
    }

## The move list. A line has 12 columns, and one about a mine or a penalty has 15.

list-title = Moves
list-empty = No shots yet
list-hits = { $hits ->
        [0] no hits
        [one] 1 hit
       *[other] { $hits } hits
    }
list-volley-kill = KILLED { $size }■
list-ship-revealed = shows ship { $cell }
list-mine-revealed = shows mine { $cell }
list-wasted = wasted
list-skip = skips a turn

## A turn in a sentence

recap-turn = { $name } { $deeds }.
recap-turn-at = { $name } fired at { $target } and { $deeds }.
recap-turn-at-you = { $name } fired at you and { $deeds }.
recap-then = { $first }, then { $last }
recap-some-ship = a ship
recap-ship-yours = your { $name }
recap-ship-theirs = { $class ->
        [aircraft-carrier] an
        [anti-aircraft-gun] an
        [attack-aircraft] an
       *[other] a
    } { $name }
recap-miss = missed at { $cells }
recap-misses = missed { $count } times
recap-wounded = wounded { $ship } at { $cells }
recap-killed = killed { $ship } at { $cells }
recap-mine = hit { $whose ->
        [yours] your
       *[theirs] a
    } mine at { $cells }
recap-sweeper = hit { $whose ->
        [yours] your
       *[theirs] a
    } minesweeper at { $cells }
recap-submarine = sank { $whose ->
        [yours] your
       *[theirs] the
    } submarine at { $cells }
recap-volley = sent a volley at { $cells } with { $hits ->
        [0] no hits
        [one] 1 hit
       *[other] { $hits } hits
    }
recap-sunk = killing { $size ->
        [8] an
       *[other] a
    } { $size }-cell ship
recap-ship-revealed = revealed a ship at { $cell }
recap-mine-revealed = revealed a mine at { $cell }
recap-wasted = wasted a shot at { $cell }
recap-skip = chose to skip a turn
recap-resign = resigned
