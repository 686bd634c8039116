decimal-mark = { "." }

## verify

verify-finished = The record is valid: { $moves } { $moves ->
        [one] move
       *[other] moves
    } by { $rules } rules. { $winners }.
verify-unfinished = The record is valid so far: { $moves } { $moves ->
        [one] move
       *[other] moves
    } by { $rules } rules. { $state }
verify-to-move = { $name } is to move.
verify-to-answer = { $name } has not answered the shot at { $at }.
verify-forfeit = By the paper rule, { $name } forfeits.
verify-misspelt = The key "{ $key }" is unknown, so it was not checked. Is it meant to be "{ $meant }"?

## rules

rules-unknown = "{ $name }" is neither a preset nor a file; the presets are { $known }
rules-list-footer = `seabattle rules NAME` explains one; with --json it prints a rule file to edit.

## odds

odds-fleets = Fleets that fit: { $fleets }
odds-likeliest = The likeliest cell is { $cell }, at { $chance }.
odds-legend = Chances in percent. o water or halo, x wounded, # killed.
odds-two-crosses = X and x were both taken for hits. If one of them means something else, write o for a miss and # for a killed ship.
odds-wreck = no fleet fits: the marks at { $cells } are not one killed ship apart from all others
odds-surplus = no fleet fits: the killed ship { $cells } is one too many of its length
odds-no-room = no fleet fits: the ships afloat can't be laid around these marks

## arena and bench

level-unknown = a level is cadet, lieutenant, captain, admiral, matched or cmd:PROGRAM
style-unknown = a style is uniform, sequential, coast, inland, packed, trick, hardest or a level
timeout-unknown = a time is a number of seconds, above 0 and at most 3600
outside-needs-classic = an outside bot plays only classic rules
arena-heading = { $games } { $games ->
        [one] game
       *[other] games
    } of { $rules }, seed { $seed }
arena-wins = { $name }: { $wins } { $wins ->
        [one] win
       *[other] wins
    }
arena-forfeits = { $wins }, { $forfeits } forfeited
arena-rate = { $name } won { $rate } (95% interval { $low } to { $high }; a fair share is { $fair })
arena-forfeit = game { $number }: { $name } loses: { $cause }
bench-heading = { $name } against { $games } { $style } { $games ->
        [one] fleet
       *[other] fleets
    }, seed { $seed }
bench-fleet = The fleet: { $ships }
bench-searching = Searching for the hardest fleet. Against the admiral that takes a few minutes.
bench-hardest-needs-level = --style hardest needs a built-in level, and takes no lessons
bench-single-shots = bench counts single shots, and { $rules } is played in volleys
bench-shots = Shots to sink a fleet: { $mean } ± { $error }
bench-time = Time a shot: { $mean } ms, at most { $most } ms
bench-signature = Signature: { $signature }
bench-forfeits = Forfeited and left out: { $games }
bench-no-games = no game was played to the end

bot-not-started = it can't be started: { $cause }
bot-died = it ended without answering
bot-late = it gave no answer within { $seconds } s
bot-flood = it flooded its output with an endless line
bot-unreadable = it answered "{ $answer }" to "{ $question }"
bot-illegal-fleet = its fleet is illegal: { $cause }
bot-illegal-shot = its shot is illegal: { $cause }

## The full-screen commands

no-terminal = this command needs a terminal; add --plain to play in lines of text
resume-none = there is no unfinished game to resume
name-length = a name must have 1 to 32 characters
players-length = each name in --players must have 1 to 32 characters
players-count = --players has { $found } { $found ->
        [one] name
       *[other] names
    }, but these rules need { $expected }; --rules trio is for three, and pairs for four

## --help

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-appearance = Appearance
help-examples = Examples:
help-environment = SEABATTLE_HOME names one folder for all games and settings. NO_COLOR selects the monochrome theme, unless you have chosen one. LANGUAGE, LANG and TERM choose the language, the symbols and the colours.
help-values = possible values: { $values }
help-default = default: { $value }
command-help = Print this help, or that of a command
help-value =
    .OPTIONS = OPTIONS
    .COMMAND = COMMAND
    .FILE = FILE
    .OUTPUT = OUTPUT
    .DIR = DIR
    .SECONDS = SECONDS
    .NAME = NAME
    .NAMES = NAMES
    .CODE = CODE
    .DATE = DATE
    .ADDR = ADDR
    .HOST = HOST
    .PORT = PORT
    .POSITION = POSITION
    .SHELL = SHELL
    .LANGUAGE = LANGUAGE
    .LABELS = LABELS
    .THEME = THEME
    .COLOURS = COLOURS
    .KEYS = KEYS
    .MOUSE = MOUSE
    .ANIMATION = ANIMATION
    .PACE = PACE
