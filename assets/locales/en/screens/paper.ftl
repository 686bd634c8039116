## A game on paper: the menu and the form

menu-paper = On paper
    .about = Keep your fleet on paper against the computer, or keep score for two
paper-title = on paper
paper-title-sheet = score sheet
new-opponent = Opponent
new-friend = A friend
about-paper-you = Type your name. Your fleet stays on paper or on a plastic set.
about-paper-friend = The screen keeps the score sheet for you both. Type a name, or ←→ to play the computer.
about-paper-level = The computer calls its shots, and you answer from your paper. ←→ chooses a level, or a friend to keep score for two.
about-paper-rules = ←→ goes through the rules for two players in which each shot gets its own answer.
about-paper-start = First draw your fleet on paper. Nothing here is told where it lies.

## What is asked

paper-own-field = Your fleet, on paper
paper-prompt-answer = { $name } fires at { $cell }. What is the answer?
paper-prompt-shot = { $name } fires at:
paper-in-salvo = { $number }/{ $size } · { $question }
paper-prompt-mine = A mine! { $name } skips a turn, or reveals a ship's cell:
paper-prompt-sweeper = A minesweeper! { $name } reveals a mine:
paper-prompt-correction = Correct the answer at:
paper-was = it was "{ $answer }"
paper-was-not-answered = no answer here
paper-prompt-ship = { $call }: which ship sank?
paper-prompt-slip = "{ $call }" is impossible. Where is the slip?
paper-offer-again = { $cell }: answer again

## How to do it

paper-never-told = The computer was never told your fleet. It knows only your answers.
paper-how-shot = Type the cell, such as { $example }, or choose it with the arrows or a click. Then press the answer's key.
paper-how-first = Type the cell, such as { $example }, or click it. Then press the answer's key. Tab changes who fires first.
paper-how-wasted = This cell is closed, so a miss here is a wasted shot. F3 corrects an earlier answer.
paper-how-dying = This is the dying shot of the sunk submarine.
paper-how-fire = Your turn. Type a cell, such as { $example }, or choose it with the arrows, and press Enter. A click fires too.
paper-how-salvo = Your turn. Mark each cell with Space or a click, or type it, such as { $example }, and press Enter. One more Enter fires.
paper-how-penalty = Type the cell, such as { $example }, or choose it with the arrows, and press Enter. A click works too.
paper-how-correct = Choose the cell, and press the key of the right answer. The later shots are kept.
paper-how-ship = The chosen ship is shown on the field. Enter takes it.
paper-how-slip = No fleet fits all these answers. If this one is right, one of the cells with a "?" was answered wrongly: choose it, and Enter corrects it.

## What came of a key

paper-press-answer = Press the key of an answer, or click its button.
paper-no-answer-due = No answer is needed now.
paper-too-quick = That key came too soon, so it was not taken. Look at { $cell }, then answer.
paper-wasted = { $cell } was closed already, so the shot is wasted.
paper-nothing-to-correct = No answer has been entered yet.
paper-undone-call = Taken back: { $call }.
paper-left-over = { $shots ->
        [one] One shot by { $name } came after the end.
       *[other] { $shots } shots by { $name } came after the end.
    }

## Checking a fleet at the end

paper-unchecked = { $name }'s answers are unchecked: press { $key } to type that fleet in.
paper-all-true = { $name }'s fleet is checked: every answer was true.
paper-mend-or-leave = Mend the fleet, or press Esc to leave its answers unchecked.
placing-copy = What was sunk is laid already. Copy the rest from the paper: type a ship's ends and Enter, or take it with Space.
placing-copied = Is this the fleet on the paper? Enter checks every answer against it.

## Keys and help

key-answers = earlier, later
key-check-fleet = check
key-correct = correct
key-first = who fires first
key-type-fleet = type a fleet in, to check it
help-paper-solo = Your fleet is on paper, and the computer was never told it. It calls a cell, and you answer with one key. Then you fire as in any battle. The game is saved at every step.
help-paper-sheet = Both fleets are on paper. Enter each shot as its cell and one key for the answer, and the screen keeps the fields, the halos and the turn. A miss at a closed cell is a wasted shot. The record notes each hint.
help-paper-keys = An answer's first letter works wherever it can't be a column, and always once a whole cell is typed. These keys work on every field: { $signs }.
help-paper-slips = Backspace takes back the last entry, as often as you like. F3 corrects an earlier answer and keeps the later shots; so does a click on its line in the list of moves.
help-paper-fleet = Lay the fleet as it is on the paper, and every answer is checked against it. If one doesn't fit, the slip may be in the typing, so nothing is changed. To change the answer instead, go back and press F3.
