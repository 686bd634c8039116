//! The result in large letters: under fireworks at first, and then under the fields.

use ratatui_core::layout::{Alignment, Margin, Rect, Size};
use ratatui_core::style::Style;

use crate::tui::canvas::{Canvas, centred, take_rows};
use crate::tui::widgets::art::{Art, waves};
use crate::tui::widgets::fireworks::{FIREWORKS_FRAMES, confetti, fireworks};
use crate::tui::widgets::lettering::Lettering;

/// The rows of sea under the fireworks.
const SEA_ROWS: u16 = 2;
/// A lower window has no room for the ship under the words.
const LEAST_HEIGHT_FOR_SHIP: u16 = 30;
/// The rows that the large letters may take under the fireworks.
const TALLEST_HEADLINE: u16 = 16;
/// The blank columns on either side of the large letters.
const CLEARANCE: u16 = 2;

/// The words on the result.
pub struct Banner {
    /// The choices for the large letters, the best first.
    pub headlines: Vec<String>,
    pub sentence: String,
    /// The winner's colour, as text and as a background.
    pub style: Style,
    pub badge: Style,
    pub is_festive: bool,
}

impl Banner {
    fn lettering(&self, canvas: &Canvas, room: Size) -> Option<Lettering> {
        self.headlines.iter().find_map(|headline| Lettering::fit(canvas, headline, room))
    }

    /// The rows that the large letters take in this much room, which may be none.
    pub fn height(&self, canvas: &Canvas, room: Size) -> u16 {
        self.lettering(canvas, room).map_or(0, |lettering| lettering.size().height)
    }

    /// Draws the large letters, with confetti on both sides after a win.
    pub fn draw_still(&self, canvas: &mut Canvas, area: Rect) {
        let Some(lettering) = self.lettering(canvas, area.as_size()) else { return };
        if self.is_festive {
            confetti(canvas, area);
        }
        self.draw_letters(canvas, area, &lettering);
    }

    /// Draws the large letters on a blank ground, since sparks among them would spoil the words.
    fn draw_letters(&self, canvas: &mut Canvas, area: Rect, lettering: &Lettering) {
        let size = lettering.size();
        canvas.fill(centred(area, size.width + 2 * CLEARANCE, size.height), canvas.palette.page);
        lettering.draw(canvas, area, self.style);
    }

    /// Covers `area` with a frame of the fireworks.
    pub fn draw_fireworks(&self, canvas: &mut Canvas, area: Rect, frame: usize) {
        canvas.fill(area, canvas.palette.page);
        let mut sea = area;
        let mut sky = take_rows(&mut sea, area.height.saturating_sub(SEA_ROWS));
        waves(canvas, sea);
        fireworks(canvas, sky, frame);

        let ship = Art::SHIP.size(1);
        let voyage = ship.width + FIREWORKS_FRAMES as u16;
        if area.height >= LEAST_HEIGHT_FOR_SHIP && area.width >= voyage && !canvas.is_ascii() {
            sky.height -= ship.height;
            let x = centred(area, voyage, 0).x + frame as u16;
            canvas.fill(Rect::new(x, sky.bottom(), ship.width, ship.height), canvas.palette.page);
            Art::SHIP.draw(canvas, x, sky.bottom(), 1, canvas.palette.strong);
        }

        let sky = sky.inner(Margin::new(1, 1));
        let sentence = format!(" {} ", self.sentence);
        let sentence_rows = canvas.wrap(&sentence, sky.width).len() as u16;
        let rows = sky.height.saturating_sub(sentence_rows + 1).min(TALLEST_HEADLINE);
        let lettering = self.lettering(canvas, Size::new(sky.width, rows));
        let rows = lettering.as_ref().map_or(0, |lettering| lettering.size().height);
        let mut words = centred(sky, sky.width, rows + 1 + sentence_rows);
        if let Some(lettering) = lettering {
            self.draw_letters(canvas, take_rows(&mut words, rows), &lettering);
        }
        take_rows(&mut words, 1);
        if sentence_rows == 1 {
            canvas.centre(words, &sentence, self.badge);
        } else {
            canvas.paragraph(&mut words, &self.sentence, self.badge, Alignment::Center);
        }
    }
}
