//! What a review needs to know of a chart. Like the levels, it goes by the announcements alone.
//!
//! - [`survey`] says what each cell may turn out to be.
//! - [`sample_hunts`] says how the rest of a hunt may go.
//!
//! Work is counted in operations on words, of which a core does some 500 million a second.

use rand::RngExt;

use super::Rng;
use super::aiming::{captain_shot, lieutenant_shot};
use super::field::{Bits, Clues, Place, on_grid, places_of};
use super::odds::{
    CellSums, DrawnFleet, OddsSums, Prior, VolleyCounts, sample_fleets, work_per_fleet,
};
use crate::rules::{Cell, Chart, Fleet, Role, Rules, Ship};

/// The fleets differ in weight, so this many are drawn for each one that is played out.
const DRAWS_PER_HUNT: usize = 6;

/// More fleets than this would hardly change a cost in its second decimal.
const MOST_FLEETS: usize = 6_000;
/// The fleets differ in weight. A sample that is worth fewer equal ones than this is only noise.
const FEWEST_EQUAL_FLEETS: f64 = 20.0;
/// The work after which the chains of a volley gain no more.
const MOST_VOLLEY_WORK: usize = 20_000_000;

/// The class of the longest ship afloat that has room through a cell, each ship taken on its own.
pub fn longest_fit(chart: &Chart, cell: Cell) -> Option<usize> {
    on_grid!(chart.rules(), |grid| {
        let mut longest = None;
        Clues::new(&grid, chart).for_each_place_meeting(grid.bits(&cell.into()), |place| {
            // The kinds come largest first.
            longest = longest.or(grid.kinds[place.kind].class);
        });
        longest
    })
}

/// Every place where a ship afloat could lie, each ship taken on its own. It gives none where the
/// places are too many to list at once, or where only the counts of volleys are told.
pub fn places_afloat(chart: &Chart) -> Vec<Ship> {
    const MOST_PLACES: usize = 20_000;
    let rules = chart.rules();
    let shapes: usize = rules.classes().iter().map(|class| class.shapes.len()).sum();
    let mut places = Vec::new();
    if shapes * rules.field().len() <= MOST_PLACES && !rules.tells_only_counts() {
        on_grid!(rules, |grid| {
            let clues = Clues::new(&grid, chart);
            clues.for_each_place_meeting(clues.open, |place| {
                let class = grid.kinds[place.kind].class;
                places.extend(class.map(|class| Ship { class, cells: grid.cells(place.cells) }));
            });
        });
    }
    places
}

/// The work of trying every ship afloat in every way that covers one cell.
fn work_per_cell<B: Bits>(clues: &Clues<B>) -> usize {
    let afloat = clues.grid.kinds.iter().filter(|kind| clues.left(kind) > 0);
    afloat.map(|kind| clues.grid.cost(kind)).sum()
}

/// The work of drawing one fleet, with that of covering the wounds. Those cost little in the
/// presets, but not where a ship has thousands of shapes.
fn work_per_draw<B: Bits>(clues: &Clues<B>) -> usize {
    let known_cells = (clues.wounded | clues.revealed).count() as usize;
    work_per_fleet(clues) + known_cells * work_per_cell(clues)
}

/// What one shot of a playout met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Miss,
    Wound,
    Kill,
    Mine,
}

/// The shots that sink the rest of a fleet.
pub type Hunt = Vec<Step>;

/// The work of one of the [`sample_hunts`] of a chart, in operations on words.
pub fn hunt_work(chart: &Chart) -> usize {
    on_grid!(chart.rules(), |grid| {
        let clues = Clues::new(&grid, chart);
        let ship_cells = clues.long_cells_afloat() + clues.boats_afloat();
        DRAWS_PER_HUNT * work_per_draw(&clues) + 10 * ship_cells * work_per_cell(&clues)
    })
}

/// Plays out `count` hunts, each on a fleet that fits the chart, or none if no such fleet is found.
/// As the admiral does, it allows for the styles in which a classic fleet may have been laid.
pub fn sample_hunts(chart: &Chart, count: usize, rng: &mut Rng) -> Vec<Hunt> {
    on_grid!(chart.rules(), |grid| {
        let priors = Prior::for_unknown_opponent(&grid);
        play_out_likely_fleets(&Clues::new(&grid, chart), &priors, count, rng)
    })
}

