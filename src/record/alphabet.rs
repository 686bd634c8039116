//! Cells written with Latin or Russian column letters.

use super::{ReadError, spelling};
use crate::rules::{Cell, CellSet, Labels};

/// How one record's letters are read: Latin ones as themselves, Russian ones by its labels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Alphabet {
    russian: Labels,
}

impl Alphabet {
    /// The alphabet of a record with this `labels` key and a field of this width.
    pub(super) fn new(labels: Option<Labels>, width: usize) -> Self {
        let russian = match labels {
            None | Some(Labels::Latin) => Labels::Russian,
            Some(labels) => labels,
        };
        Self { russian: russian.for_width(width) }
    }

    /// Reads a piece's cells.
    pub(super) fn piece(self, text: &str) -> Option<CellSet> {
        Labels::parse_piece_with(text, &|letter| self.column(letter))
    }

    /// Reads a piece or a cell that has a JSON string to itself, and so may be spelt more freely.
    pub(super) fn piece_in_any_spelling(self, text: &str) -> Option<CellSet> {
        self.piece(text).or_else(|| spelling::read_piece(text, |letter| self.column(letter)))
    }

    fn column(self, letter: char) -> Option<usize> {
        Labels::Latin.column(letter).or_else(|| self.russian.column(letter))
    }

    /// Reads one cell.
    pub(super) fn cell(self, text: &str) -> Option<Cell> {
        Labels::Latin.parse(text).or_else(|| self.russian.parse(text))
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
            None => Ok(if mostly_latin { Labels::Latin } else { self.russian }),
        }
    }
}
