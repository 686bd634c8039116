use super::{CellSet, Duty, Fleet, Role, Seat, Table};

/// All that one player may know: their own fleet, and the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    seat: Seat,
    fleet: &'a Fleet,
    table: &'a Table,
}

impl<'a> View<'a> {
    /// The view of the player at `seat`, if the table has such a seat.
    pub fn new(seat: Seat, fleet: &'a Fleet, table: &'a Table) -> Option<Self> {
        (seat < table.rules().seats()).then_some(Self { seat, fleet, table })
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
        let cells = match self.table.duty().filter(|_| self.table.to_move() == Some(self.seat)) {
            Some(Duty::MinePenalty) => {
                self.fleet.cells(Role::Ship) | self.fleet.cells(Role::Submarine)
            }
            Some(Duty::SweeperPenalty) => self.fleet.cells(Role::Mine),
            _ => CellSet::EMPTY,
        };
        cells - self.table.charts()[self.seat].told()
    }
}
