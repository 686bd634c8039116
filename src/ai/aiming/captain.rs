//! The captain: the cell where the ships afloat fit most often, counted one ship at a time.

use seabattle::rules::Role;

use super::best_cell::best_cell;
use super::cell_counts::CellCounts;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, PieceKind};

pub fn captain_shot<B: Bits>(clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
    match Some(clues.revealed).filter(|cells| cells.any()).or_else(|| finishing(clues)) {
        Some(cells) => cells.choose(rng),
        None if clues.grid.classic => {
            places(clues, |_| 1).highest(clues.open).unwrap_or(clues.open).choose(rng)
        }
        None => hunting_in_variants(clues, rng),
    }
}

fn finishing<B: Bits>(clues: &Clues<B>) -> Option<B> {
    if !clues.wounded.any() {
        return None;
    }
    let mut counts = CellCounts::new();
    for place in clues.places_meeting(clues.wounded) {
        // Where ships may touch, a run of wounds is still far likelier to be one ship than two.
        let wounds = (place.cells & clues.wounded).count().min(5);
        counts.add(place.cells, clues.left(&clues.grid.kinds[place.kind]) << (2 * wounds));
    }
    // A second shot of a volley at the same wound would most likely land in a halo.
    counts.highest(clues.open.without(clues.grid.with_halo(clues.chosen)))
}

/// The places of unhit ships, each counted `weight` times.
fn places<B: Bits>(clues: &Clues<B>, weight: impl Fn(&PieceKind<B>) -> usize) -> CellCounts<B> {
    let mut counts = CellCounts::new();
    let near_wounds = clues.grid.with_halo(clues.wounded);
    for kind in clues.grid.kinds.iter().filter(|kind| kind.role.floats()) {
        let (left, room) = (clues.left(kind), clues.room_for(kind).without(near_wounds));
        for orientation in kind.orientations.iter().filter(|_| left > 0) {
            let anchors = orientation.anchors(room);
            orientation
                .offsets
                .iter()
                .for_each(|&by| counts.add(anchors << by, left * weight(kind)));
        }
    }
    counts
}

/// The plain count is no better than chance where boats decide the game or a ship has many shapes.
/// So each ship gets an equal say, and a cell loses by every neighbour whose halo could close it.
fn hunting_in_variants<B: Bits>(clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
    let counts = places(clues, |kind| (64 / (kind.orientations.len() * kind.size)).max(1));
    // While the submarine is afloat halos stay open, and a miss in one is hardly wasted.
    let damping = if clues.chart.hidden(Role::Submarine) > 0 { 12 } else { 0 };
    best_cell(clues.open, rng, |index| {
        let crowd = (clues.grid.with_halo(B::bit(index)) & clues.room).count();
        f64::from(counts.at(index)) / f64::from((crowd + damping).max(1))
    })
}
