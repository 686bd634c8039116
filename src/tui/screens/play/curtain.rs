//! What hides the fleets while the keyboard changes hands.

use std::time::{Duration, Instant};

use ratatui::layout::{Margin, Rect};
use seabattle::rules::Seat;

use crate::session::Session;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, MouseTarget, centred, shortened, take_rows};
use crate::tui::keys::Binding;
use crate::tui::widgets::art::waves;
use crate::tui::widgets::log::MoveLog;

/// How long no key may be pressed before the one that lifts the curtain.
const PAUSE_BEFORE_LIFTING: Duration = Duration::from_millis(400);
/// No keyboard waits longer than this before it repeats a held key.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(2500);
/// Nor does one leave longer than this between repeats, short of the slowest settings.
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(250);

/// What the player will do once the curtain lifts.
#[derive(Clone, Copy, PartialEq)]
pub enum CurtainReason {
    Place,
    Fire,
    /// Side by side, to look at one's own fleet.
    Peek,
}

/// The screen that waits for the next player, and that a held or doubled key can't lift.
pub struct Curtain {
    pub seat: Seat,
    pub reason: CurtainReason,
    last_input: Instant,
    /// Whether that input was a Space that came too soon, and so may still be held.
    space_refused: bool,
    /// When it lifts, unless a repeat shows that the Space is held.
    pub lifts_at: Option<Instant>,
}

impl Curtain {
    /// A curtain that falls at `now`, for `seat` to lift.
    pub fn new(seat: Seat, reason: CurtainReason, now: Instant) -> Self {
        Self { seat, reason, last_input: now, space_refused: false, lifts_at: None }
    }

    /// The keys that work at the curtain.
    pub fn bindings(locale: Locale) -> Vec<Binding> {
        vec![
            Binding::letter(' ', Action::LiftCurtain, "key-lift").unclickable(locale),
            Binding::escape("key-pause"),
        ]
    }

    /// Takes a key or a click, and tells whether it lifts the curtain at once.
    pub fn on_input(&mut self, action: Action, now: Instant) -> bool {
        let pause = now.saturating_duration_since(self.last_input);
        self.last_input = now;
        let may_be_held = self.space_refused && pause < LONGEST_REPEAT_DELAY;
        let was_lifting = self.lifts_at.take().is_some();
        self.space_refused = action == Action::LiftCurtain;
        match action {
            Action::LiftCurtain if may_be_held => {
                self.lifts_at = (pause >= PAUSE_BEFORE_LIFTING && !was_lifting)
                    .then(|| now + LONGEST_REPEAT_GAP)
            }
            Action::LiftCurtain | Action::Confirm => return pause >= PAUSE_BEFORE_LIFTING,
            _ => {}
        }
        false
    }

    /// Draws whose turn it is, the latest moves, and the button that lifts the curtain.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, session: &Session, names: &[String]) {
        let table = session.table();
        let full_name = shortened(&session.name(self.seat).to_string(), 32);
        let locale = canvas.locale;
        let palette = canvas.palette;
        let name = &names[self.seat];
        waves(canvas, area);
        let log_rows =
            if table.is_some_and(|table| !table.log().is_empty()) { names.len() as u16 } else { 0 };
        // The button is well below the rows of any menu, so no double click there lands on it.
        let mut rest = area;
        let mut above = take_rows(&mut rest, (area.height / 2 + 7).min(area.height - 3));
        let mut button = centred(take_rows(&mut rest, 3), 36, 3);
        let far = above.height.saturating_sub(15);
        take_rows(&mut above, far);
        let card = centred(above, 66, 7 + log_rows);
        canvas.fill(card, palette.page);
        canvas.frame(card, false, palette.dim);
        let mut inside = card.inner(Margin::new(2, 1));
        take_rows(&mut inside, 1);
        let (heading, advice) = match self.reason {
            CurtainReason::Place => ("curtain-pass", "curtain-place"),
            CurtainReason::Fire => ("curtain-pass", "curtain-fire"),
            CurtainReason::Peek => ("curtain-only", "curtain-peek"),
        };
        canvas.centre(
            take_rows(&mut inside, 2),
            &t!(locale, heading, name = full_name),
            palette.accent,
        );
        canvas.centre(take_rows(&mut inside, 2), &t!(locale, advice), palette.page);
        if let Some(table) = table {
            MoveLog { table, names, reader: Some(self.seat) }.draw(canvas, inside);
        }
        canvas.mouse_target(button, MouseTarget::Button(Action::Confirm));
        canvas.fill(button, palette.selected);
        take_rows(&mut button, 1);
        canvas.centre(button, &t!(locale, "curtain-button", name = name), palette.selected);
    }
}
