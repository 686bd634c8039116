//! The one way into a session: each input is checked, and saved if it is accepted.

use std::collections::BTreeSet;

use super::{Awaited, Controller, PENCIL, PaperError, PaperInput, Progress, SEATING, Session};
use crate::record::{Forfeit, Foul, Name};
use crate::review::notes::{self, UnansweredShot};
use crate::rules::{
    Announcement, AuditError, Cell, Draft, Event, Fleet, Game, Move, Played, Refusal, Seat, Table,
};
use crate::store::settings::Seating;

/// All that can happen to a game.
#[derive(Clone, Debug)]
pub enum Input {
    /// The fleet of a seat that is played here.
    Fleet(Seat, Fleet),
    Move(Seat, Move),
    /// Changes a player's guess about a cell.
    Pencil {
        by: Seat,
        target: Seat,
        at: Cell,
    },
    /// The player to move has been given a hint, which the record notes.
    HintTaken,
    /// This seat's fleet is about to be shown at a keyboard that others share.
    Show(Seat),
    /// From now on the people at this keyboard sit side by side.
    SitSideBySide,
    /// The name of whoever has taken a seat on a phone.
    Name(Seat, Name),
    /// A new game between the same players, or the next game of a tournament.
    Rematch,
    Paper(PaperInput),
}

/// What the log of a shared game has to tell this machine.
#[derive(Clone, Debug)]
pub enum SharedInput {
    /// The fleet or the move of a seat.
    Played(Input),
    /// A seat on another machine has laid its fleet.
    LaidElsewhere(Seat),
    /// The seat that is to move first.
    Lot(Seat),
    /// What the owner of a fleet that is not here says to the move that awaits it.
    Answer(Seat, Event),
    /// The fleet that a seat shows at the end. One that is illegal or was lied about forfeits.
    Sheet(Seat, Draft),
    Forfeit(Forfeit),
    /// The game is put aside since these seats are away, or with none, it goes on again.
    Left(Vec<Seat>),
}

/// Why an input was not taken. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    /// The game waits for something else.
    NotAwaited(Awaited),
    /// The rules don't allow this move, or no fleet could give this answer.
    Refused(Refusal),
    /// The fleet was laid under other rules, or there is no such seat.
    WrongGame,
    HintsNotAllowed,
    NameTaken(Name),
    Paper(Box<PaperError>),
}

impl From<Refusal> for InputError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Session {
    /// Checks an input, applies it and saves the game. A failed save gives a notice, not an error.
    pub fn submit(&mut self, input: Input) -> Result<(), InputError> {
        let before = self.standing();
        let is_saved_already = matches!(input, Input::HintTaken) && self.has_noted_hint();
        let is_move = matches!(input, Input::Move(..));
        self.apply(input)?;
        if self.awaited() != before.0 {
            notes::SHOWN.set(&mut self.record, None);
        }
        // On paper, the computer's shot is worked out again if the game is resumed.
        let is_unanswered =
            is_move && self.is_on_paper() && matches!(self.awaited(), Awaited::Answer(_));
        if !is_saved_already && !is_unanswered {
            self.save_if_begun();
        }
        self.follow_change(before);
        Ok(())
    }

    /// [`submit`](Self::submit) for each input that `next` gives, with one save at the end. It
    /// serves a game that has gone on elsewhere. If one is refused, those before it stand.
    pub fn catch_up(
        &mut self,
        mut next: impl FnMut(&Self) -> Option<SharedInput>,
    ) -> Result<(), InputError> {
        let before = self.standing();
        let (mut result, mut taken) = (Ok(()), 0);
        while result.is_ok()
            && let Some(input) = next(self)
        {
            result = self.apply_shared(input);
            taken += 1;
        }
        if taken > 0 {
            self.save_if_begun();
        }
        self.follow_change(before);
        result
    }

    /// What the game waits for, and after how many moves.
    fn standing(&self) -> (Awaited, usize) {
        (self.awaited(), self.moves())
    }

    fn follow_change(&mut self, before: (Awaited, usize)) {
        if before != self.standing() {
            self.ask_computer();
            self.rate_the_result();
        }
    }

