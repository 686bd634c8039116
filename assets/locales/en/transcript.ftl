## Transcripts that are refused

transcript-line = line { $line }: { $cause }
transcript-no-game = there are no shots; write each as a cell and its answer, such as "E5 miss"
transcript-unreadable = "{ $text }" can't be read; a shot is a cell and its answer (miss, wounded or killed), a name ends with a colon, and a comment begins with //
transcript-no-cell = the answer "{ $text }" has no cell before it; an answer goes on the line of its shot
transcript-number-first = "{ $text }" has its number first; write the letter first, as in E5
transcript-off-field = "{ $text }" is off the field
transcript-mixed-letters = the cells mix Latin and Russian letters, and "{ $text }" could be in either of two columns; use one alphabet
transcript-unknown-rules = there are no rules named "{ $text }"; a transcript may name { $known }
transcript-uncovered = the rules "{ $name }" have { $what }, which a transcript can't hold; it may name { $known }
transcript-unknown-labels = there are no column letters named "{ $text }"; write { $known }, or the letters themselves, each once, such as ABCDEFGHIL
transcript-date = "{ $text }" is not a date; write 2026-12-25 or 25.12.2026
transcript-repeated = "{ $text }" is given twice
transcript-belongs-in-head = the rules, the date and the fleets go above the shots, each fleet on one line with its player's name
transcript-long-name = the name "{ $text }" is longer than 32 characters
transcript-third-player = "{ $text }" is neither of the two players
transcript-out-of-turn = { $name } moves out of turn: it is { $due }'s turn
transcript-answer-missing = { $cell } needs an answer, since { $name }'s fleet is not given; an answer goes on the line of its shot
transcript-impossible = { $name } answers "{ $said }" at { $cell }, which is impossible: no fleet fits that and the earlier answers
transcript-hit-in-halo = { $name } answers "{ $said }" at { $cell }, but that is in the halo of a killed ship, so it can only be a miss
transcript-hit-again = { $name } answers "{ $said }" at { $cell }, but that has been fired at already, so it can only be a miss
transcript-too-many-shots = a transcript may have at most { $most } shots
uncovered-more-players = more than two players
uncovered-volleys = volleys
uncovered-mines = mines

## Importing

import-added = Added to the saved games: { $game }.
import-already = Already among the saved games: { $game }.
import-game = { $players }; { $rules }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }; { $result }
import-unfinished = unfinished
resume-transcript = this is a transcript, which is never written to; add it to the saved games with `seabattle import` first, and resume that game
transcript-ship-not-named = more than one ship could have sunk at { $cell }; write its cells after the answer, as in "C5 sunk C3-C5"
doubt-in-transcript = More than one ship could have sunk at { $cell }. It is read as { $ship }; to choose, write the ship's cells after the answer.
doubt-in-record = More than one ship could have sunk at { $cell }. It is read as { $ship }; to choose, give that move its ship, as in "sunk": ["{ $ship }"].
verify-title = Taken as the title: { $title }
import-completed = Already among the saved games, which now has this file's names and fleets too: { $game }.

## Sending a game

command-export = Write a game as a GIF or a transcript, to send to a friend
    .output = A name that ends in .gif or .txt, or - for a transcript on standard output
    .force = Replace the file if it is there
    .examples =
    seabattle export game.json game.gif
    seabattle export game.json -
key-export = GIF
export-saved = Saved as { $path }
export-failed = The GIF was not saved: { $path }: { $cause }.
export-exists = it is there already; choose another name, or add --force to replace it
export-ending = end the name in .gif for a picture or in .txt for a transcript
export-untellable = a transcript can't tell { $what }; a GIF can
untellable =
    .house-rules = house rules
    .spare-shots = spare shots
    .forfeit = a forfeit
    .sheet = a game that waits for a sheet
    .no-shots = a game without shots
    .names = this game so that it reads back the same, as happens when a name has an emoji or a sign such as "!", or looks like a cell or an answer
written =
    .rules = rules: { $name }
    .labels = labels: { $labels }
    .date = date: { $date }
    .submarine = submarine
    .coast = coast
    .hit = hit
