//! What a game on paper refuses, and why.

use super::notebook::SEATS;
use super::{Call, Suspect};
use crate::rules::{Cell, CellSet, FleetError, Lie, Rules, Seat};
use crate::session::InputError;

/// Why some rules can't be played on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotForPaper {
    MoreThanTwoPlayers,
    /// Only the number of hits in a volley is told.
    CountedVolleys,
}

impl NotForPaper {
    /// What stands in the way of these rules, if anything does.
    pub fn of(rules: &Rules) -> Option<Self> {
        if rules.seats() != SEATS {
            Some(Self::MoreThanTwoPlayers)
        } else if rules.tells_only_counts() {
            Some(Self::CountedVolleys)
        } else {
            None
        }
    }
}

/// Why an entry in a game on paper was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaperError {
    /// "Killed" could mean any of these ships. The same call with one of them will be taken.
    WhichShip(Vec<CellSet>),
    /// No fleet could give this answer after the others about that seat's field.
    Impossible {
        field: Seat,
        call: Call,
        suspects: Vec<Suspect>,
    },
    /// With the correction, no fleet could give this answer.
    Conflict(Call),
    /// No answer was given about this cell, so none can be corrected.
    NotAnswered(Cell),
    NothingToUndo,
    /// A fleet has been shown, so the result stands.
    OverForGood,
    /// The game has [`MOST_WASTED_SHOTS`](super::MOST_WASTED_SHOTS) already.
    TooManyWasted,
    /// The fleet is known, and gives this answer instead.
    Contradicted(Call),
    /// The fleet that was typed in is against the rules.
    IllegalFleet(Rules, FleetError),
    /// The fleet that was typed in contradicts an answer.
    FalseAnswer(Lie),
}

impl From<PaperError> for InputError {
    fn from(error: PaperError) -> Self {
        Self::Paper(Box::new(error))
    }
}
