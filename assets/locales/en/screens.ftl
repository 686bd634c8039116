game-name = SEA BATTLE
player = Player { $number }
too-small = Make the window at least { $width }×{ $height }.
place-of = { $place } of { $count }
move-of = move { $place } of { $count }
date-format = %Y-%m-%d %H:%M
answer-no = No, go back
reader-more = ↓ more

## Keys

cap-space = Space
key-aim = aim
key-back = back
key-bend = next shape
key-change = change
key-choose = choose
key-clear = clear all
key-coast = draw coast
key-deal = new deal
key-delete = delete
key-done = done
key-ends = first, last
key-field = field
key-fire = fire
key-flip = mirror
key-habits = map of habits
key-hand-over = hand over
key-help = help
key-hide = hide my fleet
key-hint = hint
key-hurry = skip the wait
key-leap = a long step
key-lift = lift the curtain
key-look = see my fleet
key-mark = mark
key-menu = menu
key-mistakes = mistakes
key-move = move
key-moves = moves
key-next-piece = next piece
key-next-puzzle = try the next mistake
key-pause = menu
key-peek = fleet
key-pencil = pencil
key-pick-up = pick up
key-play = play
key-player = player
key-put-back = put back
key-put-down = put down
key-quit = quit
key-ready = ready
key-rematch = rematch
key-replay = replay
key-resume = resume
key-reveal = reveal
key-review = review
key-review-all = review all
key-row = row
key-scroll = scroll
key-select = select
key-shore = move the coast
key-skip = skip a turn
key-speed = speed
key-start = start
key-step = step
key-stop = stop
key-summary = summary
key-take-off = take off
key-target = target
key-try = try again
key-try-cell = try this cell
key-turn = turn
key-type = type
key-undo = undo
key-viewpoint = view

## The menu

menu-tagline = The paper game, for the terminal
menu-continue = Continue
menu-unfinished = { $players } · { $rules } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
menu-hotseat = Hot-seat
    .about = Two to four people at one keyboard
menu-solo = Solo
    .about = Play the computer, from cadet to admiral
menu-saved = Saved games
    .about = Resume, replay or review a game
menu-statistics = Statistics
    .about = Your wins, accuracy and habits
menu-guide = How to play
    .about = The rules, and the classic tactics
menu-settings = Settings
    .about = Theme, language, keys and pace
menu-quit = Quit
    .about = Every game is saved as you play

## How to play

guide-aim = Hide your fleet, then take turns to fire at each other's waters. Sink every enemy ship to win. Aim with the arrows or the mouse, or type a cell's letter and number, and press Enter.
guide-rules = The classic rules
guide-tactics = Tactics
guide-huddle = Crowd your long ships together along an edge, and scatter the boats over the rest. Long ships are found quickly wherever they are; this way their halos give away little, and the boats have the most water to hide in.
guide-hunt = Hunt the long ships first, since their halos clear many cells for free. Diagonals four cells apart must cross the battleship; then fire between them. Don't forget the edges: ships that keep apart lie there more often than you would think.
guide-finish = Finish a wounded ship at once. Try the side with the most room, and after two hits keep to the line. Never fire at the corner of a hit.
guide-vary = Vary your layout. Friends remember it, and so does the admiral. After a game, V opens the review, which shows where a better shot was to be had.
guide-more = Good to know
guide-curtain = In hot-seat a curtain hides the fleets while the keyboard changes hands. Only Space or a click on its button lifts it, and only after a moment's calm, so a stray or held key never does.
guide-fair = The computer never peeks. At every level it is told only what you would say aloud.
guide-variants = There are fifteen more ways to play, with mines, volleys, a submarine, or up to four players. Choose one under Rules when you start a game.

## A new game

new-title = new game
new-rules = Rules
new-seat = Seat { $number }
new-person = Person
new-seating = Seating
new-start = Start the game
new-no-person = at least one seat needs a person
new-same-names = two players are called { $name }
seating-pass = pass the keyboard
    .about = Each sees their own fleet on their turn, and a curtain falls in between.
