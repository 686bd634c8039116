//! A game in which a fleet is on paper: against the computer, or as a score sheet for two people.
//!
//! Nothing here can answer for such a fleet, so a person enters each answer, and may slip. An
//! answer that no fleet could give is refused, and any entry can be undone or corrected.

mod call;
mod entry;
mod notebook;
mod slips;
#[cfg(test)]
mod tests;

use seabattle::rules::{AuditError, Cell, CellSet, Chart, Draft, Duty, FleetError, Lie, Move};
use seabattle::rules::{Outcome, PartialGame, Played, Refusal, Rules, Seat, Table, Turn};

use self::call::some_fleet_fits;
pub use self::call::{Call, possible_answers};
use self::entry::{Entry, Step, StoredEntry};
pub(super) use self::notebook::Notebook;
use self::notebook::{SEATS, opponent};
pub use self::slips::Suspect;
use super::{Awaited, Controller, InputError, Progress, Session};
use crate::review::Note;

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
        } else if rules.turn() == Turn::Volley {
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

/// What a game on paper needs from the people at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperQuestion {
    /// The computer has fired at this cell of this seat's field, and waits for [`Call`].
    Answer { field: Seat, at: Cell },
    /// A person fires at a fleet on paper, which takes a [`Call`] of their cell and its answer.
    ShotAndAnswer { by: Seat, field: Seat },
    /// A person owes an ordinary move: a penalty, or a shot at a fleet that is known here.
    Move(Seat),
}

impl Session {
    /// Whether it is a game on paper.
    pub fn is_on_paper(&self) -> bool {
        self.controllers.contains(&Controller::Paper)
    }

    /// What to ask for. There is nothing while the computer thinks, or after the end.
    pub fn paper_question(&self) -> Option<PaperQuestion> {
        let game = self.game()?;
        match self.awaited() {
            Awaited::Answer(field) => Some(PaperQuestion::Answer { field, at: self.cell_asked()? }),
            Awaited::Move(by) if self.controllers[by] == Controller::Paper => {
                let field = opponent(by);
                let owes_penalty =
                    matches!(game.table().duty()?, Duty::MinePenalty | Duty::SweeperPenalty);
                if owes_penalty || game.fleet(field).is_some() {
                    Some(PaperQuestion::Move(by))
                } else {
                    Some(PaperQuestion::ShotAndAnswer { by, field })
                }
            }
            _ => None,
        }
    }

    /// The first cell of the computer's move that has no answer yet.
    fn cell_asked(&self) -> Option<Cell> {
        let (mv, field) = self.unanswered()?;
        let answered = self.waiting_shots(opponent(field));
        match mv {
            Move::Shot { at, .. } => Some(*at),
            Move::Volley(cells) => cells.iter().copied().find(|cell| !answered.contains(cell)),
            _ => None,
        }
    }

    /// The cells that a seat has fired at, but that are not on the table yet: the first shots of a
    /// salvo, or those that a correction has left waiting for their turn.
    pub fn waiting_shots(&self, by: Seat) -> Vec<Cell> {
        self.notebook.waiting(by).filter_map(Entry::cell).collect()
    }

