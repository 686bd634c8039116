game-name = МОРСКОЙ БОЙ
player = Игрок { $number }
too-small = Нужно окно не меньше { $width }×{ $height }.
place-of = { $place } из { $count }
move-of = ход { $place } из { $count }
date-format = %d.%m.%Y %H:%M
answer-no = Нет, вернуться
reader-more = ↓ дальше

## Keys

cap-space = Пробел
key-aim = прицел
key-back = назад
key-bend = другая форма
key-change = изменить
key-choose = выбор
key-clear = убрать все
key-coast = берег
key-deal = заново
key-delete = удалить
key-done = готово
key-ends = в начало, в конец
key-field = поле
key-fire = огонь
key-flip = отразить
key-habits = карта привычек
key-hand-over = передать ход
key-help = справка
key-hide = скрыть флот
key-hint = подсказка
key-hurry = не ждать
key-leap = большой шаг
key-lift = поднять занавес
key-look = открыть мой флот
key-mark = метка
key-menu = меню
key-mistakes = ошибки
key-move = двигать
key-moves = ходы
key-next-piece = след. фигура
key-next-puzzle = к следующей ошибке
key-pause = меню
key-peek = флот
key-pencil = заметка
key-pick-up = взять
key-play = пуск
key-player = игрок
key-put-back = вернуть
key-put-down = поставить
key-quit = выход
key-ready = готово
key-rematch = реванш
key-replay = повтор
key-resume = продолжить
key-reveal = выдать
key-review = разбор
key-review-all = разобрать все
key-row = строка
key-scroll = листать
key-select = выбрать
key-shore = двигать берег
key-skip = пропуск
key-speed = темп
key-start = начать
key-step = ход
key-stop = стоп
key-summary = итоги
key-take-off = убрать
key-target = цель
key-try = попробовать
key-try-cell = проверить
key-turn = повернуть
key-type = ввод
key-undo = отменить
key-viewpoint = вид

## The menu

