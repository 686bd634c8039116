## Grades

grade-best = Best shot
grade-good = Good shot
grade-weak = Weak shot
grade-mistake = Mistake
reason-wasted = A wasted shot: that cell was closed already.
reason-no-ship-fits = No ship left could fit there.
reason-wounded-left = A wounded ship was left alone.
reason-revealed-left = A revealed ship was left alone.
reason-likelier-cell = A far likelier cell was open.

## The moves

review-working = working… { $share }
review-exact = exact odds
review-estimates = estimated odds
review-chosen = [ ] Fired at  { $cell }, { $chance }
review-tried = [ ] Your try  { $cell }, { $chance }
review-weakest = [ ] Weakest   { $cell }, { $chance }
review-likeliest = { " * " } Likeliest { $cell }, { $chance }
review-instead = { " * " } Best left { $cell }, { $chance }
review-played = In the game: { $shots }
review-lucky = It hit, but that was luck.
review-unlucky = It missed, but the choice was right.
review-hinted = A hint was shown before this move.
review-accuracy = { $name }: accuracy { $share }
review-pending = Still working…
review-ungraded = No grade: there were no cells to choose between, or no odds to be had.
review-no-mistake = No more mistakes that way.
review-no-moves = No move has been made yet.
review-chances = Chance to win:
review-no-graph = The chances to win depend on the hidden fleets, so they wait for the end of the game.
try-prompt = This is all that the shooter knew. Where would you fire?
try-aim = Try: { $cell }

## The summary

summary-accuracy = Accuracy
summary-luck = Luck, in hits
summary-best = Best shots
summary-good = Good shots
summary-weak = Weak shots
summary-mistakes = Mistakes
summary-wasted = Of them, wasted
summary-costliest = Costliest: odds lost
summary-hiding = Own fleet lasts, shots
summary-random = A random fleet lasts
summary-figures = The figures
summary-verdict = What decided it
summary-lit = Lit: the costliest shots
summary-notes = Notes
verdict-play = Play decided this game: the winner gained more by aiming than by luck.
verdict-luck = Luck decided this game: the winner gained more by luck than by aiming.
verdict-neither = Neither aim nor luck in hits favoured the winner: the fleets' layouts and the order of turns decided it.
verdict-resignation = The game was resigned, so neither play nor luck had the last word.
note-unfinished = The game is unfinished, so all that depends on the hidden fleets is left out.
note-fleet-hidden = A fleet was never shown, so the chances to win and how well the fleets were hidden are left out.
note-hints = Hints were used for { $hints } { $hints ->
        [one] move
       *[other] moves
    }.
note-estimates = The odds are estimates: only classic rules can be counted exactly.
note-volleys = How well a fleet was hidden is left out, since it counts single shots.
note-dying-shot = A dying shot is forced, so it has no grade.
note-targets = A shot is compared within the field that it was fired at.

help-review-map = Each number is the chance of a ship in that cell, in percent, from all that the shooter knew; !! is a sure hit. On a narrow field, 9 stands for the highest chance. Brackets mark the shot, and * the likeliest cell. Click the graph to go to a move.
help-review-grades = A shot with at least 95% of the best odds is best, 75% is good, 50% is weak, and less is a mistake. The result plays no part. The likeliest cell is not always the best move in the long run.
help-review-figures = Accuracy is your odds over the best odds, summed over the game. Luck is your hits less those that your odds promised. The graph and how long a fleet lasts come from games that the captain plays out on the true fleets.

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
