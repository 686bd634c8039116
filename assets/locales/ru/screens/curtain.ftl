## The curtain

curtain-pass = За клавиатуру садится { $name }
curtain-only = Смотрит только { $name }
curtain-place = Расставьте флот. Не подглядывать!
curtain-fire = Пора стрелять. Не подглядывать!
curtain-peek = Остальные, отвернитесь.
curtain-button = Я { $name } (пробел)
fleet-shown-before = На этом ходу ваш флот уже открывали{ $times ->
        [1] {""}
       *[other] {" "}({ $times })
    }.
