//! The lieutenant fires at random, but finishes a wounded ship first.

use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};

/// Fires at a revealed cell, or else follows up a hit, or else fires anywhere outside the halos.
pub fn lieutenant_shot<B: Bits>(clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
    clues
        .revealed
        .choose(rng)
        .or_else(|| follow_ups(clues).choose(rng))
        .or_else(|| beside_volley(clues).choose(rng))
        .or_else(|| (clues.room & clues.open).choose(rng))
        .or_else(|| clues.open.choose(rng))
}

/// The open cells beside a volley whose hits are not all explained.
fn beside_volley<B: Bits>(clues: &Clues<B>) -> B {
    let volley = clues.unfinished_volley();
    if volley.any() { clues.grid.with_neighbours(volley) & clues.open } else { volley }
}

/// The open cells that could continue the longest run of wounds.
fn follow_ups<B: Bits>(clues: &Clues<B>) -> B {
    let mut longest = 0;
    let mut cells = B::EMPTY;
    clues.for_each_place_meeting(clues.wounded, |place| {
        let wounds = place.cells & clues.wounded;
        if wounds.count() > longest {
            longest = wounds.count();
            cells = B::EMPTY;
        }
        if wounds.count() == longest {
            cells = cells | (clues.grid.with_neighbours(wounds) & place.cells);
        }
    });
    cells & clues.open
}
