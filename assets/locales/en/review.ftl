## The moves

review-working = working… { $share }
review-exact = exact odds
review-estimates = estimated odds
review-chosen = [ ] Fired at  { $cell }, { $chance }
review-tried = [ ] Your try  { $cell }, { $chance }
review-weakest = [ ] Costliest { $cell }, { $chance }
review-cheapest = { " * " } Best cell { $cell }, { $chance }
review-played = In the game: { $shots }
review-lucky = It hit this time, but the grade is for the choice and not for the luck.
review-unlucky = It missed, but the choice was right.
review-hinted = A hint was shown before this move.
review-pending = Still working…
review-ungraded = No grade: there were no cells to choose between, or too few fleets were found to judge by.
review-flawless = There is no mistake or weak shot to try.
review-no-mistake = No more mistakes that way.
review-no-moves = No move has been made yet.
review-coach = The coach
review-chances = Chance to win:
try-prompt = This is all that was known then. Where would you fire?
try-aim = Your cell: { $cell }

## The summary

summary-accuracy = Accuracy
summary-cost = Shots lost by choices
summary-grades = Best/good/weak/mistake
summary-luck = Luck, in hits
summary-best = Best shots
summary-good = Good shots
summary-weak = Weak shots
summary-mistakes = Mistakes
summary-wasted = Wasted shots
summary-costliest = Costliest shots
summary-hiding = Own fleet lasts, shots
summary-random = A random fleet lasts
summary-figures = The figures
summary-verdict = What decided it
summary-lit = Lit: the costliest shots
summary-notes = Notes
verdict-aim = Aim decided this game.
verdict-hiding = Hiding decided this game.
verdict-spare = Spare shots decided this game.
verdict-luck = Luck decided this game.
verdict-rest = Luck or hiding decided this game.
verdict-margin = { $name } won by { $margin } shots: { $parts }.
verdict-part-aim = aim { $shots }
verdict-part-hiding = hiding { $shots }
verdict-part-spare = spare shots { $shots }
verdict-part-luck = luck { $shots }
verdict-part-rest = luck and hiding { $shots }
verdict-resignation = The game was resigned, so there is no margin to explain.
note-few-graded = { $name }: { $graded } of { $shots } shots could be graded, so no accuracy is given. These rules allow too many fleets to weigh in time.
note-ungraded = { $name }: { $graded } of { $shots } shots could be graded.
note-unfinished = The game is unfinished, so all that depends on the hidden fleets is left out.
note-fleet-hidden = A fleet was never shown, so how well it was hidden is left out.
note-hints = Hints were used for { $hints } { $hints ->
        [one] move
       *[other] moves
    }.
note-estimates = The odds are estimates: only classic rules can be counted exactly.
note-rough-chances = Under these rules the chances to win are rough: they go by the ships and cells left.
note-dying-shot = A dying shot is forced, so it has no grade.
note-targets = A shot is compared within the field that it was fired at.

help-review-map = Each number is the chance of a ship in that cell, in percent, from all that the shooter knew; !! is a sure hit. On a narrow field, 9 stands for the highest chance. Brackets mark the shot, and * the cell that costs least. The graph is the chance to win from the announcements alone, with ? under each mistake. Click it to go to a move.
help-review-grades = A shot's cost is the shots that it is expected to add to the hunt. Under 0.03 is best, under 0.2 is good, under 0.4 is weak, and more is a mistake. The result plays no part. The likeliest cell is not always the cheapest.
help-review-figures = Shots lost is the sum of your costs. Accuracy is your odds over the highest odds. Luck is your hits less those that your odds promised. The margin is the misses that the loser was still expected to need.

## Statistics

stats-none = Finish a game, and your results will be here.
stats-games = Games
stats-wins = Wins
stats-share = Share
stats-shots = Mean shots to sink a classic fleet:
stats-accuracy = Accuracy in { $games } reviewed { $games ->
        [one] game
       *[other] games
    }: { $mean } on average, { $latest } in the latest
stats-reviewing = reviewing, { $games } to go
stats-habits = How often each cell held a ship, in percent, over { $games } classic { $games ->
        [one] game
       *[other] games
    }.
habits-title = Is a rival looking?
habits-question = This shows where { $name } tends to put ships.
habits-yes = Show the map
help-stats = The figures come from the finished games in the games folder. Players are told apart by name. Mean shots counts the classic games in which the whole enemy fleet was sunk.
stats-player = player { $place } of { $count }
stats-opponents = Opponents
stats-others = { $count } more
stats-latest = Latest games
stats-day-format = %Y-%m-%d
stats-won = won
stats-lost = lost
tile-opponents = { $count } { $count ->
        [one] opponent
       *[other] opponents
    }
tile-reviewed = { $games ->
        [0] V to review
       *[other] { $games } reviewed
    }
tile-shots = Shots to win
tile-best = best: { $shots }
tile-no-best = none yet
chart-accuracy = Accuracy, game by game
    .none = Accuracy is charted for the games that have been reviewed. V reviews them all.
chart-shots = Shots to win: fewer is better
    .none = Sink a whole classic fleet, and the shots that it took will be here.
chart-bars = { $games ->
        [1] A bar is a game, oldest first.
       *[other] A bar is the mean of { $games } games.
    }
habits-notes = Habits
habits-few = That is too few to tell a habit from chance. Play some more.
habits-most = Most used cells
habits-advice = A rival who knows you will try the most used cells first.
note-forfeit = { $name } forfeited, so those answers stand as announced, and how well that fleet was hidden is left out.
