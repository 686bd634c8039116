## Entries that a game on paper doesn't take

or = { $first } или { $second }
paper-not-for-many = по правилам «{ $rules }» на бумаге играть нельзя: эта игра для двоих
paper-not-for-volleys = по правилам «{ $rules }» на бумаге играть нельзя: нужен ответ на каждый выстрел
paper-which-ship = какой корабль убит? { $ships }
paper-impossible = ответ «{ $call }» невозможен ни при какой расстановке
paper-slip = ответ «{ $call }» невозможен ни при какой расстановке. Если он верен, ошибка могла быть здесь: { $suspects }
paper-suspect = { $call } (может, { $instead }?)
paper-another-ship = другой корабль
paper-more-suspects = и ещё вариантов: { $count }
paper-conflict = после такой поправки невозможен ответ «{ $call }», поэтому всё осталось как было
paper-not-answered = для { $cell } ответ ещё не записан
paper-contradicted = по записанному флоту выходит «{ $call }»
paper-nothing-to-undo = отменять нечего
paper-false-answer = этот флот не сходится с ходом { $number }: { $cause }

## In lines of text

paper-menu-computer = На бумаге против компьютера
paper-menu-sheet = Протокол партии для двоих
paper-first = Начинает { $name }. Если начинает { $other }, наберите «наоборот».
paper-ask-answer = { $name } стреляет: { $cell }?
paper-ask-shot = Стреляет { $name }. Клетка и ответ?
paper-ask-salvo = Стреляет { $name }, выстрел { $number } из { $size }. Клетка и ответ?
paper-ask-fleet = { $name }: чтобы сверить ответы, наберите свой флот, например А1-Г1 Е1-З1 К1.
paper-needs-cell = наберите клетку и ответ, например «Д5 мимо». Ответы: { $answers }
paper-needs-answer = нужен один из ответов: { $answers }
paper-other-cell = сейчас нужен ответ про { $cell }
paper-one-shot = в строке должен быть один выстрел с ответом
paper-which-field = ответ для этой клетки есть на обоих полях. Добавьте номер хозяина поля: 1 — { $first }, 2 — { $second }
paper-how-to-correct = Наберите «исправить», клетку и верный ответ
paper-corrected = Исправлено: { $call }.
paper-undone = Отменено.
paper-waiting = { $name }: { $shots } { $shots ->
        [one] выстрел ждёт
        [few] выстрела ждут
       *[other] выстрелов ждут
    } своего хода.
paper-checked = { $name }: флот проверен, все ответы верны.
paper-only = это работает только в игре на бумаге
paper-help-answers = Когда компьютер называет клетку, ответьте: { $answers }. Можно одной буквой: м, р или у.
paper-help-sheet = Набирайте выстрел и ответ, например «Д5 мимо». Ответы: { $answers }. Можно одной буквой: м, р или у.
paper-help-slips = «отмена» убирает последнюю запись. Чтобы изменить прежний ответ, наберите «исправить», клетку и ответ. В конце наберите «проверить» и флот, чтобы сверить ответы.

## The command

command-paper = Играть с флотом на бумаге или вести протокол для двоих
    .level = Уровень компьютера; без него — протокол партии
    .players = Имена через запятую
    .examples =
    seabattle paper --level admiral
    seabattle paper --players "Анна,Борис" --rules mines
paper-players-count = в --players нужно два имени, а с --level хватит одного; указано: { $found }
paper-over-for-good = флот уже показан, поэтому партия окончена бесповоротно
paper-too-many-wasted = эта клетка закрыта, а выстрелов впустую в партии может быть не больше { $most }