    /// A game that nobody else has a part in is not worth a file until a person has begun it.
    pub fn save_if_begun(&mut self) {
        if self.is_shared() && self.finished_game().is_some() {
            // Every machine is to end with the same record.
            PENCIL.set(&mut self.record, None);
        }
        if self.is_shared() {
            let shot = self.unanswered.as_ref().map(|(mv, target)| UnansweredShot {
                at: mv.cells().iter().map(Cell::to_string).collect(),
                target: *target,
            });
            notes::UNANSWERED.set(&mut self.record, shot);
        }
        let has_begun = if self.is_on_paper() {
            self.has_entries() || self.file.has_a_name()
        } else if self.is_unwatched() {
            self.finished_game().is_some()
        } else {
            self.table().is_some() || self.humans().any(|seat| self.record.has_laid(seat))
        };
        if has_begun || self.is_shared() {
            self.save();
        }
    }

    fn apply(&mut self, input: Input) -> Result<(), InputError> {
        let awaited = self.awaited();
        let is_over = self.finished_game().is_some();
        match input {
            Input::Paper(input) if self.is_on_paper() => self.apply_on_paper(input),
            Input::Fleet(seat, fleet)
                if awaited == Awaited::Fleet(seat) || self.may_lay_now(seat) =>
            {
                self.lay(seat, fleet)
            }
            Input::Name(seat, name) if self.may_lay_now(seat) && self.tournament.is_none() => {
                self.rename(seat, name)
            }
            Input::Move(seat, mv) if awaited == Awaited::Move(seat) => {
                if self.is_on_paper() {
                    self.play_on_paper(seat, mv)
                } else {
                    self.play(mv)
                }
            }
            Input::Pencil { by, target, at } if self.table().is_some() && !is_over => {
                self.pencil.cycle(by, target, at);
                PENCIL.write(&mut self.record, &self.pencil);
                Ok(())
            }
            Input::HintTaken if matches!(awaited, Awaited::Move(_)) => self.note_hint(),
            Input::Show(seat) if [Awaited::Fleet(seat), Awaited::Move(seat)].contains(&awaited) => {
                let times = self.times_shown().saturating_add(1);
                notes::SHOWN.write(&mut self.record, &times);
                Ok(())
            }
            Input::SitSideBySide if self.people().count() > 1 && !is_over => {
                SEATING.write(&mut self.record, &Seating::SideBySide);
                Ok(())
            }
            Input::Rematch if is_over && !self.is_shared() => match self.tournament() {
                Some(tournament) => self.go_on_with(tournament),
                None => self.start_rematch(),
            },
            _ => Err(InputError::NotAwaited(awaited)),
        }
    }

    fn apply_shared(&mut self, input: SharedInput) -> Result<(), InputError> {
        let awaited = self.awaited();
        match input {
            SharedInput::Played(input) => self.apply(input)?,
            SharedInput::LaidElsewhere(seat) if self.is_laying_elsewhere(seat) => {
                self.record.hide_fleet(seat)
            }
            SharedInput::Lot(first) if awaited == Awaited::Lot => self.begin_battle(first)?,
            SharedInput::Answer(seat, event) if awaited == Awaited::Answer(seat) => {
                self.hear(event)?
            }
            SharedInput::Sheet(seat, draft)
                if matches!(awaited, Awaited::Sheet(_))
                    && self.rules().has_seat(seat)
                    && self.owes_sheet(seat) =>
            {
                self.open_sheet(seat, &draft);
            }
            SharedInput::Forfeit(forfeit) if self.rules().has_seat(forfeit.seat) => {
                self.forfeit(forfeit)?
            }
            SharedInput::Left(seats) => {
                notes::LEFT.set(&mut self.record, Some(seats).filter(|seats| !seats.is_empty()))
            }
            _ => return Err(InputError::NotAwaited(awaited)),
        }
        Ok(())
    }

    fn is_laying_elsewhere(&self, seat: Seat) -> bool {
        self.controllers.get(seat.0) == Some(&Controller::Remote) && !self.record.has_laid(seat)
    }

    fn lay(&mut self, seat: Seat, fleet: Fleet) -> Result<(), InputError> {
        let Progress::Placing(fleets) = &mut self.progress else {
            return Err(InputError::WrongGame);
        };
        if fleet.rules() != self.record.rules() || self.controllers[seat] == Controller::Remote {
            return Err(InputError::WrongGame);
        }
        self.record.set_fleet(seat, fleet.draft());
        fleets[seat] = Some(fleet);
        if self.awaited() == Awaited::Lot && !self.is_shared() {
            return self.begin_battle(self.record.first());
        }
        Ok(())
    }