seating-side-by-side = sit side by side
    .about = After placing, no fleet is shown, so there is no curtain between turns.
about-person = Type a name. ←→ gives this seat to the computer.
about-cadet = For a child: fires at random, and follows up a wound half the time.
about-lieutenant = Hunts at random, and finishes a wounded ship.
about-captain = Fires where the remaining ships fit most often.
about-admiral = Weighs whole fleets and hides its own well. It learns your habits from finished classic games, unless the settings forbid it. It never peeks.
about-likeliest = Always fires at the likeliest cell.

## Placing

status-placing = { $name } lays the fleet
placing-ready = Enter accepts this fleet. N deals another, or move any ship by hand.
placing-fits = { $piece } fits here.
placing-no = Not here: { $cause }.
placing-waiting = Some pieces are still to be laid. Space takes the next one.
placing-coast = Move the coast with ←→ or the mouse. The other rows follow as the rules demand.
help-placing = Click a ship to pick it up and click again to put it down, or drag it. The right button and the wheel turn it. While a ship is in hand, dots show the cells that it must keep off.
play-waiting = The computer is laying its fleet…
play-stalled = This game can't go on.

## The curtain

curtain-pass = Pass the keyboard to { $name }
curtain-only = For { $name }'s eyes only
curtain-place = Time to lay a fleet. No peeking!
curtain-fire = Time to fire. No peeking!
curtain-peek = Everyone else, look away.
curtain-button = I am { $name } (Space)

## The battle

own-fleet = Your fleet
fleet-of = { $name }'s fleet
waters-of = { $name }'s waters
waters-partner = { $name }, partner
waters-out = { $name }, out
status-to-move = { $name } to move
status-unsaved = NOT SAVED
prompt-fire = Fire at:
prompt-fire-named = { $name }, fire at:
prompt-volley = { $name }, volley { $marked }/{ $size }:
prompt-watching = { $name } is firing. Any key skips the wait.
prompt-out = You are out. Any key goes to the end of the game.
prompt-lingering = Your turn is over. Press Enter, then pass the keyboard.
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
help-marks = On a field: • miss, · halo, ╳ hit, ■ and ~ a pencilled ship and water.
help-marks-mines = ○ is a mine and △ a minesweeper (filled once hit); ! is a revealed ship, and ⊙ a mine given away.
help-marks-submarine = ◇ is the submarine (◆ once sunk), and ░ a shaded halo.
help-marks-volleys = + is marked for the volley, by Space, a click or a typed cell with Enter; a bare Enter fires.
help-marks-counts = 7² was fired at in volley 7, which had two hits.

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

