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
    }, правила { $rules }. { $state }
verify-to-move = Ходит { $name }.
verify-to-answer = { $name } не отвечает на выстрел по { $at }.
verify-forfeit = По правилам бумажной игры { $name } проигрывает.
verify-misspelt = Ключ «{ $key }» неизвестен и не проверялся. Имелось в виду «{ $meant }»?

## rules

rules-unknown = «{ $name }» — не готовые правила и не файл; готовые правила: { $known }
rules-list-footer = `seabattle rules ИМЯ` объяснит правила, а с --json выдаст файл для правки.

## odds

odds-fleets = Подходящих расстановок: { $fleets }
odds-likeliest = Вероятнее всего корабль на { $cell }: { $chance }.
odds-legend = Шансы в процентах. o — вода или ореол, x — ранен, # — убит.
odds-two-crosses = И X, и x прочитаны как попадания. Если один из знаков означает другое, пишите o для промаха и # для убитого корабля.
odds-wreck = расстановок нет: клетки { $cells } — не один убитый корабль, стоящий отдельно
odds-surplus = расстановок нет: убитый корабль { $cells } лишний среди кораблей такой длины
odds-no-room = расстановок нет: оставшиеся корабли не помещаются среди этих отметок

## arena and bench

level-unknown = уровень — это cadet, lieutenant, captain, admiral, matched или cmd:ПРОГРАММА
style-unknown = стиль — это uniform, sequential, coast, inland, packed, trick, hardest или уровень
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
arena-rate = { $name }: доля побед { $rate } (95% интервал от { $low } до { $high }; при равной силе { $fair })
arena-forfeit = партия { $number }: { $name } проигрывает: { $cause }
bench-heading = { $name } против { $games } { $games ->
        [one] флота
        [few] флотов
       *[other] флотов
    } { $style }, зерно { $seed }
bench-fleet = Флот: { $ships }
bench-searching = Ищу самый живучий флот. Против адмирала это займёт несколько минут.
bench-hardest-needs-level = --style hardest работает только со встроенным уровнем и без --lessons
bench-single-shots = bench считает одиночные выстрелы, а по правилам «{ $rules }» стреляют залпами
bench-shots = Выстрелов на флот: { $mean } ± { $error }
bench-time = Время на выстрел: { $mean } мс, максимум { $most } мс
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

## The full-screen commands

no-terminal = этой команде нужен терминал; с --plain можно играть строками текста
resume-none = неоконченных партий нет
name-length = в имени должно быть от 1 до 32 знаков
players-length = каждое имя в --players должно быть длиной от 1 до 32 знаков
players-count = в --players { $found } { $found ->
        [one] имя
        [few] имени
       *[other] имён
    }, а по этим правилам нужно { $expected }; на троих есть --rules trio, на четверых — pairs

## --help

help-usage = Вызов:
help-commands = Команды
help-arguments = Аргументы
help-options = Параметры
help-appearance = Оформление
help-examples = Примеры:
help-environment = SEABATTLE_HOME задаёт одну папку для всех партий и настроек. NO_COLOR включает одноцветную тему, если вы не выбрали другую. От LANGUAGE, LANG и TERM зависят язык, знаки и цвета.
help-values = значения: { $values }
help-default = по умолчанию: { $value }
command-help = Показать эту справку или справку по команде
help-value =
    .OPTIONS = ПАРАМЕТРЫ
    .COMMAND = КОМАНДА
    .FILE = ФАЙЛ
    .OUTPUT = ВЫВОД
    .DIR = ПАПКА
    .SECONDS = СЕКУНДЫ
    .NAME = ИМЯ
    .NAMES = ИМЕНА
    .CODE = КОД
    .DATE = ДАТА
    .ADDR = АДРЕС
    .HOST = УЗЕЛ
    .PORT = ПОРТ
    .POSITION = ПОЗИЦИЯ
    .SHELL = ОБОЛОЧКА
    .LANGUAGE = ЯЗЫК
    .LABELS = БУКВЫ
    .THEME = ТЕМА
    .COLOURS = ЦВЕТА
    .KEYS = КЛАВИШИ
    .MOUSE = МЫШЬ
    .ANIMATION = АНИМАЦИЯ
    .PACE = ТЕМП
help-heading =
    .NAME = НАЗВАНИЕ
    .SYNOPSIS = ВЫЗОВ
    .DESCRIPTION = ОПИСАНИЕ
    .EXAMPLES = ПРИМЕРЫ
    .ENVIRONMENT = ОКРУЖЕНИЕ

command-seabattle = Морской бой, как на бумаге, только в терминале. Без команды открывает меню.
    .examples =
    seabattle solo --level admiral
    seabattle hotseat --players "Анна,Борис" --rules mines
    seabattle rules classic --json > house.json
    seabattle review game.json
    seabattle arena admiral captain --games 200