help-heading =
    .NAME = NAME
    .SYNOPSIS = SYNOPSIS
    .DESCRIPTION = DESCRIPTION
    .EXAMPLES = EXAMPLES
    .ENVIRONMENT = ENVIRONMENT

command-seabattle = Sea Battle, the paper game, for the terminal. Without a command it opens the menu.
    .examples =
    seabattle solo --level admiral
    seabattle hotseat --players "Anna,Boris" --rules mines
    seabattle rules classic --json > house.json
    seabattle review game.json
    seabattle arena admiral captain --games 200
command-hotseat = Play with others at one keyboard
    .players = The names, with commas between them
    .side-by-side = Look at one screen together instead of passing the keyboard
    .examples = seabattle hotseat --players "Anna,Boris,Vera" --rules trio
command-solo = Play the computer
    .examples =
    seabattle solo --level captain --rules salvo
    seabattle solo --level "cmd:python3 bot.py"
command-host = Open a game to other machines, and show its code
    .computers = Levels for the last seats, with commas between them
    .internet = Meet the guests at a relay, not on this network
    .examples =
    seabattle host --name Anna
    seabattle host --internet --rules trio --computers captain
command-join = Take a seat in a game on another machine
    .code = The host's code
    .address = Connect to this address alone
    .examples = seabattle join 41-7305 --name Boris
command-daily = Sink the fleet of the day
    .date = Another day, for practice
    .examples =
    seabattle daily
    seabattle daily --date 2026-12-25
command-puzzles = Find the best shot in one position after another
    .seed = The same seed gives the same puzzles, and nothing is stored
command-resume = Go on with a saved game
    .file = A record; by default, the latest unfinished game
command-replay = Step through a recorded game
command-review = Grade every shot of a game
    .examples =
    seabattle review game.json
    seabattle review game.json --json
command-verify = Check a record or a transcript against its rules
command-import = Add a transcript or a record to the saved games
    .examples = seabattle import notebook.txt
command-rules = List the presets, or explain one
    .name = A preset or a rule file
    .json = Print a rule file to edit
    .examples = seabattle rules mines --json > house.json
command-odds = Give the chance of a ship in each cell
    .position = Ten rows of . o x #, a saved game or a transcript; - is standard input
command-arena = Play a match between two levels or bots
    .a = The first player: a level, or cmd:PROGRAM ARGS
    .b = The second player
    .save = Write a record of each game into this folder
    .examples = seabattle arena "cmd:python3 bot.py" captain --games 200
command-bench = Measure the shots needed to sink a fleet
    .level = A level, cmd:PROGRAM ARGS, or fitted, which first studies the fleets of the style
    .style = uniform, sequential, coast, inland, packed, trick, a level whose fleets are used, or hardest to search for the fleet that lasts longest
    .lessons = Show the shooter this many more fleets before each block of games. fitted studies 20000
    .examples = seabattle bench --level admiral --style packed --no-learning
command-bot = Be a bot on standard input and output
    .level = The level to play at
command-completions = Print a completion script for a shell
    .shell = The shell
command-man = Print the manual page

option-file = A game record or a transcript, or - for standard input
option-json = Print JSON
option-level = cadet, lieutenant, captain, admiral, matched, or cmd:PROGRAM ARGS
option-rules = A preset's name or a rule file
option-name = Your name
option-relay = Use this relay alone
option-seed = The same seed gives the same games
option-spare = Spare shots for each seat, such as 0,5: so many misses don't end the turn
option-games = How many games to play
option-no-learning = Keep the admiral from learning its opponent's habits, and matched in the middle
option-timeout = The time for an outside bot's answer; 1 by default
option-log = Keep the dialogue with outside bots, and their standard error
option-language = The language
option-labels = The letters over the columns: a name, or the letters themselves, such as ABCDEFGHIL
option-theme = The theme
option-colours = True colour, 256 colours (extended) or 16 (basic)
option-ascii = Use ASCII characters only
option-plain = Play in lines of text, for a screen reader or a script
option-keys = With letters, WASD and hjkl move the aim
option-mouse = Use the mouse
option-animation = Show animations
option-pace = How fast the computer fires
option-help = Print this help
option-version = Print the version
labels-unknown = the labels are latin, russian, russian-short-i, republic, snegurochka, or 5 to 26 different capitals such as ABCDEFGHIL
odds-guessed = "{ $mark }" was taken for { $meaning }. If it means something else, write . for an unknown cell, o for water, x for a hit and # for a killed ship.
    .unknown = an unknown cell
    .water = water
    .killed = a killed ship
odds-estimated = These rules are not classic, so the chances are estimates.
odds-game-over = the game is over, so no field is about to be fired at
help-group =
    .play = Play
    .learn = Learn and practise
    .games = Look at games
    .shell = Help
    .bots = Tools for bots
press-enter-to-close = Press Enter to close this window.
