//! What a chart says about the pieces still hidden, as bits.

use super::bits::Bits;
use super::coast::{CoastBounds, Terrain};
use super::grid::{Grid, PieceKind, Place};
use crate::rules::{Chart, Ground, Role};

/// What one chart says about the pieces that are still hidden.
#[derive(Clone)]
pub struct Clues<'a, B> {
    pub grid: &'a Grid<B>,
    /// The chart that they were read from. It lacks whatever was noted here since.
    pub chart: &'a Chart,
    /// By kind: how many pieces are still hidden.
    pub hidden: Vec<usize>,
    /// The cells that may be fired at.
    pub open: B,
    /// Where a piece that keeps its distance can lie.
    pub room: B,
    /// Where a piece that may touch anything can lie.
    pub vacant: B,
    /// The cells that were hit in ships still afloat.
    pub wounded: B,
    /// The cells that were shown to be a ship's, as the penalty for a mine.
    pub revealed: B,
    /// The cells already chosen for this volley.
    pub chosen: B,
    pub coast_bounds: CoastBounds,
    /// The cells that may be land, and those that may be sea.
    pub terrain: Terrain<B>,
}

impl<'a, B: Bits> Clues<'a, B> {
    /// Reads the clues from a chart.
    pub fn new(grid: &'a Grid<B>, chart: &'a Chart) -> Self {
        let open = grid.bits(&chart.open());
        let halos = grid.bits(&chart.halos());
        let wounded = grid.bits(&chart.wounded());
        let coast_bounds = CoastBounds::new(&grid.rules, chart.wrecks());
        let hidden = |kind: &PieceKind<B>| match kind.class {
            Some(class) => chart.afloat()[class],
            None => chart.hidden(kind.role),
        };
        Self {
            grid,
            chart,
            hidden: grid.kinds.iter().map(hidden).collect(),
            open,
            room: open.without(halos) | wounded,
            vacant: open | halos.without(grid.bits(&chart.shot())),
            wounded,
            chosen: B::EMPTY,
            revealed: grid.bits(&chart.revealed()),
            terrain: coast_bounds.possible(grid),
            coast_bounds,
        }
    }

    /// How many of a kind are still hidden.
    pub fn left(&self, kind: &PieceKind<B>) -> usize {
        self.hidden[kind.index]
    }

    /// Whether a submarine is hidden, which keeps the halos open.
    pub fn has_submarine(&self) -> bool {
        self.grid.kinds.iter().any(|kind| kind.role == Role::Submarine && self.left(kind) > 0)
    }

    /// How many one-cell pieces are hidden.
    pub fn boats_afloat(&self) -> usize {
        self.grid.kinds.iter().filter(|kind| kind.size == 1).map(|kind| self.left(kind)).sum()
    }

    /// How many cells the long ships afloat have between them.
    pub fn long_cells_afloat(&self) -> usize {
        let long = self.grid.kinds.iter().filter(|kind| kind.size > 1);
        long.map(|kind| self.left(kind) * kind.size).sum()
    }

    /// The cells that a hidden piece of this kind may use.
    pub fn room_for(&self, kind: &PieceKind<B>) -> B {
        self.terrain.restrict(kind, if kind.keeps_distance { self.room } else { self.vacant })
    }

    /// Visits every place of a ship afloat that covers one of `cells` and agrees with the wounds.
    /// It builds no list, because playouts call it for most of their shots.
    pub fn for_each_place_meeting(&self, cells: B, mut visit: impl FnMut(Place<B>)) {
        if !cells.any() {
            return;
        }
        for (kind_index, kind) in self.grid.kinds.iter().enumerate() {
            if !kind.role.floats() || self.left(kind) == 0 {
                continue;
            }
            let room = self.room_for(kind);
            for (orientation_index, orientation) in kind.orientations.iter().enumerate() {
                let anchors = orientation.anchors(room) & orientation.anchors_meeting(cells);
                for anchor in anchors.indices() {
                    let place = Place::new(self.grid, kind_index, orientation_index, anchor);
                    if self.agrees_with_wounds(&place) {
                        visit(place);
                    }
                }
            }
        }
    }

    /// A ship hit in every cell would have sunk, and a wound can't be in a ship's halo.
    fn agrees_with_wounds(&self, place: &Place<B>) -> bool {
        !place.cells.within(self.wounded) && (place.with_halo & self.wounded).within(place.cells)
    }

    /// The cells of the latest volley whose hits are not all explained by ships sunk since, and
    /// which still has an open cell beside it. Empty unless only a volley's counts are told.
    pub fn unfinished_volley(&self) -> B {
        let mut sunk_cells = 0;
        for tally in self.chart.tallies().iter().rev() {
            sunk_cells += tally.sunk.iter().sum::<usize>();
            let cells = self.grid.bits(&tally.cells.iter().copied().collect());
            if tally.hits > sunk_cells && (self.grid.with_neighbours(cells) & self.open).any() {
                return cells;
            }
            sunk_cells = sunk_cells.saturating_sub(tally.hits);
        }
        B::EMPTY
    }

    /// Treats a cell that was chosen for this volley as a miss, so that the later shots spread out.
    pub fn suppose_miss(&mut self, index: usize) {
        self.chosen = self.chosen | B::bit(index);
        self.rule_out(B::bit(index));
    }

    /// Treats cells as misses, though the chart does not have them.
    pub fn rule_out(&mut self, misses: B) {
        for cells in [&mut self.open, &mut self.room, &mut self.vacant, &mut self.revealed] {
            *cells = cells.without(misses);
        }
    }

    /// Takes in a shot that has met a piece, as a chart would but far quicker. It tells whether the
    /// whole piece is now found.
    pub fn note_hit(&mut self, place: &Place<B>, index: usize) -> bool {
        let shot = B::bit(index);
        for cells in [&mut self.open, &mut self.vacant, &mut self.revealed] {
            *cells = cells.without(shot);
        }
        self.wounded = self.wounded | shot;
        if !place.cells.within(self.wounded) {
            return false;
        }
        self.wounded = self.wounded.without(place.cells);
        self.room = self.room.without(place.with_halo);
        self.hidden[place.kind] = self.hidden[place.kind].saturating_sub(1);
        if !self.has_submarine() {
            self.open = self.open & self.room;
        }
        let ground = self.grid.kinds[place.kind].ground;
        if ground != Ground::Anywhere {
            self.coast_bounds.note_wreck(ground, &self.grid.cells(place.cells));
            self.terrain = self.coast_bounds.possible(self.grid);
        }
        true
    }
}
