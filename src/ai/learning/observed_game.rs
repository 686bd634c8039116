//! What can be learnt from one finished game.

use crate::rules::{Cell, CellSet, Fleet, Game, Seat};

/// What an opponent showed in one finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ObservedGame {
    /// The cells of each of their ships.
    pub ships: Vec<CellSet>,
    /// Where they fired, in order.
    pub shots: Vec<Cell>,
}

impl ObservedGame {
    /// What `opponent` showed in a game. Sheets are shown only when a game ends, so an unfinished
    /// one gives nothing.
    pub fn of(game: &Game, opponent: Seat) -> Option<Self> {
        if game.table().to_move().is_some() {
            return None;
        }
        let fleet = game.fleet(opponent)?;
        let their_moves = game.table().log().iter().filter(|said| said.by == opponent);
        let shots = their_moves.flat_map(|said| said.event.cells()).collect();
        Some(Self { shots, ..Self::of_fleet(fleet) })
    }

    /// A game of which only the fleet is known.
    pub fn of_fleet(fleet: &Fleet) -> Self {
        Self { ships: fleet.ships().iter().map(|ship| ship.cells).collect(), shots: Vec::new() }
    }
}
