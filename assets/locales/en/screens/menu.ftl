## The menu

menu-tagline = The paper game, for the terminal
menu-continue = Continue
menu-unfinished = { $players } · { $rules } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
menu-hotseat = Two at one keyboard
    .about = Take turns with a friend, or with two or three
menu-solo = Play the computer
    .about = From a gentle cadet to the admiral, who never peeks either
menu-saved = Saved games
    .about = Resume, replay or review a game
menu-guide = How to play
    .about = The rules in five pictures
menu-settings = Settings
    .about = Theme, language, keys and pace

## How to play

guide-aim = Hide your fleet, then take turns to fire at each other's waters. Sink every enemy ship to win. Aim with the arrows or the mouse, or type a cell's letter and number, and press Enter.
guide-keys = Keys
guide-more = Good to know
guide-curtain = The curtain hides the fleets while the keyboard changes hands. After its first second, Space or a click on its button lifts it. A held key never does.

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
about-rules = Enter shows all the ways to play, each with its fleet.
about-start = First each player lays a fleet. Then a coin toss decides who starts.
new-form = Who plays
new-levels = The computer's levels
new-sample = A sample fleet
rules-more = F1 shows all the rules.
menu-more = Phones and other ways
    .about = On phones, in a tournament, with a friend far away, or on paper
menu-learn = Learn to play
    .about = A first battle with tips, short lessons, and puzzles
menu-first-battle = Your first battle
    .about = A small game of about three minutes, with a tip at each step
menu-lessons = Lessons
    .about = Four tricks, each with a position to solve
menu-welcome = New here? "Learn to play" takes three minutes.
menu-start-here = start here
menu-streak = streak { $days }
menu-how-to-quit = Q quits. Every game is saved as you play.
plain-ask-entry = Type a number. Enter goes back.
command-learn = Learn by playing: a first battle, and then short lessons
key-all-rules = list
new-child = A child
    .none = nobody
    .about = Makes the game gentle for them: a small field, spare shots, and a second click to fire.
rules-group =
    .usual = The usual games
    .ships = Other ships
    .volleys = Several shots a turn
    .mines = Mines and more
    .many = Three or four players
    .house = Your own
plain-offer-child = Type child for a gentle game with a child in the first seat.
