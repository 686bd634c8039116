## The ending

ending-player = { $name }: { $shots } { $shots ->
        [one] выстрел
        [few] выстрела
       *[other] выстрелов
    }, { $hits } { $hits ->
        [one] попадание
        [few] попадания
       *[other] попаданий
    }
ending-resigned = { $name }: { $shots } { $shots ->
        [one] выстрел
        [few] выстрела
       *[other] выстрелов
    }, { $hits } { $hits ->
        [one] попадание
        [few] попадания
       *[other] попаданий
    }, партия сдана
ending-score = Счёт { $score }

ending-won = { $winners }!
ending-lost = { $winners }.
ending-try-again = Не беда! Сыграем ещё?
ending-by-resignation = { $name } сдаётся.
ending-by-forfeit = Засчитано техническое поражение.
ending-nobody = Победителя нет: техническое поражение у всех.

# These are set in large letters, so they keep to the characters of assets/art/font.txt.
banner-you-win = Ура! Победа!
banner-player-wins = Ура, { $name }!
banner-team-wins = Ура, команда!
banner-victory = Победа!
banner-cheer = Ура!
banner-good-game = Хороший бой
banner-no-winner = Без победителя
