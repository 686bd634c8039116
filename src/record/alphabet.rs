//! Which column each letter of a record stands for.

use super::{ReadError, spelling};
use crate::rules::{CellSet, Labels};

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
        self.labels.parse_typed_piece(text).or_else(|| spelling::read_piece(text, column))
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
