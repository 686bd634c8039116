## Files that can't be opened

in-file = { $path }: { $cause }
standard-input = standard input
io-not-found = there is no such file
io-denied = permission is denied
io-folder = it is a folder, not a file
io-not-folder = a file stands where a folder is needed
io-full = the disk is full

## Files that can't be read

read-too-large = the file is larger than the limit of 1 MiB
read-empty = the file is empty
read-encoding = line { $line }: the text is not in UTF-8; save the file again, and choose UTF-8 as its encoding
read-json = line { $line }, column { $column }: { $cause }
read-json-at = line { $line }, column { $column }, in { $path }: { $cause }
read-wrong-format = this is not a file of the format "{ $expected }"
read-later-version = the file is of version { $version }, from a later seabattle; update the program to open it
read-unknown-preset = there are no rules named "{ $name }"; the presets are { $known }
read-player-count = the rules need { $expected } players, but the record has { $found }
read-first-seat = "first" is { $seat }, but there is no such seat; seats count from 0
read-name-length = the name at seat { $seat } must have 1 to 32 characters
read-mixed-letters = the cells mix Latin and Russian letters, and "{ $text }" has one that could be either; use one alphabet
read-unknown-mark = line { $line }: "{ $mark }" is not one of . o x #
read-row-length = line { $line } has { $found } { $found ->
        [one] mark
       *[other] marks
    }, not 10
read-row-number = line { $line } is numbered { $found }, but is row { $expected }
read-row-count = the position has { $found } { $found ->
        [one] row
       *[other] rows
    } of marks, not 10
read-no-field = no field was found; draw ten rows of ten marks, such as . o x #, or give the file of a saved game
read-row-labels = the rows are labelled { $found }; they need ten numbers or letters in a row, each once
read-several-fields = there is more than one field; keep just one, or give the file of a saved game
read-not-one-mark = line { $line }: the cell "{ $text }" holds more than one mark
read-blank-mark = (blank)
read-unclear-marks = it is not clear what these marks mean together: { $found } (use one mark for each kind of cell: unknown . ~ _ - ? □ or a blank; water o * • m; wounded x H; killed # S K ■)

json-truncated = the file ends too soon
json-syntax = this is not JSON: { $detail }
json-missing-key = the key "{ $key }" is missing
json-repeated-key = the key "{ $key }" is given twice
json-unknown-word = "{ $word }" is not one of { $known }
json-wrong-value = { $detail }

## Rule files

rules-out-of-range = { $key } is { $value }, but must be { $min } to { $max }
rules-name-length = { $key } must have 1 to { $max } characters
rules-too-many-pieces = the fleet has { $count } pieces, but may have at most { $max }
rules-no-ships = the fleet has no ships: "ships" is missing or empty
rules-no-size = { $key } needs a size or a drawn shape
rules-bad-drawing = { $key } must draw 1 to 8 cells joined side to side, with # for a cell and . for a gap
rules-size-differs = { $key } has size { $size }, but its drawing has { $drawn } cells
rules-ship-too-large = { $key } does not fit on the field
rules-needs = "{ $key }" needs "{ $needs }"
rules-conflict = "{ $key }" does not go with "{ $other }"
rules-bad-teams = "teams" must name each seat once, from 0, in at least two teams
rules-crowded = the fleet is too crowded to lay out: use fewer ships or a larger field

## Records that break the rules

violation-move = move { $number }, { $name }: { $cause }
violation-late-move = move { $number }: { $cause }
violation-fleet = { $name }'s fleet: { $cause }
fleet-all-missing = { $total ->
        [2] both
        [5] all five
        [10] all ten
       *[other] all { $total }
    } ships are missing
fleet-some-missing = { $missing } of the { $total } ships are missing
fleet-wrong-length = { $piece }: no ship is { $length ->
        [1] one cell
        [2] two cells
        [3] three cells
        [4] four cells
        [5] five cells
        [6] six cells
       *[other] { $length } cells
    } long
false-answer = { $cell } was answered "{ $said }", but the truth is "{ $truth }"
unreadable-ship = "{ $text }" is not a ship; write J1, A1-D1 or A1+B1+B2
unreadable-cell = "{ $text }" is not a cell; write a letter and a number, such as E5
unreadable-result = "{ $text }" is not a result; write miss, wounded or killed
not-one-move = a move is exactly one of at, volley, reveal, skip and resign
result-count = { $results } { $results ->
        [one] result is
       *[other] results are
    } given for { $shots } { $shots ->
        [one] shot
       *[other] shots
    }
answer-missing = the fleet is not shown, so the answer must be written down
ship-not-named = more than one ship could have sunk at { $cell }; name it in "sunk"
unfounded-forfeit = it doesn't bear out the forfeit that the record gives
spare-count = spare shots are a number from 0 to { $most } for each seat
spare-in-volleys = spare shots need rules in which a miss ends the turn, and these have volleys
forfeit = { $name } forfeits: { $cause }.
forfeit-at-move = { $name } forfeits for move { $number }: { $cause }.
foul-false-answer = an answer was false
foul-impossible-answer = no fleet could have given that answer
foul-illegal-fleet = the fleet breaks the rules
foul-broken-seal = what was opened is not what was sealed before the game
foul-illegal-move = the move was out of turn or against the rules
lie-revealed = "{ $said }" was announced, but nothing of the kind is there
lie-count = "{ $said }" was announced, but the truth is "{ $truth }"
sheet-never-opened = { $name }'s sheet was never opened, so those answers stand unchecked.
moves-before-fleets = there are moves, but no fleet has been laid

## The program's own files

not-begun = the battle has not begun: a fleet is still to be laid
store-damaged = One of your files is damaged at { $cause }. The defaults are in use, and it is kept as { $path }
store-left-out = Could not understand { $places } in { $path }. The rest of that file is in use.
store-unsaved = still not saved: { $cause }
store-later = { $path } is from a later seabattle, so it is left alone and the defaults are in use.
resume-fleet-elsewhere = the record doesn't hold { $name }'s fleet, so the game can't go on from it
store-in-use = this game is open in another copy of seabattle
json-curly-quotes = JSON needs straight quotes ("), and this line has curly ones; retype them in a plain text editor
json-code-fence = this line is the fence of a code block; delete the lines that begin with ```
store-damaged-journal = { $path } is damaged at line { $line }, so that network game can't go on
read-too-few-labels = the column letters { $labels } are too few for a field of { $width } columns
read-broken-seal = the text under "sealed" has been changed, so the fleets can't be had from it; restore that line
fleets-sealed = The fleets are sealed until the game is over.
