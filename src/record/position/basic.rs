//! The basic layout: ten rows of `.`, `o`, `x` and `#`, from the top, among any other lines.

use super::SIDE;
use super::board::Row;
use crate::record::ReadError;

fn is_basic_mark(sign: char) -> bool {
    ".·oOоОxXхХ×#".contains(sign)
}

/// A line of the file, without its spacing, frame and row numbers.
struct BareLine {
    line: usize,
    number: Option<usize>,
    signs: Vec<char>,
}

impl BareLine {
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
        let marks = self.signs.iter().filter(|&&sign| is_basic_mark(sign)).count();
        marks >= SIDE / 2 && marks * 3 >= self.signs.len() * 2
    }

    /// The row's ten marks. If it has a number, that must be `expected`.
    fn into_row(self, expected: usize) -> Result<Row, ReadError> {
        let Self { line, number, signs } = self;
        if let Some(&mark) = signs.iter().find(|&&sign| !is_basic_mark(sign)) {
            return Err(ReadError::UnknownMark { line, mark });
        }
        match number {
            _ if signs.len() != SIDE => Err(ReadError::RowLength { line, found: signs.len() }),
            Some(found) if found != expected => Err(ReadError::RowNumber { line, found, expected }),
            _ => Ok(Row { line, label: None, signs }),
        }
    }
}

/// The lines of a drawing that are rows of the field, from the top.
fn field_lines(text: &str) -> Vec<BareLine> {
    let lines = text.lines().enumerate().map(|(index, text)| BareLine::new(index + 1, text));
    let (mut rows, others): (Vec<_>, Vec<_>) = lines.partition(BareLine::is_field_row);
    if rows.len() < SIDE
        && let (Some(first), Some(last)) = (rows.first(), rows.last())
    {
        // Rows are missing, so any line between the others is taken for a badly typed row.
        let span = first.line..last.line;
        let is_between = |row: &BareLine| span.contains(&row.line) && !row.signs.is_empty();
        rows.extend(others.into_iter().filter(is_between));
        rows.sort_by_key(|row| row.line);
    }
    rows
}

/// The ten rows, or the first thing that keeps the text from being in this layout.
pub(super) fn rows(text: &str) -> Result<Vec<Row>, ReadError> {
    let mut rows = Vec::new();
    for (index, line) in field_lines(text).into_iter().enumerate() {
        rows.push(line.into_row(index + 1)?);
    }
    if rows.len() == SIDE { Ok(rows) } else { Err(ReadError::RowCount(rows.len())) }
}
