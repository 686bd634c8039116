## The words that can be typed. Those of every language work in every language.

plain-word = слова
    .board = поле доска
    .fleet = флот
    .ships = корабли
    .row = строка ряд
    .column = столбец колонка
    .last = последний последнее повтор
    .hint = подсказка
    .say = сказать скажи
    .help = помощь справка
    .rules = правила
    .quit = выход выйти
    .menu = меню
    .resign = сдаться сдаюсь
    .yes = да д
    .deal = заново раздать
    .skip = пропуск пропустить
    .own = свое свой мое мой
    .mines = мины мина
    .sweepers = тральщики тральщик
    .submarine = подлодка подлодки
    .coast = берег
    .rematch = реванш
    .replay = просмотр
    .review = разбор
    .next = дальше
    .back = назад
    .all = все
    .players = игроки кто
    .remove = удалить выгнать
    .list = список
    .undo = отмена отменить
    .correct = исправить поправка
    .swap = наоборот
    .abandon = отложить
    .code = код
    .child = ребенок
    .figures = цифры
    .check = проверить сверить

## Lines that can't be used

plain-unknown = «{ $typed }» здесь не подходит. Наберите «помощь»
plain-empty = наберите клетку, например Д5, или «помощь»
plain-too-long = строка слишком длинная
plain-choose = наберите число от 1 до { $last }
plain-no-such-column = назовите столбец от { $first } до { $last }
plain-no-such-row = назовите строку от 1 до { $last }
plain-no-such-player = номера игроков — от 1 до { $last }
plain-no-such-move = номера ходов — от 1 до { $last }
plain-not-land = «{ $typed }» — не число клеток суши
plain-which-target = после клетки добавьте номер: { $targets }
plain-name-length = в имени не больше { $most } знаков
plain-no-own-fleet = вашего флота здесь нет. Назовите номер игрока
plain-fleets-secret = чужие флоты скрыты до конца партии
plain-only-online = это работает только в игре по сети

## The menu

plain-menu = Морской бой. Наберите номер.
plain-guide = Для выстрела наберите клетку, например Д5. Слово «помощь» работает всегда.
plain-yes-or-no = Наберите «да» или «нет».
plain-ask-rules = По каким правилам? Enter — { $rules }. «список» — все варианты.
plain-ask-level = Какой соперник? Enter — { $level }.
plain-ask-spare = Фора, то есть промахи, которые не завершают ход: Enter — без форы, или наберите по числу на каждое место (их { $seats }).
plain-ask-person = Как зовут игрока { $number }? Enter — { $name }.
plain-ask-player = Кто игрок { $number }? Наберите имя или уровень компьютера. Enter — { $name }.
plain-ask-game = Какая партия? Enter — назад.
plain-ask-action = Что с ней сделать? Enter — назад.
plain-ask-setting = Что изменить? Enter — назад.
plain-ask-value = Какое значение? Enter оставит прежнее.
plain-older-games = Более ранние партии
plain-deleted = Партия удалена.
plain-career = { $name }: { $wins } { $wins ->
        [one] победа
        [few] победы
       *[other] побед
    } в { $games } { $games ->
        [one] партии
       *[other] партиях
    }.

## A game

plain-game = Правила: { $rules }. Игроки: { $players }. В любой момент можно набрать «помощь».
plain-resumed = Сделано ходов: { $moves }.
plain-ask-fleet = нажмите Enter, чтобы принять этот флот. «заново» даст другой. Можно набрать и свой.
plain-ask-fleet-secretly = ваш флот расставлен. Enter — принять, «флот» — прочитать, «заново» — сменить. Можно набрать и свой.
plain-dealt = Флот расставлен заново.
plain-laid = Флот принят.
plain-first = По жребию начинает { $name }.
plain-ask-shot = ваш выстрел?
plain-ask-shot-at = ваш выстрел (цель — { $name })?
plain-ask-target = ваш выстрел? Добавьте номер: { $targets }.
plain-target = { $number } — { $name }
plain-ask-volley = ваш залп из { $shots } { $shots ->
        [one] выстрела
       *[other] выстрелов
    }?
