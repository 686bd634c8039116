## The ending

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
