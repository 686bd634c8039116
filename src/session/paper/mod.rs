//! A game in which a fleet is on paper: against the computer, or as a score sheet for two people.
//!
//! Nothing here can answer for such a fleet, so a person enters each answer, and may slip. An
//! answer that no fleet could give is refused, and any entry can be undone or corrected.

mod entry;
mod mending;
mod notebook;
#[cfg(test)]
mod tests;

pub use entry::{Call, possible_answers};
pub use mending::Suspect;
pub(super) use notebook::Notebook;

use self::entry::{Jotting, Step, StoredEntry, settled};
use self::notebook::SEATS;
use super::{Awaited, Controller, InputError, Progress, Session};
use crate::review::notes::Note;
use crate::rules::{
    AuditError, Cell, CellSet, Chart, Draft, Duty, Event, FleetError, Lie, Move, Played, Refusal,
    Rules, Seat, Table,
};

/// What was entered, but waits for its turn.
const WAITING: Note<Vec<StoredEntry>> = Note::new("waiting");
/// No more shots at closed cells can be entered in one game. Each save writes them all again.
pub const MOST_WASTED_SHOTS: usize = 200;

/// What people enter in a game on paper, besides ordinary moves.
#[derive(Clone, Debug)]
pub enum PaperInput {
    /// The seat that is to move first, while nothing has been entered.
    First(Seat),
    /// A shot at a fleet on paper, with its answer.
    Call(Call),
    /// Another answer about a cell of this seat's fleet.
    Correct(Seat, Call),
    /// Takes back the latest entry.
    Undo,
    /// A seat's fleet, typed in at the end to have its answers checked.
    Sheet(Seat, Draft),
}

impl Session {
    /// Whether it is a game on paper.
    pub fn is_on_paper(&self) -> bool {
        self.controllers.contains(&Controller::Paper)
    }

    pub(super) fn apply_on_paper(&mut self, input: PaperInput) -> Result<(), InputError> {
        let not_now = Err(InputError::NotAwaited(self.awaited()));
        match input {
            _ if self.table().is_none() => not_now,
            PaperInput::First(first) if !self.has_entries() => self.change_first(first),
            PaperInput::Call(call) => self.take_call(call),
            PaperInput::Correct(field, call) => self.correct(field, call),
            PaperInput::Undo => self.undo(),
            PaperInput::Sheet(seat, draft) if self.may_type_fleet(seat) => {
                self.check_typed_fleet(seat, &draft)
            }
            PaperInput::First(_) | PaperInput::Sheet(..) => not_now,
        }
    }

    /// The first cell of the computer's move that has no answer yet.
    pub fn cell_asked(&self) -> Option<Cell> {
        let (mv, field) = self.unanswered()?;
        let answered = self.waiting_shots(field.other());
        match mv {
            Move::Shot { at, .. } => Some(*at),
            Move::Volley(cells) => cells.iter().copied().find(|cell| !answered.contains(cell)),
            _ => None,
        }
    }

    /// The cells that a seat has fired at, but that are not on the table yet: the first shots of a
    /// salvo, or those that a correction has left waiting for their turn.
    pub fn waiting_shots(&self, by: Seat) -> Vec<Cell> {
        self.notebook.waiting(by).filter_map(Jotting::cell).collect()
    }

    /// All that has been answered about a seat's field, the waiting shots included.
    pub fn answered_chart(&self, field: Seat) -> Option<Chart> {
        let mut chart = self.table()?.charts().get(field.0)?.clone();
        for call in self.notebook.waiting(field.other()).filter_map(Jotting::call) {
            mending::note(&mut chart, call);
        }
        Some(chart)
    }

    /// The answer that was given about a cell of a fleet on paper, which can be corrected.
    pub fn answer_at(&self, field: Seat, at: Cell) -> Option<Call> {
        self.game().filter(|game| game.fleet(field).is_none())?;
        self.notebook.calls_at(field).into_iter().find(|call| call.at == at)
    }

    /// Whether the game is over and this seat's fleet can be typed in, to have it checked.
    pub fn may_type_fleet(&self, seat: Seat) -> bool {
        self.controllers.get(seat.0) == Some(&Controller::Paper)
            && self.finished_game().is_some_and(|game| game.fleet(seat).is_none())
    }

    /// Whether anything has been entered that an undo would take back.
    pub fn has_entries(&self) -> bool {
        !self.notebook.is_empty()
    }

    /// Reads the notebook of a saved game back from its record.
    pub(super) fn open_notebook(&mut self) {
        let stored = WAITING.read(&self.record).unwrap_or_default();
        if let Progress::Begun(game) = &mut self.progress {
            self.notebook =
                Notebook::of(game, stored.iter().filter_map(StoredEntry::read).collect());
            self.notebook.play_on(game);
            self.write_moves();
        }
    }

    /// A move that is not a call: the computer's, a penalty, or a shot at a fleet that is here.
    pub(super) fn play_on_paper(&mut self, by: Seat, mv: Move) -> Result<(), InputError> {
        let (awaited, is_automatic) = (self.awaited(), self.controllers[by].is_automatic());
        let Progress::Begun(game) = &mut self.progress else { return Err(InputError::WrongGame) };
        match game.play(mv.clone())? {
            Played::NeedsAnswer(field) if is_automatic => self.unanswered = Some((mv, field)),
            Played::NeedsAnswer(_) => return Err(InputError::NotAwaited(awaited)),
            Played::Announced => {
                if let Some(latest) = game.table().log().last() {
                    self.notebook.add_played(game, latest);
                }
                self.play_waiting_entries();
            }
        }
        Ok(())
    }

