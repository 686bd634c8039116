//! How the rest of a hunt may go: playouts on fleets that fit the chart.

use super::{work_per_cell, work_per_draw};
use crate::ai::Rng;
use crate::ai::aiming::{captain_shot, lieutenant_shot};
use crate::ai::field::{Bits, Clues, Place, on_grid, places_of};
use crate::ai::odds::{DrawnFleet, Prior, sample_fleets};
use crate::rules::{Chart, Fleet, Role, Rules};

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
