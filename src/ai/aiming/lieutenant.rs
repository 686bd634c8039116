//! The lieutenant fires at random, but finishes a wounded ship first.

use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};

/// Fires at a revealed cell, or else follows up a hit, or else fires anywhere outside the halos.
pub fn lieutenant_shot<B: Bits>(clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
    let beside_volley = clues.grid.with_neighbours(clues.unfinished_volley()) & clues.open;
    let clear_of_halos = clues.room & clues.open;
    let best_first = [clues.revealed, follow_ups(clues), beside_volley, clear_of_halos, clues.open];
    best_first.into_iter().find_map(|cells| cells.choose(rng))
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
