## Words of the game

and = { $first } and { $second }
nobody-wins = Nobody wins
winners = { $names } { $count ->
        [one] wins
       *[other] win
    }

level-cadet = Cadet
level-lieutenant = Lieutenant
level-captain = Captain
level-admiral = Admiral
level-likeliest = Likeliest
level-matched = Matched
rating-at = strength { $strength } of 100, as the { $level }
rating-between = strength { $strength } of 100, between the { $lower } and the { $higher }
rating-short = strength { $strength }
rating-now = Now at { $rating }.
rating-next = Next game: { $rating }.
spare-left = spare shots: { $each }
spare-refused = spare shots need rules in which a miss ends the turn, and { $rules } has volleys
spare-numbers = give the spare shots as { $seats } numbers from 0 to { $most }, one for each seat
spare-again = A spare shot! Fire again.
spare-own = Spare shots left: { $count }.
spare-suggested = Your past games suggest: { $each }.
spare-even = Your past games suggest none: you are evenly matched.
spare-no-games = After a few games together, a number is suggested here.

unnamed-bot = Bot
outcome-miss = miss
outcome-wounded = wounded
outcome-killed = killed
outcome-mine = mine
outcome-sweeper = minesweeper
outcome-submarine = submarine

role-ship = ship
role-mine = mine
role-sweeper = minesweeper
role-submarine = submarine

ship-boat = boat
ship-destroyer = destroyer
ship-cruiser = cruiser
ship-battleship = battleship
ship-carrier = carrier
ship-flagship = flagship
ship-aircraft-carrier = aircraft carrier
ship-tank = tank
ship-battery = battery
ship-anti-aircraft-gun = anti-aircraft gun
ship-attack-aircraft = attack aircraft

event-volley = { $cells }: { $hits ->
        [0] no hits
        [one] 1 hit
       *[other] { $hits } hits
    }
event-sunk = sank { $size ->
        [8] an
       *[other] a
    } { $size }-cell ship
event-ship-revealed = shows a ship at { $cell }
event-mine-revealed = shows a mine at { $cell }
event-wasted = { $cell } wasted
event-skip = will skip a turn
event-resign = resigns

## Faults in a fleet

fleet-off-field = { $piece } is off the field
fleet-wrong-shape = { $piece } has a shape that these rules don't allow
fleet-wrong-ground = { $piece } is on the wrong side of the coast
fleet-surplus = { $piece } is one too many of its kind
fleet-overlap = { $first } overlaps { $second }
fleet-touch = { $first } touches { $second }
fleet-missing = one { $kind } is missing
fleet-coast-rows = the coast has { $found } rows, but needs { $expected }
fleet-coast-bounds = row { $row } has too much land or too little
fleet-coast-step = the coast jumps too far between rows { $row } and { $next }

## Refused moves

refused-game-over = the game is already over
refused-off-field = { $cell } is off the field
refused-halo = { $cell } is in a halo, so no ship can be there
refused-given-mine = { $cell } is a mine that was given away
refused-shot-already = { $cell } has been fired at already
refused-repeated = { $cell } is named twice in one volley
refused-target-needed = the shot needs a target, since more than one is possible
refused-wrong-target = seat { $seat } can't be fired at now
refused-not-own-ship = { $cell } can't be revealed. Choose an unhit, hidden cell of your ships
refused-not-own-mine = { $cell } can't be revealed. Choose one of your hidden mines
refused-impossible = no fleet could give that answer
refused-not-wasted = { $cell } is open, so a shot at it is not wasted
refused-hint = hints are only for one person against the computer
refused-not-now = that can't be done now
due-shot = a single shot is due
due-dying-shot = the submarine's dying shot must be at { $cell }
due-volley = a volley of { $shots } { $shots ->
        [one] shot
       *[other] shots
    } is due
due-mine-penalty = the penalty for a mine is due: reveal or skip
due-sweeper-penalty = the penalty for a minesweeper is due: reveal a mine

## Presets in a line

preset-classic = The game that most people know: ten ships that never touch.
    .title = classic
preset-five-ships = Five long ships and no boats: a quick game.
    .title = five-ships
preset-western = Five ships that may touch; one shot a turn, hit or miss.
    .title = western
preset-boats = Ten one-cell boats: nearly all luck.
    .title = boats
