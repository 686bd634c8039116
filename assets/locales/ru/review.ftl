## The moves

review-working = считаю… { $share }
review-exact = точные шансы
review-estimates = примерные шансы
review-chosen = [ ] Выстрел   { $cell }, { $chance }
review-tried = [ ] Ваш выбор { $cell }, { $chance }
review-weakest = [ ] Худший    { $cell }, { $chance }
review-cheapest = { " * " } Лучший    { $cell }, { $chance }
review-played = В партии: { $shots }
review-lucky = На этот раз вы попали, но оценивается выбор, а не везение.
review-unlucky = Мимо, но выбор был верным.
review-hinted = Перед этим ходом была подсказка.
review-pending = Ещё считаю…
review-ungraded = Без оценки: выбора клеток не было или шансы неизвестны.
review-flawless = Нет ни ошибок, ни слабых выстрелов.
review-no-mistake = Дальше ошибок нет.
review-no-moves = Ходов ещё не было.
review-coach = Тренер
review-chances = Шансы на победу:
try-prompt = Вот всё, что было известно. Куда выстрелите вы?
try-aim = Выбор: { $cell }

## The summary

summary-accuracy = Точность
summary-cost = Потеряно выстрелов
summary-grades = Лучш./хор./слаб./ошиб.
summary-luck = Удача, в попаданиях
summary-best = Лучшие выстрелы
summary-good = Хорошие
summary-weak = Слабые
summary-mistakes = Ошибки
summary-wasted = Впустую
summary-costliest = Худшие
summary-hiding = Выстрелов на этот флот
summary-random = На случайный флот
summary-figures = В цифрах
summary-verdict = Что решило исход
summary-lit = Выделены худшие выстрелы
summary-notes = Примечания
verdict-aim = Партию решила меткость.
verdict-hiding = Партию решила расстановка.
verdict-spare = Партию решила фора.
verdict-luck = Партию решила удача.
verdict-rest = Партию решила удача или расстановка.
verdict-margin = Победа: { $name }. Отрыв — { $margin } выстрела: { $parts }.
verdict-part-aim = меткость { $shots }
verdict-part-hiding = расстановка { $shots }
verdict-part-spare = фора { $shots }
verdict-part-luck = удача { $shots }
verdict-part-rest = удача и расстановка { $shots }
verdict-resignation = Один из игроков сдался, поэтому отрыв не считается.
note-few-graded = { $name }: оценено выстрелов — { $graded } из { $shots }, поэтому точность не указана. При этих правилах расстановок слишком много, чтобы успеть их перебрать.
note-ungraded = { $name }: оценено выстрелов — { $graded } из { $shots }.
note-unfinished = Партия не окончена, поэтому всё, что зависит от скрытых флотов, не показано.
note-fleet-hidden = Известны не все флоты, поэтому расстановка не оценивается.
note-hints = Ходов с подсказкой: { $hints }.
note-estimates = Шансы примерные: точный подсчёт возможен только для классических правил.
note-rough-chances = При этих правилах шансы на победу примерные: по числу оставшихся кораблей и клеток.
note-dying-shot = Предсмертный выстрел не выбирают: он без оценки.
note-targets = Выстрелы сравниваются в пределах одного поля.

help-review-map = Число — шанс в процентах, что в клетке корабль, судя по прошлым ходам; !! — попадание наверняка. На узком поле 9 означает наибольший шанс. В скобках выстрел, * — самая выгодная клетка. График — шансы на победу по одним лишь ответам; под ошибками стоит «?». Щелчок по графику открывает ход.
help-review-grades = Цена выстрела — на сколько выстрелов он в среднем затягивает игру. До 0,03 — лучший, до 0,2 — хороший, до 0,4 — слабый, больше — ошибка. Результат на оценку не влияет. Клетка с высшим шансом не всегда самая выгодная.
help-review-figures = Потеряно выстрелов — сумма их цен. Точность — сумма ваших шансов, делённая на сумму наибольших. Удача — попадания сверх ожидаемых. Отрыв — сколько промахов в среднем ещё оставалось проигравшему.

## Statistics

stats-none = Доиграйте партию, и здесь появятся результаты.
stats-games = Партий
stats-wins = Побед
stats-share = Доля
stats-shots = Выстрелов на классический флот, в среднем:
stats-accuracy = Точность в { $games } { $games ->
        [one] разобранной партии
        [few] разобранных партиях
       *[other] разобранных партиях
    }: в среднем { $mean }, в последней { $latest }
stats-reviewing = разбираю, осталось { $games }
stats-habits = Как часто (в процентах) в клетке стоял корабль за { $games } { $games ->
        [one] классическую партию
        [few] классические партии
       *[other] классических партий
    }.
habits-title = Соперник не смотрит?
habits-question = Сейчас будет видно, где { $name } обычно ставит корабли.
habits-yes = Показать карту
help-stats = Всё считается по оконченным партиям из папки партий. Игроки различаются по именам. Среднее число выстрелов берётся из классических партий, где потоплен весь флот соперника.
stats-player = игрок { $place } из { $count }
stats-opponents = Соперники
stats-others = и ещё { $count }
stats-latest = Последние партии
stats-day-format = %d.%m.%Y
stats-won = победа
stats-lost = проигрыш
tile-opponents = { $count } { $count ->
        [one] соперник
        [few] соперника
       *[other] соперников
    }
tile-reviewed = { $games ->
        [0] V — разобрать
       *[other] разборов: { $games }
    }
tile-shots = Выстрелов
tile-best = рекорд: { $shots }
tile-no-best = рекорда нет
chart-accuracy = Точность по партиям
    .none = График точности строится по разобранным партиям. V разберёт их все.
chart-shots = Выстрелов до победы
    .none = Потопите весь классический флот, и здесь будет видно, сколько на это ушло выстрелов.
chart-bars = { $games ->
        [1] Столбик — партия, новые справа.
        [one] Столбик — среднее за { $games } партию.
        [few] Столбик — среднее за { $games } партии.
       *[other] Столбик — среднее за { $games } партий.
    }
habits-notes = Привычки
habits-few = Этого мало, чтобы отличить привычку от случайности. Сыграйте ещё.
habits-most = Любимые клетки
habits-advice = Соперник, который вас знает, начнёт именно с любимых клеток.
note-forfeit = Игроку { $name } засчитано поражение за нарушение: ответы взяты как объявлены, а расстановка не оценивается.
