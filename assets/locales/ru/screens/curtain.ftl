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
curtain-wait = Секунду…
key-side-by-side = играть рядом
side-by-side-title = Играть, сидя рядом?
side-by-side-question = Все смотрят на один экран, а флотов на нём нет. Занавес между ходами не нужен.
side-by-side-once = Да, в этой партии
side-by-side-always = Да, и впредь
