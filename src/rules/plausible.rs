//! Whether any fleet could have given the answers on a chart.
//!
//! Counts and single shapes are checked first. Then a search tries to lay all the ships afloat.
//! It has a budget, and a chart that uses the budget up gets the benefit of the doubt, so a
//! truthful chart is never refused.

use std::collections::BTreeMap;

use super::{
    Cell, CellSet, Chart, Event, Ground, Outcome, Role, Rules, Shape, Ship, ShipClass, Shot,
};

/// How many shapes and places the search may try. The largest rules make that some 30 ms.
const SEARCH_STEPS: usize = 20_000;

/// How closely an answer is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scrutiny {
    /// Counts and single shapes only.
    Quick,
    /// Those, and the search for a way to lay the ships afloat.
    Thorough,
}

/// What was said of one hit, which may be less than a whole answer.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    pub at: Cell,
    /// Whether it sank the ship, if that was said.
    pub sank: Option<bool>,
    /// The ship's cells and its size, if they were said.
    pub ship: Option<CellSet>,
    pub size: Option<usize>,
    /// A place that the ship is not to have, when another reading is looked for.
    pub unlike: Option<CellSet>,
}

impl Hit {
    /// Whether it can have been said of a ship in these cells.
    fn fits(&self, cells: &CellSet, sinks_it: bool) -> bool {
        self.sank.is_none_or(|sank| sank == sinks_it)
            && self.ship.is_none_or(|ship| ship == *cells)
            && self.size.is_none_or(|size| size == cells.len())
            && self.unlike != Some(*cells)
    }
}

impl Chart {
    /// The ships of a fleet of which all these hits could have been said, in this order. The chart
    /// has every one of them as a wound. Of several fleets it prefers long ships for the kills, and
    /// ships afloat for the other hits.
    ///
    /// There are none if no fleet fits, or if `steps` run out, and they are then 0.
    pub(crate) fn fleet_for(&self, hits: &[Hit], steps: &mut usize) -> Option<Vec<CellSet>> {
        let mut search = FleetSearch { hits, steps_left: *steps, ..FleetSearch::new(self) };
        let room = (self.untouched() | self.wounded()) - self.halos();
        let fits = search.lay_the_rest(room, self.wounded());
        *steps = search.steps_left;
        (fits && *steps > 0).then_some(search.laid)
    }
    /// Every answer that a bare word can stand for at this cell, without those that no fleet
    /// could give. Only "killed" can have several, where ships may touch.
    ///
    /// ```
    /// use seabattle::rules::{Chart, Outcome, Rules, Shot};
    ///
    /// let mut chart = Chart::new(&Rules::classic());
    /// chart.note(&Shot::new("A1".parse()?, Outcome::Wounded))?;
    /// let meant = chart.shots_meant("A2".parse()?, Outcome::Killed);
    /// assert_eq!(meant[0].sunk.map(|ship| ship.cells.len()), Some(2));
    /// assert_eq!(chart.shots_meant("B2".parse()?, Outcome::Wounded), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shots_meant(&self, at: Cell, outcome: Outcome) -> Vec<Shot> {
        let mut shots = self.shots_by_shape(at, outcome);
        shots.retain(|shot| self.could_note(shot));
        shots
    }

    /// Every answer that a bare word can stand for at this cell, by the ships' shapes alone.
    pub(crate) fn shots_by_shape(&self, at: Cell, outcome: Outcome) -> Vec<Shot> {
        if outcome != Outcome::Killed {
            return vec![Shot::new(at, outcome)];
        }
        let hit = self.wounded() | at.into();
        // A class of any shape has thousands of shapes, and many classes may have the same ones.
        let mut wrecks_by_shapes: BTreeMap<&[Shape], Vec<CellSet>> = BTreeMap::new();
        let mut shots = Vec::new();
        for (class, kind) in self.rules().classes().iter().enumerate() {
            let wrecks = wrecks_by_shapes.entry(&kind.shapes).or_insert_with(|| {
                let all = kind.shapes.iter().flat_map(|&shape| places_with(shape, at));
                all.filter(|cells| hit.covers(cells)).collect()
            });
            shots.extend(wrecks.iter().map(|&cells| Shot::kill(at, Ship { class, cells })));
        }
        shots
    }

    /// False only if no fleet could have given this answer.
    pub(crate) fn could_note(&self, shot: &Shot) -> bool {
        self.clone().note_if_plausible(shot, Scrutiny::Thorough)
    }

    /// Whether the ships could lie so as to give all these answers, or nothing if the search for a
    /// way to lay them used up its budget. Hidden mines are only counted, not laid.
    pub(crate) fn is_possible(&self) -> Option<bool> {
        if passes_quick_checks(self) { ships_afloat_fit(self) } else { Some(false) }
    }

    /// False only if no fleet could have given this answer about this field.
    pub(super) fn could_hear(&self, event: &Event, scrutiny: Scrutiny) -> bool {
        let mut chart = self.clone();
        let is_noted = match event {
            Event::Volley(_, tally) => chart.note_tally(tally).is_ok(),
            Event::MineRevealed(cell) => chart.reveal_mine(*cell).is_ok(),
            Event::ShipRevealed(cell) => {
                chart.reveal_ship(*cell);
                true
            }
            _ => return event.shots().iter().all(|shot| chart.note_if_plausible(shot, scrutiny)),
        };
        is_noted && is_plausible(&chart, scrutiny)
    }

    /// Marks a shot and tells whether it can be true. If not, the chart is of no further use.
    fn note_if_plausible(&mut self, shot: &Shot, scrutiny: Scrutiny) -> bool {
        let misses_a_known_ship = self.revealed().contains(shot.at) && !shot.outcome.is_hit();
        !misses_a_known_ship && self.note(shot).is_ok() && is_plausible(self, scrutiny)
    }
}