command-hotseat = Играть вдвоём, втроём или вчетвером за одной клавиатурой
    .players = Имена через запятую
    .side-by-side = Сидеть рядом, а не передавать клавиатуру
    .examples = seabattle hotseat --players "Анна,Борис,Вера" --rules trio
command-solo = Играть с компьютером
    .examples =
    seabattle solo --level captain --rules salvo
    seabattle solo --level "cmd:python3 bot.py"
command-host = Создать игру по сети и показать её код
    .computers = Уровни компьютера для последних мест, через запятую
    .internet = Ждать гостей на ретрансляторе, а не в этой сети
    .examples =
    seabattle host --name Аня
    seabattle host --internet --rules trio --computers captain
command-join = Войти в игру по сети, зная её код
    .code = Код, который назвал хозяин
    .address = Подключаться только по этому адресу
    .examples = seabattle join 41-7305 --name Борис
command-daily = Потопить флот дня
    .date = Другой день, без зачёта
    .examples =
    seabattle daily
    seabattle daily --date 2026-12-25
command-puzzles = Решать задачи на лучший выстрел
    .seed = Одно и то же число даёт те же задачи, и ничего не сохраняется
command-resume = Продолжить сохранённую партию
    .file = Запись партии; по умолчанию последняя неоконченная
command-replay = Посмотреть партию ход за ходом
command-review = Разобрать каждый выстрел партии
    .examples =
    seabattle review game.json
    seabattle review game.json --json
command-verify = Проверить запись или протокол партии по правилам
command-import = Добавить протокол или запись в сохранённые партии
    .examples = seabattle import notebook.txt
command-rules = Перечислить готовые правила или объяснить выбранные
    .name = Готовые правила или файл правил
    .json = Выдать файл правил для правки
    .examples = seabattle rules mines --json > house.json
command-odds = Посчитать шансы для каждой клетки
    .position = Десять рядов из знаков . o x #, сохранённая партия или запись ходов; - для стандартного ввода
command-arena = Провести матч двух уровней или ботов
    .a = Первый игрок: уровень или cmd:ПРОГРАММА АРГУМЕНТЫ
    .b = Второй игрок
    .save = Сохранить каждую партию в эту папку
    .examples = seabattle arena "cmd:python3 bot.py" captain --games 200
command-bench = Измерить, сколько выстрелов уходит на флот
    .level = Уровень, cmd:ПРОГРАММА АРГУМЕНТЫ или fitted, который сначала изучает флоты этого стиля
    .style = uniform, sequential, coast, inland, packed, trick; уровень, чьи флоты брать; hardest — найти самый живучий флот
    .lessons = Показать стрелку столько флотов перед каждым блоком партий. fitted изучает 20000
    .examples = seabattle bench --level admiral --style packed --no-learning
command-bot = Играть как бот через стандартные ввод и вывод
    .level = Уровень игры
command-completions = Выдать сценарий автодополнения для оболочки
    .shell = Оболочка
command-man = Выдать страницу man

option-file = Запись партии, протокол или - для стандартного ввода
option-json = Вывести JSON
option-level = cadet, lieutenant, captain, admiral, matched или cmd:ПРОГРАММА АРГУМЕНТЫ
option-rules = Имя готовых правил или файл правил
option-name = Ваше имя
option-relay = Использовать только этот ретранслятор
option-seed = Одно и то же число даёт одни и те же партии
option-spare = Фора для каждого места, например 0,5: столько промахов не завершают ход
option-games = Сколько партий сыграть
option-no-learning = Адмирал не изучает привычки, а matched играет в среднюю силу
option-timeout = Время на ответ внешнего бота; по умолчанию 1
option-log = Записать диалог с внешними ботами и их поток ошибок
option-language = Язык
option-labels = Буквы над столбцами: название или сами буквы, например АБВГДЕЁЖЗИ
option-theme = Тема
option-colours = Полный цвет, 256 цветов (extended) или 16 (basic)
option-ascii = Только знаки ASCII
option-plain = Играть строками текста: для программы чтения с экрана или скрипта
option-keys = letters — целиться также WASD и hjkl
option-mouse = Мышь
option-animation = Анимация
option-pace = Темп стрельбы компьютера
option-help = Показать эту справку
option-version = Показать версию
labels-unknown = буквы столбцов — это latin, russian, russian-short-i, republic, snegurochka или от 5 до 26 разных заглавных букв, например АБВГДЕЁЖЗИ
odds-guessed = Знак «{ $mark }» прочитан как { $meaning }. Если он означает другое, пишите . для неизвестной клетки, o для воды, x для попадания и # для убитого корабля.
    .unknown = неизвестная клетка
    .water = вода
    .killed = убитый корабль
odds-estimated = Правила не классические, поэтому шансы приблизительные.
odds-game-over = партия окончена, стрелять больше некуда
help-group =
    .play = Играть
    .learn = Учиться
    .games = Смотреть партии
    .shell = Справка
    .bots = Для ботов
press-enter-to-close = Нажмите Enter, чтобы закрыть это окно.
