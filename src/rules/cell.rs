//! One square of a field.

use std::fmt;
use std::str::FromStr;

/// The most columns, and the most rows, that a field can have.
pub const MAX_SIDE: usize = 26;

/// One square of a field. Cells sort in reading order.
///
/// ```
/// use seabattle::rules::Cell;
///
/// let cell: Cell = "E7".parse()?;
/// assert_eq!((cell.col(), cell.row()), (4, 6));
/// assert_eq!(cell.to_string(), "E7");
/// # Ok::<(), seabattle::rules::ParseCellError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The cell at a column and row counted from 0, if a field can be that large.
    pub const fn new(col: usize, row: usize) -> Option<Self> {
        if col < MAX_SIDE && row < MAX_SIDE {
            Some(Self { row: row as u8, col: col as u8 })
        } else {
            None
        }
    }

    /// The column, from 0 at the left.
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The cell so many steps to the right and down.
    pub fn offset(self, right: isize, down: isize) -> Option<Self> {
        Self::new(self.col().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.col), self.row + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a column letter followed by a row number.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert!("A0".parse::<Cell>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a column letter and a row number, such as E5")]
#[non_exhaustive]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        super::Labels::Latin.parse(text).ok_or(ParseCellError)
    }
}
