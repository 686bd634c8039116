//! What a game on paper has to say about an entry that it did not take.

use super::Locale;
use crate::rules::{CellSet, Outcome, Rules};
use crate::session::{Call, MOST_WASTED_SHOTS, NotForPaper, PaperError, Suspect};

/// How many of the answers that could be the slip are named.
const SUSPECTS_NAMED: usize = 4;

impl Locale {
    /// Why these rules can't be played on paper.
    pub fn not_for_paper(self, rules: &Rules, obstacle: NotForPaper) -> String {
        let key = match obstacle {
            NotForPaper::MoreThanTwoPlayers => "paper-not-for-many",
            NotForPaper::CountedVolleys => "paper-not-for-volleys",
        };
        t!(self, key, rules = self.rules_name(rules))
    }

    /// Such as "E5 miss".
    pub fn call(self, call: Call) -> String {
        format!("{} {}", self.cell(call.at), self.outcome(call.outcome))
    }

    pub fn paper_error(self, error: &PaperError) -> String {
        match error {
            PaperError::WhichShip(ships) => {
                t!(self, "paper-which-ship", ships = self.numbered_ships(ships))
            }
            PaperError::Impossible { call, suspects, .. } if suspects.is_empty() => {
                t!(self, "paper-impossible", call = self.call(*call))
            }
            PaperError::Impossible { call, suspects, .. } => {
                let suspects = self.suspects(suspects);
                t!(self, "paper-slip", call = self.call(*call), suspects = suspects)
            }
            PaperError::Conflict(call) => t!(self, "paper-conflict", call = self.call(*call)),
            PaperError::NotAnswered(at) => t!(self, "paper-not-answered", cell = self.cell(*at)),
            PaperError::Contradicted(truth) => {
                t!(self, "paper-contradicted", call = self.call(*truth))
            }
            PaperError::OverForGood => t!(self, "paper-over-for-good"),
            PaperError::TooManyWasted => {
                t!(self, "paper-too-many-wasted", most = MOST_WASTED_SHOTS)
            }
            PaperError::NothingToUndo => t!(self, "paper-nothing-to-undo"),
            PaperError::IllegalFleet(rules, error) => self.fleet_error(rules, error),
            PaperError::FalseAnswer(lie) => {
                t!(self, "paper-false-answer", number = lie.index + 1, cause = self.lie(lie))
            }
        }
    }

    fn numbered_ships(self, ships: &[CellSet]) -> String {
        let entry = |(index, cells): (usize, &CellSet)| {
            t!(self, "plain-target", number = index + 1, name = self.piece(cells))
        };
        self.list(ships.iter().enumerate().map(entry))
    }

    /// The latest few, and how many more there are.
    fn suspects(self, suspects: &[Suspect]) -> String {
        let mut named: Vec<_> =
            suspects.iter().take(SUSPECTS_NAMED).map(|suspect| self.suspect(suspect)).collect();
        if suspects.len() > SUSPECTS_NAMED {
            named.push(t!(self, "paper-more-suspects", count = suspects.len() - SUSPECTS_NAMED));
        }
        named.join("; ")
    }

    /// Such as "B1 miss, if it was wounded".
    pub fn suspect(self, suspect: &Suspect) -> String {
        let mut words: Vec<String> = Vec::new();
        for other in &suspect.instead {
            let word = match other.outcome {
                Outcome::Killed if suspect.said.outcome == Outcome::Killed => {
                    t!(self, "paper-another-ship")
                }
                outcome => self.outcome(outcome),
            };
            if !words.contains(&word) {
                words.push(word);
            }
        }
        let either = |first, second| t!(self, "or", first = first, second = second);
        let instead = words.into_iter().reduce(either).unwrap_or_default();
        t!(self, "paper-suspect", call = self.call(suspect.said), instead = instead)
    }
}
