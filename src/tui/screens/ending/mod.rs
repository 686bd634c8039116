//! The end of a game: the last shot, the fireworks, and then all the sheets.

mod banner;
mod draw;

use std::time::Instant;

pub use banner::Banner;
pub use draw::{BattleLayout, FinishedGame};

use self::banner::Verdict;
use crate::picture::SHOT_FRAMES;
use crate::rules::Seat;
use crate::session::Session;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar};
use crate::tui::widgets::animation::{Animation, FIREWORKS_FRAMES};

/// The frames for which the last wreck is seen before the fireworks cover it.
const FRAMES_BEFORE_FIREWORKS: u32 = 4;

/// The keys that work once the game is over.
pub fn bindings(export: OnBar) -> Vec<Binding> {
    vec![
        Binding::letter('r', Action::Rematch, "key-rematch"),
        Binding::letter('v', Action::Review, "key-review"),
        Binding::letter('p', Action::Replay, "key-replay"),
        Binding::export().on_bar(export),
        Binding::tab("key-field").on_bar(OnBar::IfCramped),
        Binding::scroll_moves(),
        Binding::escape("key-menu"),
    ]
}

/// How far the ending has got. The default is still, as for a game that ended some other day.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    /// The seat whose field must be on the screen, once the player has chosen.
    focus: Option<Seat>,
    last_shot: Animation,
    /// Whether fireworks are to start once the shot has landed and the result is certain.
    owes_fireworks: bool,
    fireworks: Animation,
}

impl Ending {
    /// The ending of a game whose last move has just been made.
    pub fn after_last_move(session: &Session, context: &Context) -> Self {
        let is_shot = last_target(session).is_some();
        let frames = if is_shot { SHOT_FRAMES + FRAMES_BEFORE_FIREWORKS } else { 0 };
        Self {
            last_shot: Animation::start(frames, context),
            owes_fireworks: true,
            ..Self::default()
        }
    }

    /// Whether the last shot is still landing, so that the battle stays on the screen.
    pub fn is_landing(self, now: Instant) -> bool {
        self.last_shot.frame(now).is_some()
    }

    /// The seat whose field must be on the screen.
    pub fn focused_seat(self, session: &Session) -> Seat {
        self.focus.or(last_target(session)).unwrap_or_default()
    }

    /// The same, with another seat's field on the screen.
    pub fn focused_on(self, seat: Seat) -> Self {
        Self { focus: Some(seat), ..self }
    }

    /// Starts the fireworks when their time has come. While sheets are awaited it has not.
    pub fn tick(&mut self, session: &Session, awaits_sheets: bool, context: &Context) {
        if self.owes_fireworks && !awaits_sheets && !self.is_landing(context.now) {
            self.owes_fireworks = false;
            let ends_tournament =
                session.tournament().is_some_and(|tournament| tournament.next().is_none());
            if ends_tournament || Verdict::of(session).is_celebrated() {
                self.fireworks = Animation::start(FIREWORKS_FRAMES, context);
            }
        }
    }

    /// Uncovers the fields. A key that comes before the fireworks, such as a doubled Enter, does
    /// not cancel them.
    pub fn end_fireworks(&mut self) {
        self.fireworks = Animation::default();
    }

    /// Drops all that moves or is yet to move.
    pub fn make_still(&mut self) {
        *self = Self { focus: self.focus, ..Self::default() };
    }

    /// When the picture next changes.
    pub fn deadline(self, now: Instant) -> Option<Instant> {
        self.last_shot.deadline(now).or(self.fireworks.deadline(now))
    }
}

/// The seat that the last move fired at, if it was a shot.
fn last_target(session: &Session) -> Option<Seat> {
    session.table()?.log().last()?.event.target()
}
