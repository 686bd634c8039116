//! Why a file can't be read.

use crate::rules::{RulesError, Seat};

/// Why a file can't be read. Lines and columns count from 1, seats from 0.
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert!(matches!(Record::read(b""), Err(ReadError::Empty)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ReadError {
    #[error("the file is larger than 1 MiB")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("line {line} is not in UTF-8, or in UTF-16 with its mark")]
    Encoding { line: usize },
    #[error("line {line}, column {column}, at `{path}`: {fault}")]
    Json { line: usize, column: usize, path: String, fault: JsonFault },
    #[error("the file's format is not {expected}")]
    WrongFormat { expected: &'static str },
    #[error("version {0} is later than this program reads")]
    LaterVersion(usize),
    #[error("the text under `sealed` has been changed")]
    BrokenSeal,
    #[error("there is no preset named {0:?}")]
    UnknownPreset(String),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Transcript(Box<super::TranscriptError>),
    #[error("the rules need {expected} players, but the record has {found}")]
    PlayerCount { found: usize, expected: usize },
    #[error("the first move goes to seat {0}, and there is none")]
    FirstSeat(Seat),
    #[error("the name of seat {0} must have 1 to 32 characters")]
    NameLength(Seat),
    #[error("{text:?} has a letter that is both Latin and Russian, in a file that mixes the two")]
    MixedLetters { text: String },
    #[error("the labels {labels} are too few for {width} columns")]
    TooFewLabels { labels: String, width: usize },
    #[error("line {line}: {mark:?} is not one of . o x #")]
    UnknownMark { line: usize, mark: char },
    #[error("line {line} has {found} marks, not 10")]
    RowLength { line: usize, found: usize },
    #[error("line {line} is numbered {found}, but is row {expected}")]
    RowNumber { line: usize, found: usize, expected: usize },
    #[error("the position has {0} rows, not 10")]
    RowCount(usize),
    #[error("the rows are labelled {found}, which are not ten numbers or letters in a row")]
    RowLabels { found: String },
    #[error("the marks {found:?} have no one clear reading; . o x # always do")]
    UnclearMarks { found: Vec<char> },
    #[error("there is more than one field")]
    SeveralFields,
    #[error("line {line}: the cell {text:?} holds more than one mark")]
    NotOneMark { line: usize, text: String },
}

/// What is wrong at one place of a JSON file. A bare `String` is the parser's English account.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum JsonFault {
    #[error("the file ends too soon")]
    Truncated,
    #[error("JSON needs straight quotes, and these are curly")]
    CurlyQuotes,
    #[error("the fence of a code block is not JSON")]
    CodeFence,
    #[error("{0}")]
    Syntax(String),
    #[error("the key `{key}` is missing")]
    MissingKey { key: String },
    #[error("the key `{key}` is given twice")]
    RepeatedKey { key: String },
    #[error("`{word}` is not one of {}", known.join(", "))]
    UnknownWord { word: String, known: Vec<String> },
    #[error("{0}")]
    WrongValue(String),
}