    /// All that has been answered about a seat's field, the waiting shots included.
    pub fn answered_chart(&self, field: Seat) -> Option<Chart> {
        let mut chart = self.table()?.charts().get(field)?.clone();
        for call in self.notebook.waiting(opponent(field)).filter_map(Entry::call) {
            slips::note(&mut chart, call);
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
        self.controllers.get(seat) == Some(&Controller::Paper)
            && self.finished_game().is_some_and(|game| game.fleet(seat).is_none())
    }

    /// Whether anything has been entered that an undo would take back.
    pub fn has_entries(&self) -> bool {
        !self.notebook.is_empty()
    }

    /// Reads the notebook of a saved game back from its record.
    pub(super) fn open_notebook(&mut self) {
        let stored: Vec<StoredEntry> = Note::Waiting.read(&self.record).unwrap_or_default();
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
        match game.play(&mv)? {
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

    pub(super) fn take_call(&mut self, call: Call) -> Result<(), InputError> {
        let field = match self.paper_question() {
            Some(PaperQuestion::Answer { field, at }) if at == call.at => field,
            Some(PaperQuestion::ShotAndAnswer { field, .. }) => field,
            Some(PaperQuestion::Move(by)) => return self.take_call_at_known_fleet(by, call),
            _ => return Err(InputError::NotAwaited(self.awaited())),
        };
        self.check_cell(field, call.at)?;
        let chart = self.answered_chart(field).ok_or(InputError::WrongGame)?;
        let Some(call) = settled(&chart, call)? else {
            let suspects = slips::suspects(self.rules(), &self.notebook.calls_at(field), call);
            return Err(PaperError::Impossible { field, call, suspects }.into());
        };
        self.notebook.add(opponent(field), Step::Called(call));
        self.play_waiting_entries();
        Ok(())
    }

    /// A game that was imported may have one fleet. That answers for itself, but a scorer still
    /// enters what was said, so it is checked.
    fn take_call_at_known_fleet(&mut self, by: Seat, call: Call) -> Result<(), InputError> {
        let field = opponent(by);
        // A false answer must not tell a player anything about the computer's fleet.
        let fleet = self.own_fleet(field).filter(|_| self.controllers[field] == Controller::Paper);
        let (Some(fleet), Some(table)) = (fleet, self.table()) else {
            return Err(InputError::NotAwaited(self.awaited()));
        };
        let chart = &table.charts()[field];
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

    /// A single shot may be wasted on a closed cell, but a shot of a salvo may not.
    fn check_cell(&self, field: Seat, at: Cell) -> Result<(), Refusal> {
        let table = self.table().ok_or(Refusal::GameOver)?;
        match table.duty() {
            _ if !self.rules().field().contains(at) => Err(Refusal::OffField(at)),
            Some(duty @ Duty::DyingShot(due)) if due != at => Err(Refusal::NotDue(duty)),
            Some(Duty::Volley(_)) if self.waiting_shots(opponent(field)).contains(&at) => {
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
        let waiting = (0..SEATS).flat_map(|seat| self.notebook.waiting(seat));
        let waiting: Vec<_> = waiting.map(StoredEntry::new).collect();
        if waiting.is_empty() {
            Note::Waiting.remove(&mut self.record);
        } else {
            Note::Waiting.write(&mut self.record, &waiting);
        }
        self.after_move();
    }

    /// Replaces the answer about a cell. The later shots of both players are kept.
    pub(super) fn correct(&mut self, field: Seat, call: Call) -> Result<(), InputError> {
        let old = self.answer_at(field, call.at).ok_or(PaperError::NotAnswered(call.at))?;
        let calls = self.notebook.calls_at(field);
        let index = calls.iter().position(|&it| it == old).unwrap_or(0);
        let mut chart = Chart::new(self.rules());
        for &earlier in &calls[..index] {
            slips::note(&mut chart, earlier);
        }
        let call = settled(&chart, call)?.ok_or(PaperError::Conflict(call))?;
        slips::note(&mut chart, call);
        if let Some(conflict) = slips::first_conflict(&chart, &calls[index + 1..]) {
            return Err(PaperError::Conflict(conflict).into());
        }

        let mut notebook = self.notebook.clone();
        notebook.correct(field, call);
        let mut game = self.game_without_moves(self.record.first())?;
        let passed_over = notebook.play_from_start(&mut game);
        if let Some(lost) = passed_over.iter().find_map(Entry::call) {
            return Err(PaperError::Conflict(lost).into());
        }
        self.replace_game(notebook, game);
        Ok(())
    }

    /// Takes back the latest thing that a person entered, with what the computer did after it.
    pub(super) fn undo(&mut self) -> Result<(), InputError> {
        let mut notebook = self.notebook.clone();
        let is_computers_own =
            |entry: &Entry| self.controllers[entry.by].is_automatic() && entry.call().is_none();
        while notebook.remove_latest_if(is_computers_own).is_some() {}
        let undone = notebook.undo_correction().or_else(|| notebook.remove_latest_if(|_| true));
        let undone = undone.ok_or(PaperError::NothingToUndo)?;
        let mut game = self.game_without_moves(self.record.first())?;
        notebook.play_from_start(&mut game);

        let was_answered_here = matches!(undone.step, Step::Shot(_));
        if was_answered_here && game.table().to_move() == Some(undone.by) {
            // A salvo at a known fleet was entered all at once, so it goes all at once.
            for _ in 0..notebook.waiting(undone.by).count() {
                notebook.remove_latest_if(|entry| entry.by == undone.by);
            }
        }
        self.replace_game(notebook, game);
        if was_answered_here {
            // The player has seen the answer, which is as good as a hint.
            self.note_hint()?;
        }
        Ok(())
    }

    /// Gives the first move to a seat, while nothing has been entered.
    pub(super) fn change_first(&mut self, first: Seat) -> Result<(), InputError> {
        let game = self.game_without_moves(first)?;
        self.record.set_first(first);
        self.replace_game(Notebook::default(), game);
        Ok(())
    }

    fn game_without_moves(&self, first: Seat) -> Result<PartialGame, InputError> {
        let fleets = self.seats().map(|seat| self.own_fleet(seat).cloned()).collect();
        let table = Table::with_spare_shots(self.rules(), first, &self.record.spare_shots());
        let table = table.map_err(|_| InputError::WrongGame)?;
        PartialGame::new(table, fleets).map_err(|_| InputError::WrongGame)
    }

    fn replace_game(&mut self, notebook: Notebook, game: PartialGame) {
        if self.table() != Some(game.table()) {
            self.unanswered = None;
        }
        let old_log = self.table().map_or(&[][..], Table::log);
        let unchanged = old_log.iter().zip(game.table().log()).take_while(|(old, new)| old == new);
        self.record.truncate_moves(unchanged.count());
        self.notebook = notebook;
        self.progress = Progress::Begun(game);
        self.write_notebook();
        // The computer may have been thinking about the game as it was.
        self.ask_computer();
    }

    /// Checks a fleet that was typed in. One that fails changes nothing, since the slip may be in
    /// the typing.
    pub(super) fn check_typed_fleet(
        &mut self,
        seat: Seat,
        draft: &Draft,
    ) -> Result<(), InputError> {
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

/// The call with its ship filled in, or none if no fleet could give it on this chart.
fn settled(chart: &Chart, call: Call) -> Result<Option<Call>, InputError> {
    if !chart.open().contains(call.at) {
        return Ok(Some(call).filter(|call| call.outcome == Outcome::Miss));
    }
    let mut meant = Vec::new();
    for shot in call.meanings(chart) {
        let mut after = chart.clone();
        let is_named = call.ship.is_none() || Call::of(&shot) == call;
        if is_named && after.note(&shot).is_ok() && some_fleet_fits(&after) {
            meant.push(Call::of(&shot));
        }
    }
    if meant.len() > 1 {
        let ships = meant.iter().filter_map(|call| call.ship).collect();
        return Err(PaperError::WhichShip(ships).into());
    }
    Ok(meant.pop())
}
