//! Reading a position that someone drew as text.
//!
//! There are three steps. A layout finds the rows and the character in each cell: `basic`, `rows`,
//! `spreadsheet` or `aligned`. Then `marks` decides from the whole board what each character means,
//! and `axis` names the cells.

mod axis;
mod basic;
mod board;
mod line;
mod marks;
mod rows;
mod tables;

use self::board::Board;
use self::line::Line;
use super::{ReadError, decode};
use crate::rules::{Cell, CellSet, Labels};

/// The cells along each side of the field.
const SIDE: usize = 10;
/// The most text that is searched for a field in other than the basic layout. It is several times
/// the largest screen.
const MOST_SEARCHED_BYTES: usize = 128 << 10;

/// A classic reconnaissance field as someone drew it, such as ten rows of `.`, `o`, `x` and `#`.
///
/// ```
/// let drawing = format!("x.o.......\n{}", "..........\n".repeat(9));
/// let position = seabattle::record::Drawing::read(drawing.as_bytes())?.position;
/// assert_eq!((position.wounded.len(), position.water.len()), (1, 1));
/// # Ok::<(), seabattle::record::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The cells marked as water, such as by `o`.
    pub water: CellSet,
    /// The cells marked as hit, such as by `x`, whose ship may still be afloat.
    pub wounded: CellSet,
    /// The cells marked as killed, such as by `#`, and the hits that have nowhere left to grow.
    pub killed: CellSet,
}

/// Something in a drawing that was read, but may have been meant otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionWarning {
    /// Both `X` and `x` were taken for hits, though some people draw a miss or a kill with one.
    TwoKindsOfCross,
    /// A mark that people also use for something else was taken for this.
    Guessed(char, Meaning),
}

/// A position, with how it was drawn.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert!(Drawing::read("..........\n".repeat(10).as_bytes()).unwrap().warnings.is_empty());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    /// What it shows.
    pub position: Position,
    /// Its letters, if it has any.
    pub labels: Option<Labels>,
    /// What the person who drew it should be told.
    pub warnings: Vec<PositionWarning>,
}

impl Drawing {
    /// Reads a position in any common marks, with or without a title, labels and a frame.
    ///
    /// # Errors
    ///
    /// The file is not text, doesn't hold one field of ten rows of ten cells, or has marks whose
    /// meaning is not clear.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut drawing = read_as_drawn(&decode(bytes)?)?;
        board::kill_what_cannot_grow(&mut drawing.position);
        Ok(drawing)
    }
}

/// What a drawing says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It has not been fired at.
    Unknown,
    /// A miss or a halo.
    Water,
    /// A hit.
    Wounded,
    /// A part of a sunk ship.
    Killed,
}

impl Position {
    fn mark(&mut self, cell: Cell, meaning: Meaning) {
        match meaning {
            Meaning::Unknown => {}
            Meaning::Water => self.water.insert(cell),
            Meaning::Wounded => self.wounded.insert(cell),
            Meaning::Killed => self.killed.insert(cell),
        }
    }
}

/// Tries the layouts, from the strictest to the loosest.
fn read_as_drawn(text: &str) -> Result<Drawing, ReadError> {
    let basic_error = match basic::rows(text) {
        Ok(rows) => return Board::with_nearest_heading(rows, text).read(),
        Err(error) => error,
    };
    if text.len() > MOST_SEARCHED_BYTES {
        return Err(basic_error);
    }
    let lines = Line::all(text);
    if let Some(rows) = rows::find(&lines) {
        return Board::with_nearest_heading(rows, text).read();
    }
    if let Some(board) = tables::find_spreadsheet(&lines)? {
        return board.read();
    }
    if let Some(board) = tables::find_aligned(&lines)? {
        let read = board.read();
        // A few blanks among other marks are rows that were cut short, and are reported as such.
        if read.is_ok() || !(1..SIDE).contains(&board.blanks()) {
            return read;
        }
    }
    Err(rows::fault(&lines).unwrap_or(basic_error))
}
