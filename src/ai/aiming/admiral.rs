//! The admiral fires where a shot is worth most, by the odds of whole fleets.

use super::best_cell::best_cell;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};
use crate::ai::odds::{CellOdds, Prior, sample_odds};

/// The cost of a miss in a boat's halo, where one in a long ship's halo costs 1.
const BOAT_HALO_COST: f64 = 0.75;
/// The cost of a miss outside every halo, on the same scale.
const OPEN_WATER_COST: f64 = 0.4;

/// Fires at a revealed cell, or else at the cell that is worth most. It gives no shot if `work`
/// operations on words find too few fleets to judge by.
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
    let has_boats = clues.grid.kinds.iter().any(|kind| kind.size == 1 && clues.left(kind) > 0);
    // A shot beside an earlier one of the same volley may land in the halo of what that one sinks.
    let apart = clues.open.without(clues.grid.with_halo(clues.chosen));
    let candidates = if apart.any() { apart } else { clues.open };
    best_cell(
        candidates,
        rng,
        |index| {
            if has_boats { shot_value(&odds, index) } else { odds.ship(index) }
        },
    )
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
