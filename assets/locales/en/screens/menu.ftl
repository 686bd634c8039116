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
guide-goal = The goal
guide-keys = Keys
guide-picture = A fleet under fire
    .about = Two ships are wounded, and some are killed. Nothing can lie next to a wreck, so those cells are closed.
guide-rules = The classic rules
guide-tactics = Tactics
guide-huddle = Crowd your long ships together along an edge, and scatter the boats over the rest. Long ships are found quickly wherever they are; this way their halos give away little, and the boats have the most water to hide in.
guide-hunt = Hunt the long ships first, since their halos clear many cells for free. Diagonals four cells apart must cross the battleship; then fire between them. Don't forget the edges: ships that keep apart lie there more often than you would think.
guide-finish = Finish a wounded ship at once. Try the side with the most room, and after two hits keep to the line. Never fire at the corner of a hit.
guide-vary = Vary your layout. Friends remember it, and so does the admiral. After a game, V opens the review, which shows where a better shot was to be had.
guide-more = Good to know
guide-curtain = The curtain hides the fleets while the keyboard changes hands. After its first second, Space or a click on its button lifts it. A held key never does.
guide-fair = The computer never peeks. At every level it is told only what you would say aloud.
guide-variants = There are sixteen more ways to play, with a small field, mines, volleys, a submarine, or up to four players. Choose one under Rules when you start a game.

## A new game

new-title = new game
new-rules = Rules
new-seat = Seat { $number }
new-person = Person
new-seating = Seating
new-spare = Handicap
    .on = spare shots
    .off = none
about-spare = So many of a player's first misses don't end the turn.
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
about-matched = Keeps to your strength, from game to game.
about-computer = ←→ chooses a level, or gives this seat to a person.
about-rules = ←→ goes through the ways to play.
about-start = First each player lays a fleet. Then a coin toss decides who starts.
new-form = Who plays
new-levels = The computer's levels
new-sample = A sample fleet
rules-more = F1 shows all the rules.
