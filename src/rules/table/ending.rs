//! Who is out, and who has won.

use super::Table;
use crate::rules::{Event, Seat};

impl Table {
    /// Whether a seat has not resigned, forfeited or lost its fleet.
    pub fn in_play(&self, seat: Seat) -> bool {
        self.standings.get(seat).is_some_and(|standing| !standing.resigned && !standing.forfeited)
            && self.charts[seat].ships_left() > 0
    }

    /// Takes the game from a seat that has cheated. That ends it, if it was still going on.
    pub fn forfeit(&mut self, seat: Seat) {
        if let Some(standing) = self.standings.get_mut(seat) {
            standing.forfeited = true;
            self.mover = None;
            self.penalty = None;
        }
    }

    /// Whether a seat has [forfeited](Self::forfeit).
    pub(crate) fn has_forfeited(&self, seat: Seat) -> bool {
        self.standings.get(seat).is_some_and(|standing| standing.forfeited)
    }

    /// The winning player or team by what was announced, or nobody while the game goes on.
    ///
    /// A side with a forfeit never wins. The other sides that are still in play then share the
    /// win; if there are none, it goes to the honest side that lasted longest.
    pub fn winners(&self) -> Vec<Seat> {
        if self.mover.is_some() {
            return Vec::new();
        }
        let seats = 0..self.rules.seats();
        let side_of = |seat| seats.clone().filter(move |&other| self.rules.allied(seat, other));
        let honest: Vec<_> =
            seats.clone().filter(|&seat| !side_of(seat).any(|it| self.has_forfeited(it))).collect();
        let longest = honest.iter().map(|&seat| self.moves_lasted(seat)).max();
        let lasted_longest = |seat| Some(self.moves_lasted(seat)) == longest;
        honest.into_iter().filter(|&seat| side_of(seat).any(lasted_longest)).collect()
    }

    /// The number of moves that a seat came through. One still in play has outlasted all others.
    fn moves_lasted(&self, seat: Seat) -> usize {
        if self.in_play(seat) {
            return self.log.len();
        }
        let last_blow = self.log.iter().rposition(|said| match said.event {
            Event::Resign => said.by == seat,
            ref event => event.target() == Some(seat),
        });
        last_blow.unwrap_or(0)
    }
}
