//! What hides the fleets while the keyboard changes hands.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui_core::layout::{Alignment, Rect, Size};

use crate::picture::FieldPicture;
use crate::rules::{Announcement, Seat, Table};
use crate::session::Session;
use crate::text::{Locale, Recap, turns};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, MouseTarget, centred, shortened, take_columns, take_rows};
use crate::tui::keys::Binding;
use crate::tui::widgets::art::{Art, waves};
use crate::tui::widgets::fields::{LABELS, StillField};
use crate::tui::widgets::lettering::Lettering;
use crate::tui::widgets::log::draw_recap;
use crate::tui::widgets::page::{CARD_EDGES, card};

/// How long nothing can lift it, so that the shooter has time to stop pressing keys.
const TIME_DOWN: Duration = Duration::from_secs(1);
/// No keyboard waits longer than this before it repeats a held key.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(2500);
/// A held key repeats faster than this, and a tapping finger is slower.
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(125);

/// The columns that the name and the button need beside the field with the result.
const LEAST_WIDTH: u16 = 38;
/// The rows above that field, for the words on the result.
const RESULT_ROWS: u16 = 3;
const BUTTON: Size = Size::new(36, 3);
const CARD_WIDTH: u16 = 66;
/// The card's frame and its lines of words.
const CARD_ROWS: u16 = 5;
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
    ready_at: Instant,
    /// When the latest Space came, and whether it came as fast as a held one.
    last_space: Option<(Instant, bool)>,
    /// When it lifts, unless a repeat shows that the Space is held.
    pub lifts_at: Option<Instant>,
}

impl Curtain {
    /// A curtain that falls at `now`, for `seat` to lift.
    pub fn new(seat: Seat, reason: CurtainReason, now: Instant) -> Self {
        Self { seat, reason, ready_at: now + TIME_DOWN, last_space: None, lifts_at: None }
    }

    /// The keys that work at the curtain.
    pub fn bindings(&self, locale: Locale) -> Vec<Binding> {
        let mut bindings =
            vec![Binding::letter(' ', Action::LiftCurtain, "key-lift").unclickable(locale)];
        if self.reason == CurtainReason::Fire {
            bindings.push(Binding::new(KeyCode::Tab, Action::OfferSideBySide, "key-side-by-side"));
        }
        bindings.push(Binding::escape("key-pause"));
        bindings
    }