fn is_plausible(chart: &Chart, scrutiny: Scrutiny) -> bool {
    match scrutiny {
        Scrutiny::Quick => passes_quick_checks(chart),
        Scrutiny::Thorough => chart.is_possible() != Some(false),
    }
}

fn passes_quick_checks(chart: &Chart) -> bool {
    found_pieces_fit(chart)
        && counts_add_up(chart)
        && wounds_have_ships(chart)
        && counted_wreck_fits(chart)
}

/// Whether the wrecks and the mines that were found are of the right shapes, and keep apart.
fn found_pieces_fit(chart: &Chart) -> bool {
    let rules = chart.rules();
    let mut found = CellSet::EMPTY;
    for wreck in chart.wrecks() {
        let class = &rules.classes()[wreck.class];
        if !class.has_shape(&wreck.cells) || !possible_ground(rules, class).covers(&wreck.cells) {
            return false;
        }
        found |= wreck.cells;
    }
    for &(role, at) in chart.extras() {
        if rules.keeps_distance(role) {
            found.insert(at);
        }
    }
    !found.meets(&chart.halos())
}

/// The cells that a ship of this class could stand on, wherever the coast runs.
fn possible_ground(rules: &Rules, class: &ShipClass) -> CellSet {
    let Some(coast) = rules.coast() else { return rules.field() };
    let columns = |count: usize| CellSet::from_rows(|_| (1 << count) - 1);
    match class.ground {
        Ground::Land => rules.field() & columns(coast.max),
        Ground::Sea => rules.field() - columns(coast.min),
        Ground::Anywhere => rules.field(),
    }
}

/// Whether the hits agree with the ships that sank and with those that are still afloat.
fn counts_add_up(chart: &Chart) -> bool {
    let mut wounds = chart.wounded().len();
    for tally in chart.tallies() {
        let Some(left) = (wounds + tally.hits).checked_sub(tally.sunk.iter().sum()) else {
            return false;
        };
        wounds = left;
    }
    let classes = chart.rules().classes().iter().zip(chart.afloat());
    let cells_afloat: usize = classes.map(|(class, afloat)| class.size * afloat).sum();
    // Each ship afloat has at least one cell that is not hit.
    if wounds + chart.hidden(Role::Ship) > cells_afloat {
        return false;
    }
    let unhit = cells_afloat - wounds;
    let extras: usize = Role::EXTRAS.iter().map(|&role| chart.hidden(role)).sum();
    let untouched = chart.untouched();
    unhit <= (untouched - chart.halos()).len() && unhit + extras <= untouched.len()
}

