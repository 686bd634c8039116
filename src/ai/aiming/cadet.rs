//! The cadet fires at random, and follows up only half of its wounds.

use rand::Rng as _;

use crate::ai::field::{Bits, Clues, counted_hits};
use crate::ai::{Rng, Seed, Stream};

/// The half of the cells in which the cadet takes notice of a wound, for a whole game.
pub fn noticed_cells<B: Bits>(seed: Seed) -> B {
    let mut rng = seed.rng(Stream::CadetAttention);
    (0..B::WORDS).fold(B::EMPTY, |cells, word| cells | B::from_word(rng.next_u64()) << (word * 64))
}

pub fn cadet_shot<B: Bits>(clues: &Clues<B>, noticed: B, rng: &mut Rng) -> Option<usize> {
    let near =
        clues.grid.with_neighbours((clues.wounded | counted_hits(clues)) & noticed) & clues.open;
    [clues.revealed, near, clues.open].into_iter().find_map(|cells| cells.choose(rng))
}
