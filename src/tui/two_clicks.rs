//! The setting under which the first click aims and the second fires.

use seabattle::rules::{Cell, Seat};

use super::action::{Action, Gesture};

/// Remembers the cell that was clicked once.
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
