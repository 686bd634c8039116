//! The three levels that count no whole fleets.

use rand::Rng as _;

use super::{CellCounts, best_cell};
use crate::ai::field::{Bits, Clues, PieceKind};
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

/// Fires at a revealed cell, or else finishes a wounded ship, or else searches for a new one.
pub fn captain_shot<B: Bits>(clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
    if clues.revealed.any() {
        return clues.revealed.choose(rng);
    }
    if let Some(cells) = finishing_cells(clues) {
        return cells.choose(rng);
    }
    if B::IS_NARROW && clues.grid.classic {
        search_classic(clues, rng)
    } else {
        search_variant(clues, rng)
    }
}

/// The open cells that most often belong to a wounded ship, if there are any.
fn finishing_cells<B: Bits>(clues: &Clues<B>) -> Option<B> {
    if !clues.wounded.any() {
        return None;
    }
    let mut counts = CellCounts::new();
    clues.for_each_place_meeting(clues.wounded, |place| {
        // Where ships may touch, a run of wounds is still far likelier to be one ship than two.
        // So each wound that a place explains makes it count four times as much.
        let wounds = (place.cells & clues.wounded).count().min(5);
        let ships_left = clues.hidden[place.kind];
        counts.add(place.cells, ships_left << (2 * wounds));
    });
    // A second shot of a volley at the same wound would most likely land in a halo.
    counts.highest(clues.open.without(clues.grid.with_halo(clues.chosen)))
}

fn search_classic<B: Bits>(clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
    let counts = count_places(clues, |_| 1);
    counts.highest(clues.open).unwrap_or(clues.open).choose(rng)
}

/// The plain count is no better than chance where boats decide the game or a ship has many shapes.
/// So each ship gets an equal weight, and a cell loses by every neighbour whose halo could close
/// it.
fn search_variant<B: Bits>(clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
    let counts = count_places(clues, |kind| (64 / (kind.orientations.len() * kind.size)).max(1));
    // While the submarine is afloat halos stay open, and a miss in one is hardly wasted.
    let damping = if clues.has_submarine() { 12 } else { 0 };
    best_cell(clues.open, rng, |index| {
        let neighbours = (clues.grid.with_halo(B::bit(index)) & clues.room).count();
        f64::from(counts.at(index)) / f64::from((neighbours + damping).max(1))
    })
}

/// For each cell, how many places of unhit ships cover it. Each place counts `weight` times.
fn count_places<B: Bits>(
    clues: &Clues<B>,
    weight: impl Fn(&PieceKind<B>) -> usize,
) -> CellCounts<B> {
    let mut counts = CellCounts::new();
    let near_wounds = clues.grid.with_halo(clues.wounded);
    for kind in &clues.grid.kinds {
        let left = clues.left(kind);
        if !kind.role.floats() || left == 0 {
            continue;
        }
        let room = clues.room_for(kind).without(near_wounds);
        for orientation in kind.orientations.iter() {
            let anchors = orientation.anchors(room);
            for &offset in &orientation.offsets {
                counts.add(anchors << offset, left * weight(kind));
            }
        }
    }
    counts
}
