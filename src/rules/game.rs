//! A game in which every fleet is known.

use std::sync::Arc;

use super::{Announcement, Fleet, Move, Outcome, Refusal, Rules, Seat, Table, View};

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
    /// There is not one number of spare shots for each seat, or one is too large.
    #[error("spare shots are a number of at most 99 for each seat")]
    SpareShotCount,
    /// Spare shots were given under rules where no miss ends a turn.
    #[error("spare shots don't go with volleys")]
    SpareShotsInVolleys,
}

/// A whole game, secrets and all. The [crate's example](crate) plays a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    fleets: Arc<[Fleet]>,
    table: Table,
}

impl Game {
    /// A game in which `first` is to move.
    ///
    /// # Errors
    ///
    /// The fleets are not one for each seat under these rules, or `first` is not a seat.
    pub fn new(rules: &Rules, fleets: Vec<Fleet>, first: Seat) -> Result<Self, SetupError> {
        check_fleets(rules, fleets.iter().map(Some))?;
        Ok(Self::from_parts(fleets, Table::new(rules, first)?))
    }

    /// The caller has made sure that these fleets gave the table's answers.
    pub(super) fn from_parts(fleets: Vec<Fleet>, table: Table) -> Self {
        Self { fleets: fleets.into(), table }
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
    ///
    /// # Errors
    ///
    /// The move is not legal now.
    pub fn play(&mut self, mv: Move) -> Result<&Announcement, Refusal> {
        let seat = self.table.check(&mv)?;
        let announcement = self.view(seat).ok_or(Refusal::Impossible)?.answer_checked(&mv)?;
        self.table.apply(announcement)?;
        self.table.log().last().ok_or(Refusal::Impossible)
    }

    /// The true result of each shot of the move with this index, announced or not.
    pub fn outcomes(&self, index: usize) -> Vec<Outcome> {
        self.table.outcomes(index, |seat| self.fleets.get(seat))
    }

    /// The game as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        Self { fleets: self.fleets.clone(), table: self.table.rewound(moves) }
    }
}

/// Checks that there is an entry for each seat, and that every fleet was laid under these rules.
pub(super) fn check_fleets<'a>(
    rules: &Rules,
    fleets: impl ExactSizeIterator<Item = Option<&'a Fleet>>,
) -> Result<(), SetupError> {
    if fleets.len() != rules.seats() || fleets.flatten().any(|fleet| fleet.rules() != rules) {
        return Err(SetupError::WrongFleets);
    }
    Ok(())
}
