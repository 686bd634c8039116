## Entries that a game on paper doesn't take

or = { $first } или { $second }
paper-not-for-many = по правилам «{ $rules }» на бумаге играть нельзя: эта игра для двоих
paper-not-for-volleys = по правилам «{ $rules }» на бумаге играть нельзя: нужен ответ на каждый выстрел
paper-which-ship = какой корабль убит? { $ships }
paper-impossible = ответ «{ $call }» невозможен ни при какой расстановке
paper-slip = ответ «{ $call }» невозможен ни при какой расстановке. Если он верен, ошибка могла быть здесь: { $suspects }
paper-suspect = { $call } (а надо: { $instead })
paper-another-ship = другой корабль
paper-more-suspects = и ещё вариантов: { $count }
paper-conflict = после такой поправки невозможен ответ «{ $call }», поэтому всё осталось как было
paper-not-answered = для { $cell } ответ ещё не записан
paper-nothing-to-undo = отменять нечего
paper-false-answer = этот флот не сходится с ходом { $number }: { $cause }
