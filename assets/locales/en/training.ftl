## The menu

menu-daily = Daily challenge
    .about = One fleet a day, the same for everyone. Sink it in as few shots as you can.
menu-puzzles = Puzzles
    .about = Find the best shot, in generated games and in your own.
menu-progress = Your progress
    .about = Your rank, your wins, and the habit to work on

## The daily challenge

daily-title = Daily challenge, { $date }
daily-title-practice = Practice, { $date }
daily-field = The day's fleet
daily-goal = Sink this fleet in as few shots as you can. There are no hints, and the first try counts.
daily-goal-practice = Sink this fleet in as few shots as you can. This try is only practice.
daily-so-far = Shots so far: { $shots }
daily-fire = Fire at { $cell }
daily-scoring = Sunk in { $shots } shots! Working out the par…
daily-shots = Sunk in { $shots } shots. The admiral's par is { $par }.
daily-streak = Streak: { $days } { $days ->
        [one] day
       *[other] days
    }. Best: { $best }.
daily-card-later = Quit to copy this card for a friend.
daily-card = Sea Battle daily { $date } · streak { $days }
daily-card-practice = Sea Battle practice { $date }
daily-card-figures = { $shots } shots · par { $par } · { $cost } lost by choices
daily-no-hints = the daily challenge has no hints
daily-days = Days finished in { $month }: { $days }.
daily-no-days = No day of { $month } is finished yet.
date-unknown = a date is written as 2026-12-25
weekdays = Mo Tu We Th Fr Sa Su
month = Month
    .m1 = January
    .m2 = February
    .m3 = March
    .m4 = April
    .m5 = May
    .m6 = June
    .m7 = July
    .m8 = August
    .m9 = September
    .m10 = October
    .m11 = November
    .m12 = December
key-day = other days
key-practise = practise
help-daily = Each date has one classic fleet, the same for everyone. Your first try at today's counts, and you can leave it and come back. Other days, and second tries, are practice. The par is what the admiral needs for this fleet on average. In the calendar, * marks a finished day.
plain-help-daily = Type a cell to fire, or board, ships, row 5, column e, menu or quit.

## Puzzles

puzzle-field = The position
puzzle-making = Making a puzzle…
puzzle-finishing = A wounded ship
    .task = Where is it likeliest to go on?
puzzle-last-long-ship = The last long ship
    .task = One long ship is left. Which cell is likeliest to be a hit?
puzzle-boats = Hunting boats
    .task = Only boats are left. Which cell is likeliest to hold one?
puzzle-own = From your own game
    .task = You lost shots here. Which cell is likeliest to be a hit?
puzzle-right = Right! { $best } is likeliest.
puzzle-wrong = Not quite. { $best } is likelier.
puzzle-returns = It will come back until you get it right.
puzzle-standing = Difficulty { $step } of { $hardest }. Solved: { $solved } of { $tried }.
key-next-task = next puzzle
help-puzzles = Find the cell that is likeliest to hold a ship, with every legal fleet equally likely. Any cell as good is right too. Two right answers make the puzzles harder, and a wrong one easier. Every second puzzle is from your own classic games, while any is waiting.
plain-help-puzzles = Type a cell, or board, ships, row 5, column e, next, menu or quit.

## Progress

progress-none = Finish a classic game without hints, and your figure will be here.
progress-rank = Rank: { $rank }.
progress-figure = Your choices cost about { $shots } { $shots ->
        [one] shot
       *[other] shots
    } a game, over your latest { $games ->
        [one] game
       *[other] { $games } games
    }.
progress-better = That is better than before, when it was { $shots }.
progress-worse = That is worse than before, when it was { $shots }.
progress-steady = That is about as before.
progress-next = { $shots ->
        [one] One shot
       *[other] { $shots } shots
    } fewer a game makes you { $rank }.
progress-habit = To work on: { $habit }
progress-chart = Shots lost, game by game
    .none = Your classic games will be charted here. Fewer is better.
progress-reviewing = Reviewing your latest games…
key-puzzles = puzzles
help-progress = The figure is the mean cost of your shots over your latest ten classic games. It leaves luck out. Games with hints, and those in which you fired under 25 shots, don't count. Your rank is the level that loses about as many shots.
daily-not-begun = that day has not begun here yet
daily-grades = Your shots: { $best } best, { $good } good, { $weak } weak, and { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }.
plain-ask-progress = Whose games shall I review next? Enter goes back.
key-rank = rank
banner-sunk = All sunk!
daily-marks = + best, o good, ? weak, X mistake