ending-player = { $name }: { $shots } { $shots ->
        [one] shot
       *[other] shots
    }, { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
ending-resigned = { $name }: { $shots } { $shots ->
        [one] shot
       *[other] shots
    }, { $hits } { $hits ->
        [one] hit
       *[other] hits
    }, resigned
ending-score = Score { $score }

## Saved games and replay

saved-none = No games yet. Each one is saved here as you play.
saved-unfinished = { $moves ->
        [0] no shots yet
       *[other] unfinished, move { $moves }
    }
saved-damaged = damaged
saved-later = from a later version
delete-title = Delete this game?
delete-question = { $file } will be gone for good.
delete-yes = Yes, delete it
help-saved = Each game is one JSON file in the games folder. A damaged file is listed with its fault and left alone; one with a bad move replays up to that move.
replay-all-fleets = All fleets
replay-view-of = As { $name } saw it
replay-announced = Unfinished, so only what was announced
replay-speed = { $speed } moves a second
replay-stops = The replay stops here. { $cause }.
help-replay = A finished game can be seen with every fleet, or as one player saw it. An unfinished one shows only what was announced to all.

## Settings

settings-preview = Preview
help-settings = Changes are stored at once. A flag on the command line overrides a setting for one run.
setting-theme = Theme
    .about = NO_COLOR in the environment selects monochrome.
    .sea = dark sea
    .paper = exercise book
    .colour-blind = colour-blind safe
    .mono = monochrome
setting-colours = Colours
    .about = Choose fewer if the colours look wrong.
    .auto = automatic
    .true = true colour
    .extended = 256
    .basic = 16
setting-symbols = Symbols
    .about = ASCII serves consoles without Unicode. It is in English, with Latin labels.
    .auto = automatic
    .unicode = Unicode
    .ascii = ASCII only
setting-language = Language
    .about = Automatic follows the system's locale.
    .auto = automatic
    .en = English
    .ru = Russian (Русский)
setting-labels = Column labels
    .about = A word serves fields of up to ten columns. Records always use Latin letters.
    .auto = by language
    .latin = A B C … J
    .russian = А Б В … И К
    .russian-short-i = А Б В … И Й
    .republic = РЕСПУБЛИКА
    .snegurochka = СНЕГУРОЧКА
setting-keys = Aim with
    .about = With WASD and hjkl, press / before typing a cell.
    .arrows = arrows
    .letters = arrows, WASD, hjkl
setting-mouse = Mouse
    .about = Turn it off to select text in the terminal.
    .on = on
    .off = off
setting-animation = Animation
    .about = Splashes and sinkings. They never hold up a key.
    .on = on
    .off = off
setting-pace = Pace
    .about = How fast the computer fires. Any key skips the wait.
    .slow = slow
    .normal = normal
    .fast = fast
    .instant = instant
setting-learning = Admiral learns
    .about = The admiral remembers where each player laid ships and fired in finished classic games against it.
    .on = on
    .off = off
setting-bell = Bell
    .about = In a network game, the terminal rings when your turn comes.
    .on = on
    .off = off
setting-forget = Make the admiral forget
    .about = Your saved games stay as they are.
setting-forgotten = The admiral has forgotten
forget-question = It will lose all that it has learnt of every player.
forget-yes = Yes, forget

## Network games

key-cancel = cancel
key-chat = chat
key-join = join
key-leave = leave
key-players = players and code
key-send = send
key-turn-away = turn away
menu-unfinished-lobby = A network game with the code { $code }
host-title = host a game
new-you = You
new-guest = Guest
new-reach = Reach
new-open-lobby = Open the lobby
new-no-guest = at least one seat needs a guest
about-host = Type the name that your guests will see.
about-guest = A friend on another machine. ←→ gives this seat to the computer.
about-local = Guests on your Wi-Fi or wired network find the game by six digits.
about-internet = Guests anywhere type twelve digits. The relay can't read the game.
join-title = join a game
join-code = Code
    .about = Type or paste the six or twelve digits that the host sees.
join-name = Name
    .about = The other players will see this name.
join-address = Address
    .about = Needed only if the code alone finds nothing. The host's lobby shows it.
join-start = Join the game
    .about = The game begins as soon as every seat is taken.
join-optional = optional
lobby-title = lobby
help-lobby = Guests choose Join in their menu and type the code. The game begins as soon as every seat is taken. Until the first shot, the host can turn a guest away.
fingerprint-about = Compare it aloud: it is the same on every honest machine.
seat-you = you
seat-laid = { $status }, fleet laid
turn-away-title = Turn this guest away?
turn-away-question = { $name } will lose the seat. Any fleets are laid afresh.
turn-away-yes = Yes, turn them away
chat-prompt = Say:
chat-sent = You say: { $text }
chat-unheard = Nobody is connected to hear that.
line-away = { $name } is away.
pause-chat = Say something
pause-players = Players and code
play-laying = Still laying a fleet: { $names }
play-lot = Drawing lots for the first move…
prompt-thinking = { $name } is thinking…
prompt-answer = Waiting for { $name } to answer…
ending-awaits-sheets = Waiting for the sheets to be opened…
rematch-offered = Ready for a rematch: { $names }
