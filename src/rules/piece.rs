//! The things that a player draws on their own field, and how their shapes turn.

use std::collections::BTreeSet;
use std::{fmt, iter};

use super::{Cell, CellSet, Labels};

/// The most cells that a piece can have.
pub const MAX_PIECE_CELLS: usize = 8;

/// What a piece is.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert_eq!(Rules::classic().count(Role::Mine), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A ship or a land figure, of one of the rules' classes.
    Ship,
    /// Costs a penalty to whoever hits it.
    Mine,
    /// Makes whoever hits it give away a mine.
    Sweeper,
    /// A one-cell ship that may touch anything and fires back as it sinks.
    Submarine,
}

impl Role {
    /// The roles that take one cell and belong to no class.
    pub const EXTRAS: &[Self] = &[Self::Submarine, Self::Mine, Self::Sweeper];

    /// Whether it has to be sunk.
    pub(crate) fn floats(self) -> bool {
        matches!(self, Self::Ship | Self::Submarine)
    }
}

/// Something drawn on a player's own field.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let cruiser = Piece::new(Role::Ship, Labels::Latin.parse_piece("A1-C1").unwrap());
/// assert_eq!(cruiser.cells.len(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// What it is.
    pub role: Role,
    /// Where it lies.
    pub cells: CellSet,
}

impl Piece {
    /// A piece that nothing has checked yet.
    pub fn new(role: Role, cells: impl Into<CellSet>) -> Self {
        Self { role, cells: cells.into() }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Labels::Latin.piece(&self.cells))
    }
}

/// The outline of a piece in one orientation, apart from where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(
    /// Eight rows of eight bits, pushed into the top left corner.
    u64,
);

impl Shape {
    /// A single cell.
    pub const DOT: Self = Self(1);

    /// The shape of these cells, if they join side to side and are not too many.
    pub fn of(cells: &CellSet) -> Option<Self> {
        let joined = cells.joined_to(cells.iter().next()?);
        if joined != *cells || cells.len() > MAX_PIECE_CELLS {
            return None;
        }
        Some(Self::from_offsets(cells.iter().map(|cell| (cell.col(), cell.row()))))
    }

    /// A horizontal line of `size` cells, which is 1 to [`MAX_PIECE_CELLS`].
    pub(super) fn straight(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    /// Every shape of `size` cells in every orientation.
    pub(super) fn all_of_size(size: usize) -> Vec<Self> {
        let mut shapes = BTreeSet::from([Self::DOT]);
        for _ in 1..size {
            shapes = shapes.into_iter().flat_map(Self::with_one_more_cell).collect();
        }
        shapes.into_iter().collect()
    }

    fn with_one_more_cell(self) -> Vec<Self> {
        // The shape is moved one cell right and down, to leave room on every side.
        let inset = || self.offsets().map(|(col, row)| (col + 1, row + 1));
        inset()
            .flat_map(|(col, row)| [(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)])
            .filter(|&extra| inset().all(|cell| cell != extra))
            .map(|extra| Self::from_offsets(inset().chain([extra])))
            .collect()
    }

    fn from_offsets(offsets: impl Iterator<Item = (usize, usize)>) -> Self {
        let offsets: Vec<_> = offsets.collect();
        let left = offsets.iter().map(|&(col, _)| col).min().unwrap_or(0);
        let top = offsets.iter().map(|&(_, row)| row).min().unwrap_or(0);
        Self(offsets.iter().fold(0, |bits, (col, row)| bits | 1 << ((row - top) * 8 + col - left)))
    }

    /// Each cell's column and row, from the top left corner of the rectangle around the shape.
    #[inline]
    pub(crate) fn offsets(self) -> impl Iterator<Item = (usize, usize)> {
        let mut bits = self.0;
        iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let index = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some((index % 8, index / 8))
        })
    }

    /// The number of cells.
    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The number of columns that it spans.
    pub fn width(self) -> usize {
        self.offsets().map(|(col, _)| col + 1).max().unwrap_or(0)
    }

    /// The number of rows that it spans.
    pub fn height(self) -> usize {
        self.offsets().last().map_or(0, |(_, row)| row + 1)
    }

    /// Turned a quarter clockwise.
    pub fn turned(self) -> Self {
        Self::from_offsets(self.offsets().map(|(col, row)| (7 - row, col)))
    }

    /// Mirrored left to right.
    pub fn mirrored(self) -> Self {
        Self::from_offsets(self.offsets().map(|(col, row)| (7 - col, row)))
    }

    /// The distinct shapes that turning and mirroring make of it.
    pub(crate) fn orientations(self) -> Vec<Self> {
        let mut shapes = BTreeSet::new();
        for mut shape in [self, self.mirrored()] {
            for _ in 0..4 {
                shapes.insert(shape);
                shape = shape.turned();
            }
        }
        shapes.into_iter().collect()
    }

    /// Its cells, with the rectangle around it starting at `corner`.
    pub fn at(self, corner: Cell) -> Option<CellSet> {
        self.offsets().map(|(col, row)| Cell::new(corner.col() + col, corner.row() + row)).collect()
    }
}
