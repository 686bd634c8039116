//! Telling an Enter that is meant to fire from one that was only pressed twice, or held.

use std::time::{Duration, Instant};

use seabattle::rules::{Cell, Seat};

/// A key that comes again this soon is taken for a repeat. It is longer than the usual
/// delay before a held key repeats.
pub const REPEAT_WITHIN: Duration = Duration::from_millis(750);

/// Knows which cell the player has chosen, and when Enter was last pressed.
#[derive(Default)]
pub struct StrayEnterGuard {
    chosen: Option<(Seat, Cell)>,
    last_enter: Option<Instant>,
}

impl StrayEnterGuard {
    /// Notes that the player has put the aim on a cell of a seat's field.
    pub fn note_choice(&mut self, target: Seat, at: Cell) {
        self.chosen = Some((target, at));
    }

    /// Notes a press of Enter, whatever it does.
    pub fn note_enter(&mut self, now: Instant) {
        self.last_enter = Some(now);
    }

    /// Whether an Enter now would be a repeat, at a cell where the player did not put the aim.
    pub fn is_stray(&self, target: Seat, at: Cell, now: Instant) -> bool {
        let is_repeat = self.last_enter.is_some_and(|last| now < last + REPEAT_WITHIN);
        is_repeat && self.chosen != Some((target, at))
    }
}
