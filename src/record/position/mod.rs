//! Reading a position that someone drew as text.

use super::{ReadError, encoding};
use crate::rules::{Cell, CellSet};

const SIDE: usize = 10;

/// A classic reconnaissance field as someone drew it: ten rows of `.`, `o`, `x` and `#`.
///
/// ```
/// let drawing = format!("x.o.......\n{}", "..........\n".repeat(9));
/// let position = seabattle::record::Position::read(drawing.as_bytes())?;
/// assert_eq!((position.wounded.len(), position.water.len()), (1, 1));
/// # Ok::<(), seabattle::record::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The cells marked `o`.
    pub water: CellSet,
    /// The cells marked `x`.
    pub wounded: CellSet,
    /// The cells marked `#`.
    pub killed: CellSet,
}

/// What one character of a drawing says about its cell.
#[derive(Clone, Copy, PartialEq)]
enum PositionMark {
    Unknown,
    Water,
    Wounded,
    Killed,
}

impl PositionMark {
    fn of(c: char) -> Option<Self> {
        match c {
            '.' | '·' => Some(Self::Unknown),
            'o' | 'O' | 'о' | 'О' => Some(Self::Water),
            'x' | 'X' | 'х' | 'Х' | '×' => Some(Self::Wounded),
            '#' => Some(Self::Killed),
            _ => None,
        }
    }
}

/// A line of the file, without its spacing, frame and row numbers.
struct PositionRow {
    line: usize,
    number: Option<usize>,
    signs: Vec<char>,
}

impl PositionRow {
    fn new(line: usize, text: &str) -> Self {
        let is_filler = |c: char| {
            c.is_whitespace() || "|,;\"\u{200b}\u{feff}".contains(c) || ('─'..='╬').contains(&c)
        };
        let text = text.replace('…', "...").replace(is_filler, "");
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse().ok();
        let mut signs: Vec<char> = match number {
            Some(_) => rest.strip_suffix(digits).unwrap_or(rest).chars().collect(),
            None => rest.chars().collect(),
        };
        // "1." and "1)" number a row as well as "1" does.
        if number.is_some() && signs.len() == SIDE + 1 && ".):".contains(signs[0]) {
            signs.remove(0);
        }
        Self { line, number, signs }
    }

    /// Whether the line is mostly marks. A mistyped row still is, unlike a title or column letters.
    fn is_field_row(&self) -> bool {
        let marks = self.signs.iter().filter(|&&sign| PositionMark::of(sign).is_some()).count();
        marks >= SIDE / 2 && marks * 3 >= self.signs.len() * 2
    }

    /// The row's ten marks. If it has a number, that must be `expected`.
    fn marks(&self, expected: usize) -> Result<Vec<PositionMark>, ReadError> {
        let line = self.line;
        let mark = |&mark| PositionMark::of(mark).ok_or(ReadError::UnknownMark { line, mark });
        let marks: Vec<_> = self.signs.iter().map(mark).collect::<Result<_, _>>()?;
        match self.number {
            _ if marks.len() != SIDE => Err(ReadError::RowLength { line, found: marks.len() }),
            Some(found) if found != expected => Err(ReadError::RowNumber { line, found, expected }),
            _ => Ok(marks),
        }
    }
}

/// The lines of a drawing that are rows of the field, from the top.
fn field_rows(text: &str) -> Vec<PositionRow> {
    let lines = text.lines().enumerate().map(|(index, text)| PositionRow::new(index + 1, text));
    let (mut rows, others): (Vec<_>, Vec<_>) = lines.partition(PositionRow::is_field_row);
    if rows.len() < SIDE
        && let (Some(first), Some(last)) = (rows.first(), rows.last())
    {
        // Rows are missing, so any line between the others is taken for a badly typed row.
        let span = first.line..last.line;
        let is_between = |row: &PositionRow| span.contains(&row.line) && !row.signs.is_empty();
        rows.extend(others.into_iter().filter(is_between));
        rows.sort_by_key(|row| row.line);
    }
    rows
}

impl Position {
    /// Reads a position, with or without a title, labels, a frame and spaces between the marks.
    ///
    /// # Errors
    ///
    /// The file is not text, or doesn't hold ten rows of ten known marks, numbered in order.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = encoding::decode(bytes)?;
        let rows = field_rows(&text);
        let mut position = Self::default();
        for (index, row) in rows.iter().enumerate() {
            let cells = (0..SIDE).filter_map(|col| Cell::new(col, index));
            for (cell, mark) in cells.zip(row.marks(index + 1)?) {
                match mark {
                    PositionMark::Unknown => {}
                    PositionMark::Water => position.water.insert(cell),
                    PositionMark::Wounded => position.wounded.insert(cell),
                    PositionMark::Killed => position.killed.insert(cell),
                }
            }
        }
        if rows.len() == SIDE { Ok(position) } else { Err(ReadError::RowCount(rows.len())) }
    }
}
