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

ending-won = { $winners }!
ending-lost = { $winners } this time.
ending-try-again = Another go?
ending-by-resignation = { $name } resigned.
ending-by-forfeit = The game was forfeited.
ending-nobody = Nobody wins: every side forfeited.

# These are set in large letters, so they keep to the characters of assets/art/font.txt.
banner-you-win = You win!
banner-player-wins = { $name } wins!
banner-team-wins = Team win!
banner-victory = Victory!
banner-cheer = Yay!
banner-good-game = Good game
banner-no-winner = No winner
