//! The admiral fires where a shot is worth most, by the odds of whole fleets.

use super::best_cell::{best_cell, good_cell};
use super::caution::Caution;
use super::long_hunt::{is_long_ship_search, long_ship_shot};
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};
use crate::ai::odds::{CellOdds, Prior, sample_odds};

/// The cost of a miss in a boat's halo, where one in a long ship's halo costs 1.
const BOAT_HALO_COST: f64 = 0.75;
/// The cost of a miss outside every halo, on the same scale.
const OPEN_WATER_COST: f64 = 0.4;
/// The cost of a miss anywhere clear of the long ships, where such cells are not told apart.
const EVEN_COST: f64 = 0.5;
/// The shape of the open water alone makes a boat up to this many times likelier or less likely in
/// one cell than in the average one. Only what was learnt of an opponent makes a larger difference.
const SMALL_DIFFERENCE: f64 = 1.4;
/// How much of its preference for the rim of the open water it gives up in the greatest danger. A
/// boat on the rim closes fewer cells when it sinks, so with no preference the rim would be the best
/// place to hide. With a strong one, the middle would be.
const MOST_EVENNESS: f64 = 0.85;

/// Fires at a revealed cell, or else at a cell that is worth most or nearly so. It gives no shot if
/// `work` operations on words find too few fleets to judge by.
pub fn admiral_shot<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    work: usize,
    rng: &mut Rng,
) -> Option<usize> {
    if clues.revealed.any() {
        return clues.revealed.choose(rng);
    }
    let odds = sample_odds(clues, priors, work, rng)?;
    if is_long_ship_search(clues) {
        return long_ship_shot(clues, &odds, rng);
    }
    let boats = clues.boats_afloat();
    // A shot beside an earlier one of the same volley may land in the halo of what that one sinks.
    let apart = clues.open.without(clues.grid.with_halo(clues.chosen));
    let candidates = if apart.any() { apart } else { clues.open };
    let usual_value = |index| if boats > 0 { shot_value(&odds, index) } else { odds.ship(index) };
    let Some(caution) = Caution::of(clues, &odds) else {
        return best_cell(candidates, rng, usual_value);
    };
    // The last boat ends the game, so its halo saves nothing and only its chance counts.
    if boats == 0 || (boats == 1 && clues.long_cells_afloat() == 0) {
        return good_cell(candidates, caution.sharpness, rng, |index| odds.ship(index));
    }
    let boats_per_cell = boats as f64 / caution.cells_to_search;
    let evenness = caution.danger * MOST_EVENNESS;
    good_cell(candidates, caution.sharpness, rng, |index| {
        let even = even_value(&odds, index, boats_per_cell);
        usual_value(index) * (1.0 - evenness) + even * evenness
    })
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
    let boat = average_boat.max(boat / SMALL_DIFFERENCE).min(boat * SMALL_DIFFERENCE);
    let long_halo = (1.0 - long_ship - clear_of_long).max(0.0);
    (long_ship + boat) / (long_halo + EVEN_COST * clear_of_long + 0.001)
}
