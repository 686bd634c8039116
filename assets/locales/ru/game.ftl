## Words of the game

and = { $first } и { $second }
nobody-wins = Победителя нет
winners = Победа: { $names }

level-cadet = Юнга
level-lieutenant = Лейтенант
level-captain = Капитан
level-admiral = Адмирал
level-likeliest = Счетовод
level-matched = Ровня
rating-at = сила { $strength } из 100 (как { $level })
rating-between = сила { $strength } из 100 (между уровнями { $lower } и { $higher })
rating-short = сила { $strength }
rating-now = Сейчас: { $rating }.
rating-next = В следующей партии: { $rating }.
spare-left = фора: { $each }
spare-refused = фора возможна, только если промах завершает ход, а по правилам «{ $rules }» стреляют залпами
spare-numbers = укажите фору для каждого места (их { $seats }) числом от 0 до { $most }
spare-again = Это в счёт форы. Стреляйте ещё!
spare-own = Запасных выстрелов: { $count }.
spare-suggested = Судя по прошлым партиям, подойдёт: { $each }.
spare-even = Судя по прошлым партиям, силы равны, и фора не нужна.
spare-no-games = После нескольких партий здесь появится совет.

unnamed-bot = Бот
outcome-miss = мимо
outcome-wounded = ранил
outcome-killed = убил
outcome-mine = мина
outcome-sweeper = тральщик
outcome-submarine = подлодка

role-ship = корабль
role-mine = мина
role-sweeper = тральщик
role-submarine = подлодка

ship-boat = { $size ->
        [1] однопалубный
       *[other] катер
    }
ship-destroyer = { $size ->
        [2] двухпалубный
       *[other] эсминец
    }
ship-cruiser = { $size ->
        [3] трёхпалубный
       *[other] крейсер
    }
ship-battleship = { $size ->
        [4] четырёхпалубный
       *[other] линкор
    }
ship-carrier = { $size ->
        [5] пятипалубный
       *[other] авианосец
    }
ship-flagship = { $size ->
        [6] шестипалубный
       *[other] флагман
    }
ship-aircraft-carrier = авианосец
ship-tank = танк
ship-battery = батарея
ship-anti-aircraft-gun = зенитка
ship-attack-aircraft = штурмовик

event-volley = { $cells }: { $hits ->
        [0] всё мимо
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[other] { $hits } попаданий
    }
event-sunk = убил { $size }-палубный
event-ship-revealed = выдаёт корабль на { $cell }
event-mine-revealed = выдаёт мину на { $cell }
event-wasted = { $cell } впустую
event-skip = пропустит ход
event-resign = сдаётся

## Faults in a fleet

fleet-off-field = { $piece } выходит за край поля
fleet-wrong-shape = { $piece }: такой формы в этих правилах нет
fleet-wrong-ground = { $piece } стоит не с той стороны берега
fleet-surplus = { $piece }: таких уже хватает
fleet-overlap = { $first } и { $second } занимают одну клетку
fleet-touch = { $first } и { $second } соприкасаются
fleet-missing = не хватает фигуры: { $kind }
fleet-coast-rows = строк берега: { $found }, а нужно { $expected }
fleet-coast-bounds = в строке { $row } слишком много или слишком мало суши
fleet-coast-step = берег слишком круто меняется между строками { $row } и { $next }

## Refused moves

refused-game-over = игра уже окончена
refused-off-field = клетки { $cell } на поле нет
refused-halo = { $cell } рядом с убитым: корабля там быть не может
refused-given-mine = на { $cell } выданная мина
refused-shot-already = по { $cell } уже стреляли
refused-repeated = клетка { $cell } названа в залпе дважды
refused-target-needed = укажите, по кому стрелять (target)
refused-wrong-target = по игроку на месте { $seat } сейчас стрелять нельзя
refused-not-own-ship = { $cell } выдать нельзя. Выберите целую, ещё скрытую клетку корабля
refused-not-own-mine = { $cell } выдать нельзя. Выберите одну из своих скрытых мин
refused-impossible = такой ответ невозможен ни при какой расстановке
refused-not-wasted = клетка { $cell } ещё открыта: выстрел по ней не лишний
refused-hint = подсказки есть только в игре один на один с компьютером
refused-not-now = сейчас этого сделать нельзя
due-shot = сейчас нужен одиночный выстрел
due-dying-shot = предсмертный выстрел подлодки должен быть по { $cell }
due-volley = нужен залп из { $shots } { $shots ->
        [one] выстрела
        [few] выстрелов
       *[other] выстрелов
    }
due-mine-penalty = за мину нужно выдать клетку (reveal) или пропустить ход (skip)
due-sweeper-penalty = за тральщик нужно выдать мину (reveal)

## Presets in a line

preset-classic = Знакомая всем игра: десять кораблей, касаться нельзя.
    .title = Классика
preset-five-ships = Пять больших кораблей без однопалубных: быстрая игра.
    .title = Пять кораблей
preset-western = Пять кораблей, можно вплотную; один выстрел за ход.
    .title = По-западному
