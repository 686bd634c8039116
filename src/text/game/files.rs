//! Why a file can't be read.

use std::io;

use super::faults::excerpt;
use crate::record::{
    Fault, JsonFault, MAX_TRANSCRIPT_SHOTS, ReadError, TranscriptError, TranscriptFault, Uncovered,
};
use crate::rules::{Labels, Mark, Rules, RulesError};
use crate::text::Locale;

impl Locale {
    /// A system error. The common kinds are translated, and the rest keep the system's words.
    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => t!(self, "io-not-found"),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                t!(self, "io-denied")
            }
            io::ErrorKind::IsADirectory => t!(self, "io-folder"),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
                t!(self, "io-not-folder")
            }
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => t!(self, "io-full"),
            _ => error.to_string(),
        }
    }

    /// Why a record, a rule file or a position can't be read.
    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::TooLarge => t!(self, "read-too-large"),
            ReadError::Empty => t!(self, "read-empty"),
            ReadError::Encoding { line } => t!(self, "read-encoding", line = line),
            ReadError::Json { line, column, path, fault } => {
                let key = if path.is_empty() { "read-json" } else { "read-json-at" };
                let cause = self.json_fault(fault);
                t!(self, key, line = line, column = column, path = excerpt(path), cause = cause)
            }
            ReadError::WrongFormat { expected } => {
                t!(self, "read-wrong-format", expected = expected)
            }
            ReadError::LaterVersion(version) => t!(self, "read-later-version", version = version),
            ReadError::BrokenSeal => t!(self, "read-broken-seal"),
            ReadError::UnknownPreset(name) => {
                let known = self.list(Rules::preset_names());
                t!(self, "read-unknown-preset", name = excerpt(name), known = known)
            }
            ReadError::Rules(error) => self.rules_error(error),
            ReadError::Transcript(error) => self.transcript_error(error),
            ReadError::PlayerCount { found, expected } => {
                t!(self, "read-player-count", found = found, expected = expected)
            }
            ReadError::FirstSeat(seat) => t!(self, "read-first-seat", seat = seat.0),
            ReadError::NameLength(seat) => t!(self, "read-name-length", seat = seat.0),
            ReadError::MixedLetters { text } => {
                t!(self, "read-mixed-letters", text = excerpt(text))
            }
            ReadError::TooFewLabels { labels, width } => {
                t!(self, "read-too-few-labels", labels = labels, width = width)
            }
            ReadError::UnknownMark { line, mark } => {
                t!(self, "read-unknown-mark", line = line, mark = mark.to_string())
            }
            ReadError::RowLength { line, found } => {
                t!(self, "read-row-length", line = line, found = found)
            }
            ReadError::RowNumber { line, found, expected } => {
                t!(self, "read-row-number", line = line, found = found, expected = expected)
            }
            ReadError::RowCount(0) => t!(self, "read-no-field"),
            ReadError::RowCount(found) => t!(self, "read-row-count", found = found),
            ReadError::RowLabels { found } => t!(self, "read-row-labels", found = found),
            ReadError::UnclearMarks { found } => {
                t!(self, "read-unclear-marks", found = self.drawn_marks(found))
            }
            ReadError::NotOneMark { line, text } => {
                t!(self, "read-not-one-mark", line = line, text = excerpt(text))
            }
            ReadError::SeveralFields => t!(self, "read-several-fields"),
        }
    }

    /// The marks of a drawing, with a word for the blank.
    fn drawn_marks(self, marks: &[char]) -> String {
        let name = |&mark: &char| match mark {
            ' ' => t!(self, "read-blank-mark"),
            _ => mark.to_string(),
        };
        excerpt(&marks.iter().map(name).collect::<Vec<_>>().join(" "))
    }

    fn json_fault(self, fault: &JsonFault) -> String {
        match fault {
            JsonFault::Truncated => t!(self, "json-truncated"),
            JsonFault::CurlyQuotes => t!(self, "json-curly-quotes"),
            JsonFault::CodeFence => t!(self, "json-code-fence"),
            JsonFault::Syntax(detail) => t!(self, "json-syntax", detail = excerpt(detail)),
            JsonFault::MissingKey { key } => t!(self, "json-missing-key", key = key),
            JsonFault::RepeatedKey { key } => t!(self, "json-repeated-key", key = key),
            JsonFault::UnknownWord { word, known } => {
                t!(self, "json-unknown-word", word = excerpt(word), known = self.list(known))
            }
            other => t!(self, "json-wrong-value", detail = excerpt(&other.to_string())),
        }
    }

    fn rules_error(self, error: &RulesError) -> String {
        match error {
            RulesError::OutOfRange { key, value, min, max } => {
                t!(self, "rules-out-of-range", key = key, value = value, min = min, max = max)
            }
            RulesError::NameLength { key, max } => {
                t!(self, "rules-name-length", key = key, max = max)
            }
            RulesError::TooManyPieces { count, max } => {
                t!(self, "rules-too-many-pieces", count = count, max = max)
            }
            RulesError::NoShips => t!(self, "rules-no-ships"),
            RulesError::NoSize { key } => t!(self, "rules-no-size", key = key),
            RulesError::BadDrawing { key } => t!(self, "rules-bad-drawing", key = key),
            RulesError::SizeDiffers { key, size, drawn } => {
                t!(self, "rules-size-differs", key = key, size = size, drawn = drawn)
            }
            RulesError::ShipTooLarge { key } => t!(self, "rules-ship-too-large", key = key),
            RulesError::Needs { key, needs } => t!(self, "rules-needs", key = key, needs = needs),
            RulesError::Conflict { key, other } => {
                t!(self, "rules-conflict", key = key, other = other)
            }
            RulesError::BadTeams => t!(self, "rules-bad-teams"),
        }
    }

    /// The line and the cause, with cells named as the transcript names them.
    pub fn transcript_error(self, error: &TranscriptError) -> String {
        let mut cause = Self { labels: error.labels, ..self }.transcript_cause(error);
        if let TranscriptFault::Broken(Fault::Fleet(_)) = error.fault
            && let Some((_, name)) = &error.player
        {
            cause = t!(self, "violation-fleet", name = name, cause = cause);
        }
        t!(self, "transcript-line", line = error.line, cause = cause)
    }

    fn transcript_cause(self, error: &TranscriptError) -> String {
        let name = error.player.as_ref().map(|(_, name)| name.to_string()).unwrap_or_default();
        let about = |key: &str, text: &str| t!(self, key, text = excerpt(text));
        let about_answer = |key: &str, at, said| {
            t!(self, key, name = name, cell = self.cell(at), said = self.outcome(said))
        };
        let is_covered =
            |name: &&str| Rules::preset(name).is_some_and(|rules| Uncovered::of(&rules).is_none());
        let known = self.list(Rules::preset_names().filter(is_covered));
        match &error.fault {
            TranscriptFault::NoGame => t!(self, "transcript-no-game"),
            TranscriptFault::Unreadable(text) => about("transcript-unreadable", text),
            TranscriptFault::AnswerWithoutCell(text) => about("transcript-no-cell", text),
            TranscriptFault::NumberFirst(text) => about("transcript-number-first", text),
            TranscriptFault::OffField(text) => about("transcript-off-field", text),
            TranscriptFault::MixedLetters(text) => about("transcript-mixed-letters", text),
            TranscriptFault::UnknownRules(text) => {
                t!(self, "transcript-unknown-rules", text = excerpt(text), known = known)
            }
            TranscriptFault::UncoveredRules { name, what } => {
                let what = self.uncovered(*what);
                t!(self, "transcript-uncovered", name = name, what = what, known = known)
            }
            TranscriptFault::UnknownLabels(text) => {
                let known = self.list(Labels::ALL.iter().map(|labels| labels.word()));
                t!(self, "transcript-unknown-labels", text = excerpt(text), known = known)
            }
            TranscriptFault::TooFewLabels(labels, width) => {
                t!(self, "read-too-few-labels", labels = labels, width = width)
            }
            TranscriptFault::UnreadableDate(text) => about("transcript-date", text),
            TranscriptFault::Repeated(text) => about("transcript-repeated", text),
            TranscriptFault::BelongsInHead => t!(self, "transcript-belongs-in-head"),
            TranscriptFault::LongName(text) => about("transcript-long-name", text),
            TranscriptFault::ThirdPlayer(text) => about("transcript-third-player", text),
            TranscriptFault::OutOfTurn { due } => {
                t!(self, "transcript-out-of-turn", name = name, due = due)
            }
            TranscriptFault::AnswerMissing(at) => {
                t!(self, "transcript-answer-missing", name = name, cell = self.cell(*at))
            }
            TranscriptFault::ShipNotNamed(at) => {
                t!(self, "transcript-ship-not-named", cell = self.cell(*at))
            }
            TranscriptFault::Impossible { at, said } => {
                about_answer("transcript-impossible", *at, *said)
            }
            TranscriptFault::HitAtClosedCell { at, mark: Mark::Halo, said } => {
                about_answer("transcript-hit-in-halo", *at, *said)
            }
            TranscriptFault::HitAtClosedCell { at, said, .. } => {
                about_answer("transcript-hit-again", *at, *said)
            }
            TranscriptFault::TooManyShots => {
                t!(self, "transcript-too-many-shots", most = MAX_TRANSCRIPT_SHOTS)
            }
            TranscriptFault::Broken(Fault::Fleet(fault)) => {
                self.fleet_error(&error.rules.clone().unwrap_or_else(Rules::classic), fault)
            }
            TranscriptFault::Broken(Fault::Refused(refusal)) => self.refusal(refusal),
            TranscriptFault::Broken(Fault::FalseAnswer { at, said, truth }) => {
                let cause = self.false_answer(*at, &self.outcome(*said), &self.outcome(*truth));
                t!(self, "violation-fleet", name = name, cause = cause)
            }
            other => other.to_string(),
        }
    }

    pub(in crate::text) fn uncovered(self, what: Uncovered) -> String {
        let key = match what {
            Uncovered::MorePlayers => "uncovered-more-players",
            Uncovered::Volleys => "uncovered-volleys",
            Uncovered::Mines => "uncovered-mines",
        };
        t!(self, key)
    }
}