/// Plays out whole hunts for random fleets, or none if no fleet is found.
pub fn hunts_for_random_fleets(rules: &Rules, count: usize, rng: &mut Rng) -> Vec<Hunt> {
    let blank = Chart::new(rules);
    on_grid!(rules, |grid| {
        play_out_likely_fleets(&Clues::new(&grid, &blank), &[Prior::uniform(1.0)], count, rng)
    })
}

/// Plays out whole hunts for one fleet.
pub fn hunts_for(fleet: &Fleet, count: usize, rng: &mut Rng) -> Vec<Hunt> {
    let blank = Chart::new(fleet.rules());
    on_grid!(fleet.rules(), |grid| {
        let places = places_of(&grid, fleet);
        let clues = Clues::new(&grid, &blank);
        (0..count).map(|_| play_out(&clues, &places, rng)).collect()
    })
}

/// Hunts for so many fleets that fit the clues, each as often as its chance deserves.
fn play_out_likely_fleets<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    count: usize,
    rng: &mut Rng,
) -> Vec<Hunt> {
    // For each fleet: the total of the weights so far, and where its pieces lie in `places`.
    let mut fleets = Vec::new();
    let mut places = Vec::new();
    let mut total = 0.0;
    let visit: &mut dyn FnMut(&DrawnFleet<B>, f64) = &mut |drawn, weight| {
        total += weight;
        fleets.push((total, places.len()..places.len() + drawn.places.len()));
        places.extend_from_slice(&drawn.places);
    };
    sample_fleets(clues, priors, count * DRAWS_PER_HUNT, rng, visit);

    // Equal steps through the running total meet each fleet in proportion to its weight.
    let mut hunts = Vec::new();
    for number in 0..count {
        let point = (number as f64 + 0.5) / count as f64 * total;
        let index = fleets.partition_point(|(running_total, _)| *running_total <= point);
        if let Some((_, pieces)) = fleets.get(index) {
            hunts.push(play_out(clues, &places[pieces.clone()], rng));
        }
    }
    hunts
}

/// The captain hunts a classic fleet. Under other rules it is too slow, and the lieutenant does.
fn play_out<B: Bits>(start: &Clues<B>, fleet: &[Place<B>], rng: &mut Rng) -> Hunt {
    let mut clues = start.clone();
    let mut hunt = Hunt::with_capacity(clues.open.count() as usize);
    let occupied = fleet.iter().fold(B::EMPTY, |cells, place| cells | place.cells);
    let mut ships_left = start.chart.ships_left();
    while ships_left > 0 {
        // The captain fires at random too when only boats are left.
        let counts_places = clues.grid.classic && clues.long_cells_afloat() > 0;
        let aim = if counts_places { captain_shot } else { lieutenant_shot };
        let index = loop {
            let Some(index) = aim(&clues, rng) else { return hunt };
            if occupied.has(index) {
                break index;
            }
            clues.rule_out(B::bit(index));
            hunt.push(Step::Miss);
        };
        let Some(place) = fleet.iter().find(|place| place.cells.has(index)) else { break };
        let is_whole = clues.note_hit(place, index);
        let step = match clues.grid.kinds[place.kind].role {
            Role::Ship | Role::Submarine if is_whole => Step::Kill,
            Role::Ship => Step::Wound,
            Role::Mine => Step::Mine,
            _ => Step::Miss,
        };
        ships_left -= usize::from(step == Step::Kill);
        hunt.push(step);
    }
    hunt
}

/// Hunts in which the open cells are searched in any order, and a ship is sunk as soon as one of
/// its cells comes up.
pub fn rough_hunts(chart: &Chart, count: usize, rng: &mut Rng) -> Vec<Hunt> {
    let mut sizes = vec![1; chart.hidden(Role::Submarine)];
    for (class, &afloat) in chart.rules().classes().iter().zip(chart.afloat()) {
        sizes.extend(std::iter::repeat_n(class.size, afloat));
    }
    let mut wounds = chart.wounded().len();
    let tallies = chart.tallies();
    wounds += tallies.iter().map(|tally| tally.hits).sum::<usize>();
    wounds = wounds.saturating_sub(tallies.iter().flat_map(|tally| &tally.sunk).sum());
    let unhit = sizes.iter().sum::<usize>().saturating_sub(wounds);
    let water = chart.open().len().saturating_sub(unhit);
    (0..count).map(|_| rough_hunt(&sizes, wounds, water, rng)).collect()
}

