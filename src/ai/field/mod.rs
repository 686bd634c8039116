//! The field as bits, which is what makes it quick to draw thousands of fleets.
//!
//! A set of cells is one wide integer ([`Bits`]), and a cell is the *index* of its bit. A [`Grid`]
//! converts between those and the rules' own types, and lists each [`PieceKind`] of the rule set.
//! A [`Place`] is one piece lying somewhere. [`Clues`] are what a chart says about the pieces that
//! are still hidden, and [`CoastBounds`] what it says about the coast.
//!
//! Throughout `ai`, a *boat* is a one-cell ship, a *long ship* is any other, and *room* is the set
//! of cells that a piece may use.

mod bits;
mod clues;
mod coast;
mod grid;

pub use bits::{Bits, Bits128, Bits384, Bits704};
pub use clues::Clues;
pub use coast::{CoastBounds, Terrain, terrain_of};
pub(super) use grid::on_grid;
pub use grid::{Grid, PieceKind, Place, is_classic, places_in, places_of};
