//! What hides the fleets while the keyboard changes hands.

use std::time::{Duration, Instant};

use ratatui_core::layout::{Rect, Size};

use crate::rules::Seat;
use crate::session::Session;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, MouseTarget, centred, shortened, take_rows};
use crate::tui::keys::Binding;
use crate::tui::widgets::art::{Art, waves};
use crate::tui::widgets::lettering::Lettering;
use crate::tui::widgets::log::MoveLog;
use crate::tui::widgets::page::card;

/// How long no key may be pressed before the one that lifts the curtain.
const PAUSE_BEFORE_LIFTING: Duration = Duration::from_millis(400);
/// No keyboard waits longer than this before it repeats a held key.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(2500);
/// Nor does one leave longer than this between repeats, short of the slowest settings.
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(250);

const BUTTON: Size = Size::new(36, 3);
const CARD_WIDTH: u16 = 66;
/// The card's frame and its two lines of words.
const CARD_ROWS: u16 = 4;
/// The columns that the name may take on the card.
const LONGEST_NAME: usize = 32;
/// The rows of the band above and below the name.
const BAND_EDGES: u16 = 2;
/// The rows that the name may take in large letters. A tall screen gives it a third of its own.
const NAME_ROWS: u16 = 8;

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
        waves(canvas, area);
        let has_moves = session.table().is_some_and(|table| !table.log().is_empty());
        let card_rows = CARD_ROWS + if has_moves { 1 + names.len() as u16 } else { 0 };
        // The button is well below the rows of any menu, so no double click there lands on it.
        let button_row = (area.height / 2 + 7).max(area.height / 6 * 5);
        let mut rest = area;
        let above = take_rows(&mut rest, button_row.min(area.height.saturating_sub(BUTTON.height)));
        self.draw_button(canvas, take_rows(&mut rest, BUTTON.height), &names[self.seat]);

        let name = session.name(self.seat).to_string();
        let spare_rows = above.height.saturating_sub(card_rows + BAND_EDGES);
        let tallest = NAME_ROWS.max(area.height / 3);
        let room = Size::new(area.width.saturating_sub(4), spare_rows.min(tallest));
        let lettering = Lettering::fit(canvas, &name, room);
        let name_rows = lettering.as_ref().map_or(spare_rows.min(3) | 1, |it| it.size().height);
        let mut needed = name_rows + BAND_EDGES + card_rows;
        let gap = u16::from(above.height >= needed + 2);
        needed += 2 * gap;
        let ship = Art::SHIP.size(1);
        let has_ship =
            !canvas.is_ascii() && above.height > needed + ship.height && area.width >= ship.width;
        let ship_rows = if has_ship { ship.height } else { 0 };

        let mut block = centred(above, above.width, ship_rows + needed);
        let place = centred(take_rows(&mut block, ship_rows), ship.width, ship_rows);
        if has_ship {
            canvas.fill(place, canvas.palette.sea[0]);
            Art::SHIP.draw(canvas, place.x, place.y, 1, canvas.palette.strong);
        }
        let band_rows = (name_rows + BAND_EDGES).min(block.height.saturating_sub(card_rows));
        self.draw_band(canvas, take_rows(&mut block, band_rows), &name, lettering);
        take_rows(&mut block, gap);
        let card = centred(take_rows(&mut block, card_rows), CARD_WIDTH, card_rows);
        self.draw_card(canvas, card, session, names);
    }

    /// Draws the name on a band of the player's colour, right across the screen.
    fn draw_band(&self, canvas: &mut Canvas, band: Rect, name: &str, lettering: Option<Lettering>) {
        let palette = canvas.palette;
        if band.is_empty() {
            return;
        }
        let badge = palette.badge(self.seat);
        match lettering {
            Some(lettering) if palette.has_colour() => {
                canvas.fill(band, badge);
                lettering.draw(canvas, band, badge);
            }
            Some(lettering) => {
                canvas.fill(band, palette.page);
                canvas.frame(band, true, palette.page);
                lettering.draw(canvas, band, palette.strong);
            }
            None => {
                canvas.fill(band, badge);
                let name = shortened(name, band.width.into());
                canvas.centre(centred(band, band.width, 1), &name, badge);
            }
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, session: &Session, names: &[String]) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let mut inside = card(canvas, area, "", palette.page);
        let (heading, advice) = match self.reason {
            CurtainReason::Place => ("curtain-pass", "curtain-place"),
            CurtainReason::Fire => ("curtain-pass", "curtain-fire"),
            CurtainReason::Peek => ("curtain-only", "curtain-peek"),
        };
        let name = shortened(&session.name(self.seat).to_string(), LONGEST_NAME);
        let heading = t!(locale, heading, name = name);
        canvas.centre(take_rows(&mut inside, 1), &heading, palette.player(self.seat));
        let (advice, style) = match session.times_shown() {
            0 => (t!(locale, advice), palette.page),
            times => (t!(locale, "fleet-shown-before", times = times), palette.accent),
        };
        canvas.centre(take_rows(&mut inside, 2), &advice, style);
        if let Some(table) = session.table() {
            MoveLog { table, names, reader: Some(self.seat) }.draw(canvas, inside);
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, rows: Rect, name: &str) {
        let style = canvas.palette.badge(self.seat);
        let button = centred(rows, BUTTON.width, BUTTON.height);
        canvas.mouse_target(button, MouseTarget::Button(Action::Confirm));
        canvas.fill(button, style);
        let words = t!(canvas.locale, "curtain-button", name = name);
        let taken = canvas.centre(centred(button, button.width, 1), &words, style);
        canvas.drawn.cursor = Some(taken.as_position());
    }
}
