//! The admiral's aim: the best value for a shot, over whole fleets.

use super::best_cell::best_cell;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};
use crate::ai::odds::{CellOdds, Prior, sample_odds};

/// Operations on words for one shot at a classic field.
pub const CLASSIC_WORK: usize = 250_000;
/// What a miss costs there, beside one in a long ship's halo.
const BOAT_HALO_COST: f64 = 0.75;
const OPEN_WATER_COST: f64 = 0.4;

/// A shot by the odds of whole fleets, unless too few were found.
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
    let apart = Some(clues.open.without(clues.grid.with_halo(clues.chosen))).filter(|it| it.any());
    best_cell(apart.unwrap_or(clues.open), rng, |index| {
        if has_boats { value(&odds, index) } else { odds.ship(index) }
    })
}

/// The chance of a hit over the cost of a miss. A miss in a halo is wholly wasted, since a kill
/// would have marked it; most open water has to be searched for the boats in any case.
fn value(odds: &CellOdds, index: usize) -> f64 {
    let (long, boat, hazard) = (odds.long_ship[index], odds.boat[index], odds.hazard[index]);
    let (clear, water) = (odds.clear_of_long[index], odds.open_water[index]);
    let long_halo = (1.0 - long - clear).max(0.0);
    let boat_halo = (clear - boat - water).max(0.0);
    (long + boat)
        / (long_halo + BOAT_HALO_COST * boat_halo + OPEN_WATER_COST * water + hazard + 0.001)
}
