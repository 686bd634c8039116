## A shot

grade-best = Best shot
grade-good = Good shot
grade-weak = Weak shot
grade-mistake = Mistake
shot-cost = costs { $cost } shots
reason-wasted = A wasted shot: { $at } was closed already.
reason-touches-wound = Ships don't touch, so none can lie at { $at }, at the corner of a hit.
reason-no-ship-fits = No ship left could fit at { $at }.
reason-revealed-left = A ship was shown at { $best }: that is a sure hit.
reason-wound-waits = The wounded ship was the surer prey, at { $best }.
reason-wound-left = Finish the wounded ship first, at { $best }. { $at } had a chance of { $chance } of being closed for free, in a halo.
reason-wrong-end = The wounded ship has more ways to go on through { $best } than through { $at }.
reason-hazard = { $at } had a chance of { $chance } of a mine; { $best } was safer.
reason-small-gap = { $afloat ->
        [1] The
        [2] Either
       *[other] Any
    } { $ship } still fits through { $best }; { $size ->
        [1] only a boat fits
       *[other] nothing over { $size } cells fits
    } at { $at }.
reason-edge = { $best } is likelier than { $at }: on the edge a ship's halo takes less room, so more fleets fit.
reason-boat-room = Boats keep apart, so they lie more often where fewer neighbours are open: at { $best } rather than at { $at }.
reason-likelier = More of the fleets that still fit have a ship at { $best } than at { $at }.
reason-halo = A miss in a halo teaches little. { $at } had a chance of { $here } of lying in one, and { $best } only { $there }.
reason-close = { $best } offered a little more for the risk of a miss.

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
