//! What can be learnt from one finished game.

use seabattle::rules::{Cell, CellSet, Fleet, Game, Seat};

/// What an opponent showed in one finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ObservedGame {
    pub ships: Vec<CellSet>,
    /// Where they fired, in order.
    pub shots: Vec<Cell>,
}

impl ObservedGame {
    /// Sheets are shown when a game ends, and not before.
    pub fn of(game: &Game, opponent: Seat) -> Option<Self> {
        let fleet = game.fleets().get(opponent).filter(|_| game.table().to_move().is_none())?;
        let theirs = game.table().log().iter().filter(|said| said.by == opponent);
        let shots = theirs.flat_map(|said| said.event.cells()).collect();
        Some(Self { shots, ..Self::of_fleet(fleet) })
    }

    pub fn of_fleet(fleet: &Fleet) -> Self {
        Self { ships: fleet.ships().iter().map(|ship| ship.cells).collect(), shots: Vec::new() }
    }
}
