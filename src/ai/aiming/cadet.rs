//! The cadet fires at random, and follows up only half of its wounds.

use rand::Rng as _;

use crate::ai::field::{Bits, Clues};
use crate::ai::{Rng, Seed, Stream};

/// Fires at a revealed cell, or else beside a wound that it has noticed, or else anywhere.
pub fn cadet_shot<B: Bits>(clues: &Clues<B>, seed: Seed, rng: &mut Rng) -> Option<usize> {
    let noticed_hits = (clues.wounded | clues.unfinished_volley()) & noticed_cells(seed);
    let beside_hits = clues.grid.with_neighbours(noticed_hits) & clues.open;
    let best_first = [clues.revealed, beside_hits, clues.open];
    best_first.into_iter().find_map(|cells| cells.choose(rng))
}

/// A random half of the cells, in which the cadet notices a wound. It depends on the seed alone,
/// so a wound that is overlooked once is overlooked for the whole game.
fn noticed_cells<B: Bits>(seed: Seed) -> B {
    let mut rng = seed.rng(Stream::CadetAttention);
    B::from_words(&std::array::from_fn(|_| rng.next_u64()))
}
