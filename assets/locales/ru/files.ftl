## Files that can't be opened

in-file = { $path }: { $cause }
standard-input = стандартный ввод
io-not-found = такого файла нет
io-denied = нет доступа
io-folder = это папка, а не файл
io-not-folder = на месте нужной папки лежит файл
io-full = на диске нет места

## Files that can't be read

read-too-large = размер файла больше 1 МиБ
read-empty = файл пуст
read-encoding = строка { $line }: текст не в UTF-8; сохраните файл заново и выберите кодировку UTF-8
read-json = строка { $line }, позиция { $column }: { $cause }
read-json-at = строка { $line }, позиция { $column }, в { $path }: { $cause }
read-wrong-format = это не файл формата «{ $expected }»
read-later-version = файл версии { $version } создан более новой программой; обновите seabattle
read-unknown-preset = правил «{ $name }» нет; есть такие: { $known }
read-player-count = по правилам нужно { $expected } игрока, а в записи их { $found }
read-first-seat = в «first» указано место { $seat }, а такого нет; места считаются с 0
read-name-length = имя на месте { $seat } должно быть длиной от 1 до 32 знаков
read-mixed-letters = в клетках смешаны латинские и русские буквы, и «{ $text }» можно прочесть двояко; пишите одним алфавитом
read-unknown-mark = строка { $line }: «{ $mark }» — не один из знаков . o x #
read-row-length = в строке { $line } { $found } { $found ->
        [one] знак
        [few] знака
       *[other] знаков
    }, а нужно 10
read-row-number = строка { $line } помечена номером { $found }, но это ряд { $expected }
read-row-count = в позиции { $found } { $found ->
        [one] ряд
        [few] ряда
       *[other] рядов
    }, а нужно 10
read-no-field = поле не найдено; нарисуйте десять рядов по десять знаков, например . o x #, или укажите файл сохранённой партии
read-row-labels = ряды помечены так: { $found }; нужны десять чисел или букв подряд, без повторов
read-several-fields = здесь больше одного поля; оставьте одно или укажите файл сохранённой партии
read-not-one-mark = строка { $line }: в клетке «{ $text }» больше одного знака
read-blank-mark = (пусто)
read-unclear-marks = неясно, что означают вместе эти знаки: { $found } (оставьте по одному знаку на каждый вид клеток: неизвестно . ~ _ - ? □ или пусто; вода o * • m; ранен x H; убит # S K ■)

json-truncated = файл обрывается
json-syntax = ошибка в записи JSON: проверьте запятые, кавычки и скобки ({ $detail })
json-missing-key = нет ключа «{ $key }»
json-repeated-key = ключ «{ $key }» указан дважды
json-unknown-word = «{ $word }» не подходит; можно: { $known }
json-wrong-value = неподходящее значение ({ $detail })

## Rule files

rules-out-of-range = { $key } равно { $value }, а должно быть от { $min } до { $max }
rules-name-length = в { $key } должно быть от 1 до { $max } знаков
rules-too-many-pieces = фигур во флоте { $count }, а можно не больше { $max }
rules-no-ships = во флоте нет кораблей: список «ships» пуст или не указан
rules-no-size = для { $key } нужен размер (size) или рисунок (shape)
rules-bad-drawing = в { $key } нужно нарисовать от 1 до 8 клеток, соединённых сторонами: # — клетка, точка — пусто
rules-size-differs = у { $key } размер { $size }, а клеток на рисунке { $drawn }
rules-ship-too-large = { $key } не помещается на поле
rules-needs = для «{ $key }» нужно «{ $needs }»
rules-conflict = «{ $key }» не сочетается с «{ $other }»
rules-bad-teams = в «teams» нужны хотя бы две команды; каждое место (с 0) указывают ровно один раз
rules-crowded = флоту слишком тесно: уберите часть кораблей или увеличьте поле

## Records that break the rules

violation-move = ход { $number }, { $name }: { $cause }
violation-late-move = ход { $number }: { $cause }
violation-fleet = флот игрока { $name }: { $cause }
fleet-all-missing = нет ни одного корабля из { $total }
fleet-some-missing = не хватает кораблей: { $missing } из { $total }
fleet-wrong-length = { $piece }: кораблей длиной в { $length } { $length ->
        [one] клетку
        [few] клетки
       *[other] клеток
    } нет
false-answer = на { $cell } ответили «{ $said }», а на деле «{ $truth }»
unreadable-ship = «{ $text }» — не корабль; пишите J1, A1-D1 или A1+B1+B2
unreadable-cell = «{ $text }» — не клетка; пишите букву и число, например E5
unreadable-result = «{ $text }» — не результат; пишите «мимо», «ранил» или «убил»
not-one-move = в ходе должно быть ровно одно из at, volley, reveal, skip и resign
result-count = результатов { $results }, а выстрелов { $shots }
answer-missing = флот не показан, поэтому ответ нужно записать
ship-not-named = на { $cell } могли потопить разные корабли; укажите нужный в «sunk»
unfounded-forfeit = записанное поражение за обман не подтверждается
spare-count = фора — это число от 0 до { $most } для каждого игрока
spare-in-volleys = фора возможна, только если промах завершает ход, а здесь стреляют залпами
forfeit = { $name } проигрывает из-за обмана: { $cause }.
forfeit-at-move = { $name } проигрывает из-за обмана (ход { $number }): { $cause }.
foul-false-answer = один из ответов был ложным
foul-impossible-answer = такой ответ невозможен ни при какой расстановке
foul-illegal-fleet = флот расставлен не по правилам
foul-broken-seal = открыто не то, что было запечатано перед партией
foul-illegal-move = ход сделан вне очереди или против правил
lie-revealed = объявлено «{ $said }», но там ничего такого нет
lie-count = объявлено «{ $said }», а на самом деле «{ $truth }»
sheet-never-opened = { $name }: листок не был открыт, поэтому ответы не проверены.
moves-before-fleets = ходы есть, а флот не расставлен

## The program's own files

not-begun = бой ещё не начался: не все флоты расставлены
store-damaged = Один из ваших файлов повреждён, { $cause }. Действуют обычные значения, а файл лежит здесь: { $path }
store-left-out = Не удалось понять { $places } в файле { $path }. Остальное из него прочитано.
store-unsaved = сохранить так и не удалось: { $cause }
store-later = { $path } создан более новой версией seabattle: файл не тронут, взяты исходные значения.
resume-fleet-elsewhere = в записи нет флота игрока { $name }, поэтому продолжить по ней партию нельзя
store-in-use = эта партия открыта в другом окне seabattle
json-curly-quotes = в JSON нужны прямые кавычки ("), а в этой строке — фигурные; наберите их заново в простом текстовом редакторе
json-code-fence = это граница блока кода; удалите строки, которые начинаются с ```
store-damaged-journal = Файл { $path } повреждён в строке { $line }, поэтому эту сетевую партию не продолжить
read-too-few-labels = букв { $labels } не хватает на поле шириной { $width }
read-broken-seal = текст под ключом «sealed» изменён, поэтому флоты из него не достать; верните эту строку как была
fleets-sealed = Флоты запечатаны до конца партии.
