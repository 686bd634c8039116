game-name = SEA BATTLE
player = Player { $number }
too-small = Make the window at least { $width }×{ $height }.
place-of = { $place } of { $count }
move-of = move { $place } of { $count }
date-format = %Y-%m-%d %H:%M
answer-no = No, go back
reader-more = ↓ more
