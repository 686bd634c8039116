## Entries that a game on paper doesn't take

or = { $first } or { $second }
paper-not-for-many = { $rules } can't be played on paper, which is for two players
paper-not-for-volleys = { $rules } can't be played on paper, where each shot needs its own answer
paper-which-ship = which ship sank? { $ships }
paper-impossible = no fleet could answer { $call } now
paper-slip = no fleet could answer { $call } now. If that is right, the slip may be { $suspects }
paper-suspect = { $call } (if it was { $instead })
paper-another-ship = another ship
paper-more-suspects = or one of { $count } more
paper-conflict = with that correction no fleet could answer { $call }, so nothing was changed
paper-not-answered = no answer was entered for { $cell }
paper-nothing-to-undo = there is nothing to undo
paper-false-answer = this fleet doesn't fit move { $number }: { $cause }