menu-tagline = Как на бумаге, только в терминале
menu-continue = Продолжить
menu-unfinished = { $players } · { $rules } · { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
menu-hotseat = Игра с друзьями
    .about = От двух до четырёх человек за одной клавиатурой
menu-solo = Игра с компьютером
    .about = Четыре соперника, от юнги до адмирала
menu-saved = Сохранённые партии
    .about = Продолжить, пересмотреть или разобрать партию
menu-statistics = Статистика
    .about = Ваши победы, точность и привычки
menu-guide = Как играть
    .about = Правила и проверенные приёмы
menu-settings = Настройки
    .about = Тема, язык, клавиши и темп
menu-quit = Выход
    .about = Партии сохраняются по ходу игры

## How to play

guide-aim = Спрячьте свой флот и по очереди стреляйте по чужому. Побеждает тот, кто потопит все корабли соперника. Цельтесь стрелками или мышью либо наберите букву и номер клетки и нажмите Enter.
guide-rules = Классические правила
guide-tactics = Приёмы
guide-huddle = Прижмите большие корабли к краю, а однопалубные разбросайте по остальному полю. Большие всё равно найдут быстро, зато их ореолы откроют мало клеток, и однопалубным останется больше воды.
guide-hunt = Сначала ищите большие корабли: их ореолы бесплатно закрывают много клеток. Диагонали через четыре клетки обязательно заденут четырёхпалубный, потом стреляйте между ними. Не забывайте о краях: корабли стоят там чаще, чем кажется.
guide-finish = Раненый корабль добивайте сразу. Начните с той стороны, где больше места, а после двух попаданий держитесь линии. По диагонали от попадания не стреляйте.
guide-vary = Меняйте расстановку: её запоминают и друзья, и адмирал. После партии клавиша V откроет разбор и покажет, где был выстрел получше.
guide-more = Полезно знать
guide-curtain = Пока клавиатуру передают, флоты скрыты занавесом. Поднимают его только пробел и щелчок по кнопке, и лишь после короткой паузы, так что случайная или зажатая клавиша ничего не откроет.
guide-fair = Компьютер не подглядывает. На любом уровне он знает лишь то, что вы сказали бы вслух.
guide-variants = Есть ещё пятнадцать вариантов: с минами, залпами, подлодкой, на троих и четверых. Выберите их в строке «Правила» перед началом игры.

## A new game

new-title = новая игра
new-rules = Правила
new-seat = Место { $number }
new-person = Человек
new-seating = Рассадка
new-start = Начать игру
new-no-person = хотя бы одно место должен занять человек
new-same-names = двух игроков зовут одинаково: { $name }
seating-pass = передавать клавиатуру
    .about = Каждый в свой ход видит свой флот, а между ходами опускается занавес.
seating-side-by-side = сидеть рядом
    .about = После расстановки флоты не показываются, и занавес между ходами не нужен.
about-person = Наберите имя. ←→ отдаёт это место компьютеру.
about-cadet = Для ребёнка: стреляет наугад, а раненых добивает через раз.
about-lieutenant = Ищет наугад, раненых добивает.
about-captain = Стреляет туда, где чаще всего помещаются оставшиеся корабли.
about-admiral = Взвешивает флоты целиком и хорошо прячет свой. Изучает ваши привычки по сыгранным партиям classic, если это не выключено. Не подглядывает.
about-likeliest = Всегда стреляет в самую вероятную клетку.

## Placing

status-placing = Расставляет { $name }
placing-ready = Enter — принять этот флот, N — расставить заново. Корабли можно двигать.
placing-fits = { $piece }: здесь можно.
placing-no = Так нельзя: { $cause }.
placing-waiting = Расставлены ещё не все. Пробел берёт следующую фигуру.
placing-coast = Двигайте берег клавишами ←→ или мышью. Соседние строки подтянутся сами.
help-placing = Щелчок берёт корабль, второй ставит; можно и перетащить. Правая кнопка и колесо поворачивают его. Пока корабль в руке, точки показывают, куда его ставить нельзя.
play-waiting = Компьютер расставляет флот…
play-stalled = Продолжить эту партию нельзя.

## The curtain

curtain-pass = За клавиатуру садится { $name }
curtain-only = Смотрит только { $name }
curtain-place = Пора ставить флот. Не подглядывать!
curtain-fire = Пора стрелять. Не подглядывать!
curtain-peek = Остальные, отвернитесь.
curtain-button = Я { $name } (пробел)

## The battle

own-fleet = Ваш флот
fleet-of = Флот: { $name }
waters-of = Поле: { $name }
waters-partner = { $name }, напарник
waters-out = { $name }, вне игры
status-to-move = Ходит { $name }
status-unsaved = НЕ СОХРАНЕНО
prompt-fire = Огонь по:
prompt-fire-named = { $name }, огонь по:
prompt-volley = { $name }, залп { $marked }/{ $size }:
prompt-watching = Стреляет { $name }. Любая клавиша — не ждать.
prompt-out = Вы выбыли. Любая клавиша — сразу к концу партии.
prompt-lingering = Ваш ход окончен. Нажмите Enter и передайте клавиатуру.
prompt-peeking = Enter снова скроет ваш флот.
prompt-mine = Мина! Пропустите ход (минус) или выдайте клетку корабля:
prompt-mine-skip = Мина! Выдать нечего: нажмите минус, чтобы пропустить ход.
prompt-mine-hidden = { $name }: мина! Enter — выдать клетку, минус — пропустить ход.
prompt-sweeper = Тральщик! Выдайте одну из своих мин:
prompt-sweeper-hidden = { $name }: тральщик! Нажмите Enter, чтобы выдать мину.
prompt-dying-shot = Подлодка потоплена. Enter — её предсмертный выстрел по
again-wounded = Ранил! Стреляйте ещё.
again-killed = Убил! Стреляйте ещё.
volley-ready = Enter — дать залп.
volley-short = отметьте ещё { $more } { $more ->
        [one] клетку
        [few] клетки
       *[other] клеток
    }: пробелом, щелчком или вводом
volley-full = залп набран: Enter стреляет, или снимите одну метку
aim-no-such-cell = «{ $typed }» — не клетка; нужны буква и число, от { $first } до { $last }
battle-aim-first = Сначала выберите клетку.
battle-wrong-field = Сейчас целиться нужно в другое поле.
log-misses = { $misses } мимо
hint-pending = Считаю…
hint-unknown = Шансы здесь не оценить.
hint-ready = Вероятнее всего: { $cell }, { $chance }
help-battle = Щелчок стреляет, правая кнопка ставит заметку. Набранная клетка переносит прицел, Esc стирает набранное. Партия сохраняется после каждого хода.
help-marks = На поле: • мимо, · ореол, ╳ попадание, ■ и ~ заметки «корабль» и «вода».
help-marks-mines = ○ — мина, △ — тральщик (после попадания закрашены), ! — выданный корабль, ⊙ — выданная мина.
help-marks-submarine = ◇ — подлодка (◆ потоплена), ░ — затенённый ореол.
help-marks-volleys = + — метка залпа: её ставят пробел, щелчок или клетка с Enter, а просто Enter стреляет.
help-marks-counts = 7² — клетка залпа 7, в котором два попадания.

save-failed = Партию не удалось сохранить: { $cause }. Игра продолжается, попытка повторится на каждом ходу.
saving-a-copy = В этот файл нельзя писать, поэтому партия продолжится в копии в папке { $folder }
stand-in = { $name } — внешняя программа, а запись партии программ не запускает. Дальше за неё играет { $level }.
bot-forfeits = { $name } проигрывает: { $cause }.

pause-title = Пауза
pause-continue = Вернуться к игре
pause-cover = Опустить занавес
pause-peek = Посмотреть свой флот
pause-resign = Сдаться
pause-leave = Выйти в главное меню
pause-leave-unsaved = Выйти, потеряв несохранённые ходы
resign-question = { $name }, вы сдаёте эту партию?
resign-yes = Да, сдаюсь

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

## Saved games and replay

saved-none = Партий пока нет. Каждая сохраняется сюда по ходу игры.
saved-unfinished = { $moves ->
        [0] выстрелов не было
       *[other] не окончена, ход { $moves }
    }
saved-damaged = повреждена
saved-later = из новой версии
delete-title = Удалить партию?
delete-question = Файл { $file } будет удалён насовсем.
delete-yes = Да, удалить
help-saved = Каждая партия — файл JSON в папке партий. Повреждённый файл показан с причиной и остаётся нетронутым; партию с неверным ходом можно посмотреть до этого хода.
replay-all-fleets = Все флоты
replay-view-of = Глазами игрока { $name }
replay-announced = Не окончена: видно лишь объявленное
replay-speed = { $speed } хода в секунду
replay-stops = Здесь повтор обрывается. { $cause }.
help-replay = Оконченную партию можно смотреть со всеми флотами или глазами одного игрока. В неоконченной видно только то, что объявлено всем.

## Settings

settings-preview = Образец
help-settings = Изменения сохраняются сразу. Флаг командной строки перекрывает настройку на один запуск.
setting-theme = Тема
    .about = Переменная NO_COLOR включает одноцветную тему.
    .sea = тёмное море
    .paper = тетрадь в клетку
    .colour-blind = для дальтоников
    .mono = одноцветная
setting-colours = Цвета
    .about = Если цвета выглядят странно, выберите поменьше.
    .auto = авто
    .true = полный цвет
    .extended = 256
    .basic = 16
setting-symbols = Знаки
    .about = ASCII нужен консолям без Юникода. В нём язык английский, а буквы латинские.
    .auto = авто
    .unicode = Юникод
    .ascii = только ASCII
setting-language = Язык
    .about = «Авто» следует языку системы.
    .auto = авто
    .en = English
    .ru = Русский
setting-labels = Буквы столбцов
    .about = Слова хватает на поле до десяти столбцов. В записях партий буквы всегда латинские.
    .auto = по языку
    .latin = A B C … J
    .russian = А Б В … И К
    .russian-short-i = А Б В … И Й
    .republic = РЕСПУБЛИКА
    .snegurochka = СНЕГУРОЧКА
setting-keys = Прицел
    .about = При WASD и hjkl перед вводом клетки нажимайте /.
    .arrows = стрелки
    .letters = стрелки, WASD, hjkl
setting-mouse = Мышь
    .about = Выключите, чтобы выделять текст в терминале.
    .on = вкл.
    .off = выкл.
setting-animation = Анимация
    .about = Всплески и гибель кораблей. Клавиш они не задерживают.
    .on = вкл.
    .off = выкл.
setting-pace = Темп
    .about = Как быстро стреляет компьютер. Любая клавиша прерывает ожидание.
    .slow = медленный
    .normal = обычный
    .fast = быстрый
    .instant = мгновенный
setting-learning = Адмирал учится
    .about = Адмирал помнит, где каждый игрок ставил корабли и куда стрелял в сыгранных с ним партиях classic.
    .on = да
    .off = нет
setting-bell = Звонок
    .about = В игре по сети терминал подаёт сигнал, когда наступает ваш ход.
    .on = вкл.
    .off = выкл.
setting-forget = Стереть память адмирала
    .about = Сохранённые партии останутся на месте.
setting-forgotten = Адмирал всё забыл
forget-question = Он забудет всё, что узнал обо всех игроках.
forget-yes = Да, стереть

## Игра по сети

key-cancel = отмена
key-chat = чат
key-join = подключиться
key-leave = уйти
key-players = игроки и код
key-send = отправить
key-turn-away = не пускать
menu-unfinished-lobby = Сетевая игра с кодом { $code }
host-title = игра по сети
new-you = Вы
new-guest = Гость
new-reach = Связь
new-open-lobby = Позвать гостей
new-no-guest = хотя бы одно место нужно оставить гостю
about-host = Введите имя, которое увидят гости.
about-guest = Друг за другим компьютером. ←→ отдаёт это место программе.
about-local = Гости из вашей сети найдут игру по шести цифрам.
about-internet = Гостям нужны двенадцать цифр. Ретранслятор не видит ходов.
join-title = подключение к игре
join-code = Код
    .about = Введите или вставьте шесть или двенадцать цифр с экрана хозяина игры.
join-name = Имя
    .about = Это имя увидят остальные игроки.
join-address = Адрес
    .about = Нужен, только если по коду игра не находится. Он есть на экране хозяина.
join-start = Подключиться
    .about = Игра начнётся, как только все места будут заняты.
join-optional = необязательно
lobby-title = сбор игроков
help-lobby = Гости выбирают в меню подключение к игре и вводят код. Игра начнётся, как только все места будут заняты. До первого выстрела хозяин может отказать гостю.
fingerprint-about = Сверьте его вслух: при честной игре он у всех одинаков.
seat-you = вы
seat-laid = { $status }, флот готов
turn-away-title = Отказать гостю?
turn-away-question = { $name } лишится места. Флоты придётся расставить заново.
turn-away-yes = Да, отказать
chat-prompt = Сказать:
chat-sent = Вы: { $text }
chat-unheard = Сейчас никого нет на связи.
line-away = { $name } не на связи.
pause-chat = Написать в чат
pause-players = Игроки и код
play-laying = Ещё расставляют флот: { $names }
play-lot = Разыгрываем первый ход…
prompt-thinking = { $name } думает…
prompt-answer = { $name } отвечает…
ending-awaits-sheets = Ждём, пока все откроют свои листки…
rematch-offered = Готовы к реваншу: { $names }