fn rough_hunt(sizes: &[usize], mut wounds: usize, water: usize, rng: &mut Rng) -> Hunt {
    // For each ship: the misses before it is found, and the hits that it still needs.
    let mut finds = Vec::new();
    for &size in sizes {
        let own_wounds = wounds.min(size - 1);
        wounds -= own_wounds;
        let first_cell = (0..size).map(|_| rng.random_range(0..=water)).min().unwrap_or(0);
        finds.push((first_cell, size - own_wounds));
    }
    finds.sort_unstable();
    let mut hunt = Hunt::new();
    let mut misses = 0;
    for (misses_before, hits) in finds {
        hunt.extend(std::iter::repeat_n(Step::Miss, misses_before - misses));
        hunt.extend(std::iter::repeat_n(Step::Wound, hits - 1));
        hunt.push(Step::Kill);
        misses = misses_before;
    }
    hunt
}

/// The chance of each thing in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellChances {
    /// Any ship.
    pub ship: f64,
    /// A ship that is wounded or revealed already.
    pub found_ship: f64,
    /// A mine or a minesweeper.
    pub hazard: f64,
    /// The halo of a long ship.
    pub long_halo: f64,
    /// The halo of a one-cell piece, and of no long ship.
    pub boat_halo: f64,
    /// Water outside every halo.
    pub open_water: f64,
}

/// The [`CellChances`] of a whole field.
pub struct Survey {
    width: usize,
    cells: Vec<CellChances>,
}

impl Survey {
    /// The chances in one cell. Off the field there are none.
    pub fn at(&self, cell: Cell) -> CellChances {
        let index = cell.row() * self.width + cell.col();
        self.cells.get(index).filter(|_| cell.col() < self.width).copied().unwrap_or_default()
    }
}

/// Surveys a chart with at most about `work` operations on words, if that is enough to go by.
pub fn survey(chart: &Chart, work: usize, rng: &mut Rng) -> Option<Survey> {
    let rules = chart.rules();
    on_grid!(rules, |grid| {
        let clues = Clues::new(&grid, chart);
        let by_index = if rules.tells_only_counts() {
            from_counts(&clues, work, rng)?
        } else {
            from_fleets(&clues, work, rng)?
        };
        let cells = rules.field().iter().map(|cell| by_index[grid.index(cell)]).collect();
        Some(Survey { width: rules.width(), cells })
    })
}

/// Where only counts are told no halo is ever marked, so one miss is as bad as another.
fn from_counts<B: Bits>(clues: &Clues<B>, work: usize, rng: &mut Rng) -> Option<Vec<CellChances>> {
    if VolleyCounts::least_work(clues) > work {
        return None;
    }
    let chances = VolleyCounts::new(clues).whole_fleets(work.min(MOST_VOLLEY_WORK), rng);
    let cell = |ship: f64| {
        let ship = ship.min(1.0);
        CellChances { ship, long_halo: 1.0 - ship, ..CellChances::default() }
    };
    Some(chances.into_iter().map(cell).collect())
}

fn from_fleets<B: Bits>(clues: &Clues<B>, work: usize, rng: &mut Rng) -> Option<Vec<CellChances>> {
    let fleets = (work / work_per_draw(clues)).min(MOST_FLEETS);
    if (fleets as f64) < FEWEST_EQUAL_FLEETS {
        return None;
    }
    let known = clues.wounded | clues.revealed;
    let mut sums = OddsSums::new::<B>();
    let mut found_ships = CellSums::new::<B>();
    let mut total = 0.0;
    let mut squares = 0.0;
    let visit: &mut dyn FnMut(&DrawnFleet<B>, f64) = &mut |drawn, weight| {
        sums.add(drawn, weight);
        for place in drawn.places.iter().filter(|place| (place.cells & known).any()) {
            found_ships.add(place.cells, weight);
        }
        total += weight;
        squares += weight * weight;
    };
    sample_fleets(clues, &[Prior::uniform(1.0)], fleets, rng, visit);
    let odds = sums.into_odds()?;
    if total * total < FEWEST_EQUAL_FLEETS * squares {
        return None;
    }
    let cell = |(index, found_ship): (usize, f64)| CellChances {
        ship: odds.ship(index).min(1.0),
        found_ship,
        hazard: odds.hazard[index],
        long_halo: odds.long_halo(index),
        boat_halo: odds.boat_halo(index),
        open_water: odds.open_water[index],
    };
    Some(found_ships.shares(total).into_iter().enumerate().map(cell).collect())
}
