## The words that can be typed. Those of every language work in every language.

plain-word = words
    .board = board
    .fleet = fleet
    .ships = ships
    .row = row
    .column = column col
    .last = last
    .hint = hint
    .say = say
    .help = help ?
    .rules = rules
    .quit = quit exit
    .menu = menu
    .resign = resign
    .yes = yes y
    .deal = deal
    .skip = skip
    .own = own my
    .mines = mines mine
    .sweepers = sweepers sweeper minesweepers minesweeper
    .submarine = submarine submarines
    .coast = coast
    .rematch = rematch
    .replay = replay
    .review = review
    .next = next
    .back = back
    .all = all
    .players = players who
    .remove = remove kick
    .list = list
    .undo = undo
    .correct = correct fix
    .swap = swap
    .abandon = abandon aside
    .code = code
    .child = child
    .figures = figures
    .check = check

## Lines that can't be used

plain-unknown = "{ $typed }" means nothing here. Type help for what does
plain-empty = type a cell, such as E5, or help
plain-too-long = that line is too long
plain-choose = type a number from 1 to { $last }
plain-no-such-column = name a column from { $first } to { $last }
plain-no-such-row = name a row from 1 to { $last }
plain-no-such-player = the players are numbered 1 to { $last }
plain-no-such-move = the moves are numbered 1 to { $last }
plain-not-land = "{ $typed }" is not a number of land cells
plain-which-target = after the cell, add { $targets }
plain-name-length = a name has at most { $most } characters
plain-no-own-fleet = no fleet is yours here. Give a player's number
plain-fleets-secret = the other fleets are secret until the game ends
plain-only-online = that is for games over the network

## The menu

plain-menu = Sea Battle. Type a number.
plain-guide = Type a cell, such as E5, to fire at it. Type help at any time.
plain-yes-or-no = Type yes or no.
plain-ask-rules = Which rules? Enter keeps { $rules }. Type list to hear them all.
plain-ask-level = Which level? Enter keeps { $level }.
plain-ask-spare = Spare shots, which are misses that don't end the turn: press Enter for none, or type { $seats } numbers in seat order.
plain-ask-person = What is the name of player { $number }? Enter keeps { $name }.
plain-ask-player = Who is player { $number }? Type a name, or a level for the computer. Enter keeps { $name }.
plain-ask-game = Which game? Enter goes back.
plain-ask-action = What shall be done with it? Enter goes back.
plain-ask-setting = Which setting? Enter goes back.
plain-ask-value = Which value? Enter keeps it.
plain-older-games = Older games
plain-deleted = The game is deleted.
plain-career = { $name }: { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $games } { $games ->
        [one] game
       *[other] games
    }.

## A game

plain-game = Rules: { $rules }. Players: { $players }. Type help at any time.
plain-resumed = The game stands at move { $moves }.
plain-ask-fleet = press Enter to accept this fleet. Type deal for another, or type your own.
plain-ask-fleet-secretly = a fleet is dealt for you. Press Enter to accept it. Type fleet to hear it, deal for another, or type your own.
plain-dealt = Another fleet is dealt.
plain-laid = The fleet is laid.
plain-first = { $name } won the coin toss and fires first.
plain-ask-shot = your shot?
plain-ask-shot-at = your shot at { $name }?
plain-ask-target = your shot? Add { $targets }.
plain-target = { $number } for { $name }
plain-ask-volley = your volley of { $shots } { $shots ->
        [one] shot
       *[other] shots
    }?
plain-ask-dying-shot = your submarine fires its dying shot. Type { $cell }.
plain-ask-mine = you hit a mine. Type a cell of your ships to reveal it, or skip to miss a turn.
plain-ask-sweeper = you hit a minesweeper. Type the cell of one of your mines to reveal it.
plain-ask-after = Type rematch, replay, review, menu or quit.
plain-play-on = The game goes on.
plain-left-unsaved = The latest moves could not be saved.
plain-fires = { $name }: { $what }
plain-fires-at = { $name } at { $target }: { $what }
plain-does = { $name } { $what }
plain-sunk = Sunk: { $piece }.
plain-ships-left = { $name } has { $ships ->
        [0] no ships
        [one] 1 ship
       *[other] { $ships } ships
    } left.
plain-own-damage = You are hit at { $cells }.

plain-help-placing = An empty line accepts the fleet. deal gives another. Or type all your ships in one line, such as A1-D1 F1-H1 J1. A bent ship is its cells with plus between them. Against the computer, hint says how long the dealt fleet would last, or one that you type after it.
plain-help-extras = After the ships, type mines, sweepers or submarine, each followed by its cells.
plain-help-coast = Last, type coast and the number of land cells in each of the { $rows } rows.
plain-help-battle = Type a cell to fire, such as E5. For a volley, type all its cells in one line. resign gives up.
plain-help-questions =
    row 5 and column E read out part of the field, and board draws it. Add own for your field, or a player's number.
    fleet lists your ships. ships tells what each side has afloat. last repeats the latest turns. rules explains the rules.
plain-help-hint = hint names the likeliest cell, and the record notes that.
plain-help-leaving = menu and quit leave the game. It is saved after every move.

## Fields

plain-cell = cells
    .open = open
    .miss = miss
    .halo = halo
    .wounded = wounded
    .killed = killed
    .shaded = shaded
    .revealed = revealed ship
    .maybe-hit = maybe hit
    .found-mine = found mine
    .found-sweeper = found minesweeper
    .sunk-submarine = sunk submarine
    .ship = ship
    .mine = mine
    .sweeper = minesweeper
    .submarine = submarine
plain-legend = Marks: { $marks }
plain-row = Row { $row }: { $runs }.
plain-column = Column { $column }: { $runs }.
plain-run = { $first } to { $last } { $state }
plain-run-all = all { $state }
plain-piece-sunk = { $piece } sunk
plain-piece-found = { $piece } found
plain-piece-wounded = { $piece } hit at { $cells }
plain-coast = coast { $rows }
plain-fleet-unknown = { $name }'s fleet is not known.
plain-afloat = { $name } has { $ships } afloat: { $kinds }.

## Replay and review

plain-replay = Replay. Rules: { $rules }. Players: { $players }. Moves: { $moves }.
plain-help-replay = Enter tells the next turn. Type back, all, a move's number, board, review, menu or quit.
plain-replay-start = This is the start of the game.
plain-replay-unfinished = The game is unfinished, and goes no further.
plain-reviewing = Reviewing the game.
plain-review-player = { $name }: { $cost } shots lost by choices, accuracy { $accuracy }. Luck, in hits: { $luck }. Shots: { $best } best, { $good } good, { $weak } weak. Mistakes: { $mistakes }.
plain-review-chance = Chance to win before it: { $chance }.
plain-review-wasted = Wasted shots among the mistakes: { $count }.
plain-review-hiding = That player's fleet lasts { $own } shots on average, and a random one { $random }.
plain-review-odds = { $cell } had a chance of { $chance }.
plain-review-best = { $cell } had { $chance }.
plain-help-review = Enter tells the next moment. Type figures, all for every mistake, a move's number, board, menu or quit.
plain-offer-figures = Type figures for the accuracy and the mean shots.
