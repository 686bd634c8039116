game-name = МОРСКОЙ БОЙ
player = Игрок { $number }
too-small = Нужно окно не меньше { $width }×{ $height }.
place-of = { $place } из { $count }
move-of = ход { $place } из { $count }
date-format = %d.%m.%Y %H:%M
answer-no = Нет, вернуться
reader-more = ↓ дальше
