## The battle

own-fleet = Your fleet
fleet-of = { $name }'s fleet
waters-of = { $name }'s waters
waters-partner = { $name }, partner
waters-out = { $name }, out
status-to-move = { $name } to move
status-series = game { $number } · { $score }
status-unsaved = NOT SAVED
prompt-fire = Fire at:
prompt-fire-named = { $name }, fire at:
prompt-volley = { $name }, volley { $marked }/{ $size }:
prompt-watching = { $name } is firing. Any key skips the wait.
prompt-out = You are out. Any key goes to the end of the game.
prompt-peeking = Press Enter to hide your fleet again.
prompt-mine = A mine! Press - to skip a turn, or reveal a cell of your ships:
prompt-mine-skip = A mine! You have nothing to reveal, so press - to skip a turn.
prompt-mine-hidden = { $name } hit a mine! Enter reveals a cell; - skips a turn.
prompt-sweeper = A minesweeper! Reveal one of your mines:
prompt-sweeper-hidden = { $name } hit a minesweeper! Press Enter to reveal a mine.
prompt-dying-shot = Your submarine is sunk. Enter fires its dying shot at
again-wounded = Wounded! Fire again.
again-killed = Killed! Fire again.
volley-ready = Enter fires the volley.
volley-short = mark { $more } more { $more ->
        [one] cell
       *[other] cells
    } with Space, a click, or by typing
volley-full = the volley is full: Enter fires it, or unmark a cell
aim-no-such-cell = "{ $typed }" is not a cell; type a letter and a number, { $first } to { $last }
aim-on-open = open water
aim-on-unknown = not fired at
aim-on-shaded = in a halo: only the submarine fits
aim-on-revealed = a revealed ship
aim-on-miss = an earlier miss
aim-on-wreck-halo = next to a wreck
aim-on-halo = in a halo
aim-on-wounded = a wounded ship
aim-on-killed = a wreck
aim-on-mine = a mine that was hit
aim-on-given-mine = a revealed mine
aim-on-sweeper = a minesweeper that was hit
aim-on-submarine = the sunk submarine
aim-on-volley = fired at
aim-on-marked = marked
key-scroll-moves = scroll the moves
battle-aim-first = Choose a cell first.
battle-wrong-field = That is not a field to aim at now.
log-misses = { $misses } { $misses ->
        [one] miss
       *[other] misses
    }
hint-pending = Counting…
hint-unknown = No odds can be had here.
hint-ready = Likeliest: { $cell }, { $chance }
help-battle = A click fires, and the right button pencils in a guess. Typing a cell moves the aim; Esc drops what was typed. The game is saved after every move.
help-volleys = Mark the cells of a volley by Space, a click or a typed cell with Enter. A bare Enter fires it.

legend-title = On a field
legend-open = not fired at
legend-miss = a miss
legend-latest = the latest miss
legend-halo = halo: no ship
legend-ship = a boat afloat
legend-wound = a wounded ship
legend-wreck = a killed boat
legend-ship-guess = pencilled ship
legend-water-guess = pencilled water
legend-mine = a mine
legend-struck-mine = a mine, hit
legend-revealed = revealed ship
legend-sweeper = a minesweeper
legend-struck-sweeper = sweeper, hit
legend-given-mine = revealed mine
legend-submarine = the submarine
legend-sunk-submarine = submarine, sunk
legend-shaded = halo, but open
legend-marked = in this volley
legend-volley = volley 7: 2 hits

save-failed = The game could not be saved: { $cause }. Play goes on, and each move tries again.
saving-a-copy = This file can't be written, so the game goes on as a copy in { $folder }
stand-in = { $name } was an outside program, which a record never starts. { $level } plays that seat now.
bot-forfeits = { $name } forfeits: { $cause }.

pause-title = Paused
pause-continue = Back to the game
pause-cover = Draw the curtain
pause-peek = See my fleet
pause-resign = Resign
pause-leave = Leave for the main menu
pause-leave-unsaved = Leave, and lose the unsaved moves
resign-question = { $name }, do you give up this game?
resign-yes = Yes, I resign
status-partner = with { $name }
toss-won = { $name } won the toss.
