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