preset-bent = Ships may bend into any shape, and touch at corners.
    .title = bent
preset-volley = Three shots a turn, and you hear only how many hit.
    .title = volley
preset-salvo = A shot a turn for each ship that you have afloat.
    .title = salvo
preset-mines = Two mines each: hit one and you pay a penalty.
    .title = mines
preset-mines-touching = Two mines and a minesweeper, which may touch anything.
    .title = mines-touching
preset-submarine = An eleventh ship hides anywhere, and fires as it sinks.
    .title = submarine
preset-grand = 16×16, with fifteen ships, mines and a minesweeper.
    .title = grand
preset-grand-18 = 18×18, with twenty-one ships, mines and minesweepers.
    .title = grand-18
preset-trio = Three players, each against all.
    .title = trio
preset-trio-both = Three players; each turn fires at both opponents.
    .title = trio-both
preset-pairs = Four players, two against two.
    .title = pairs
preset-land-and-sea = 20×15, with a secret coast, tanks, guns and aircraft.
    .title = land-and-sea
preset-junior = For a child: 7×7, with five ships.
    .title = junior
preset-custom = House rules from a file.
rules-edited = { $name }, edited

## Rules in full

rule-field = { $seats } players, each with { $width ->
        [8] an
        [11] an
        [18] an
       *[other] a
    } { $width }×{ $height } field. The fleet: { $fleet }.
rule-class = { $name } ({ $size }) ×{ $count }
rule-class-land = { $name } ({ $size }, on land) ×{ $count }
rule-class-sea = { $name } ({ $size }, at sea) ×{ $count }
rule-straight = Ships are straight, across or down.
rule-any-shape = A ship may bend into any shape whose cells join side to side.
rule-figures = Figures may be turned and mirrored.
rule-contact-none = They may lie on the edge, but may not touch, even at a corner.
rule-contact-corners = They may touch at corners, but not along a side.
rule-contact-anywhere = They may touch anywhere.
rule-coast = Each player draws a secret coast: the leftmost { $min } to { $max } cells of every row are land, and neighbouring rows differ by at most { $step }. A miss doesn't tell land from sea.
rule-turn-until-miss = A coin toss decides who starts. A hit earns another shot, and a miss passes the turn.
rule-turn-one-shot = A coin toss decides who starts. A turn is one shot, hit or miss.
rule-turn-volley = A coin toss decides who starts. A turn is a volley of { $shots } shots, all named first. You hear how many hit and the length of any ship that sank, but not which shots they were. No halo is marked.
rule-turn-salvo = A coin toss decides who starts. A turn is a volley, all named first, of one shot for each of your ships afloat. Every result is told.
rule-results = A shot is a miss, wounded (the ship has an unhit cell) or killed (its last cell). A kill shows the whole ship.
rule-halo = The cells around a sunk ship where no other can lie are its halo, and are dotted for you. A shot at a closed cell is refused and costs nothing.
rule-mine = A shot at a mine ends your turn, and you choose a penalty: reveal an unhit cell of your own ships, or skip your next turn.
rule-sweeper = A shot at a minesweeper ends your turn, and you must reveal one of your hidden mines, if you have one.
rule-mines-apart = Mines and minesweepers keep the same distance as ships, and need not be sunk.
rule-mines-touch = Mines and minesweepers may touch anything, have no halo, and need not be sunk.
rule-submarine = The submarine may touch anything and must be sunk. Until then, halos are only shaded and stay open. A shot at it ends your turn, and its owner's next shot, the dying shot, goes to the same cell of your field.
rule-targets-choose = Turns go round in seat order, and each shot may be at any opponent. Everyone sees every shot.
rule-targets-each = Turns go round in seat order. In a turn you fire at each opponent, one after the other. Everyone sees every shot.
rule-teams = Partners win together, even if one is out. They can't fire at each other or see each other's ships.
rule-end = The last side afloat wins. The player to move may resign. All sheets are shown at the end, and not before.
rule-turn-answered-volley = A coin toss decides who starts. A turn is a volley of { $shots } shots, all named first. Every result is told.
ended-awaits = No winner yet: waiting for the { $count ->
        [one] sheet
       *[other] sheets
    } of { $names }
ended-left = Put aside, with no winner: { $names } left
