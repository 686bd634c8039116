//! Why a transcript is refused.

use super::MAX_TRANSCRIPT_SHOTS;
use crate::record::{Fault, Name, ReadError};
use crate::rules::{Cell, Labels, Mark, Outcome, Rules, Seat};

/// The first line of a transcript that can't be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct TranscriptError {
    /// The line, from 1.
    pub line: usize,
    /// The move, from 1, if one was read but can't be played.
    pub number: Option<usize>,
    /// The player who made that move, gave the answer or laid the fleet.
    pub player: Option<(Seat, Name)>,
    /// The column letters that the transcript is written in, where the fault names a cell.
    pub labels: Labels,
    /// The rules of the game, where the fault is against them.
    pub rules: Option<Rules>,
    /// What is wrong.
    pub fault: TranscriptFault,
}

impl TranscriptError {
    /// An error in reading, which is nobody's move.
    pub(super) fn new(line: usize, fault: TranscriptFault) -> Self {
        Self { line, number: None, player: None, labels: Labels::Latin, rules: None, fault }
    }
}

impl From<TranscriptError> for ReadError {
    fn from(error: TranscriptError) -> Self {
        Self::Transcript(Box::new(error))
    }
}

/// What a [`TranscriptError`] consists of. A `String` is the text as it is written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum TranscriptFault {
    #[error("there are neither players nor shots")]
    NoGame,
    #[error("{0:?} is not a cell, an answer or a name before a shot")]
    Unreadable(String),
    #[error("the answer {0:?} has no cell before it")]
    AnswerWithoutCell(String),
    #[error("{0:?} has its number first")]
    NumberFirst(String),
    #[error("{0:?} is off the field")]
    OffField(String),
    #[error("{0:?} has a letter that is both Latin and Russian, in a file that mixes the two")]
    MixedLetters(String),
    #[error("there is no preset named {0:?}")]
    UnknownRules(String),
    #[error("the rules {name} have {what}, which transcripts don't cover")]
    UncoveredRules { name: String, what: Uncovered },
    #[error("there are no column labels named {0:?}")]
    UnknownLabels(String),
    #[error("the labels {0} are too few for {1} columns")]
    TooFewLabels(String, usize),
    #[error("{0:?} is not a date")]
    UnreadableDate(String),
    #[error("{0:?} is given twice")]
    Repeated(String),
    #[error("the rules and the fleets belong in the head")]
    BelongsInHead,
    #[error("the name {0:?} is longer than 32 characters")]
    LongName(String),
    #[error("{0:?} is neither of the two players")]
    ThirdPlayer(String),
    #[error("it is the turn of {due}")]
    OutOfTurn { due: Name },
    #[error("{0} needs an answer, since the fleet is not given")]
    AnswerMissing(Cell),
    #[error("more than one ship could have sunk at {0}")]
    ShipNotNamed(Cell),
    #[error("no fleet could answer {} at {at}", said.word())]
    Impossible { at: Cell, said: Outcome },
    #[error("{at} is closed ({mark:?}), so it can't be answered {}", said.word())]
    HitAtClosedCell { at: Cell, mark: Mark, said: Outcome },
    #[error("there are more than {MAX_TRANSCRIPT_SHOTS} shots")]
    TooManyShots,
    /// A fault that a record can have too.
    #[error(transparent)]
    Broken(Fault),
}

/// What a rule set has that a transcript can't hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what it is")]
pub enum Uncovered {
    #[error("more than two players")]
    MorePlayers,
    #[error("volleys")]
    Volleys,
    #[error("mines")]
    Mines,
}
