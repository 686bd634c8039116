//! Playing a transcript's entries, and making a record of the game.

use super::entries::Phrase;
use super::head::Head;
use super::names::Names;
use super::{MAX_TRANSCRIPT_SHOTS, TranscriptError, TranscriptFault};
use crate::record::moves::{WrittenResult, shot_meant};
use crate::record::settle::{Call, Kills, Skim, leave_untold};
use crate::record::{Fault, Name, Player, ReadError, Record};
use crate::rules::{
    Announcement, Event, Fleet, Game, Labels, Move, Outcome, Refusal, Rules, Seat, Table,
};

/// A fault, with the seat that is to blame if there is one.
type Blamed = (Option<Seat>, TranscriptFault);

/// A move that has been read, but not played.
struct Written {
    line: usize,
    /// The seat whose name stands before it.
    named: Option<Seat>,
    /// There is none for a resignation.
    call: Option<Call>,
}

/// The moves so far. They are played only once all are read, since later ones settle earlier ones.
pub(super) struct Sheet<'a> {
    /// The game before its first move.
    start: Game,
    skim: Skim,
    moves: Vec<Written>,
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
        let start = new_game(rules, head.fleets, Seat(0)).ok_or(ReadError::FirstSeat(Seat(0)))?;
        let skim = Skim::new(&start);
        Ok(Self { start, skim, moves: Vec::new(), names: head.names, unnamed, labels, named: None })
    }

    pub(super) fn names(&self) -> &Names {
        &self.names
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Takes in an entry from the line with this number.
    pub(super) fn enter(&mut self, line: usize, entry: Phrase) -> Result<(), TranscriptFault> {
        let call = match entry {
            Phrase::Name(name) => return self.name(name),
            _ if self.moves.len() == MAX_TRANSCRIPT_SHOTS => {
                return Err(TranscriptFault::TooManyShots);
            }
            Phrase::Shot(call) => Some(*call),
            Phrase::Resignation => None,
        };
        let named = self.named.take();
        // A name settles who makes the first move, and is only checked after that.
        let fleets = || Seat::BOTH.map(|seat| self.start.fleet(seat).cloned());
        if let Some(first) = named.filter(|_| !self.has_moves())
            && let Some(game) = new_game(self.start.rules(), fleets(), first)
        {
            self.skim = Skim::new(&game);
            self.start = game;
        }
        // A move that can't be skimmed is at fault, and playing it will say how.
        let _ = match call {
            Some(call) => self.skim.fire(&[call]),
            None => self.skim.play(&Move::Resign),
        };
        self.moves.push(Written { line, named, call });
        Ok(())
    }

    /// Notes whose move comes next. A new name is that of the player to move, if they have none.
    fn name(&mut self, name: &str) -> Result<(), TranscriptFault> {
        let seat = match self.names.seat_of(name) {
            Some(seat) => seat,
            None => {
                let mover = self.skim.to_move().filter(|&seat| !self.names.has_name(seat));
                let free = mover.or(self.names.free_seat());
                let seat = free.ok_or_else(|| TranscriptFault::ThirdPlayer(name.into()))?;
                self.names.set(seat, name)?;
                seat
            }
        };
        self.named = Some(seat);
        Ok(())
    }

    /// Plays the moves. It gives their record, and whether they end the game.
    pub(super) fn play(&self) -> Result<(Record, bool), ReadError> {
        let kills = self.skim.kills();
        let mut game = self.start.clone();
        for (written, number) in self.moves.iter().zip(1..) {
            self.play_move(&mut game, written, &kills).map_err(|(seat, fault)| {
                TranscriptError {
                    line: written.line,
                    number: Some(number),
                    player: seat.map(|seat| (seat, self.names.of_seat(seat, self.unnamed))),
                    labels: self.labels,
                    rules: Some(game.rules().clone()),
                    fault,
                }
            })?;
        }
        Ok((self.record_of(&game, &kills)?, game.table().to_move().is_none()))
    }

    fn play_move(&self, game: &mut Game, written: &Written, kills: &Kills) -> Result<(), Blamed> {
        let by = game.table().to_move().ok_or((None, refused(Refusal::GameOver)))?;
        if written.named.is_some_and(|named| named != by) {
            let due = self.names.of_seat(by, self.unnamed);
            return Err((written.named, TranscriptFault::OutOfTurn { due }));
        }
        let mv = match &written.call {
            Some(call) => move_of(game, by.other(), call)?,
            None => Move::Resign,
        };
        game.play(mv.clone()).map_err(|refusal| (Some(by), refused(refusal)))?;
        if let (Some(call), Move::Shot { .. }, None) = (&written.call, mv, game.fleet(by.other())) {
            hear(game, by, call, kills).map_err(|fault| (Some(by.other()), fault))?;
        }
        leave_untold(game, kills);
        Ok(())
    }

    fn record_of(&self, game: &Game, kills: &Kills) -> Result<Record, ReadError> {
        let players =
            Seat::BOTH.map(|seat| Player::new(self.names.of_seat(seat, self.unnamed), None));
        let mut record = Record::new(game.rules(), &players, game.table().first())?;
        for seat in Seat::BOTH {
            match game.fleet(seat) {
                Some(fleet) => record.set_fleet(seat, fleet.draft()),
                None => record.hide_fleet(seat),
            }
        }
        record.add_moves(game);
        // A ship that is in doubt stays unnamed, so that the record says no more than is known.
        for (entry, said) in record.file.moves.iter_mut().zip(game.table().log()) {
            if let Event::Shot(target, shot) = said.event
                && kills.get(&(target, shot.at)).is_some_and(|kill| kill.is_in_doubt)
            {
                entry.extras = Default::default();
            }
        }
        record.labels = self.labels;
        Ok(record)
    }
}