plain-ask-dying-shot = ваша подлодка делает предсмертный выстрел. Наберите { $cell }.
plain-ask-mine = вы попали в мину. Выдайте клетку своего корабля или наберите «пропуск», чтобы пропустить ход.
plain-ask-sweeper = вы попали в тральщик. Выдайте клетку одной из своих мин.
plain-ask-after = Наберите «реванш», «просмотр», «разбор», «меню» или «выход».
plain-play-on = Игра продолжается.
plain-left-unsaved = Последние ходы сохранить не удалось.
plain-fires = { $name }: { $what }
plain-fires-at = { $name } (цель — { $target }): { $what }
plain-does = { $name } { $what }
plain-sunk = Тонет { $piece }.
plain-ships-left = { $name }: { $ships ->
        [0] кораблей больше нет
        [one] остался { $ships } корабль
        [few] осталось { $ships } корабля
       *[other] осталось { $ships } кораблей
    }.
plain-own-damage = В вас попали: { $cells }.

plain-help-placing = Пустая строка принимает флот, «заново» даёт другой. Можно набрать все корабли в одну строку, например А1-Г1 Е1-З1 К1. У изогнутого корабля клетки пишутся через плюс. В игре с компьютером «подсказка» скажет, сколько продержится этот флот или тот, что набран после неё.
plain-help-extras = После кораблей наберите «мины», «тральщики» или «подлодка» и их клетки.
plain-help-coast = В конце наберите «берег» и число клеток суши в каждой строке, всего чисел: { $rows }.
plain-help-battle = Чтобы выстрелить, наберите клетку, например Д5. Клетки залпа пишутся в одну строку. «сдаться» завершает партию.
plain-help-questions =
    «строка 5» и «столбец Д» читают часть поля, а «поле» рисует его. Добавьте «своё» или номер игрока.
    «флот» перечисляет ваши корабли, «корабли» — что у кого на плаву, «повтор» — последние ходы, «правила» — правила.
plain-help-hint = «подсказка» называет клетку с наибольшим шансом; это отмечается в записи партии.
plain-help-leaving = «меню» и «выход» прерывают партию. Она сохраняется после каждого хода.

## Fields

plain-cell = клетки
    .open = открыто
    .miss = мимо
    .halo = ореол
    .wounded = ранен
    .killed = убит
    .shaded = затенено
    .revealed = выданный корабль
    .maybe-hit = возможное попадание
    .found-mine = найденная мина
    .found-sweeper = найденный тральщик
    .sunk-submarine = потопленная подлодка
    .ship = корабль
    .mine = мина
    .sweeper = тральщик
    .submarine = подлодка
plain-legend = Знаки: { $marks }
plain-row = Строка { $row }: { $runs }.
plain-column = Столбец { $column }: { $runs }.
plain-run = с { $first } по { $last } { $state }
plain-run-all = везде { $state }
plain-piece-sunk = { $piece } — на дне
plain-piece-found = { $piece } — соперник знает
plain-piece-wounded = { $piece } — попадание в { $cells }
plain-coast = берег { $rows }
plain-fleet-unknown = { $name }: флот неизвестен.
plain-afloat = { $name }: на плаву { $ships } ({ $kinds }).

## Replay and review

plain-replay = Просмотр партии. Правила: { $rules }. Игроки: { $players }. Ходов: { $moves }.
plain-help-replay = Enter — следующий ход. Можно набрать «назад», «все», номер хода, «поле», «разбор», «меню» или «выход».
plain-replay-start = Это начало партии.
plain-replay-unfinished = Партия не доиграна, дальше ходов нет.
plain-reviewing = Разбираю партию.
plain-review-player = { $name }: потеряно { $cost } выстрела, точность { $accuracy }. Удача, в попаданиях: { $luck }. Лучших выстрелов { $best }, хороших { $good }, слабых { $weak }, ошибок { $mistakes }.
plain-review-chance = Шансы на победу до хода: { $chance }.
plain-review-wasted = В том числе выстрелов впустую: { $count }.
plain-review-hiding = В среднем на этот флот уходит { $own } выстрела, а на случайный — { $random }.
plain-review-odds = Шанс на { $cell }: { $chance }.
plain-review-best = А на { $cell }: { $chance }.
plain-help-review = Enter — следующий момент. Наберите «цифры», «все» (каждая ошибка), номер хода, «поле», «меню» или «выход».
plain-offer-figures = Введите «цифры», чтобы узнать точность и среднее число выстрелов.
