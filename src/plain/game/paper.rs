//! The lines of a game on paper: answers, `undo`, `correct`, and a fleet to check at the end.

use std::time::Instant;

use super::Sitting;
use crate::plain::Answer;
use crate::plain::command::{TypedLine, Word, index_of, is_number};
use crate::plain::placing::read_fleet;
use crate::play::Question;
use crate::rules::{Cell, CellSet, Duty, Outcome, Seat};
use crate::session::{Call, Input, InputError, PaperError, PaperInput, possible_answers};

/// A "killed" that waits to hear which ship sank.
pub(super) struct ShipChoice {
    /// The field of the answer that is being corrected, or none for a new answer.
    corrected: Option<Seat>,
    call: Call,
    ships: Vec<CellSet>,
}

impl Sitting {
    /// What to say before the first move of a score sheet.
    pub(super) fn score_sheet_start(&self, first: Seat) -> String {
        let other = &self.names[first.other()];
        t!(self.locale, "paper-first", name = self.names[first], other = other)
    }

    /// The question of a game on paper, unless it is the same as in any game.
    pub(super) fn paper_question(&self) -> Option<String> {
        let locale = self.locale;
        let table = self.game.table().filter(|_| self.game.is_on_paper())?;
        if let Some(choice) = &self.ship_choice {
            return Some(locale.paper_error(&PaperError::WhichShip(choice.ships.clone())));
        }
        if let Some(seat) = self.unchecked_seat() {
            let question = t!(locale, "paper-ask-fleet", name = self.names[seat]);
            return Some(format!("{question} {}", t!(locale, "plain-ask-after")));
        }
        let name = &self.names[table.to_move()?];
        Some(match (self.game.question_here(), table.duty()?) {
            (Question::Answer { at, .. }, _) => {
                t!(locale, "paper-ask-answer", name = name, cell = locale.cell(at))
            }
            (Question::ShotAndAnswer(field), Duty::Volley(size)) => {
                let number = self.game.waiting_shots(field.other()).len() + 1;
                t!(locale, "paper-ask-salvo", name = name, number = number, size = size)
            }
            (Question::ShotAndAnswer(_), _) => t!(locale, "paper-ask-shot", name = name),
            _ => return None,
        })
    }

    pub(super) fn paper_help(&self) -> Vec<String> {
        let locale = self.locale;
        let answers = possible_answers(self.game.rules()).into_iter();
        let answers = locale.list(answers.map(|outcome| locale.outcome(outcome)));
        let key = if self.is_hot_seat() { "paper-help-sheet" } else { "paper-help-answers" };
        vec![t!(locale, key, answers = answers), t!(locale, "paper-help-slips")]
    }

    /// Does what a line says, if it belongs to a game on paper.
    pub(super) fn act_on_paper(&mut self, line: &TypedLine) -> Option<Answer> {
        if !self.game.is_on_paper() {
            return None;
        }
        let choice = self.ship_choice.take();
        // Punctuation may stand between a cell and its answer.
        let words: Vec<_> =
            line.words.iter().map(|word| bare(word)).filter(|word| !word.is_empty()).collect();
        let is_answer = words.first().is_some_and(|word| outcome_of(word).is_some());
        let has_answer = words.get(1).is_some_and(|word| outcome_of(word).is_some());
        let answer = match (line.command().filter(|_| !is_answer), self.game.question_here()) {
            (Some(Word::Undo), _) if choice.is_some() => Ok(Vec::new()),
            (Some(Word::Undo), _) => self.undo(),
            (Some(Word::Correct), _) => self.correct(words.get(1..).unwrap_or_default()),
            (Some(Word::Swap), _) => self.swap(),
            (Some(Word::Check), _) => self.check_named_fleet(line.arguments()),
            (Some(_), _) => {
                self.ship_choice = choice;
                return None;
            }
            (None, question) => match (choice, question, self.unchecked_seat()) {
                (Some(choice), ..) => self.choose_ship(choice, line),
                (_, Question::Answer { at, .. }, _) => self.take_call(Some(at), &words),
                (_, Question::ShotAndAnswer(_), _) => self.take_call(None, &words),
                (_, Question::Move(_), _) if self.is_hot_seat() && has_answer => {
                    self.take_call(None, &words)
                }
                (_, _, Some(seat)) => self.check_fleet(seat, line),
                _ => return None,
            },
        };
        self.must_ask = true;
        Some(answer)
    }

    /// The first seat whose fleet can be typed in.
    fn unchecked_seat(&self) -> Option<Seat> {
        self.game.seats().find(|&seat| self.game.may_type_fleet(seat))
    }

    /// Reads `e5 killed a5-e5`. The ship may be left out, and so may the cell if it was asked about.
    fn read_call(&self, asked: Option<Cell>, words: &[&str]) -> Result<Call, String> {
        let (locale, spelling) = (self.locale, self.spelling());
        let answers = possible_answers(self.game.rules());
        let known = locale.list(answers.iter().map(|&outcome| locale.outcome(outcome)));
        let (at, rest) = match (words.split_first(), asked) {
            (Some((first, rest)), _) if spelling.looks_like_a_cell(first) => {
                (spelling.cell(first)?, rest)
            }
            (_, Some(at)) => (at, words),
            _ => return Err(t!(locale, "paper-needs-cell", answers = known)),
        };
        if let Some(asked) = asked.filter(|&asked| asked != at) {
            return Err(t!(locale, "paper-other-cell", cell = locale.cell(asked)));
        }
        let said = rest.first().and_then(|word| outcome_of(word));
        let outcome = said.filter(|outcome| answers.contains(outcome));
        let needs_answer = || t!(locale, "paper-needs-answer", answers = known);
        let mut call = Call::new(at, outcome.ok_or_else(needs_answer)?);
        match rest[1..] {
            [] => {}
            [ship] if call.outcome == Outcome::Killed => {
                let unreadable = || t!(locale, "unreadable-ship", text = ship);
                call.ship = Some(spelling.piece(ship).ok_or_else(unreadable)?);
            }
            _ => return Err(t!(locale, "paper-one-shot")),
        }
        Ok(call)
    }

