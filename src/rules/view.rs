//! One player's knowledge, and the answers that they give from it.

use super::{
    Announcement, Cell, CellSet, Duty, Event, Fleet, Move, Refusal, Role, Seat, Table, Tally,
};

/// All that one player may know: their own fleet, and the table.
/// ```
/// # use seabattle::{record::*, rules::*};
/// # let file = std::fs::read("assets/games/admiral.json").unwrap();
/// let record = Record::read(&file).unwrap();
/// let game = record.check().unwrap().unwrap();
/// assert_eq!(game.view(Seat(1)).unwrap().fleet(), game.fleet(Seat(1)).unwrap());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    seat: Seat,
    fleet: &'a Fleet,
    table: &'a Table,
}

impl<'a> View<'a> {
    /// The view of the player at `seat`, if the table has such a seat.
    pub fn new(seat: Seat, fleet: &'a Fleet, table: &'a Table) -> Option<Self> {
        table.rules().has_seat(seat).then_some(Self { seat, fleet, table })
    }

    /// Whose view it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Their own fleet.
    pub fn fleet(&self) -> &'a Fleet {
        self.fleet
    }

    /// What everyone knows.
    pub fn table(&self) -> &'a Table {
        self.table
    }

    /// The own cells that could pay the penalty that this player owes, if they owe one.
    pub fn revealable(&self) -> CellSet {
        if self.table.to_move() != Some(self.seat) {
            return CellSet::EMPTY;
        }
        let cells = match self.table.duty() {
            Some(Duty::MinePenalty) => {
                self.fleet.cells(Role::Ship) | self.fleet.cells(Role::Submarine)
            }
            Some(Duty::SweeperPenalty) => self.fleet.cells(Role::Mine),
            _ => CellSet::EMPTY,
        };
        cells - self.table.charts()[self.seat].told()
    }

    /// What this player truthfully announces for a move that touches their field: a shot at it,
    /// or a penalty or a resignation of their own.
    ///
    /// # Errors
    ///
    /// The move is not legal now, or it is another seat's to answer.
    pub fn answer(&self, mv: &Move) -> Result<Announcement, Refusal> {
        if self.table.check(mv)? != self.seat {
            return Err(Refusal::WrongTarget(self.seat));
        }
        self.answer_checked(mv)
    }

    /// [`answer`](Self::answer), for a move that [`Table::check`] has given to this seat.
    pub(super) fn answer_checked(&self, mv: &Move) -> Result<Announcement, Refusal> {
        let by = self.table.to_move().ok_or(Refusal::GameOver)?;
        let shot_before = self.table.charts()[self.seat].shot();
        let event = match *mv {
            Move::Shot { at, .. } => Event::Shot(self.seat, self.fleet.answer(at, &shot_before)),
            Move::Volley(ref cells) => self.answer_volley(cells, shot_before),
            Move::Reveal(cell) if !self.revealable().contains(cell) => {
                let duty = self.table.duty().ok_or(Refusal::GameOver)?;
                return Err(duty.cannot_reveal(cell));
            }
            _ => self.table.event_without_answer(mv, self.seat).ok_or(Refusal::Impossible)?,
        };
        Ok(Announcement { by, event })
    }

    fn answer_volley(&self, cells: &[Cell], shot_before: CellSet) -> Event {
        let shots = self.fleet.answer_each(cells, shot_before);
        if !self.table.rules().tells_only_counts() {
            return Event::Salvo(self.seat, shots);
        }
        let hits = shots.iter().filter(|shot| shot.outcome.is_hit()).count();
        let sunk = shots.iter().filter_map(|shot| shot.sunk).map(|ship| ship.cells.len());
        Event::Volley(self.seat, Tally::new(cells.to_vec(), hits, sunk.collect()))
    }
}
