//! Playing a record through, as players do when they swap sheets.

use super::Record;
use super::schema::{MoveEntry, PlayerEntry};
use crate::rules::spec::Flag;
use crate::rules::{
    Cell, Draft, Fleet, FleetError, Game, Move, Outcome, Piece, Refusal, Role, Seat,
};

/// The first place where a record breaks its rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", number.map(|number| format!("move {number}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct Violation {
    /// The entry of `moves`, from 1, or none if a fleet is at fault.
    pub number: Option<usize>,
    /// The player who made the move, laid the fleet or gave the false answer.
    pub seat: Option<Seat>,
    /// What is wrong.
    pub fault: Fault,
}

/// What a [`Violation`] consists of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error(transparent)]
    Fleet(FleetError),
    #[error(transparent)]
    Refused(Refusal),
    #[error("{at} was answered {}, but the truth is {}", said.word(), truth.word())]
    FalseAnswer { at: Cell, said: Outcome, truth: Outcome },
    #[error("{0:?} is not a ship")]
    UnreadableShip(String),
    #[error("{0:?} is not a cell")]
    UnreadableCell(String),
    #[error("{0:?} is not a result")]
    UnreadableResult(String),
    #[error("a move is exactly one of at, volley, reveal, skip and resign")]
    NotOneMove,
    #[error("{results} results are given for {shots} shots")]
    ResultCount { results: usize, shots: usize },
    #[error("there are moves, but a seat has no fleet")]
    MovesBeforeFleets,
}

/// A record, played as far as it is sound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playback {
    /// The game after its last good move, unless a fleet is missing or illegal.
    pub game: Option<Game>,
    /// What stopped it.
    pub violation: Option<Violation>,
}

impl Record {
    /// The game after every move, or none while a seat has yet to place.
    pub fn check(&self) -> Result<Option<Game>, Violation> {
        let Playback { game, violation } = self.play();
        violation.map_or(Ok(game), Err)
    }

    /// Plays the record up to its first violation.
    pub fn play(&self) -> Playback {
        let mut game = match self.start() {
            Ok(Some(game)) => game,
            other => return Playback { game: None, violation: other.err() },
        };
        for (index, entry) in self.file.moves.iter().enumerate() {
            if let Err((seat, fault)) = self.play_entry(&mut game, entry) {
                let violation = Violation { number: Some(index + 1), seat, fault };
                return Playback { game: Some(game.rewound(index)), violation: Some(violation) };
            }
        }
        Playback { game: Some(game), violation: None }
    }

    fn start(&self) -> Result<Option<Game>, Violation> {
        let mut fleets = Vec::new();
        for (seat, entry) in self.file.players.iter().enumerate() {
            if entry.fleet.is_some() {
                let at_fault = |fault| Violation { number: None, seat: Some(seat), fault };
                fleets.push(self.fleet(entry).map_err(at_fault)?);
            }
        }
        match self.to_place() {
            Some(seat) if !self.file.moves.is_empty() => Err(Violation {
                number: Some(1),
                seat: Some(seat),
                fault: Fault::MovesBeforeFleets,
            }),
            _ => Ok(Game::new(self.rules(), fleets, self.file.first.0).ok()),
        }
    }

    fn fleet(&self, entry: &PlayerEntry) -> Result<Fleet, Fault> {
        let coast = entry.coast.iter().flatten().map(|land| land.0).collect();
        let mut draft = Draft { coast, ..Draft::default() };
        for (role, texts) in [
            (Role::Ship, &entry.fleet),
            (Role::Submarine, &entry.submarines),
            (Role::Mine, &entry.mines),
            (Role::Sweeper, &entry.sweepers),
        ] {
            for text in texts.iter().flatten() {
                let cells = self.alphabet.piece(text);
                let cells = cells.ok_or_else(|| Fault::UnreadableShip(text.clone()))?;
                draft.pieces.push(Piece::new(role, cells));
            }
        }
        draft.validate(self.rules()).map_err(Fault::Fleet)
    }

    fn play_entry(&self, game: &mut Game, entry: &MoveEntry) -> Result<(), (Option<Seat>, Fault)> {
        let mover = game.table().to_move();
        let by_mover = |fault| (mover, fault);
        let mv = self.read_move(entry).map_err(by_mover)?;
        let index = game.table().log().len();
        let event = &game.play(mv).map_err(Fault::Refused).map_err(by_mover)?.event;
        let (cells, target) = (event.cells(), event.target());
        if let Some(named) = entry.target.filter(|named| target.is_some_and(|seat| seat != named.0))
        {
            return Err(by_mover(Fault::Refused(Refusal::WrongTarget(named.0))));
        }
        let said: Vec<_> = entry.result.iter().chain(entry.results.iter().flatten()).collect();
        if said.len() != cells.len() && said.iter().any(|word| !word.trim().is_empty()) {
            return Err(by_mover(Fault::ResultCount { results: said.len(), shots: cells.len() }));
        }
        for ((at, word), truth) in cells.into_iter().zip(said).zip(game.outcomes(index)) {
            match Outcome::from_word(word.trim().trim_end_matches(['!', '.'])) {
                Some(said) if said != truth => {
                    return Err((target, Fault::FalseAnswer { at, said, truth }));
                }
                None if !word.trim().is_empty() => {
                    return Err(by_mover(Fault::UnreadableResult(word.clone())));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_move(&self, entry: &MoveEntry) -> Result<Move, Fault> {
        let cell = |text: &String| {
            self.alphabet.cell(text).ok_or_else(|| Fault::UnreadableCell(text.clone()))
        };
        let (skip, resign) = (entry.skip == Some(Flag(true)), entry.resign == Some(Flag(true)));
        match (&entry.at, &entry.volley, &entry.reveal, skip, resign) {
            (Some(at), None, None, false, false) => {
                Ok(Move::Shot { at: cell(at)?, target: entry.target.map(|seat| seat.0) })
            }
            (None, Some(cells), None, false, false) => {
                cells.iter().map(cell).collect::<Result<_, _>>().map(Move::Volley)
            }
            (None, None, Some(at), false, false) => cell(at).map(Move::Reveal),
            (None, None, None, true, false) => Ok(Move::Skip),
            (None, None, None, false, true) => Ok(Move::Resign),
            _ => Err(Fault::NotOneMove),
        }
    }
}