    fn take_call(&mut self, asked: Option<Cell>, words: &[&str]) -> Answer {
        let call = self.read_call(asked, words)?;
        self.enter(None, call)
    }

    /// Gives the session a new answer, or a correction on the field of `corrected`.
    fn enter(&mut self, corrected: Option<Seat>, call: Call) -> Answer {
        let input = corrected.map_or(Input::Paper(PaperInput::Call(call)), |field| {
            Input::Paper(PaperInput::Correct(field, call))
        });
        match self.game.submit(input, Instant::now()) {
            Ok(()) if corrected.is_some() => {
                let news = t!(self.locale, "paper-corrected", call = self.locale.call(call));
                Ok(self.start_afresh(news))
            }
            Ok(()) => Ok(Vec::new()),
            Err(InputError::Paper(error)) => match *error {
                PaperError::WhichShip(ships) => {
                    self.ship_choice = Some(ShipChoice { corrected, call, ships });
                    Ok(Vec::new())
                }
                PaperError::Impossible { field, ref suspects, .. } if !suspects.is_empty() => {
                    self.doubted_field = Some(field);
                    let advice = t!(self.locale, "paper-how-to-correct");
                    Err(format!("{}. {advice}", self.locale.paper_error(&error)))
                }
                other => Err(self.locale.paper_error(&other)),
            },
            Err(error) => Err(self.reason_for(&error)),
        }
    }

    fn choose_ship(&mut self, choice: ShipChoice, line: &TypedLine) -> Answer {
        let by_number = index_of(line.text, choice.ships.len()).map(|index| choice.ships[index]);
        let by_cells = self.spelling().piece(line.text).filter(|ship| choice.ships.contains(ship));
        if let Some(ship) = by_number.or(by_cells) {
            return self.enter(choice.corrected, Call { ship: Some(ship), ..choice.call });
        }
        let last = choice.ships.len();
        self.ship_choice = Some(choice);
        Err(t!(self.locale, "plain-choose", last = last))
    }

    /// Follows `correct e5 wounded`, which may end with the number of the field's owner.
    fn correct(&mut self, words: &[&str]) -> Answer {
        let (named, words) = match words.split_last() {
            Some((last, rest)) if is_number(last) => (Some(self.spelling().seat(last)?), rest),
            _ => (None, words),
        };
        let call = self.read_call(None, words)?;
        let is_answered = |&seat: &Seat| self.game.answer_at(seat, call.at).is_some();
        let fields: Vec<_> = self.game.seats().filter(is_answered).collect();
        let field = match (named, &fields[..]) {
            (Some(field), _) | (None, &[field]) => field,
            (None, []) => return Err(self.locale.paper_error(&PaperError::NotAnswered(call.at))),
            (None, _) => self.doubted_field.ok_or_else(|| {
                t!(self.locale, "paper-which-field", first = self.names[0], second = self.names[1])
            })?,
        };
        self.enter(Some(field), call)
    }

    fn undo(&mut self) -> Answer {
        self.submit(Input::Paper(PaperInput::Undo))?;
        Ok(self.start_afresh(t!(self.locale, "paper-undone")))
    }

    fn swap(&mut self) -> Answer {
        let first = self.game.record().first();
        self.submit(Input::Paper(PaperInput::First(first.other())))?;
        Ok(Vec::new())
    }

    /// After the past has changed, says so and how many shots wait.
    fn start_afresh(&mut self, news: String) -> Vec<String> {
        self.doubted_field = None;
        let mut lines = vec![news];
        let to_move = self.game.table().and_then(|table| table.to_move());
        for seat in self.game.seats().filter(|&seat| to_move.is_some_and(|mover| mover != seat)) {
            let shots = self.game.waiting_shots(seat).len();
            if shots > 0 {
                let name = &self.names[seat];
                lines.push(t!(self.locale, "paper-waiting", name = name, shots = shots));
            }
        }
        lines
    }

    /// Follows `check 2 A1-D1 …`.
    fn check_named_fleet(&mut self, words: &[String]) -> Answer {
        let (seat, ships) = match words.split_first() {
            Some((first, rest)) if is_number(first) => (Some(self.spelling().seat(first)?), rest),
            _ => (self.unchecked_seat(), words),
        };
        let seat = seat.ok_or_else(|| t!(self.locale, "refused-not-now"))?;
        self.check_fleet(seat, &TypedLine::new(&ships.join(" ")))
    }

    fn check_fleet(&mut self, seat: Seat, line: &TypedLine) -> Answer {
        let fleet = read_fleet(self.spelling(), line)?;
        self.submit(Input::Paper(PaperInput::Sheet(seat, fleet.draft().clone())))?;
        Ok(vec![t!(self.locale, "paper-checked", name = self.names[seat])])
    }
}

fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric())
}

/// The answer that a word is, in full or by its first letter.
fn outcome_of(word: &str) -> Option<Outcome> {
    match word.to_lowercase().as_str() {
        "m" | "м" => Some(Outcome::Miss),
        "w" | "р" => Some(Outcome::Wounded),
        "k" | "у" => Some(Outcome::Killed),
        word => Outcome::from_word(word),
    }
}
