//! The lieutenant fires at random, but finishes a wounded ship first.

use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, counted_hits};

pub fn lieutenant_shot<B: Bits>(clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
    let near_counted_hits = clues.grid.with_neighbours(counted_hits(clues)) & clues.open;
    let clear_of_halos = clues.room & clues.open;
    [clues.revealed, follow_ups(clues), near_counted_hits, clear_of_halos, clues.open]
        .into_iter()
        .find_map(|cells| cells.choose(rng))
}

/// The cells next to a wound that its ship could have, from the longest run of wounds.
fn follow_ups<B: Bits>(clues: &Clues<B>) -> B {
    let (mut longest, mut cells) = (0, B::EMPTY);
    for place in clues.places_meeting(clues.wounded) {
        let wounds = place.cells & clues.wounded;
        if wounds.count() > longest {
            (longest, cells) = (wounds.count(), B::EMPTY);
        }
        if wounds.count() == longest {
            cells = cells | (clues.grid.with_neighbours(wounds) & place.cells);
        }
    }
    cells & clues.open
}