    /// When it next changes by itself.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.lifts_at.or(Some(self.ready_at).filter(|&ready_at| ready_at > now))
    }

    /// Takes a key or a click, and tells whether it lifts the curtain at once.
    pub fn on_input(&mut self, action: Action, now: Instant) -> bool {
        let is_ready = now >= self.ready_at;
        self.lifts_at = None;
        if action != Action::LiftCurtain {
            return is_ready && action == Action::Confirm;
        }
        let Some((before, was_repeat)) = self.last_space.replace((now, false)) else {
            return is_ready;
        };
        let gap = now.saturating_duration_since(before);
        if gap <= LONGEST_REPEAT_GAP {
            self.last_space = Some((now, true));
        } else if is_ready && (!was_repeat || gap > 3 * LONGEST_REPEAT_GAP) {
            // This may be a held key's first repeat, and then the second is about to come.
            self.lifts_at = Some(now + LONGEST_REPEAT_GAP);
        }
        is_ready && gap > LONGEST_REPEAT_DELAY
    }

    /// Draws the result of the last turn, whose turn it is, and the button that lifts the curtain.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        session: &Session,
        names: &[String],
        now: Instant,
    ) {
        waves(canvas, area);
        if let Some(table) = session.table().filter(|_| self.reason == CurtainReason::Fire) {
            draw_result(canvas, &mut area, table, names);
        }
        // The button is well below the rows of any menu, so no double click there lands on it.
        let button_row = (area.height / 2 + 7).max(area.height / 6 * 5);
        let mut rest = area;
        let above = take_rows(&mut rest, button_row.min(area.height.saturating_sub(BUTTON.height)));
        self.draw_button(canvas, take_rows(&mut rest, BUTTON.height), &names[self.seat], now);

        let name = session.name(self.seat).to_string();
        let spare_rows = above.height.saturating_sub(CARD_ROWS + BAND_EDGES);
        let tallest = NAME_ROWS.max(area.height / 3);
        let room = Size::new(area.width.saturating_sub(4), spare_rows.min(tallest));
        let lettering = Lettering::fit(canvas, &name, room);
        let name_rows =
            lettering.as_ref().map_or(spare_rows.min(3) | 1, |letters| letters.size().height);
        let mut needed = name_rows + BAND_EDGES + CARD_ROWS;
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
        let band_rows = (name_rows + BAND_EDGES).min(block.height.saturating_sub(CARD_ROWS));
        self.draw_band(canvas, take_rows(&mut block, band_rows), &name, lettering);
        take_rows(&mut block, gap);
        let card = centred(take_rows(&mut block, CARD_ROWS), CARD_WIDTH, CARD_ROWS);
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
        let (heading, width) = (t!(locale, heading, name = name), inside.width.into());
        canvas.centre(
            take_rows(&mut inside, 1),
            &shortened(&heading, width),
            palette.player(self.seat),
        );
        let is_first = session.table().is_some_and(|table| table.log().is_empty());
        let (advice, style) = match session.times_shown() {
            0 if is_first => (t!(locale, "toss-won", name = names[self.seat]), palette.page),
            0 => (t!(locale, advice), palette.page),
            times => (t!(locale, "fleet-shown-before", times = times), palette.accent),
        };
        canvas.paragraph(&mut inside, &advice, style, Alignment::Center);
    }

    fn draw_button(&self, canvas: &mut Canvas, rows: Rect, name: &str, now: Instant) {
        let (key, style) = if now < self.ready_at {
            ("curtain-wait", canvas.palette.page.patch(canvas.palette.dim))
        } else {
            ("curtain-button", canvas.palette.badge(self.seat))
        };
        let button = centred(rows, BUTTON.width, BUTTON.height);
        canvas.mouse_target(button, MouseTarget::Button(Action::Confirm));
        canvas.fill(button, style);
        let words = t!(canvas.locale, key, name = name);
        let taken = canvas.centre(centred(button, button.width, 1), &words, style);
        canvas.drawn.cursor = Some(taken.as_position());
    }
}

/// Takes room off `area` for the last turn, and for the field that it fired at as everyone knows it.
fn draw_result(canvas: &mut Canvas, area: &mut Rect, table: &Table, names: &[String]) {
    let Some(turn) = turns(table.log()).next_back() else { return };
    let rules = table.rules();
    let locale = canvas.locale.for_width(rules.width());
    let recap = Recap { locale, rules, names, view: None };
    let around =
        Size::new(CARD_EDGES.width + LABELS.width, CARD_EDGES.height + LABELS.height + RESULT_ROWS);
    let width = area.width.saturating_sub(LEAST_WIDTH).min(area.width * 3 / 5);
    let room =
        Size::new(width.saturating_sub(around.width), area.height.saturating_sub(around.height));
    let target = turn.iter().rev().find_map(|said| said.event.target());
    let Some((field, target)) = StillField::fitting(rules, room).zip(target) else {
        let words = take_rows(area, 2);
        canvas.fill(words, canvas.palette.page);
        return draw_recap(canvas, words, recap, turn);
    };
    let width = (field.size.width + around.width).max(LEAST_WIDTH.min(width));
    let place = centred(take_columns(area, width + 2), width, field.size.height + around.height);
    let title = t!(locale, "waters-of", name = names[target]);
    let mut inside = card(canvas, place, &title, canvas.palette.player(target));
    let mut picture = FieldPicture::of_chart(&table.charts()[target]);
    let at_target = turn.iter().filter(|said| said.event.target() == Some(target));
    picture.light(at_target.flat_map(|said| said.event.cells()));
    field.draw_labelled(
        canvas,
        take_rows(&mut inside, field.size.height + LABELS.height),
        &picture,
    );
    // Of a long turn, the end matters most.
    let fits = |moves: &&[Announcement]| {
        canvas.wrap(&recap.sentence(moves), inside.width).len() <= inside.height.into()
    };
    let told = (0..turn.len()).map(|first| &turn[first..]).find(fits).unwrap_or(turn);
    draw_recap(canvas, inside, recap, told);
}
