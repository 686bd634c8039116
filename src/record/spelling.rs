//! The other ways in which people write a cell or a ship in a record.
//!
//! Typed input and the bot protocol keep to the stricter [`Labels`](crate::rules::Labels), since
//! there a space or a comma parts one ship from the next.

use crate::rules::keyword::is_dash;
use crate::rules::{Cell, CellSet};

/// A letter or a number, as a place counted from 0.
#[derive(Clone, Copy)]
enum Part {
    Column(usize),
    Row(usize),
}

/// Reads `5B`, `A1 D1`, `A1:D1`, `J1-4`, `A-D1` or a list of cells. `column` reads a letter.
pub(super) fn read_piece(text: &str, column: impl Fn(char) -> Option<usize>) -> Option<CellSet> {
    use Part::{Column, Row};

    let parts = parts(text, column)?;
    let is_range = text.contains(is_range_sign) || text.contains("..");
    let range = |first: Option<Cell>, last: Option<Cell>| Some(CellSet::rectangle(first?, last?));
    match parts[..] {
        [Column(col), Row(first), Row(last)] | [Row(first), Row(last), Column(col)] if is_range => {
            range(Cell::new(col, first), Cell::new(col, last))
        }
        [Column(first), Column(last), Row(row)] | [Row(row), Column(first), Column(last)]
            if is_range =>
        {
            range(Cell::new(first, row), Cell::new(last, row))
        }
        _ => {
            let cells = parts.chunks(2).map(|pair| match *pair {
                [Column(col), Row(row)] | [Row(row), Column(col)] => Cell::new(col, row),
                _ => None,
            });
            listed(&cells.collect::<Option<Vec<_>>>()?, is_range)
        }
    }
}

/// The piece that a list of cells names. Two cells in one line are its ends.
fn listed(cells: &[Cell], is_range: bool) -> Option<CellSet> {
    let piece: CellSet = cells.iter().copied().collect();
    match *cells {
        // A cell that is named twice is probably a typo, so the piece is not guessed at.
        _ if piece.is_empty() || piece.len() != cells.len() => None,
        [first, last] if is_range || first.col() == last.col() || first.row() == last.row() => {
            Some(CellSet::rectangle(first, last))
        }
        _ => Some(piece),
    }
}

fn is_range_sign(c: char) -> bool {
    is_dash(c) || c == ':' || c == '…'
}

/// The letters and numbers of a text that has nothing else but punctuation.
fn parts(text: &str, column: impl Fn(char) -> Option<usize>) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        if c.is_ascii_digit() {
            length = rest.bytes().take_while(u8::is_ascii_digit).count();
            parts.push(Part::Row(rest[..length].parse::<usize>().ok()?.checked_sub(1)?));
        } else if !(c.is_whitespace() || is_range_sign(c) || ",;./()[]".contains(c)) {
            parts.push(Part::Column(column(c)?));
        }
        rest = &rest[length..];
    }
    Some(parts)
}
