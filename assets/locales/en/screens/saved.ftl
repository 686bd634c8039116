## Saved games and replay

saved-reading = Reading the saved games: { $share }
saved-none = No games yet. Each one is saved here as you play.
saved-unfinished = { $moves ->
        [0] no shots yet
       *[other] unfinished, move { $moves }
    }
saved-damaged = damaged
saved-later = from a later version
saved-list = The latest first
saved-moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
saved-secret = The fleets stay hidden.
saved-no-fields = The battle has not begun.
saved-fields-too-large = A larger window shows the fields.
saved-folder = The games folder: { $folder }
delete-title = Delete this game?
delete-question = { $file } will be gone for good.
delete-yes = Yes, delete it
help-saved = Each game is one JSON file in the games folder. A damaged file is listed with its fault and left alone; one with a bad move replays up to that move.
replay-all-fleets = All fleets
replay-no-fleets = No fleet is known, so only the answers
replay-some-fleets = Fleet not known: { $names }
replay-view-of = As { $name } saw it
replay-announced = Unfinished, so only what was announced
replay-speed = { $speed } moves a second
replay-fleet-unknown = { $name }'s fleet is not known, so only the answers are shown.
replay-stops = The replay stops here. { $cause }.
help-replay = A finished game can be seen with every fleet, or as one player saw it. An unfinished one shows only what was announced to all.