    fn take_call(&mut self, call: Call) -> Result<(), InputError> {
        let is_shot = matches!(
            self.table().and_then(Table::duty),
            Some(Duty::Shot | Duty::DyingShot(_) | Duty::Volley(_))
        );
        let field = match self.awaited() {
            Awaited::Answer(field) if self.cell_asked() == Some(call.at) => field,
            Awaited::Move(by) if is_shot && self.controllers[by] == Controller::Paper => {
                if self.own_fleet(by.other()).is_some() {
                    return self.take_call_at_known_fleet(by, call);
                }
                by.other()
            }
            _ => return Err(InputError::NotAwaited(self.awaited())),
        };
        self.check_cell(field, call.at)?;
        let chart = self.answered_chart(field).ok_or(InputError::WrongGame)?;
        self.check_wasted(call, &chart)?;
        let Some(call) = settled(&chart, call)? else {
            let suspects = mending::suspects(self.rules(), &self.notebook.calls_at(field), call);
            return Err(PaperError::Impossible { field, call, suspects }.into());
        };
        self.notebook.add(field.other(), Step::Called(call));
        self.play_waiting_entries();
        Ok(())
    }

    /// A game that was imported may have one fleet. That answers for itself, but a scorer still
    /// enters what was said, so it is checked.
    fn take_call_at_known_fleet(&mut self, by: Seat, call: Call) -> Result<(), InputError> {
        let field = by.other();
        // A false answer must not tell a player anything about the computer's fleet.
        let fleet = self.own_fleet(field).filter(|_| self.controllers[field] == Controller::Paper);
        let (Some(fleet), Some(table)) = (fleet, self.table()) else {
            return Err(InputError::NotAwaited(self.awaited()));
        };
        let chart = &table.charts()[field];
        self.check_wasted(call, chart)?;
        if call.is_wasted_on(chart) {
            return self.play_on_paper(by, Move::Wasted { at: call.at, target: None });
        }
        table.check(&Move::shot(call.at))?;
        let truth = fleet.answer(call.at, &chart.shot());
        if truth.outcome != call.outcome {
            return Err(PaperError::Contradicted(Call::of(&truth)).into());
        }
        self.play_on_paper(by, Move::shot(call.at))
    }

    fn check_wasted(&self, call: Call, chart: &Chart) -> Result<(), InputError> {
        let log = self.table().map(Table::log).unwrap_or_default();
        let wasted = log.iter().filter(|said| matches!(said.event, Event::Wasted(..)));
        if call.is_wasted_on(chart) && wasted.count() >= MOST_WASTED_SHOTS {
            return Err(PaperError::TooManyWasted.into());
        }
        Ok(())
    }

    /// A single shot may be wasted on a closed cell, but a shot of a salvo may not.
    fn check_cell(&self, field: Seat, at: Cell) -> Result<(), Refusal> {
        let table = self.table().ok_or(Refusal::GameOver)?;
        match table.duty() {
            _ if !self.rules().field().contains(at) => Err(Refusal::OffField(at)),
            Some(duty @ Duty::DyingShot(due)) if due != at => Err(Refusal::NotDue(duty)),
            Some(Duty::Volley(_)) if self.waiting_shots(field.other()).contains(&at) => {
                Err(Refusal::Repeated(at))
            }
            Some(Duty::Volley(_)) => table.charts()[field].check_open(at),
            _ => Ok(()),
        }
    }

    fn play_waiting_entries(&mut self) {
        let Progress::Begun(game) = &mut self.progress else { return };
        let moves_before = game.table().log().len();
        self.notebook.play_on(game);
        if game.table().log().len() != moves_before {
            self.unanswered = None;
        }
        self.write_notebook();
    }

    fn write_notebook(&mut self) {
        let waiting = Seat::all(SEATS).flat_map(|seat| self.notebook.waiting(seat));
        let waiting: Vec<_> = waiting.map(StoredEntry::new).collect();
        WAITING.set(&mut self.record, Some(waiting).filter(|waiting| !waiting.is_empty()));
        self.after_move();
    }

    /// Checks a fleet that was typed in. One that fails changes nothing, since the slip may be in
    /// the typing.
    fn check_typed_fleet(&mut self, seat: Seat, draft: &Draft) -> Result<(), InputError> {
        let illegal = |error| PaperError::IllegalFleet(self.rules().clone(), error);
        let fleet = draft.validate(self.rules()).map_err(illegal)?;
        match self.game_mut()?.open(seat, fleet) {
            Ok(()) => {}
            Err(AuditError::Lie(lie)) => return Err(PaperError::FalseAnswer(lie).into()),
            Err(_) => return Err(InputError::WrongGame),
        }
        self.record.set_fleet(seat, draft);
        if let Some(game) = self.game() {
            self.notebook = Notebook::of(game, Vec::new());
        }
        self.write_notebook();
        Ok(())
    }
}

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
    /// The game has [`MOST_WASTED_SHOTS`] already.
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
