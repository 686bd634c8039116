//! How the rest of a hunt may go: playouts on fleets that fit the chart.

use seabattle::rules::{Chart, Fleet, Outcome, Role, Rules, Ship, Shot};

use super::{work_per_cell, work_per_draw};
use crate::ai::Rng;
use crate::ai::aiming::{captain_shot, lieutenant_shot};
use crate::ai::field::{Bits, Clues, Grid, Place, on_grid};
use crate::ai::odds::{DrawnFleet, Prior, sample_fleets};

/// The fleets differ in weight, so this many are drawn for each one that is played out.
const DRAWS_PER_HUNT: usize = 6;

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
        let priors = if grid.classic {
            Prior::for_unknown_opponent(&grid)
        } else {
            vec![Prior::uniform(1.0)]
        };
        let fleets = likely_fleets(&Clues::new(&grid, chart), &priors, count, rng);
        fleets.iter().map(|fleet| play_out(&grid, chart, fleet, rng)).collect()
    })
}

/// Plays out whole hunts for random fleets, or none if no fleet is found.
pub fn hunts_for_random_fleets(rules: &Rules, count: usize, rng: &mut Rng) -> Vec<Hunt> {
    let blank = Chart::new(rules);
    on_grid!(rules, |grid| {
        let fleets = likely_fleets(&Clues::new(&grid, &blank), &[Prior::uniform(1.0)], count, rng);
        fleets.iter().map(|fleet| play_out(&grid, &blank, fleet, rng)).collect()
    })
}

/// Plays out whole hunts for one fleet.
pub fn hunts_for(fleet: &Fleet, count: usize, rng: &mut Rng) -> Vec<Hunt> {
    let blank = Chart::new(fleet.rules());
    on_grid!(fleet.rules(), |grid| {
        let places = places_of(&grid, fleet);
        (0..count).map(|_| play_out(&grid, &blank, &places, rng)).collect()
    })
}

fn places_of<B: Bits>(grid: &Grid<B>, fleet: &Fleet) -> Vec<Place<B>> {
    let mut places = Vec::new();
    for piece in &fleet.draft().pieces {
        let class = fleet.ships().iter().find(|ship| ship.cells == piece.cells).map(|it| it.class);
        let kind =
            grid.kinds.iter().position(|kind| (kind.role, kind.class) == (piece.role, class));
        // The shape alone does not tell a boat from a mine.
        if let (Some(kind), Some(place)) = (kind, Place::find(grid, grid.bits(&piece.cells))) {
            places.push(Place { kind, ..place });
        }
    }
    places
}

/// So many fleets that fit the clues, each as often as its chance deserves.
fn likely_fleets<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    count: usize,
    rng: &mut Rng,
) -> Vec<Vec<Place<B>>> {
    let mut drawn_fleets = Vec::new();
    let mut total = 0.0;
    let visit: &mut dyn FnMut(&DrawnFleet<B>, f64) = &mut |drawn, weight| {
        total += weight;
        drawn_fleets.push((total, drawn.places.clone()));
    };
    sample_fleets(clues, priors, count * DRAWS_PER_HUNT, rng, visit);

    // Equal steps through the running total meet each fleet in proportion to its weight.
    let mut fleets = Vec::new();
    for number in 0..count {
        let point = (number as f64 + 0.5) / count as f64 * total;
        let index = drawn_fleets.partition_point(|(running_total, _)| *running_total <= point);
        if let Some((_, places)) = drawn_fleets.get(index) {
            fleets.push(places.clone());
        }
    }
    fleets
}

/// The captain hunts a classic fleet. Under other rules it is too slow, and the lieutenant does.
fn play_out<B: Bits>(grid: &Grid<B>, start: &Chart, fleet: &[Place<B>], rng: &mut Rng) -> Hunt {
    let mut chart = start.clone();
    let mut hunt = Hunt::new();
    // Reading the clues is the slow part, so misses are kept off the chart, as bits.
    let mut misses = B::EMPTY;
    let occupied = fleet.iter().fold(B::EMPTY, |cells, place| cells | place.cells);
    while chart.ships_left() > 0 {
        let mut clues = Clues::new(grid, &chart);
        // The captain fires at random too when only boats are left.
        let counts_places = grid.classic && clues.long_cells_afloat() > 0;
        let aim = if counts_places { captain_shot } else { lieutenant_shot };
        let index = loop {
            clues.rule_out(misses);
            let Some(index) = aim(&clues, rng) else { return hunt };
            if occupied.has(index) {
                break index;
            }
            misses = misses | B::bit(index);
            hunt.push(Step::Miss);
        };
        let Some(place) = fleet.iter().find(|place| place.cells.has(index)) else { break };
        let (shot, step) = answer(&clues, place, index);
        if chart.note(&shot).is_err() {
            break;
        }
        hunt.push(step);
    }
    hunt
}

/// The answer to a shot that has met a piece.
fn answer<B: Bits>(clues: &Clues<B>, place: &Place<B>, index: usize) -> (Shot, Step) {
    let grid = clues.grid;
    let at = grid.cell(index);
    let kind = &grid.kinds[place.kind];
    let sinks = place.cells.within(clues.wounded | B::bit(index));
    match (kind.role, kind.class) {
        (_, Some(class)) if sinks => {
            (Shot::kill(at, Ship { class, cells: grid.cells(place.cells) }), Step::Kill)
        }
        (Role::Ship, _) => (Shot::new(at, Outcome::Wounded), Step::Wound),
        (Role::Submarine, _) => (Shot::new(at, Outcome::Submarine), Step::Kill),
        (Role::Mine, _) => (Shot::new(at, Outcome::Mine), Step::Mine),
        _ => (Shot::new(at, Outcome::Sweeper), Step::Miss),
    }
}
