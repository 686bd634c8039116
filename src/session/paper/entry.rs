//! One thing that was entered in a game on paper, and its form in a record.

use serde::{Deserialize, Serialize};

use super::call::Call;
use crate::rules::{Announcement, Cell, Event, Labels, Move, Outcome, Seat};

/// What a player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// One shot at a fleet on paper, with its answer.
    Called(Call),
    /// One shot at a fleet that is known here, and so answers for itself.
    Shot(Cell),
    /// A penalty or a resignation.
    Other(Move),
}

/// A step, with the seat that took it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jotting {
    pub by: Seat,
    pub step: Step,
}

impl Jotting {
    /// The entries that lead to an announcement, one for each of its shots.
    pub fn of(announcement: &Announcement, is_on_paper: impl Fn(Seat) -> bool) -> Vec<Self> {
        let event = &announcement.event;
        let steps = match *event {
            Event::Wasted(target, at) if is_on_paper(target) => {
                vec![Step::Called(Call::new(at, Outcome::Miss))]
            }
            _ if event.target().is_none() => vec![Step::Other(event.to_move())],
            _ if event.target().is_some_and(is_on_paper) => {
                event.shots().iter().map(|shot| Step::Called(Call::of(shot))).collect()
            }
            _ => event.cells().into_iter().map(Step::Shot).collect(),
        };
        steps.into_iter().map(|step| Self { by: announcement.by, step }).collect()
    }

    /// The shot and its answer, if it is one at a fleet on paper.
    pub fn call(&self) -> Option<Call> {
        if let Step::Called(call) = self.step { Some(call) } else { None }
    }

    /// The cell that was fired at, if any was.
    pub fn cell(&self) -> Option<Cell> {
        match self.step {
            Step::Called(Call { at, .. }) | Step::Shot(at) => Some(at),
            Step::Other(_) => None,
        }
    }
}

/// An entry that has no place among a record's moves yet. Its keys are those of a move.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredEntry {
    by: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sunk: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skip: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resign: Option<bool>,
}

impl StoredEntry {
    pub fn new(entry: &Jotting) -> Self {
        let at = entry.cell().map(|cell| cell.to_string());
        let mut stored = Self { by: entry.by, at, ..Self::default() };
        match entry.step {
            Step::Called(call) => {
                stored.result = Some(call.outcome.word().into());
                stored.sunk = call.ship.map(|cells| Labels::Latin.piece(&cells));
            }
            Step::Shot(_) => {}
            Step::Other(Move::Reveal(cell)) => stored.reveal = Some(cell.to_string()),
            Step::Other(Move::Skip) => stored.skip = Some(true),
            Step::Other(_) => stored.resign = Some(true),
        }
        stored
    }

    /// The entry, unless someone has edited this into nonsense.
    pub fn read(&self) -> Option<Jotting> {
        let step = match self {
            Self { at: Some(at), result: Some(word), sunk, .. } => Step::Called(Call {
                at: at.parse().ok()?,
                outcome: Outcome::from_word(word)?,
                ship: sunk.as_deref().and_then(|text| Labels::Latin.parse_piece(text)),
            }),
            Self { at: Some(at), .. } => Step::Shot(at.parse().ok()?),
            Self { reveal: Some(cell), .. } => Step::Other(Move::Reveal(cell.parse().ok()?)),
            Self { skip: Some(true), .. } => Step::Other(Move::Skip),
            Self { resign: Some(true), .. } => Step::Other(Move::Resign),
            _ => return None,
        };
        Some(Jotting { by: self.by, step })
    }
}
