decimal-mark = ,

## verify

verify-finished = Запись верна: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }, правила { $rules }. { $winners }.
verify-unfinished = Пока запись верна: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }, правила { $rules }. Ходит { $name }.
verify-forfeit = По бумажному правилу { $name } проигрывает.

## rules

rules-unknown = «{ $name }» — не готовые правила и не файл; готовые правила: { $known }
rules-list-footer = `seabattle rules ИМЯ` объяснит правила, а с --json выдаст файл для правки.

## odds

odds-fleets = Подходящих расстановок: { $fleets }
odds-likeliest = Вероятнее всего корабль на { $cell }: { $chance }.
odds-legend = Шансы в процентах. o — вода или ореол, x — ранен, # — убит.
odds-wreck = расстановок нет: клетки { $cells } — не один убитый корабль, стоящий отдельно
odds-surplus = расстановок нет: убитый корабль { $cells } лишний среди кораблей такой длины
odds-no-room = расстановок нет: оставшиеся корабли не помещаются среди этих отметок

## arena and bench

level-unknown = уровень — это cadet, lieutenant, captain, admiral или cmd:ПРОГРАММА
style-unknown = стиль — это uniform, sequential, coast, inland, packed или уровень
timeout-unknown = время задаётся в секундах: больше 0 и не больше 3600
outside-needs-classic = внешний бот играет только по правилам classic
arena-heading = { $games } { $games ->
        [one] партия
        [few] партии
       *[other] партий
    }, правила { $rules }, зерно { $seed }
arena-wins = { $name }: { $wins } { $wins ->
        [one] победа
        [few] победы
       *[other] побед
    }
arena-forfeits = { $wins }, технических поражений: { $forfeits }
arena-rate = Доля побед { $name }: { $rate } (95% интервал от { $low } до { $high }; при равной силе { $fair })
arena-forfeit = партия { $number }: { $name } проигрывает: { $cause }
bench-heading = { $name } против { $games } { $games ->
        [one] флота
        [few] флотов
       *[other] флотов
    } { $style }, зерно { $seed }
bench-shots = Выстрелов на флот: { $mean } ± { $error }
bench-time = Время на выстрел: { $mean } мс, не больше { $most } мс
bench-signature = Подпись: { $signature }
bench-forfeits = Не доиграно и не учтено: { $games }
bench-no-games = ни одна партия не доиграна

bot-not-started = не удаётся запустить: { $cause }
bot-died = программа завершилась, не ответив
bot-late = нет ответа за { $seconds } с
bot-flood = программа выводит бесконечную строку
bot-unreadable = на «{ $question }» получен ответ «{ $answer }»
bot-illegal-fleet = флот не по правилам: { $cause }
bot-illegal-shot = выстрел не по правилам: { $cause }