preset-boats = Десять однопалубных: почти всё решает удача.
    .title = Катера
preset-bent = Корабли любой формы, можно касаться углами.
    .title = Изогнутые
preset-volley = Три выстрела за ход, в ответ — лишь число попаданий.
    .title = Три выстрела
preset-salvo = Выстрелов за ход столько, сколько своих кораблей на плаву.
    .title = Залп
preset-mines = У каждого две мины: за выстрел в мину штраф.
    .title = Мины
preset-mines-touching = Две мины и тральщик, их можно ставить вплотную.
    .title = Мины вплотную
preset-submarine = Подлодка прячется где угодно и стреляет в ответ.
    .title = Подлодка
preset-grand = Поле 16×16: пятнадцать кораблей, мины и тральщик.
    .title = Большой бой
preset-grand-18 = Поле 18×18: двадцать один корабль, мины и тральщики.
    .title = Большой бой 18
preset-trio = Трое, каждый сам за себя.
    .title = Втроём
preset-trio-both = Трое; за ход стреляют по обоим соперникам.
    .title = Втроём, по обоим
preset-pairs = Четверо, двое на двое.
    .title = Двое на двое
preset-land-and-sea = Поле 20×15: тайный берег, танки, пушки и самолёты.
    .title = Суша и море
preset-junior = Для ребёнка: поле 7×7 и пять кораблей.
    .title = Детская
preset-custom = Свои правила из файла.
rules-edited = { $name } (изменены)

## Rules in full

rule-field = { $seats } игрока, у каждого поле { $width }×{ $height }. Флот: { $fleet }.
rule-class = { $name } ({ $size }) ×{ $count }
rule-class-land = { $name } ({ $size }, суша) ×{ $count }
rule-class-sea = { $name } ({ $size }, море) ×{ $count }
rule-straight = Корабли прямые, стоят вдоль или поперёк.
rule-any-shape = Корабль может быть любой формы, если клетки соединены сторонами.
rule-figures = Фигуры можно поворачивать и отражать.
rule-contact-none = Ставить у края можно, а касаться друг друга нельзя даже углами.
rule-contact-corners = Касаться друг друга можно углами, но не сторонами.
rule-contact-anywhere = Ставить их можно вплотную.
rule-coast = Каждый тайно рисует свой берег: суша лежит слева, её ширина в каждой строке — от { $min } до { $max }, а в соседних строках отличается не больше чем на { $step }. По промаху не понять, суша там или море.
rule-turn-until-miss = Начинают по жребию. Кто попал, стреляет ещё; кто промахнулся, передаёт ход.
rule-turn-one-shot = Начинают по жребию. За ход один выстрел, даже при попадании.
rule-turn-volley = Начинают по жребию. Ход — это залп из { $shots } выстрелов. В ответ называют число попаданий и длину убитых кораблей, но не клетки. Ореол не отмечается.
rule-turn-salvo = Начинают по жребию. Ход — это залп: по выстрелу за каждый свой корабль на плаву. Сначала называют все клетки, потом узнают каждый результат.
rule-results = На выстрел отвечают «мимо», «ранил» (у корабля осталась целая клетка) или «убил». Убитый корабль открывается целиком.
rule-halo = Клетки вокруг убитого корабля, где другого быть не может, — ореол: он отмечается сам. Выстрел по закрытой клетке не считается, и ход не теряется.
rule-mine = Выстрел по мине завершает ход, и стрелявший выбирает штраф: выдать целую клетку своего корабля или пропустить следующий ход.
rule-sweeper = Выстрел по тральщику завершает ход, и стрелявший выдаёт одну из своих скрытых мин, если они остались.
rule-mines-apart = Мины и тральщики ставят с тем же отступом, что корабли; топить их не нужно.
rule-mines-touch = Мины и тральщики можно ставить вплотную к чему угодно; ореола у них нет, топить их не нужно.
rule-submarine = Подлодка может стоять вплотную к чему угодно, и её нужно потопить. До тех пор ореолы только затенены и остаются открытыми. Выстрел по ней завершает ход, а её хозяин делает предсмертный выстрел в ту же клетку вашего поля.
rule-targets-choose = Ходят по кругу, каждый выстрел — по любому сопернику. Все выстрелы видны всем.
rule-targets-each = Ходят по кругу. За ход стреляют в каждого соперника по очереди. Все выстрелы видны всем.
rule-teams = Напарники побеждают вместе, даже если один выбыл. Стрелять друг в друга и видеть корабли друг друга они не могут.
rule-end = Побеждает тот, кто остался на плаву. В свой ход можно сдаться. Листки открывают в конце игры, не раньше.
rule-turn-answered-volley = Начинают по жребию. Ход — это залп из { $shots } выстрелов, клетки называют заранее. На каждый выстрел отвечают отдельно.
ended-awaits = Победителя пока нет: { $count ->
        [one] не открыт листок игрока
       *[other] не открыты листки игроков
    } { $names }
ended-left = Отложена без победителя, нет на месте: { $names }
