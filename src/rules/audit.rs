//! Checking what was announced against the fleets, once their owners have shown them.

use super::{Coast, Event, Fleet, Seat, SetupError, Shot, Table, View};

/// An announcement that its maker's fleet contradicts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("seat {seat} lied at move {}", index + 1)]
#[non_exhaustive]
pub struct Lie {
    /// The index of the announcement in [`Table::log`].
    pub index: usize,
    /// Who lied: the owner of the field, not the player who fired at it.
    pub seat: Seat,
    /// What was announced.
    pub said: Box<Event>,
    /// What should have been, or none if the seat gave away a cell that held no such piece.
    pub truth: Option<Box<Event>>,
}

/// Why a table and some fleets don't make a game.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let without_fleets = Game::new(&Rules::classic(), Vec::new(), Seat(0));
/// assert!(matches!(without_fleets, Err(AuditError::Setup(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AuditError {
    /// The fleets don't belong to this table.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The first announcement that was false.
    #[error(transparent)]
    Lie(#[from] Lie),
}

impl Table {
    /// Plays the table through again, with the true answers of each fleet that is known.
    pub(super) fn confirmed_by<'a>(
        &self,
        fleet_of: impl Fn(Seat) -> Option<&'a Fleet>,
    ) -> Result<Self, Lie> {
        let mut table = self.restarted();
        for (index, announcement) in self.log().iter().enumerate() {
            let said = &announcement.event;
            let seat = said.target().unwrap_or(announcement.by);
            let lie = |truth: Option<Event>| Lie {
                index,
                seat,
                said: Box::new(said.clone()),
                truth: truth.map(Box::new),
            };
            let mut confirmed = announcement.clone();
            if let Some(view) = fleet_of(seat).and_then(|fleet| View::new(seat, fleet, &table)) {
                confirmed = view.answer(&said.to_move()).map_err(|_| lie(None))?;
                if !is_true(said, &confirmed.event, view.fleet()) {
                    return Err(lie(Some(confirmed.event)));
                }
                for (shot, said) in confirmed.event.shots_mut().iter_mut().zip(said.shots()) {
                    shot.is_untold = said.is_untold;
                }
            }
            table.apply(confirmed).map_err(|_| lie(None))?;
        }
        for seat in self.rules().each_seat().filter(|&seat| self.has_forfeited(seat)) {
            table.forfeit(seat);
        }
        Ok(table)
    }
}

fn is_true(said: &Event, truth: &Event, fleet: &Fleet) -> bool {
    if said.shots().is_empty() {
        return said == truth;
    }
    said.shots().iter().zip(truth.shots()).all(|(said, truth)| is_same_shot(said, truth, fleet))
}

/// A ship that fits two classes may be called by either, since its owner's sheet doesn't say.
fn is_same_shot(said: &Shot, truth: &Shot, fleet: &Fleet) -> bool {
    let (Some(named), Some(sunk)) = (said.sunk, truth.sunk) else { return said == truth };
    let land = Coast::land(&fleet.draft().coast);
    named.cells == sunk.cells && fleet.rules().classes()[named.class].stands_on(&sunk.cells, &land)
}
