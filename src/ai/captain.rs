//! The captain: the cell where the ships afloat fit most often, counted one ship at a time.

use seabattle::rules::Role;

use super::Rng;
use super::bits::{Bits, best_cell};
use super::clues::Clues;
use super::grid::PieceKind;

/// A count for every cell, one binary digit a plane, so that a whole field is added at once.
struct CellCounts<B> {
    planes: [B; 32],
    used: usize,
}

impl<B: Bits> CellCounts<B> {
    fn new() -> Self {
        Self { planes: [B::EMPTY; 32], used: 0 }
    }

    fn add(&mut self, cells: B, mut times: usize) {
        while times > 0 {
            let (mut digit, mut carry) = (times.trailing_zeros() as usize, cells);
            while let Some(plane) = self.planes.get_mut(digit).filter(|_| carry.any()) {
                (*plane, carry) = (*plane ^ carry, *plane & carry);
                digit += 1;
            }
            self.used = self.used.max(digit);
            times &= times - 1;
        }
    }

    fn at(&self, index: usize) -> u32 {
        let digits = self.planes.iter().take(self.used).rev();
        digits.fold(0, |count, plane| count << 1 | u32::from(plane.has(index)))
    }

    /// The cells with the highest count, unless that is zero.
    fn highest(&self, among: B) -> Option<B> {
        self.planes.iter().take(self.used).rev().fold(None, |best, &plane| {
            Some(best.unwrap_or(among) & plane).filter(|higher| higher.any()).or(best)
        })
    }
}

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
