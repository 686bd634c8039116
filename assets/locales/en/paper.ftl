## Entries that a game on paper doesn't take

or = { $first } or { $second }
paper-not-for-many = { $rules } can't be played on paper, which is for two players
paper-not-for-volleys = { $rules } can't be played on paper, where each shot needs its own answer
paper-which-ship = which ship sank? { $ships }
paper-impossible = no fleet could answer { $call } now
paper-slip = no fleet could answer { $call } now. If that is right, the slip may be { $suspects }
paper-suspect = { $call } (if it was { $instead })
paper-another-ship = another ship
paper-more-suspects = or one of { $count } more
paper-conflict = with that correction no fleet could answer { $call }, so nothing was changed
paper-not-answered = no answer was entered for { $cell }
paper-contradicted = by the fleet that was given, it is { $call }
paper-nothing-to-undo = there is nothing to undo
paper-false-answer = this fleet doesn't fit move { $number }: { $cause }

## In lines of text

paper-menu-computer = On paper, against the computer
paper-menu-sheet = A score sheet for two
paper-first = { $name } fires first. If { $other } does, type swap.
paper-ask-answer = { $name } fires at { $cell }?
paper-ask-shot = { $name }'s shot and its answer?
paper-ask-salvo = { $name }'s shot { $number } of { $size }, and its answer?
paper-ask-fleet = To have { $name }'s answers checked, type that fleet, such as A1-D1 F1-H1 J1.
paper-needs-cell = type a cell and its answer, such as E5 miss. The answers are { $answers }
paper-needs-answer = the answer is one of { $answers }
paper-other-cell = the question is about { $cell }
paper-one-shot = type one shot and its answer to a line
paper-which-field = both fields have an answer there. Add 1 for { $first }'s field, or 2 for { $second }'s
paper-how-to-correct = To mend one, type correct, its cell and the right answer
paper-corrected = Corrected: { $call }.
paper-undone = Undone.
paper-waiting = { $name } has { $shots } { $shots ->
        [one] shot that now waits for its
       *[other] shots that now wait for their
    } turn.
paper-checked = { $name }'s fleet is checked: every answer was true.
paper-only = that works only in a game on paper
paper-help-answers = When the computer calls a cell, answer with one of { $answers }, or with m, w or k.
paper-help-sheet = Type each shot and its answer, such as E5 miss. The answers are { $answers }; m, w and k will do.
paper-help-slips = undo takes back the last entry. correct, a cell and an answer mends an earlier one. At the end, check and a fleet has it checked.

## The command

command-paper = Play with your fleet on paper, or keep score for two people
    .level = The computer's level; without it, a score sheet
    .players = The names, with commas between them
    .examples =
    seabattle paper --level admiral
    seabattle paper --players "Anna,Boris" --rules mines
paper-players-count = --players takes two names, or one with --level, but has { $found }
paper-over-for-good = a fleet has been shown, so this game is over for good
paper-too-many-wasted = that cell is closed, and a game may have at most { $most } wasted shots
