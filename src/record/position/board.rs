//! A field whose rows have been found, and the step from its characters to a position.

use super::axis::{Axis, Heading, Label};
use super::line::Line;
use super::marks::{BLANK, Legend, Sign};
use super::{Drawing, Position, PositionWarning};
use crate::record::ReadError;
use crate::rules::{Cell, CellSet, Rules, ShipClass};

/// How many lines with text above or below the rows are searched for the columns' labels.
const HEADING_REACH: usize = 3;
/// No longer line is taken for the columns' labels.
const LONGEST_HEADING_BYTES: usize = 1000;

/// One row as it is drawn.
pub(super) struct Row {
    /// Its line in the file, from 1.
    pub line: usize,
    pub label: Option<Label>,
    /// The character in each cell, from the left.
    pub signs: Vec<char>,
}

/// Ten rows of ten characters, and the labels of the columns.
pub(super) struct Board {
    pub rows: Vec<Row>,
    pub across: Axis,
}

impl Board {
    /// The board of these rows of `text`, with the labels that stand over them, or else under them.
    pub(super) fn with_nearest_heading(rows: Vec<Row>, text: &str) -> Self {
        let lines: Vec<_> = text.lines().collect();
        let has_text = |line: &&&str| !line.trim().is_empty();
        let before = rows.first().map_or(0, |row| row.line - 1);
        let above = lines.iter().take(before).rev().filter(has_text).take(HEADING_REACH);
        let after = rows.last().map_or(0, |row| row.line);
        let below = lines.iter().skip(after).filter(has_text).take(HEADING_REACH);
        let heading = above
            .chain(below)
            .filter(|text| text.len() <= LONGEST_HEADING_BYTES)
            .find_map(|text| Heading::all_in(&Line::new(0, text)).pop());
        Self { rows, across: heading.map_or_else(Axis::unlabelled, |heading| heading.axis) }
    }

    /// How many cells have no character.
    pub(super) fn blanks(&self) -> usize {
        self.rows.iter().flat_map(|row| &row.signs).filter(|&&sign| sign == BLANK).count()
    }

    /// The position that the board shows.
    pub(super) fn read(&self) -> Result<Drawing, ReadError> {
        let down = self.down()?;
        let signs = self.signs(&down);
        let legend = Legend::of(&signs)?;
        let mut position = Position::default();
        for sign in &signs {
            position.mark(sign.cell, legend.meaning(sign.mark));
        }
        let has_any = |marks: &str| signs.iter().any(|sign| marks.contains(sign.mark));
        let mut warnings = Vec::new();
        if has_any("XХ") && has_any("xх") {
            warnings.push(PositionWarning::TwoKindsOfCross);
        }
        for sign in &signs {
            let guess = PositionWarning::Guessed(sign.mark, legend.meaning(sign.mark));
            if legend.is_a_guess(sign.mark) && !warnings.contains(&guess) {
                warnings.push(guess);
            }
        }
        Ok(Drawing { position, labels: self.across.letters.or(down.letters), warnings })
    }

    /// Each character with its cell. A cell keeps its name, whichever side the letters are on.
    fn signs(&self, down: &Axis) -> Vec<Sign> {
        let is_turned = down.letters.is_some() && self.across.letters.is_none();
        let mut signs = Vec::new();
        for (row, &y) in self.rows.iter().zip(&down.places) {
            for (&mark, &x) in row.signs.iter().zip(&self.across.places) {
                let cell = if is_turned { Cell::new(y, x) } else { Cell::new(x, y) };
                if let Some(cell) = cell {
                    signs.push(Sign { cell, mark, line: row.line });
                }
            }
        }
        signs
    }

    /// The labels of the rows.
    fn down(&self) -> Result<Axis, ReadError> {
        let labels: Vec<_> = self.rows.iter().filter_map(|row| row.label).collect();
        if labels.is_empty() {
            return Ok(Axis::unlabelled());
        }
        Axis::of(&labels).ok_or_else(|| self.label_fault())
    }

    /// What is wrong with the labels of the rows, given that something is.
    fn label_fault(&self) -> ReadError {
        let is_from_one = self.rows.first().is_some_and(|row| row.label == Some(Label::Number(1)));
        let mut written = Vec::new();
        for (row, expected) in self.rows.iter().zip(1..) {
            match row.label {
                Some(Label::Number(found)) if is_from_one && found != expected => {
                    return ReadError::RowNumber { line: row.line, found, expected };
                }
                Some(Label::Number(number)) => written.push(number.to_string()),
                Some(Label::Letter(letter)) => written.push(letter.to_string()),
                None => {}
            }
        }
        ReadError::RowLabels { found: written.join(" ") }
    }
}

/// Marks as killed each run of hits that is a whole ship and can't be part of a longer one.
pub(super) fn kill_what_cannot_grow(position: &mut Position) {
    let rules = Rules::classic();
    // Each kill takes a ship and its halo away, which may leave another run no room.
    while let Some(wreck) = next_wreck(&rules, position) {
        position.wounded = position.wounded - wreck;
        position.killed |= wreck;
    }
}

fn next_wreck(rules: &Rules, position: &Position) -> Option<CellSet> {
    let wrecks = position.killed.groups();
    let is_afloat = |class: &&ShipClass| {
        wrecks.iter().filter(|wreck| class.has_shape(wreck)).count() < class.count
    };
    let afloat: Vec<_> = rules.classes().iter().filter(is_afloat).collect();
    position.wounded.groups().into_iter().find(|run| {
        afloat.iter().any(|class| class.has_shape(run))
            && fits(rules, position, run)
            && !afloat.iter().any(|class| can_grow_into(rules, position, run, class))
    })
}

/// Whether a run of hits can be part of a ship of this class that has a cell unhit.
fn can_grow_into(rules: &Rules, position: &Position, run: &CellSet, class: &ShipClass) -> bool {
    class.shapes.iter().any(|shape| {
        rules.field().iter().filter_map(|corner| shape.at(corner)).any(|ship| {
            ship.covers(run) && !position.wounded.covers(&ship) && fits(rules, position, &ship)
        })
    })
}

/// Whether a ship can lie here: off the water, and touching no hit that is not its own.
fn fits(rules: &Rules, position: &Position, ship: &CellSet) -> bool {
    let other_hits = (position.wounded - *ship) | position.killed;
    (rules.field() - position.water).covers(ship) && !ship.grown_all_round().meets(&other_hits)
}
