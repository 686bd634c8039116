//! Which column a letter stands for, in a file that may mix two alphabets.

use super::TranscriptFault;
use super::head::Settings;
use super::line::{Line, WrittenCell};
use crate::rules::{Cell, Labels};

/// How one transcript's cells are read.
#[derive(Clone, Copy)]
pub(super) struct Letters {
    /// The labels that most of the cells are written in.
    usual: Labels,
    /// Those of the other alphabet.
    other: Labels,
    /// Whether the letters of the other alphabet are few, and all look like usual ones. They were
    /// then typed for their looks, in the wrong keyboard layout.
    strays_go_by_looks: bool,
    width: usize,
    height: usize,
}

impl Letters {
    pub(super) fn of(lines: &[Line], settings: &Settings) -> Self {
        let (width, height) = (settings.rules.width(), settings.rules.height());
        let mut counts = std::collections::BTreeMap::new();
        for cell in lines.iter().flat_map(Line::cells) {
            *counts.entry(cell.letter).or_insert(0_usize) += 1;
        }
        let (russian, latin) = match settings.labels.map(|labels| labels.for_width(width)) {
            Some(own @ Labels::Own(_)) if own.is_latin() => (Labels::Latin, own),
            Some(labels) if labels != Labels::Latin => (labels, Labels::Latin),
            _ => (Labels::russian_with(counts.keys().copied()), Labels::Latin),
        };
        let written_in = |labels: Labels| {
            let on_field = move |letter: char| labels.column(letter).is_some_and(|col| col < width);
            counts.iter().filter(move |&(&letter, _)| on_field(letter))
        };
        let count = |labels| written_in(labels).map(|(_, count)| count).sum::<usize>();
        let is_russian = !russian.is_latin() && count(russian) > count(latin);
        let (usual, other) = if is_russian { (russian, latin) } else { (latin, russian) };
        let strays_go_by_looks = count(other) * 2 <= count(usual)
            && written_in(other).all(|(&letter, _)| has_a_double(letter));
        Self { usual, other, strays_go_by_looks, width, height }
    }

    /// The labels that most of the cells are written in.
    pub(super) fn labels(self) -> Labels {
        self.usual
    }

    /// The cell of the field that is meant.
    pub(super) fn cell(self, written: WrittenCell) -> Result<Cell, TranscriptFault> {
        let row =
            written.digits.parse::<usize>().ok().filter(|row| (1..=self.height).contains(row));
        let cell = self.column(written)?.zip(row).and_then(|(col, row)| Cell::new(col, row - 1));
        cell.ok_or_else(|| TranscriptFault::OffField(written.text.into()))
    }

    fn column(self, written: WrittenCell) -> Result<Option<usize>, TranscriptFault> {
        let column = |labels: Labels, letter| labels.column(letter).filter(|&col| col < self.width);
        if let Some(col) = column(self.usual, written.letter) {
            return Ok(Some(col));
        }
        let as_typed = column(self.other, written.letter);
        let by_looks =
            Labels::look_alike(written.letter).and_then(|alike| column(self.usual, alike));
        if as_typed.is_some()
            && by_looks.is_some()
            && as_typed != by_looks
            && !self.strays_go_by_looks
        {
            return Err(TranscriptFault::MixedLetters(written.text.into()));
        }
        Ok(by_looks.or(as_typed))
    }
}

/// Whether the other alphabet has a letter that can't be told from this one.
fn has_a_double(letter: char) -> bool {
    // These look alike only as capitals.
    Labels::look_alike(letter).is_some() && !"bвhнmмtт".contains(letter)
}