/// Whether there is a long ship afloat for each wound that is too far from the others to share one.
fn wounds_have_ships(chart: &Chart) -> bool {
    let (mut long_ships, mut longest) = (0, 0);
    for (class, &afloat) in chart.rules().classes().iter().zip(chart.afloat()) {
        if class.size > 1 && afloat > 0 {
            long_ships += afloat;
            longest = longest.max(class.size);
        }
    }
    let distance = |a: Cell, b: Cell| a.col().abs_diff(b.col()) + a.row().abs_diff(b.row());
    let mut far_apart: Vec<Cell> = Vec::new();
    for wound in chart.wounded().iter() {
        if far_apart.iter().all(|&other| distance(wound, other) >= longest) {
            far_apart.push(wound);
        }
    }
    far_apart.len() <= long_ships
}

/// The cells of the counted volleys that hit something.
fn maybe_hit(chart: &Chart) -> CellSet {
    let hit_volleys = chart.tallies().iter().filter(|tally| tally.hits > 0);
    hit_volleys.flat_map(|tally| tally.cells.iter().copied()).collect()
}

fn ships_afloat_fit(chart: &Chart) -> Option<bool> {
    let room = (chart.untouched() | chart.wounded() | maybe_hit(chart)) - chart.halos();
    let known = chart.wounded() | chart.revealed();
    let fits = |room, known| FleetSearch::new(chart).run(room, known);
    let verdict = fits(room, known);
    if verdict != Some(false) || chart.hidden(Role::Submarine) == 0 {
        return verdict;
    }
    // One of the cells that were given away may be the submarine, which can lie anywhere.
    let mut verdicts = chart.revealed().iter().map(|at| fits(room - at.into(), known - at.into()));
    verdicts.find(|&verdict| verdict != Some(false)).unwrap_or(Some(false))
}

/// Whether each ship that the latest counted volley sank could lie in cells that may be hit.
fn counted_wreck_fits(chart: &Chart) -> bool {
    let Some(tally) = chart.tallies().last() else { return true };
    let maybe_hit = maybe_hit(chart);
    let last_cells: CellSet = tally.cells.iter().copied().collect();
    tally.sunk.iter().all(|&size| {
        let classes = chart.rules().classes().iter().filter(|class| class.size == size);
        let mut shapes = classes.flat_map(|class| &class.shapes);
        shapes.any(|&shape| places(shape, &maybe_hit).any(|cells| cells.meets(&last_cells)))
    })
}

/// Every place of a shape that lies wholly in `room`.
fn places(shape: Shape, room: &CellSet) -> impl Iterator<Item = CellSet> + use<> {
    let mut corners = CellSet::from_rows(|_| u32::MAX);
    for (right, down) in shape.offsets() {
        corners = corners & CellSet::from_rows(|row| room.row(row + down) >> right);
    }
    corners.iter().filter_map(move |corner| shape.at(corner))
}

/// Every place of a shape that has this cell.
fn places_with(shape: Shape, cell: Cell) -> impl Iterator<Item = CellSet> {
    shape.offsets().filter_map(move |(right, down)| {
        shape.at(cell.offset(-(right as isize), -(down as isize))?)
    })
}

/// Ships afloat that have the same shapes to choose from.
struct Unlaid {
    count: usize,
    size: usize,
    shapes: Vec<Shape>,
    ground: CellSet,
}

/// A search for one way to lay the ships afloat.
struct FleetSearch<'a> {
    chart: &'a Chart,
    /// The largest first, since those have the fewest places.
    unlaid: Vec<Unlaid>,
    laid: Vec<CellSet>,
    /// What was said of the wounds, if some of them may be kills.
    hits: &'a [Hit],
    steps_left: usize,
}

impl<'a> FleetSearch<'a> {
    fn new(chart: &'a Chart) -> Self {
        let rules = chart.rules();
        let mut unlaid = Vec::new();
        for (class, &count) in rules.classes().iter().zip(chart.afloat()) {
            let mut ships =
                Unlaid { count, size: class.size, shapes: Vec::new(), ground: CellSet::EMPTY };
            // A counted volley tells only a sunk ship's size, so any class of that size may be left.
            let is_alike = |other: &&ShipClass| {
                std::ptr::eq(*other, class)
                    || other.size == class.size && !chart.tallies().is_empty()
            };
            for alike in rules.classes().iter().filter(is_alike) {
                ships.shapes.extend(&alike.shapes);
                ships.ground |= possible_ground(rules, alike);
            }
            unlaid.push(ships);
        }
        unlaid.retain(|ships| ships.count > 0);
        unlaid.sort_by_key(|ships| std::cmp::Reverse(ships.size));
        Self { chart, unlaid, laid: Vec::new(), hits: &[], steps_left: SEARCH_STEPS }
    }

