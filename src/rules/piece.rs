//! The things that a player draws on their own field.

use std::fmt;

use super::{CellSet, Labels};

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
