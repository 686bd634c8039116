## A shot

shot-cost = That costs { $cost } shots.
reason-touches-wound = Ships don't touch, so none can lie at the corner of a hit.
reason-no-ship-fits = None of the ships that are left fits at { $at }.
reason-wound-waits = A wounded ship is waiting, and may go on through { $better }.

## Habits

habit-of = { $name } lost most, { $cost } shots, by { $habit }
habit-closed-cells = firing at closed cells. Mark every miss, and every halo after a kill.
habit-empty-water = firing where no ship can lie. Check that a ship fits, and keep off the corners of a hit.
habit-leaving-ships = leaving a ship that was found. Finish it first: its halo closes cells for free.
habit-finishing = trying a wounded ship on its less likely side. Follow it where it has most room.
habit-mines = firing where a mine was likely. Prefer the cells where long ships still fit.
habit-small-gaps = searching small gaps too early. Look for the longest ship first.
habit-searching = searching the less likely cells. Try the edges and the widest gaps, away from your misses.

## A fleet on trial

trial-title = How long it would last
trial-working = Playing trial games…
trial-lasts = { $level } needs about { $shots } { $shots ->
        [one] shot
       *[other] shots
    } to sink this fleet.
trial-longer = That is well hidden: a random fleet lasts { $shots }.
trial-same = That is about the same as a random fleet, which lasts { $shots }.
trial-shorter = That is poorly hidden: a random fleet lasts { $shots }.
trial-water = Boats are what make a hunt long. Your long ships leave { $cells } cells for them to hide in, and a random fleet leaves { $usual }. Long ships on the edge or close together leave more.
trial-order = The { $first } tends to go first, and the { $last } last.
trial-unfinished = Lay the whole fleet first.
trial-impossible = Under these rules a fleet can't be tried out.
advice-best = { $at } was the best shot.
advice-good = { $at } was a good shot, and { $better } only a little better.
advice-weak = { $at } was a weak shot. { $better } was better.
advice-mistake = { $at } was a mistake. { $better } was much better.
reason-closed = You knew already what was at { $at }.
reason-revealed = A ship was shown at { $better }, so that is a sure hit.
reason-mine = A mine is likelier at { $at } than at { $better }.
reason-halo-of-kill = The wounded ship may lie as drawn. Sinking it would then have shown { $at } to be empty, without a shot.
reason-beside-ship = { $at } is more often next to a ship, like the one drawn. Sinking that ship would show it to be empty, without a shot.
reason-useful-miss = A miss at { $better } would help the rest of the search more than one at { $at }.
reason-wounded-ship = wounded ship
reason-ways = The numbers count the ways in which the { $ship } fits through a cell: { $there } at { $better }, and { $here ->
        [0] none
       *[other] only { $here }
    } at { $at }.
reason-room = Imagine a ship at { $better }: with the cells round it, it takes up { $there } cells. One at { $at } takes up { $here }. Ships lie more often where they leave room for the others.
reason-odds = Out of 100 shots, about { $there } would hit at { $better }, and { $here } at { $at }.
reason-slightly = A ship is likelier at { $better } than at { $at }.
story-won = You won.
    .better = You won, and you aimed better.
    .alike = You won, and you both aimed about as well.
    .worse = You won, though your rival aimed better.
story-lost = You lost.
    .better = You lost, but you aimed better.
    .alike = You lost, though you aimed just as well.
    .worse = You lost, and your rival aimed better.
story-open = Nobody has won yet.
    .better = So far you have aimed better.
    .alike = So far you have both aimed about as well.
    .worse = So far your rival has aimed better.
story-cost = { $own ->
        [0] Your choices cost you no shots.
        [one] Your choices cost you about 1 shot.
       *[other] Your choices cost you about { $own } shots.
    }
story-costs = Your choices cost { $own } { $own ->
        [one] shot
       *[other] shots
    }, and { $name }'s { $theirs }.
story-ungraded = Too few of your shots could be graded to say more.
story-working = Looking through the shots…
story-moment = Moment { $place } of { $count } · move { $number }
story-flawless = Every shot of yours was as good as any. Well played!
story-no-moments = There is no shot of yours to look at.
help-story = These are the shots at which a better choice would have saved you most. Brackets mark your shot, and * a better cell. The coach goes by what you knew then, so a hit can be a poor choice and a miss a good one.
standing-pending = Looking through your shots…
standing-other-rules = Only classic games count towards a rank.
standing-hints = A game with hints doesn't count towards a rank.
standing-few-shots = Too few shots to count towards a rank.
standing-not-counted = Only your latest saved games count towards a rank.
key-try-yourself = try it yourself
key-next-moment = next moment
hint-warning = With a hint, this game won't count towards your rank. F2 again shows it.
plain-hint-warning = With a hint, this game won't count towards your rank. Type hint again to hear it.
hint-colours = Brighter is likelier: { $cell }, { $chance }
hint-numbers = A number is the chance of a hit, out of 100.
plain-no-more-moments = there are no more moments to look at
standing-cost = { $own } { $own ->
        [one] shot
       *[other] shots
    } lost.
