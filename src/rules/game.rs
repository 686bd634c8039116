//! A game: the table, and the fleets that are known here.

use std::sync::Arc;

use super::{
    Announcement, AuditError, Cell, Fleet, Move, Outcome, Refusal, Rules, Scrutiny, Seat, Table,
    View,
};

/// Why a game can't start.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let third = Seat(2);
/// assert_eq!(Table::new(&Rules::classic(), third).err(), Some(SetupError::NoSuchSeat(third)));
/// ```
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

/// A table with the fleets that are known here: none, some or all.
///
/// A known fleet answers for itself. The answers for any other come from its owner, and are
/// checked as far as [`Table::hear`] can. Every known fleet agrees with all that was announced.
///
/// ```
/// use seabattle::rules::*;
///
/// let mut game = Game::at_table(Table::new(&Rules::classic(), Seat(0))?, vec![None, None])?;
/// let at = "E5".parse()?;
/// assert_eq!(game.play(Move::shot(at))?, Played::NeedsAnswer(Seat(1)));
/// let miss = Event::Shot(Seat(1), Shot::new(at, Outcome::Miss));
/// game.hear(Announcement { by: Seat(0), event: miss })?;
/// assert_eq!(game.table().to_move(), Some(Seat(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    table: Table,
    fleets: Arc<[Option<Fleet>]>,
    /// Whether a side wins only once its fleets are known.
    needs_sheets: bool,
}

/// What came of a legal move in a [`Game`].
/// ```
/// # use seabattle::{record::*, rules::*};
/// let table = Table::new(&Rules::classic(), Seat(0)).unwrap();
/// let mut game = Game::at_table(table, vec![None, None]).unwrap();
/// assert_eq!(game.play(Move::shot(Cell::default())), Ok(Played::NeedsAnswer(Seat(1))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// It is now the last in the table's log.
    Announced,
    /// Nothing has changed yet, since only the player at this seat knows the answer.
    NeedsAnswer(Seat),
}

impl Game {
    /// A game in which every fleet is known, and `first` is to move.
    ///
    /// # Errors
    ///
    /// The fleets are not one for each seat under these rules, or `first` is not a seat.
    pub fn new(rules: &Rules, fleets: Vec<Fleet>, first: Seat) -> Result<Self, AuditError> {
        Self::at_table(Table::new(rules, first)?, fleets.into_iter().map(Some).collect())
    }

    /// A table with an entry for each seat: its fleet, if that is known. Every announcement is
    /// checked against the fleets, as players do when they swap sheets.
    ///
    /// # Errors
    ///
    /// The fleets don't belong to this table, or one contradicts what was announced.
    pub fn at_table(table: Table, fleets: Vec<Option<Fleet>>) -> Result<Self, AuditError> {
        let rules = table.rules();
        if fleets.len() != rules.seats()
            || fleets.iter().flatten().any(|fleet| fleet.rules() != rules)
        {
            return Err(SetupError::WrongFleets.into());
        }
        let table = table.confirmed_by(|seat| fleets.get(seat.0)?.as_ref())?;
        Ok(Self { table, fleets: fleets.into(), needs_sheets: false })
    }

    /// Says whether a side wins only once its fleets are known, and so are checked. That is so
    /// between machines, where a lie can't be seen across the table.
    pub(crate) fn needing_sheets(self, needs_sheets: bool) -> Self {
        Self { needs_sheets, ..self }
    }

    /// The seats that have won: the [table's winners](Table::winners), but for any side whose
    /// sheet is still awaited.
    pub fn winners(&self) -> Vec<Seat> {
        let awaited = self.awaited_sheets();
        let mut winners = self.table.winners();
        winners.retain(|&seat| !awaited.iter().any(|&other| self.rules().allied(seat, other)));
        winners
    }

