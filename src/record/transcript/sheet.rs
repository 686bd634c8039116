//! Playing a transcript's entries, and making a record of the game.

use super::entries::Entry;
use super::head::Head;
use super::names::Names;
use super::{MAX_TRANSCRIPT_SHOTS, TranscriptError, TranscriptFault};
use crate::record::moves::WrittenResult;
use crate::record::{Fault, Name, Player, ReadError, Record};
use crate::rules::{Announcement, Cell, Event, Fleet, Labels, Move, Outcome, PartialGame};
use crate::rules::{Refusal, Rules, Seat, Shot, Table};

/// A fault, with the seat that is to blame if there is one.
type Blamed = (Option<Seat>, TranscriptFault);

/// The game so far.
pub(super) struct Sheet<'a> {
    game: PartialGame,
    names: Names,
    unnamed: &'a [Name; 2],
    labels: Labels,
    /// The seat whose name stands before the next move.
    named: Option<Seat>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(
        head: Head,
        rules: &Rules,
        labels: Labels,
        unnamed: &'a [Name; 2],
    ) -> Result<Self, ReadError> {
        let game = new_game(rules, head.fleets, 0).ok_or(ReadError::FirstSeat(0))?;
        Ok(Self { game, names: head.names, unnamed, labels, named: None })
    }

    pub(super) fn names(&self) -> &Names {
        &self.names
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.game.table().log().is_empty()
    }

    /// Takes in an entry from the line with this number.
    pub(super) fn enter(&mut self, line: usize, entry: Entry) -> Result<(), ReadError> {
        let number = self.game.table().log().len() + 1;
        let played = match entry {
            Entry::Name(name) => {
                return self.name(name).map_err(|fault| TranscriptError::new(line, fault).into());
            }
            Entry::Shot(..) if number > MAX_TRANSCRIPT_SHOTS => {
                return Err(TranscriptError::new(line, TranscriptFault::TooManyShots).into());
            }
            Entry::Shot(at, answer) => self.mover().and_then(|by| self.shoot(by, at, answer)),
            Entry::Resignation => self.mover().and_then(|by| self.play(by, &Move::Resign)),
        };
        played.map_err(|(seat, fault)| {
            TranscriptError {
                line,
                number: Some(number),
                player: seat.map(|seat| (seat, self.names.of_seat(seat, self.unnamed))),
                labels: self.labels,
                rules: Some(self.game.rules().clone()),
                fault,
            }
            .into()
        })
    }

    /// Notes whose move comes next. A new name is that of the player to move, if they have none.
    fn name(&mut self, name: &str) -> Result<(), TranscriptFault> {
        let seat = match self.names.seat_of(name) {
            Some(seat) => seat,
            None => {
                let mover = self.game.table().to_move().filter(|&seat| !self.names.has_name(seat));
                let free = mover.or(self.names.free_seat());
                let seat = free.ok_or_else(|| TranscriptFault::ThirdPlayer(name.into()))?;
                self.names.set(seat, name)?;
                seat
            }
        };
        self.named = Some(seat);
        Ok(())
    }

    /// The seat that makes the next move. A name settles that for the first, and is checked later.
    fn mover(&mut self) -> Result<Seat, Blamed> {
        let named = self.named.take();
        if let Some(first) = named.filter(|_| !self.has_moves())
            && let Some(game) =
                new_game(self.game.rules(), [0, 1].map(|it| self.game.fleet(it).cloned()), first)
        {
            self.game = game;
        }
        let mover = self.game.table().to_move().ok_or((None, refused(Refusal::GameOver)))?;
        if named.is_some_and(|named| named != mover) {
            let due = self.names.of_seat(mover, self.unnamed);
            return Err((named, TranscriptFault::OutOfTurn { due }));
        }
        Ok(mover)
    }

    fn play(&mut self, by: Seat, mv: &Move) -> Result<(), Blamed> {
        self.game.play(mv).map(drop).map_err(|refusal| (Some(by), refused(refusal)))
    }

    fn shoot(&mut self, by: Seat, at: Cell, answer: Option<WrittenResult>) -> Result<(), Blamed> {
        let target = 1 - by;
        let chart = &self.game.table().charts()[target];
        let fleet = self.game.fleet(target);
        if answer.is_none() && fleet.is_none() {
            return Err((Some(target), TranscriptFault::AnswerMissing(at)));
        }
        if !chart.open().contains(at) {
            if let Some(said) =
                answer.map(WrittenResult::outcome).filter(|&said| said != Outcome::Miss)
            {
                let mark = chart.mark(at);
                return Err((Some(target), TranscriptFault::HitAtClosedCell { at, mark, said }));
            }
            return self.play(by, &Move::Wasted { at, target: None });
        }
        match (answer, fleet.map(|fleet| fleet.answer(at, &chart.shot()).outcome)) {
            (Some(answer), None) => self.hear(by, at, answer),
            (Some(answer), Some(truth)) if !answer.allows(truth) => {
                let fault = Fault::FalseAnswer { at, said: answer.outcome(), truth };
                Err((Some(target), TranscriptFault::Broken(fault)))
            }
            _ => self.play(by, &Move::shot(at)),
        }
    }

    /// Takes in the answer of a fleet that is not given. People say so when a ship sinks, so a bare
    /// "hit" is a wound, unless no ship could have survived it.
    fn hear(&mut self, by: Seat, at: Cell, answer: WrittenResult) -> Result<(), Blamed> {
        let target = 1 - by;
        for outcome in [Outcome::Miss, Outcome::Wounded, Outcome::Killed] {
            let shot = match outcome {
                _ if !answer.allows(outcome) => None,
                // Ships don't touch, so there is only one that a kill can mean.
                Outcome::Killed => {
                    self.game.table().charts()[target].shots_meant(at, outcome).pop()
                }
                _ => Some(Shot::new(at, outcome)),
            };
            if let Some(shot) = shot
                && self.game.hear(Announcement { by, event: Event::Shot(target, shot) }).is_ok()
            {
                return Ok(());
            }
        }
        Err((Some(target), TranscriptFault::Impossible { at, said: answer.outcome() }))
    }

    pub(super) fn into_record(self) -> Result<Record, ReadError> {
        let players = [0, 1].map(|seat| Player::new(self.names.of_seat(seat, self.unnamed), None));
        let mut record = Record::new(self.game.rules(), &players, self.game.table().first())?;
        for seat in 0..players.len() {
            match self.game.fleet(seat) {
                Some(fleet) => record.set_fleet(seat, fleet.draft()),
                None => record.hide_fleet(seat),
            }
        }
        record.add_partial_moves(&self.game);
        record.labels = self.labels;
        Ok(record)
    }
}

fn new_game(rules: &Rules, fleets: [Option<Fleet>; 2], first: Seat) -> Option<PartialGame> {
    PartialGame::new(Table::new(rules, first).ok()?, fleets.into()).ok()
}

fn refused(refusal: Refusal) -> TranscriptFault {
    TranscriptFault::Broken(Fault::Refused(refusal))
}
