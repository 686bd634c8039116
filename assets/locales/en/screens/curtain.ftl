## The curtain

curtain-pass = Pass the keyboard to { $name }
curtain-only = For { $name }'s eyes only
curtain-place = Time to lay a fleet. No peeking!
curtain-fire = Time to fire. No peeking!
curtain-peek = Everyone else, look away.
curtain-button = I am { $name } (Space)
fleet-shown-before = The fleet was opened { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    } before on this turn.
curtain-wait = One moment…
key-side-by-side = play side by side
side-by-side-title = Play side by side?
side-by-side-question = Both look at one screen, and no fleet is on it. There is no curtain between turns.
side-by-side-once = Yes, in this game
side-by-side-always = Yes, from now on
