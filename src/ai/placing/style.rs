//! The named styles in which a fleet can be laid.

use rand::seq::IndexedRandom;
use seabattle::rules::{Cell, CellSet};

use super::bias::PlacementBias;
use crate::ai::Rng;
use crate::ai::field::{Bits, Grid};

/// The ways of laying a fleet that strength is measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FleetStyle {
    /// Every legal fleet is equally likely.
    Uniform,
    /// The longest ship is laid first, and each at a random free place.
    Sequential,
    /// Sequential, with the long ships on the edge.
    Coast,
    /// Sequential, with the long ships off the edge.
    Inland,
    /// Sequential, with the long ships within three lines of one side.
    Packed,
}

impl FleetStyle {
    /// Every style.
    pub const ALL: [Self; 5] =
        [Self::Uniform, Self::Sequential, Self::Coast, Self::Inland, Self::Packed];

    /// Its name on the command line.
    pub fn word(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Sequential => "sequential",
            Self::Coast => "coast",
            Self::Inland => "inland",
            Self::Packed => "packed",
        }
    }

    /// The bias for one fleet in this style.
    pub(super) fn bias<B: Bits>(self, grid: &Grid<B>, rng: &mut Rng) -> PlacementBias<B> {
        let region = self.regions(grid).choose(rng).copied().unwrap_or(grid.field);
        PlacementBias::for_region(grid, region)
    }

    /// The regions that the long ships may keep to. One fleet uses one of them, and each is as
    /// likely as the others.
    pub(in crate::ai) fn regions<B: Bits>(self, grid: &Grid<B>) -> Vec<B> {
        let edge = || side_strips(grid, 1).into_iter().fold(B::EMPTY, |edge, side| edge | side);
        match self {
            Self::Uniform | Self::Sequential => vec![grid.field],
            Self::Coast => vec![edge()],
            Self::Inland => vec![grid.field.without(edge())],
            Self::Packed => side_strips(grid, 3).into(),
        }
    }
}

/// The cells within so many lines of the left, top, right and bottom sides.
pub fn side_strips<B: Bits>(grid: &Grid<B>, lines: usize) -> [B; 4] {
    let right = grid.rules.width() - 1;
    let bottom = grid.rules.height() - 1;
    let depths = |cell: Cell| [cell.col(), cell.row(), right - cell.col(), bottom - cell.row()];
    std::array::from_fn(|side| {
        let cells = grid.rules.field().iter().filter(|&cell| depths(cell)[side] < lines);
        grid.bits(&cells.collect::<CellSet>())
    })
}
