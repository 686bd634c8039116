## Transcripts that are refused

transcript-line = строка { $line }: { $cause }
transcript-no-game = нет ни одного выстрела; пишите клетку и ответ, например «Д5 мимо»
transcript-unreadable = не удалось прочитать «{ $text }»; выстрел — это клетка и ответ (мимо, ранил или убил), после имени ставится двоеточие, а комментарий начинается с //
transcript-no-cell = перед ответом «{ $text }» нет клетки; ответ пишется в одной строке со своим выстрелом
transcript-number-first = в «{ $text }» число стоит перед буквой; пишите сначала букву, например Д5
transcript-off-field = клетки «{ $text }» на поле нет
transcript-mixed-letters = в клетках смешаны латинские и русские буквы, и «{ $text }» можно отнести к двум разным столбцам; пишите одним алфавитом
transcript-unknown-rules = правил «{ $text }» нет; в протоколе можно указать { $known }
transcript-uncovered = правила «{ $name }» для протокола не подходят: в них { $what }; можно указать { $known }
transcript-unknown-labels = нет букв столбцов с названием «{ $text }»; напишите { $known } или сами буквы, каждую по разу, например АБВГДЕЁЖЗИ
transcript-date = «{ $text }» — не дата; пишите 25.12.2026 или 2026-12-25
transcript-repeated = строка «{ $text }» встречается дважды
transcript-belongs-in-head = правила, дату и флоты пишут до выстрелов, каждый флот — в одной строке с именем игрока
transcript-long-name = имя «{ $text }» длиннее 32 знаков
transcript-third-player = игроков двое, и «{ $text }» — не один из них
transcript-out-of-turn = { $name } ходит вне очереди: сейчас ходит { $due }
transcript-answer-missing = на { $cell } нужен ответ: флот игрока { $name } не указан; ответ пишется в одной строке со своим выстрелом
transcript-impossible = { $name } отвечает на { $cell } «{ $said }», но после прежних ответов это невозможно ни при какой расстановке
transcript-hit-in-halo = { $name } отвечает на { $cell } «{ $said }», но эта клетка рядом с убитым кораблём, и ответ может быть только «мимо»
transcript-hit-again = { $name } отвечает на { $cell } «{ $said }», но по этой клетке уже стреляли, и ответ может быть только «мимо»
transcript-too-many-shots = в протоколе может быть не больше { $most } выстрелов
uncovered-more-players = больше двух игроков
uncovered-volleys = стреляют залпами
uncovered-mines = есть мины

## Importing

import-added = Партия добавлена в сохранённые: { $game }.
import-already = Эта партия уже сохранена: { $game }.
import-game = { $players }; { $rules }, { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }; { $result }
import-unfinished = не окончена
resume-transcript = это протокол, и программа в него не пишет; сначала добавьте его в сохранённые партии командой `seabattle import`, а потом продолжите
transcript-ship-not-named = на { $cell } мог утонуть не один корабль; укажите его клетки после ответа: «В5 убил В3-В5»
doubt-in-transcript = На { $cell } мог утонуть не один корабль. Прочитано как { $ship }; чтобы выбрать, укажите клетки корабля после ответа.
doubt-in-record = На { $cell } мог утонуть не один корабль. Прочитано как { $ship }; чтобы выбрать, укажите в этом ходе корабль: "sunk": ["{ $ship }"].
verify-title = Принято за заголовок: { $title }
import-completed = Уже есть среди сохранённых партий; теперь там и имена с флотами из этого файла: { $game }.

## Отправка партии

command-export = Сохранить партию как GIF или запись, чтобы отправить другу
    .output = Имя с окончанием .gif или .txt, либо - для записи в стандартный вывод
    .force = Заменить файл, если он уже есть
    .examples =
    seabattle export game.json game.gif
    seabattle export game.json -
key-export = GIF
export-saved = Сохранено: { $path }
export-failed = GIF не сохранён: { $path }: { $cause }.
export-exists = такой файл уже есть; выберите другое имя или добавьте --force, чтобы заменить его
export-ending = имя должно оканчиваться на .gif для картинки или на .txt для записи
export-untellable = записью не передать: { $what }; подойдёт GIF
untellable =
    .house-rules = свои правила
    .spare-shots = фора
    .forfeit = техническое поражение
    .sheet = ожидание листа
    .no-shots = партия без выстрелов
    .names = эта партия прочиталась бы иначе, как бывает, когда в имени есть смайлик или знак вроде «!» либо оно похоже на клетку или ответ
written =
    .rules = правила: { $name }
    .labels = буквы: { $labels }
    .date = дата: { $date }
    .submarine = подлодка
    .coast = берег
    .hit = попал