    /// Whether the ships can lie in `room` and cover the `known` cells, unless the budget runs out.
    fn run(mut self, room: CellSet, known: CellSet) -> Option<bool> {
        // These two checks don't depend on the budget, so the plainest lies are always caught.
        let each_has_a_place = self.unlaid.iter().all(|ships| {
            let room = room & ships.ground;
            let mut all = ships.shapes.iter().flat_map(|&shape| places(shape, &room));
            all.any(|cells| self.allows(ships, &cells, &room, &known))
        });
        let each_is_covered = known.iter().all(|cell| {
            self.unlaid.iter().any(|ships| {
                let mut all = ships.shapes.iter().flat_map(|&shape| places_with(shape, cell));
                all.any(|cells| self.allows(ships, &cells, &room, &known))
            })
        });
        let fits = each_has_a_place && each_is_covered && self.lay_the_rest(room, known);
        if fits && self.steps_left == 0 { None } else { Some(fits) }
    }

    /// Whether a ship could have these cells: it fits what was said, and touches no other ship.
    fn allows(&self, ships: &Unlaid, cells: &CellSet, room: &CellSet, known: &CellSet) -> bool {
        (*room & ships.ground).covers(cells)
            && self.fits_the_hits(cells)
            && cells.covers(&(self.chart.rules().contact().berth(cells) & *known))
    }

    fn fits_the_hits(&self, cells: &CellSet) -> bool {
        let is_sunk = self.chart.shot().covers(cells);
        let mut latest_first = self.hits.iter().rev().filter(|hit| cells.contains(hit.at));
        match latest_first.next() {
            Some(last) => {
                last.fits(cells, is_sunk) && latest_first.all(|hit| hit.fits(cells, false))
            }
            None => !is_sunk,
        }
    }

    /// Lays a ship over a kill or the first known cell or, once all are covered, the largest left.
    fn lay_the_rest(&mut self, room: CellSet, known: CellSet) -> bool {
        let kill = self.hits.iter().find(|hit| hit.sank == Some(true) && known.contains(hit.at));
        let Some(to_cover) = kill.map(|hit| hit.at).or(known.iter().next()) else {
            let largest = self.unlaid.iter().position(|ships| ships.count > 0);
            return largest.is_none_or(|index| self.lay_one(index, None, false, room, known));
        };
        let cells_left: usize = self.unlaid.iter().map(|ships| ships.count * ships.size).sum();
        if cells_left < known.len() {
            return false;
        }
        let afloat_first: &[bool] = if self.hits.is_empty() { &[false] } else { &[false, true] };
        afloat_first.iter().any(|&is_sunk| {
            (0..self.unlaid.len()).any(|index| {
                self.unlaid[index].count > 0
                    && self.lay_one(index, Some(to_cover), is_sunk, room, known)
            })
        })
    }

    fn lay_one(
        &mut self,
        index: usize,
        over: Option<Cell>,
        is_sunk: bool,
        room: CellSet,
        known: CellSet,
    ) -> bool {
        for number in 0..self.unlaid[index].shapes.len() {
            let shape = self.unlaid[index].shapes[number];
            let mut candidates: Box<dyn Iterator<Item = CellSet>> = match over {
                Some(cell) => Box::new(places_with(shape, cell)),
                None => Box::new(places(shape, &room)),
            };
            loop {
                if self.steps_left == 0 {
                    return true;
                }
                self.steps_left -= 1;
                let Some(cells) = candidates.next() else { break };
                if self.chart.shot().covers(&cells) != is_sunk
                    || !self.allows(&self.unlaid[index], &cells, &room, &known)
                {
                    continue;
                }
                let taken = self.chart.rules().contact().berth(&cells);
                self.unlaid[index].count -= 1;
                self.laid.push(cells);
                if self.lay_the_rest(room - taken, known - cells) {
                    return true;
                }
                self.laid.pop();
                self.unlaid[index].count += 1;
            }
        }
        false
    }
}
