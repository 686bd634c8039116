## The fleet by name

roster-boat = { $size ->
        [1] { $count ->
            [1] 1-палубный
           *[other] 1-палубные
        }
       *[other] { $count ->
            [1] катер
           *[other] катера
        }
    }
roster-destroyer = { $size ->
        [2] { $count ->
            [1] 2-палубный
           *[other] 2-палубные
        }
       *[other] { $count ->
            [1] эсминец
           *[other] эсминцы
        }
    }
roster-cruiser = { $size ->
        [3] { $count ->
            [1] 3-палубный
           *[other] 3-палубные
        }
       *[other] { $count ->
            [1] крейсер
           *[other] крейсеры
        }
    }
roster-battleship = { $size ->
        [4] { $count ->
            [1] 4-палубный
           *[other] 4-палубные
        }
       *[other] { $count ->
            [1] линкор
           *[other] линкоры
        }
    }
roster-carrier = { $size ->
        [5] { $count ->
            [1] 5-палубный
           *[other] 5-палубные
        }
       *[other] { $count ->
            [1] авианосец
           *[other] авианосцы
        }
    }
roster-flagship = { $size ->
        [6] { $count ->
            [1] 6-палубный
           *[other] 6-палубные
        }
       *[other] { $count ->
            [1] флагман
           *[other] флагманы
        }
    }
roster-aircraft-carrier = { $count ->
        [1] авианосец
       *[other] авианосцы
    }
roster-tank = { $count ->
        [1] танк
       *[other] танки
    }
roster-battery = { $count ->
        [1] батарея
       *[other] батареи
    }
roster-anti-aircraft-gun = { $count ->
        [1] зенитка
       *[other] зенитки
    }
roster-attack-aircraft = { $count ->
        [1] штурмовик
       *[other] штурмовики
    }
roster-mines = { $count ->
        [1] мина
       *[other] мины
    }
roster-sweepers = { $count ->
        [1] тральщик
       *[other] тральщики
    }

## The move list. A line has 12 columns, and one about a mine or a penalty has 15.

list-title = Ходы
list-empty = Выстрелов нет
list-hits = { $hits ->
        [0] всё мимо
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[other] { $hits } попаданий
    }
list-volley-kill = УБИЛ { $size }■
list-ship-revealed = выдаёт { $cell }
list-mine-revealed = выдаёт мину { $cell }
list-wasted = впустую
list-skip = пропуск хода

## A turn in a sentence. It is in the present tense, which needs no gender for the name.

recap-turn = { $name } { $deeds }.
recap-turn-at = { $name } (цель — { $target }) { $deeds }.
recap-turn-at-you = { $name } стреляет по вам и { $deeds }.
recap-then = { $first }, затем { $last }
recap-some-ship = корабль
recap-ship-yours = { $class ->
        [battery] вашу батарею
        [anti-aircraft-gun] вашу зенитку
       *[other] ваш { $name }
    }
recap-ship-theirs = { $class ->
        [battery] батарею
        [anti-aircraft-gun] зенитку
       *[other] { $name }
    }
recap-miss = бьёт мимо: { $cells }
recap-misses = промахивается { $count } { $count ->
        [few] раза
       *[other] раз
    }
recap-wounded = ранит { $ship } на { $cells }
recap-killed = убивает { $ship } на { $cells }
recap-mine = попадает в { $whose ->
        [yours] вашу мину
       *[theirs] мину
    } на { $cells }
recap-sweeper = попадает в { $whose ->
        [yours] ваш тральщик
       *[theirs] тральщик
    } на { $cells }
recap-submarine = топит { $whose ->
        [yours] вашу подлодку
       *[theirs] подлодку
    } на { $cells }
recap-volley = даёт залп по { $cells }: { $hits ->
        [0] всё мимо
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[other] { $hits } попаданий
    }
recap-sunk = убит { $size }-палубный
recap-ship-revealed = выдаёт свой корабль на { $cell }
recap-mine-revealed = выдаёт свою мину на { $cell }
recap-wasted = стреляет впустую по { $cell }
recap-skip = решает пропустить ход
recap-resign = сдаётся
