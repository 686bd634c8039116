//! All the fields of a game, with room for its move list and for a few lines of text.

use ratatui::layout::Rect;

use super::arrangement::{Arrangement, Places};
use super::{Fields, Panel};
use crate::tui::canvas::{Canvas, pad, take_rows};
use crate::tui::widgets::card::card;

/// The fewest rows in which the text below the fields gets a card around it.
const LEAST_CARD_HEIGHT: u16 = 5;
/// The rows of text that come before a blank one above them.
const LEAST_TEXT_ROWS: u16 = 3;

/// The fields of a game in play or in replay, which take the whole window.
pub struct GameFields<'a> {
    pub panels: Vec<Panel<'a>>,
    /// The index of the panel that must be on the screen.
    pub focus: usize,
    /// Whether the first field is the player's own, which may be smaller than the one fired at.
    pub first_is_own: bool,
}

/// The room that a game's fields have left.
pub struct GameRoom {
    /// For the move list, if the window is large enough.
    pub list: Option<Rect>,
    pub below: Rect,
}

impl GameFields<'_> {
    /// Draws the fields in the best way that fits `area`. If none fits, it draws nothing, asks for
    /// a larger screen and returns `None`.
    pub fn draw(mut self, canvas: &mut Canvas, area: Rect) -> Option<GameRoom> {
        let count = self.panels.len();
        let Some((arrangement, places)) = self.best(canvas, area, None) else {
            // The log would like a row for each player.
            return self.draw_squeezed(canvas, area, 4 + count as u16);
        };
        if arrangement.is_square(count) {
            self.put_partner_under_first();
        }
        self.draw_panels(canvas, arrangement, &places);
        let mut below = places.below;
        if places.list.is_some() && below.height >= LEAST_CARD_HEIGHT {
            pad(&mut below, LEAST_CARD_HEIGHT);
            below = card(canvas, below, "", canvas.palette.dim);
        } else if places.list.is_some() {
            pad(&mut below, LEAST_TEXT_ROWS);
        }
        Some(GameRoom { list: places.list, below })
    }

    /// Like [`Self::draw`], but leaves so many blank rows below the fields wherever they fit.
    pub fn draw_above(self, canvas: &mut Canvas, area: Rect, text_rows: u16) -> Option<GameRoom> {
        let Some((arrangement, places)) = self.best(canvas, area, Some(text_rows)) else {
            return self.draw_squeezed(canvas, area, text_rows);
        };
        self.draw_panels(canvas, arrangement, &places);
        Some(GameRoom { list: places.list, below: places.below })
    }

    /// Draws a row of fields where [`Self::draw`] has them, or [`Self::draw_above`] if `text_rows`
    /// are given, and leaves the place of their lists of ships free too. If that makes fewer than
    /// `least_rows` below them, it draws nothing and returns `None`.
    pub fn draw_without_ships(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        text_rows: Option<u16>,
        least_rows: u16,
    ) -> Option<GameRoom> {
        let (arrangement, places) = self.best(canvas, area, text_rows)?;
        let &(last, cell) = places.panels.last()?;
        let mut below = area;
        // The least size of a panel has one row for its ships.
        let height = self.panels.last()?.size(cell, arrangement.trim).height - 1;
        let fields = take_rows(&mut below, last.y - area.y + height);
        if below.height < least_rows {
            return None;
        }
        for panel in &mut self.panels {
            panel.chart = None;
        }
        self.draw_panels(canvas, arrangement, &places);
        Some(GameRoom { list: places.list.map(|list| list.intersection(fields)), below })
    }

    /// The best arrangement that fits `area`, and the places that it gives.
    fn best(
        &self,
        canvas: &Canvas,
        area: Rect,
        text_rows: Option<u16>,
    ) -> Option<(Arrangement, Places)> {
        Arrangement::by_preference(&self.panels, self.first_is_own).into_iter().find_map(|it| {
            let arrangement = it.with_text_rows(text_rows);
            Some((arrangement, arrangement.places(canvas, &self.panels, area)?))
        })
    }

    fn draw_panels(&self, canvas: &mut Canvas, arrangement: Arrangement, places: &Places) {
        for (panel, &(area, cell)) in self.panels.iter().zip(&places.panels) {
            panel.draw(canvas, area, cell, arrangement.trim);
        }
    }

    /// For a window that no arrangement fits. It leaves at least one of the rows that are wanted.
    fn draw_squeezed(self, canvas: &mut Canvas, area: Rect, wanted: u16) -> Option<GameRoom> {
        let fields =
            Fields { panels: self.panels, focus: self.focus, below: 1..=wanted, beside: 0 };
        Some(GameRoom { list: None, below: fields.draw(canvas, area)?.below })
    }

    /// Whether the fields would stand two by two in `area`.
    pub fn is_square(&self, canvas: &Canvas, area: Rect) -> bool {
        let best = self.best(canvas, area, None);
        best.is_some_and(|(arrangement, _)| arrangement.is_square(self.panels.len()))
    }

    /// Two by two, a team has a column to itself.
    fn put_partner_under_first(&mut self) {
        if let [first, _, third, fourth] = &mut self.panels[..]
            && first.picture.rules.allied(first.seat, fourth.seat)
        {
            std::mem::swap(third, fourth);
        }
    }
}
