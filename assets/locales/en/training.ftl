## The menu

menu-training = Training
    .about = The daily challenge, puzzles and your progress
menu-daily = Daily challenge
    .about = One fleet a day, the same for everyone. Sink it in as few shots as you can.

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
daily-cost = Your choices cost { $cost } shots; the rest is luck.
daily-streak = Streak: { $days } { $days ->
        [one] day
       *[other] days
    }. Best: { $best }.
daily-card-later = A card to paste to a friend is printed when you quit.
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
