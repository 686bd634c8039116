//! Why a transcript is refused.

use super::Locale;
use super::game::excerpt;
use crate::record::{Fault, MAX_TRANSCRIPT_SHOTS, TranscriptError, TranscriptFault, Uncovered};
use crate::rules::{Labels, Mark, Rules};

impl Locale {
    /// The line and the cause, with cells named as the transcript names them.
    pub fn transcript_error(self, error: &TranscriptError) -> String {
        let cause = Self { labels: error.labels, ..self }.transcript_cause(error);
        let line = error.line;
        match (&error.fault, &error.player) {
            (TranscriptFault::Broken(Fault::Fleet(_)), Some((_, name))) => {
                let cause = t!(self, "violation-fleet", name = name, cause = cause);
                t!(self, "transcript-line", line = line, cause = cause)
            }
            _ => t!(self, "transcript-line", line = line, cause = cause),
        }
    }

    fn transcript_cause(self, error: &TranscriptError) -> String {
        let name = error.player.as_ref().map(|(_, name)| name.to_string()).unwrap_or_default();
        let about = |key: &str, text: &str| t!(self, key, text = excerpt(text));
        let about_answer = |key: &str, at, said| {
            t!(self, key, name = name, cell = self.cell(at), said = self.outcome(said))
        };
        let is_covered =
            |name: &&str| Rules::preset(name).is_some_and(|it| Uncovered::of(&it).is_none());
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
                let (cell, said, truth) =
                    (self.cell(*at), self.outcome(*said), self.outcome(*truth));
                let cause = t!(self, "false-answer", cell = cell, said = said, truth = truth);
                t!(self, "violation-fleet", name = name, cause = cause)
            }
            other => other.to_string(),
        }
    }

    fn uncovered(self, what: Uncovered) -> String {
        let key = match what {
            Uncovered::MorePlayers => "uncovered-more-players",
            Uncovered::Volleys => "uncovered-volleys",
            Uncovered::Mines => "uncovered-mines",
        };
        t!(self, key)
    }
}