    pub(super) fn begin_battle(&mut self, first: Seat) -> Result<(), InputError> {
        let Progress::Placing(_) = self.progress else { return Err(InputError::WrongGame) };
        let game = self.game_without_moves(first)?;
        self.record.set_first(first);
        self.progress = Progress::Begun(game.needing_sheets(self.is_shared()));
        Ok(())
    }

    pub(super) fn game_without_moves(&self, first: Seat) -> Result<Game, InputError> {
        let fleets = self.seats().map(|seat| self.own_fleet(seat).cloned()).collect();
        let table = Table::with_spare_shots(self.rules(), first, &self.record.spare_shots());
        let table = table.map_err(|_| InputError::WrongGame)?;
        Game::at_table(table, fleets).map_err(|_| InputError::WrongGame)
    }

    pub(super) fn game_mut(&mut self) -> Result<&mut Game, InputError> {
        let awaited = self.awaited();
        match &mut self.progress {
            Progress::Begun(game) => Ok(game),
            _ => Err(InputError::NotAwaited(awaited)),
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), InputError> {
        let game = self.game_mut()?;
        let mv = match mv {
            // Only a game on paper lets a shot at a closed cell stand.
            Move::Wasted { at, target } => Move::Shot { at, target },
            mv => mv,
        };
        match game.play(mv.clone())? {
            Played::NeedsAnswer(seat) => self.unanswered = Some((mv, seat)),
            Played::Announced => self.after_move(),
        }
        Ok(())
    }

    fn hear(&mut self, event: Event) -> Result<(), InputError> {
        let answers_the_move = match &self.unanswered {
            Some((Move::Shot { at, .. }, seat)) => {
                event.to_move() == Move::Shot { at: *at, target: Some(*seat) }
            }
            Some((mv, _)) => event.to_move() == *mv,
            None => false,
        };
        let game = self.game_mut()?;
        let by = game.table().to_move().filter(|_| answers_the_move).ok_or(Refusal::Impossible)?;
        game.hear(Announcement { by, event })?;
        self.unanswered = None;
        self.after_move();
        Ok(())
    }

    pub(super) fn after_move(&mut self) {
        self.write_moves();
        if let Some(game) = self.finished_game().filter(|game| game.fleets().is_some()).cloned() {
            self.bots.show_sheets(&game);
            self.store_observed_game(&game);
        }
    }

    pub(super) fn write_moves(&mut self) {
        if let Progress::Begun(game) = &self.progress {
            self.record.add_moves(game);
        }
    }

    fn open_sheet(&mut self, seat: Seat, draft: &Draft) {
        let Progress::Begun(game) = &mut self.progress else { return };
        self.record.set_fleet(seat, draft);
        let fleet = draft.validate(game.rules());
        let foul = match fleet.map(|fleet| game.open(seat, fleet).err()) {
            Ok(None) => None,
            Ok(Some(AuditError::Lie(lie))) => Some((Foul::FalseAnswer, Some(lie.index + 1))),
            _ => Some((Foul::IllegalFleet, None)),
        };
        if let Some((foul, number)) = foul {
            game.forfeit(seat);
            self.record.add_forfeit(Forfeit::new(seat, foul, number));
        }
        self.write_moves();
    }

    fn forfeit(&mut self, forfeit: Forfeit) -> Result<(), InputError> {
        if self.awaited() == Awaited::Lot {
            self.begin_battle(Seat(0))?;
        }
        self.game_mut()?.forfeit(forfeit.seat);
        self.unanswered = None;
        self.record.add_forfeit(forfeit);
        self.write_moves();
        Ok(())
    }

    fn noted_hints(&self) -> BTreeSet<usize> {
        notes::HINTS.read(&self.record).unwrap_or_default()
    }

    fn has_noted_hint(&self) -> bool {
        self.noted_hints().contains(&(self.moves() + 1))
    }

    pub(super) fn note_hint(&mut self) -> Result<(), InputError> {
        if !self.allows_hints() {
            return Err(InputError::HintsNotAllowed);
        }
        let mut hints = self.noted_hints();
        hints.insert(self.moves() + 1);
        notes::HINTS.write(&mut self.record, &hints);
        Ok(())
    }
}
