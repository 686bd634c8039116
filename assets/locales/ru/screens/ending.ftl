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