    /// The seats that would win by what was announced, but have yet to show their fleets.
    pub(crate) fn awaited_sheets(&self) -> Vec<Seat> {
        let mut awaited = self.table.winners();
        awaited.retain(|&seat| self.needs_sheets && self.fleet(seat).is_none());
        awaited
    }

    /// The rules in play.
    pub fn rules(&self) -> &Rules {
        self.table.rules()
    }

    /// What everyone knows.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// A seat's fleet, if it is known.
    pub fn fleet(&self, seat: Seat) -> Option<&Fleet> {
        self.fleets.get(seat.0)?.as_ref()
    }

    /// What the player at `seat` knows, if their fleet is known.
    pub fn view(&self, seat: Seat) -> Option<View<'_>> {
        View::new(seat, self.fleet(seat)?, &self.table)
    }

    /// Every seat's fleet, if they are all known. A player gets a [`view`](Self::view) instead.
    pub fn fleets(&self) -> Option<Vec<&Fleet>> {
        self.fleets.iter().map(Option::as_ref).collect()
    }

    /// Plays a move for the player to move, unless it needs an answer from an unknown fleet.
    ///
    /// # Errors
    ///
    /// The move is not legal now. The game is then as it was.
    pub fn play(&mut self, mv: Move) -> Result<Played, Refusal> {
        let seat = self.table.check(&mv)?;
        if let Some(view) = self.view(seat) {
            self.table.apply(view.answer_checked(&mv)?)?;
            return Ok(Played::Announced);
        }
        let Some(event) = self.table.event_without_answer(&mv, seat) else {
            return Ok(Played::NeedsAnswer(seat));
        };
        let by = self.table.to_move().ok_or(Refusal::GameOver)?;
        self.table.hear(Announcement { by, event })?;
        Ok(Played::Announced)
    }

    /// Takes in an announcement that was made elsewhere.
    ///
    /// # Errors
    ///
    /// [`Table::hear`] refuses it, or a known fleet contradicts it. The game is then as it was.
    pub fn hear(&mut self, announcement: Announcement) -> Result<(), Refusal> {
        self.hear_with(announcement, Scrutiny::Thorough)
    }

    /// [`hear`](Self::hear), with a choice of how closely the answer is checked.
    pub(crate) fn hear_with(
        &mut self,
        announcement: Announcement,
        scrutiny: Scrutiny,
    ) -> Result<(), Refusal> {
        let mv = announcement.event.to_move();
        if let Some(view) = self.view(self.table.check(&mv)?)
            && view.answer_checked(&mv)? != announcement
        {
            return Err(Refusal::Impossible);
        }
        self.table.hear_with(announcement, scrutiny)
    }

    /// Makes the kill at this cell in the latest move an [untold](super::Shot::is_untold) one.
    pub(crate) fn leave_untold(&mut self, at: Cell) {
        self.table.leave_untold(at);
    }

    /// Takes in the fleet that a seat now shows.
    ///
    /// # Errors
    ///
    /// The seat's first lie; or the fleet is not of this game. The fleet then stays unknown.
    pub fn open(&mut self, seat: Seat, fleet: Fleet) -> Result<(), AuditError> {
        let mut fleets = self.fleets.to_vec();
        *fleets.get_mut(seat.0).ok_or(SetupError::NoSuchSeat(seat))? = Some(fleet);
        *self = Self::at_table(self.table.clone(), fleets)?.needing_sheets(self.needs_sheets);
        Ok(())
    }

    /// See [`Table::forfeit`].
    pub fn forfeit(&mut self, seat: Seat) {
        self.table.forfeit(seat);
    }

    /// The result of each shot of the move with this index. For a counted volley at an unknown
    /// fleet there are none.
    pub fn outcomes(&self, index: usize) -> Vec<Outcome> {
        self.table.outcomes(index, |seat| self.fleet(seat))
    }

    /// The game as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        Self { table: self.table.rewound(moves), fleets: self.fleets.clone(), ..*self }
    }
}
