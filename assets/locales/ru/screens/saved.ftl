## Saved games and replay

saved-reading = Чтение партий: { $share }
saved-none = Партий пока нет. Каждая сохраняется сюда по ходу игры.
saved-unfinished = { $moves ->
        [0] выстрелов не было
       *[other] не окончена, ход { $moves }
    }
saved-damaged = повреждена
saved-later = из новой версии
saved-list = Сначала новые
saved-moves = { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
saved-secret = Флоты пока скрыты.
saved-no-fields = Бой ещё не начался.
saved-fields-too-large = Поля видны в окне побольше.
saved-folder = Папка партий: { $folder }
delete-title = Удалить партию?
delete-question = Файл { $file } будет удалён насовсем.
delete-yes = Да, удалить
help-saved = Каждая партия — файл JSON в папке партий. Повреждённый файл показан с причиной и остаётся нетронутым; партию с неверным ходом можно посмотреть до этого хода.
replay-all-fleets = Все флоты
replay-no-fleets = Флоты неизвестны, видны только ответы
replay-some-fleets = { $names }: флот неизвестен
replay-view-of = Что видит { $name }
replay-announced = Партия не окончена, флоты скрыты
replay-speed = { $speed } хода в секунду
replay-fleet-unknown = { $name }: флот неизвестен, поэтому видны только ответы.
replay-stops = Здесь запись обрывается. { $cause }.
help-replay = Оконченную партию можно смотреть со всеми флотами или глазами одного игрока. В неоконченной видно только то, что объявлено всем.
