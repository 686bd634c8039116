//! The admiral fires where a shot is worth most, by the odds of whole fleets.
//!
//! A shooter that always takes the best cell comes last to the same cells in every game, and a rival
//! can hide there. Where cells are nearly equal, chance costs almost nothing and spoils that.

use super::long_hunt::{is_long_ship_search, long_ship_shot};
use super::{best_cell, good_cell};
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};
use crate::ai::odds::CellOdds;

/// The cost of a miss in a boat's halo, where one in a long ship's halo costs 1.
const BOAT_HALO_COST: f64 = 0.75;
/// The cost of a miss outside every halo, on the same scale.
const OPEN_WATER_COST: f64 = 0.4;
/// The cost of a miss anywhere clear of the long ships, where such cells are not told apart.
const EVEN_COST: f64 = 0.5;
/// How many times likelier or less likely than the average it lets a boat be in a cell, with no
/// danger and with the most.
const MOST_LEANING: [f64; 2] = [2.0, 1.3];
/// A cell with this chance of a boat is tried whatever the danger. There are only a few of them.
const NEARLY_SURE: f64 = 0.4;
/// How much of its preference for the rim of the open water it gives up in the greatest danger. A
/// boat on the rim closes fewer cells when it sinks, so with no preference the rim would be the best
/// place to hide. With a strong one, the middle would be.
const MOST_EVENNESS: f64 = 0.65;

/// The length of a hunt whose boats lie in the very last cells, at which caution begins and at which
/// it is full. A random classic fleet seldom gets far into this range.
const SAFE_HUNT: f64 = 60.0;
const DANGEROUS_HUNT: f64 = 72.0;

/// The softness of a choice with no danger and with the most. A cell is drawn with its value to the
/// power of one over this.
const SOFTNESS_WITH_LONG_SHIPS: [f64; 2] = [0.03, 0.12];
const SOFTNESS_WITH_BOATS_ALONE: [f64; 2] = [0.15, 0.3];

/// Fires at a cell that is worth most or nearly so.
pub fn admiral_shot<B: Bits>(clues: &Clues<B>, mut odds: CellOdds, rng: &mut Rng) -> Option<usize> {
    if is_long_ship_search(clues) {
        return long_ship_shot(clues, &odds, rng);
    }
    let boats = clues.boats_afloat();
    // A shot beside an earlier one of the same volley may land in the halo of what that one sinks.
    let apart = clues.open.without(clues.grid.with_halo(clues.chosen));
    let candidates = if apart.any() { apart } else { clues.open };
    let Some(caution) = Caution::of(clues, &odds) else {
        let value = |index| if boats > 0 { shot_value(&odds, index) } else { odds.ship(index) };
        return best_cell(candidates, rng, value);
    };
    let boats_per_cell = boats as f64 / caution.cells_to_search;
    limit_leanings(&mut odds, clues.open, boats_per_cell, caution.danger);
    if !halos_matter(clues) {
        return good_cell(candidates, caution.sharpness, rng, |index| odds.ship(index));
    }
    let evenness = caution.danger * MOST_EVENNESS;
    good_cell(candidates, caution.sharpness, rng, |index| {
        let even = even_value(&odds, index, boats_per_cell);
        shot_value(&odds, index) * (1.0 - evenness) + even * evenness
    })
}

/// Keeps each cell's chance of a boat near the average. What was learnt of a rival may have been
/// bait, and whoever steers the order of a search can hide in its last cells.
fn limit_leanings<B: Bits>(odds: &mut CellOdds, open: B, boats_per_cell: f64, danger: f64) {
    let [calm, wary] = MOST_LEANING;
    let most = calm + (wary - calm) * danger;
    for index in open.indices() {
        if odds.boat[index] < NEARLY_SURE {
            let average = odds.clear_of_long[index] * boats_per_cell;
            odds.boat[index] = odds.boat[index].max(average / most).min(average * most);
        }
    }
}

/// The best cell by the odds, for a shooter whom nobody studies.
pub fn best_shot<B: Bits>(clues: &Clues<B>, odds: &CellOdds, rng: &mut Rng) -> Option<usize> {
    let value =
        |index| if halos_matter(clues) { shot_value(odds, index) } else { odds.ship(index) };
    best_cell(clues.open, rng, value)
}

/// Whether a boat will be left to search for after the next kill, so that its halo saves shots.
fn halos_matter<B: Bits>(clues: &Clues<B>) -> bool {
    clues.boats_afloat() > usize::from(clues.long_cells_afloat() == 0)
}

/// The chance of a hit, divided by the expected cost of a miss. A miss in a halo is wholly wasted,
/// since a kill would have marked it. Most open water has to be searched for the boats in any case.
fn shot_value(odds: &CellOdds, index: usize) -> f64 {
    let long_ship = odds.long_ship[index];
    let boat = odds.boat[index];
    let clear_of_long = odds.clear_of_long[index];
    let water = odds.open_water[index];
    let long_halo = (1.0 - long_ship - clear_of_long).max(0.0);
    let boat_halo = (clear_of_long - boat - water).max(0.0);
    let miss_cost =
        long_halo + BOAT_HALO_COST * boat_halo + OPEN_WATER_COST * water + odds.hazard[index];
    // A sure hit has no cost, and must not be divided by zero.
    (long_ship + boat) / (miss_cost + 0.001)
}

/// [`shot_value`] without its small preferences among the places of a boat. Those always favour the
/// rim of the open water, so a rival who knows them hides in its middle.
fn even_value(odds: &CellOdds, index: usize, boats_per_cell: f64) -> f64 {
    let long_ship = odds.long_ship[index];
    let clear_of_long = odds.clear_of_long[index];
    let boat = odds.boat[index];
    let average_boat = clear_of_long * boats_per_cell;
    let boat = if boat < NEARLY_SURE { average_boat } else { boat };
    let long_halo = (1.0 - long_ship - clear_of_long).max(0.0);
    (long_ship + boat) / (long_halo + EVEN_COST * clear_of_long + 0.001)
}

/// How careful the next shot has to be.
pub struct Caution {
    /// From 0 to 1: how much a rival could gain by knowing the order of the search for boats.
    pub danger: f64,
    /// How many open cells are expected to lie clear of the long ships and their halos.
    pub cells_to_search: f64,
    /// The power to which values are raised before a cell is drawn.
    pub sharpness: u32,
}

impl Caution {
    /// The caution for a search of a classic field. There is none for finishing a wounded ship.
    pub fn of<B: Bits>(clues: &Clues<B>, odds: &CellOdds) -> Option<Self> {
        if clues.wounded.any() || !clues.grid.classic {
            return None;
        }
        let long_cells = clues.long_cells_afloat();
        let cells_to_search: f64 =
            clues.open.indices().map(|index| odds.clear_of_long[index]).sum();
        let longest_hunt = (clues.chart.shot().len() + long_cells) as f64 + cells_to_search;
        let danger = ((longest_hunt - SAFE_HUNT) / (DANGEROUS_HUNT - SAFE_HUNT)).clamp(0.0, 1.0);
        let danger = if clues.boats_afloat() > 0 { danger } else { 0.0 };
        let [calm, wary] =
            if long_cells > 0 { SOFTNESS_WITH_LONG_SHIPS } else { SOFTNESS_WITH_BOATS_ALONE };
        let softness = calm + (wary - calm) * danger;
        Some(Self { danger, cells_to_search, sharpness: (1.0 / softness).round() as u32 })
    }
}
