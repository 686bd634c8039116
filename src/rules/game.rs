use std::sync::Arc;

use super::{Announcement, Cell, CellSet, Duty, Event, Fleet, Move, Outcome, Refusal, Rules, Seat};
use super::{Shot, Table, Tally, Turn, View};

/// Why a game can't start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There is not one fleet for each seat, laid under these rules.
    #[error("a game needs one fleet for each seat, laid under its rules")]
    WrongFleets,
    /// The first move was given to a seat that is not at the table.
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
}

/// A whole game, secrets and all. The [crate's example](crate) plays a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    fleets: Arc<[Fleet]>,
    start: Arc<Table>,
    table: Table,
}

impl Game {
    /// A game in which `first` is to move.
    pub fn new(rules: &Rules, fleets: Vec<Fleet>, first: Seat) -> Result<Self, SetupError> {
        if fleets.len() != rules.seats() || fleets.iter().any(|fleet| fleet.rules() != rules) {
            return Err(SetupError::WrongFleets);
        }
        let table = Table::new(rules, first)?;
        Ok(Self { fleets: fleets.into(), start: Arc::new(table.clone()), table })
    }

    /// The rules in play.
    pub fn rules(&self) -> &Rules {
        self.table.rules()
    }

    /// What everyone knows.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every seat's fleet. A player gets a [`view`](Self::view) instead.
    pub fn fleets(&self) -> &[Fleet] {
        &self.fleets
    }

    /// What the player at `seat` knows.
    pub fn view(&self, seat: Seat) -> Option<View<'_>> {
        View::new(seat, self.fleets.get(seat)?, &self.table)
    }

    /// Plays a move for the player to move. A refused move leaves the game as it was.
    pub fn play(&mut self, mv: Move) -> Result<&Announcement, Refusal> {
        let seat = self.table.check(&mv)?;
        let by = self.table.to_move().ok_or(Refusal::GameOver)?;
        let shot_before = self.table.charts()[seat].shot();
        let event = match mv {
            Move::Shot { at, .. } => Event::Shot(seat, self.fleets[seat].answer(at, &shot_before)),
            Move::Volley(cells) => {
                let shots = self.land(seat, &cells, shot_before);
                if self.rules().turn() == Turn::Salvo {
                    Event::Salvo(seat, shots)
                } else {
                    let hits = shots.iter().filter(|shot| shot.outcome.is_hit()).count();
                    let sunk = shots.iter().filter_map(|shot| Some(shot.sunk?.cells.len()));
                    Event::Volley(seat, Tally::new(cells, hits, sunk.collect()))
                }
            }
            Move::Reveal(cell) => self.reveal(by, cell)?,
            Move::Skip => Event::Skip,
            Move::Resign => Event::Resign,
        };
        self.table.apply(Announcement { by, event })?;
        self.table.log().last().ok_or(Refusal::Impossible)
    }

    fn land(&self, target: Seat, cells: &[Cell], mut shot: CellSet) -> Vec<Shot> {
        let answer = |&cell| {
            let answer = self.fleets[target].answer(cell, &shot);
            shot.insert(cell);
            answer
        };
        cells.iter().map(answer).collect()
    }

    fn reveal(&self, by: Seat, cell: Cell) -> Result<Event, Refusal> {
        let duty = self.table.duty().ok_or(Refusal::GameOver)?;
        if !self.view(by).is_some_and(|view| view.revealable().contains(cell)) {
            return Err(duty.cannot_reveal(cell));
        }
        Ok(match duty {
            Duty::SweeperPenalty => Event::MineRevealed(cell),
            _ => Event::ShipRevealed(cell),
        })
    }

    /// The true result of each shot of the move with this index, announced or not.
    pub fn outcomes(&self, index: usize) -> Vec<Outcome> {
        let outcomes = |shots: &[Shot]| shots.iter().map(|shot| shot.outcome).collect();
        match self.table.log().get(index).map(|announcement| &announcement.event) {
            Some(Event::Volley(target, tally)) => {
                let earlier = self.table.log()[..index].iter().map(|earlier| &earlier.event);
                let earlier = earlier.filter(|event| event.target() == Some(*target));
                let shot_before = earlier.flat_map(Event::cells).collect();
                outcomes(&self.land(*target, &tally.cells, shot_before))
            }
            Some(event) => outcomes(event.shots()),
            None => Vec::new(),
        }
    }

    /// The game as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let (fleets, start) = (self.fleets.clone(), self.start.clone());
        let mut game = Self { fleets, table: Table::clone(&start), start };
        for announcement in self.table.log().iter().take(moves) {
            let replayed = game.play(announcement.event.to_move());
            debug_assert_eq!(replayed, Ok(announcement));
        }
        game
    }
}
