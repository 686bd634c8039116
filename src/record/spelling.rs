//! The ways in which people write a cell or a ship in a record, in either alphabet.
//!
//! Typed input and the bot protocol keep to the stricter [`Labels`], since
//! there a space or a comma parts one ship from the next.

use super::ReadError;
use crate::rules::keyword::is_dash;
use crate::rules::{Cell, CellSet, Labels};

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

/// How one record's letters are read: by its labels, and else by their place in A to Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Alphabet {
    labels: Labels,
}

impl Alphabet {
    /// The alphabet of a record with this `labels` key, a field of this width and these cells.
    pub(super) fn new(
        named: Option<Labels>,
        width: usize,
        cells: &[&mut String],
    ) -> Result<Self, ReadError> {
        let letters = || cells.iter().flat_map(|text| text.chars()).filter(|c| c.is_alphabetic());
        let labels = match named {
            None | Some(Labels::Latin) => Labels::russian_with(letters()),
            Some(own @ Labels::Own(_)) if own.for_width(width) != own => {
                return Err(ReadError::TooFewLabels { labels: own.to_string(), width });
            }
            Some(labels) => labels.for_width(width),
        };
        // Cells that have a letter which the labels lack, and none that is theirs alone, are in A to Z.
        let by_place = |letter| Labels::Latin.column(letter).is_some_and(|col| col < width);
        let is_by_place =
            letters().all(by_place) && letters().any(|letter| labels.column(letter).is_none());
        Ok(Self { labels: if is_by_place { Labels::Latin } else { labels } })
    }

    /// Reads a piece or a cell that has a JSON string to itself, and so may be spelt more freely.
    pub(super) fn piece_in_any_spelling(self, text: &str) -> Option<CellSet> {
        let column = |letter| self.labels.typed_column(letter);
        self.labels.parse_typed_piece(text).or_else(|| read_piece(text, column))
    }

    /// Refuses a letter of the file's rarer alphabet that looks like one of the other: a Russian В
    /// among Latin cells may be the third column, or a B typed in the wrong layout.
    /// Gives the labels that most of the cells are written in.
    pub(super) fn check_unmixed(self, cells: &[&mut String]) -> Result<Labels, ReadError> {
        let letters = || cells.iter().flat_map(|text| text.chars()).filter(|c| c.is_alphabetic());
        let mostly_latin = letters().filter(char::is_ascii).count() * 2 >= letters().count();
        let is_stray = |c: char| c.is_ascii() != mostly_latin && Labels::look_alike(c).is_some();
        match cells.iter().find(|text| text.chars().any(is_stray)) {
            Some(text) => Err(ReadError::MixedLetters { text: text.trim().into() }),
            None if mostly_latin && !self.labels.is_latin() => Ok(Labels::Latin),
            None => Ok(self.labels),
        }
    }
}

/// Whether a cell that is stored in A to Z would be another cell if it were read by these labels.
pub(super) fn would_misread(labels: Labels, width: usize) -> bool {
    let mut stored = Labels::Latin.letters().take(width).enumerate();
    stored.any(|(col, letter)| labels.typed_column(letter) != Some(col))
}
