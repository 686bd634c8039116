## The battle

own-fleet = Ваш флот
fleet-of = { $name } · флот
waters-of = { $name } · поле
waters-partner = { $name }, напарник
waters-out = { $name }, вне игры
status-to-move = Ходит { $name }
status-series = партия { $number } · { $score }
status-unsaved = НЕ СОХРАНЕНО
prompt-fire = Выстрел:
prompt-fire-named = { $name }, ваш выстрел:
prompt-volley = { $name }, залп { $marked }/{ $size }:
prompt-watching = Стреляет { $name }. Любая клавиша ускорит ход.
prompt-out = Вы выбыли. Любая клавиша — сразу к концу партии.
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
    }: пробелом, щелчком или с клавиатуры
volley-full = залп набран: нажмите Enter или снимите одну метку
aim-no-such-cell = «{ $typed }» — не клетка; нужны буква и число, от { $first } до { $last }
aim-on-open = не стреляли
aim-on-unknown = сюда не стреляли
aim-on-shaded = ореол: здесь может быть лишь подлодка
aim-on-revealed = выданный корабль
aim-on-miss = здесь был промах
aim-on-wreck-halo = рядом с убитым кораблём
aim-on-halo = ореол
aim-on-wounded = раненый корабль
aim-on-killed = убитый корабль
aim-on-mine = взорванная мина
aim-on-given-mine = выданная мина
aim-on-sweeper = подбитый тральщик
aim-on-submarine = потопленная подлодка
aim-on-volley = сюда уже стреляли
aim-on-marked = в залпе
key-scroll-moves = листать ходы
battle-aim-first = Сначала выберите клетку.
battle-wrong-field = Сейчас нужно целиться в другое поле.
log-misses = { $misses } мимо
hint-pending = Считаю…
hint-unknown = Шансы здесь не оценить.
hint-ready = Вероятнее всего: { $cell }, { $chance }
help-battle = Щелчок — выстрел, правая кнопка — заметка. Наберите клетку, чтобы навести прицел; Esc стирает набранное. Партия сохраняется после каждого хода.
help-volleys = Отметьте клетки пробелом или щелчком либо наберите каждую и нажмите Enter. Ещё раз Enter — залп.

legend-title = На поле
legend-open = не стреляли
legend-miss = мимо
legend-latest = новый промах
legend-halo = ореол: пусто
legend-ship = корабль цел
legend-wound = корабль ранен
legend-wreck = потоплен
legend-ship-guess = заметка: корабль
legend-water-guess = заметка: вода
legend-mine = мина
legend-struck-mine = мина сработала
legend-revealed = выданный корабль
legend-sweeper = тральщик
legend-struck-sweeper = тральщик подбит
legend-given-mine = выданная мина
legend-submarine = подлодка
legend-sunk-submarine = подлодка убита
legend-shaded = открытый ореол
legend-marked = метка залпа
legend-volley = залп 7: попали 2

save-failed = Партию не удалось сохранить: { $cause }. Игра продолжается, новая попытка — после каждого хода.
saving-a-copy = Файл недоступен для записи, поэтому игра продолжится в его копии в папке { $folder }
stand-in = { $name } — внешняя программа, а из сохранённой партии программы не запускаются. Дальше за неё играет { $level }.
bot-forfeits = { $name } проигрывает: { $cause }.

pause-title = Пауза
pause-continue = Вернуться к игре
pause-cover = Опустить занавес
pause-peek = Посмотреть свой флот
pause-resign = Сдаться
pause-leave = Выйти в главное меню
pause-leave-unsaved = Выйти, потеряв несохранённые ходы
resign-question = { $name }, вы точно сдаётесь?
resign-yes = Да, сдаюсь
status-partner = напарник: { $name }
toss-won = По жребию начинает { $name }.