/// The move that a call stands for, unless its answer is missing or plainly false.
fn move_of(game: &Game, target: Seat, call: &Call) -> Result<Move, Blamed> {
    let Call { at, result, .. } = *call;
    let chart = &game.table().charts()[target];
    let truth = game.fleet(target).map(|fleet| fleet.answer(at, &chart.shot()).outcome);
    let is_closed = !chart.open().contains(at);
    let fault = match (result, truth) {
        (None, None) => TranscriptFault::AnswerMissing(at),
        (Some(said), _) if is_closed && said.outcome() != Outcome::Miss => {
            TranscriptFault::HitAtClosedCell { at, mark: chart.mark(at), said: said.outcome() }
        }
        _ if is_closed => return Ok(Move::Wasted { at, target: None }),
        (Some(said), Some(truth)) if !said.allows(truth) => {
            TranscriptFault::Broken(Fault::FalseAnswer { at, said: said.outcome(), truth })
        }
        _ => return Ok(Move::shot(at)),
    };
    Err((Some(target), fault))
}

/// Takes in the answer of a fleet that is not given.
fn hear(game: &mut Game, by: Seat, call: &Call, kills: &Kills) -> Result<(), TranscriptFault> {
    let (target, at) = (by.other(), call.at);
    let said = call.result.map_or(Outcome::Miss, WrittenResult::outcome);
    let (outcome, ship) = match kills.get(&(target, at)) {
        Some(kill) => (Outcome::Killed, Some(kill.ship)),
        None => (said, call.ship),
    };
    let impossible = TranscriptFault::Impossible { at, said };
    match shot_meant(&game.table().charts()[target], at, outcome, ship, None) {
        Ok(shot) => {
            game.hear(Announcement { by, event: Event::Shot(target, shot) }).map_err(|_| impossible)
        }
        Err(Fault::ShipNotNamed(_)) => Err(TranscriptFault::ShipNotNamed(at)),
        Err(_) => Err(impossible),
    }
}

fn new_game(rules: &Rules, fleets: [Option<Fleet>; 2], first: Seat) -> Option<Game> {
    Game::at_table(Table::new(rules, first).ok()?, fleets.into()).ok()
}

fn refused(refusal: Refusal) -> TranscriptFault {
    TranscriptFault::Broken(Fault::Refused(refusal))
}
