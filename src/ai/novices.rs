//! The cadet and the lieutenant: random shots, and following up a wound.

use rand::Rng as _;

use super::bits::Bits;
use super::clues::Clues;
use super::{Rng, Seed, Stream};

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

/// Where only counts are told: the cells of the latest volley that hit more than it sank.
fn counted_hits<B: Bits>(clues: &Clues<B>) -> B {
    let mut sunk_cells = 0;
    for tally in clues.chart.tallies().iter().rev() {
        sunk_cells += tally.sunk.iter().sum::<usize>();
        let cells = clues.grid.bits(&tally.cells.iter().copied().collect());
        if tally.hits > sunk_cells && (clues.grid.with_neighbours(cells) & clues.open).any() {
            return cells;
        }
        sunk_cells = sunk_cells.saturating_sub(tally.hits);
    }
    B::EMPTY
}
