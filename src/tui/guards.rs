//! Telling a key or a click that is meant from one that was only pressed twice, held, or slipped.

use std::time::{Duration, Instant};

use super::action::{Action, Gesture};
use crate::rules::{Cell, Seat};

/// A key that comes again this soon is taken for a repeat. It is longer than the usual
/// delay before a held key repeats.
const REPEAT_WITHIN: Duration = Duration::from_millis(750);

/// Knows the latest press of the keys that must not repeat.
#[derive(Default)]
pub struct RepeatGuard(Option<(Action, Instant)>);

impl RepeatGuard {
    pub fn note(&mut self, key: Action, now: Instant) {
        self.0 = Some((key, now));
    }

    /// Whether a press of this key now would repeat the latest.
    pub fn is_repeat(&self, key: Action, now: Instant) -> bool {
        self.0.is_some_and(|(latest, time)| latest == key && now < time + REPEAT_WITHIN)
    }
}

/// Remembers the cell that was clicked once, where the first click aims and the second fires.
#[derive(Default)]
pub struct TwoClicks(Option<(Seat, Cell)>);

impl TwoClicks {
    /// What an action is to mean, if anything. The aim follows only clicks, so that it stays on the
    /// chosen cell when the hand slips.
    pub fn filter(&mut self, action: Action) -> Option<Action> {
        match action {
            Action::Point(.., Gesture::Hover) => None,
            Action::Point(seat, cell, Gesture::Press) if self.0.take() != Some((seat, cell)) => {
                self.0 = Some((seat, cell));
                Some(Action::Point(seat, cell, Gesture::Hover))
            }
            _ if action.is_hover_or_release() => Some(action),
            _ => {
                self.forget();
                Some(action)
            }
        }
    }

    /// The next click is a first one again.
    pub fn forget(&mut self) {
        self.0 = None;
    }
}
