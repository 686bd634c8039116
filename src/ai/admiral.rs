//! The admiral's aim: the best value for a shot, over whole fleets.

use super::Rng;
use super::bits::{Bits, best};
use super::clues::Clues;
use super::knob;
use super::sampler::{Survey, survey};
use super::theory::Theory;

/// Operations on words for one shot at a classic field.
pub const CLASSIC_WORK: usize = 250_000;

/// A shot by the odds of whole fleets, unless too few were found.
pub fn admiral<B: Bits>(
    clues: &Clues<B>,
    theories: &[Theory<B>],
    work: usize,
    rng: &mut Rng,
) -> Option<usize> {
    if clues.revealed.any() {
        return clues.revealed.choose(rng);
    }
    let survey = survey(clues, theories, (work as f64 * knob(8, 1.0)) as usize, rng)?;
    let boats = clues.grid.kinds.iter().any(|kind| kind.size == 1 && clues.left(kind) > 0);
    let long = clues.grid.kinds.iter().any(|kind| kind.size > 1 && clues.left(kind) > 0);
    if !long && knob(5, 0.0) > 0.0 {
        return best(clues.open, rng, |i| {
            let crowd = f64::from((clues.grid.berth(B::bit(i)) & clues.open).count());
            survey.ship(i) * (1.0 + (knob(5, 0.0) - 1.0) * crowd)
        });
    }
    let boats = boats && !(clues.wounded.any() && knob(6, 0.0) > 0.0);
    if knob(7, 0.0) != 0.0 && long && !clues.wounded.any() {
        return best(clues.open, rng, |i| {
            let near = clues.grid.beside(B::bit(i)) & clues.open;
            value(&survey, i) * (1.0 + knob(7, 0.0) * f64::from(near.count()))
        });
    }
    best(clues.open, rng, |index| {
        if boats && knob(0, 1.0) > 0.0 { value(&survey, index) } else { survey.ship(index) }
    })
}

/// The chance of a hit over the cost of a miss. A miss in a halo is wholly wasted, since a kill
/// would have marked it; most open water has to be searched for the boats in any case.
fn value(survey: &Survey, index: usize) -> f64 {
    let (long, boat, hazard) = (survey.long_ship[index], survey.boat[index], survey.hazard[index]);
    let (clear, water) = (survey.clear_of_long[index], survey.open_water[index]);
    let long_halo = (1.0 - long - clear).max(0.0);
    let boat_halo = (clear - boat - water).max(0.0);
    (long + knob(1, 1.0) * boat)
        / (long_halo + knob(2, 0.75) * boat_halo + knob(3, 0.4) * water + hazard + knob(4, 0.001))
}
