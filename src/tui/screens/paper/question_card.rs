//! Laying out a question: a cell in large letters, and beside it a line, buttons and a note.

use std::ops::Range;

use ratatui_core::layout::{Alignment, Margin, Rect, Size};
use ratatui_core::style::Style;

use crate::text::Locale;
use crate::tui::canvas::{Canvas, MouseTarget, take_columns, take_rows};
use crate::tui::keys::Binding;
use crate::tui::widgets::lettering::Lettering;

/// A cell's name that is as wide as any in large letters. Room is kept for it, so that the buttons
/// stay where they are from shot to shot.
const WIDEST_CELL: &str = "H10";
/// The columns after the large letters, and the fewest that they must leave for the words.
const LARGE_GAP: u16 = 3;
const LEAST_TEXT_WIDTH: u16 = 54;
const BUTTON_GAP: u16 = 2;
/// What stands for the buttons that there is no room for.
const MORE: &str = "…";
/// From this many rows on, blank ones part the line, the buttons and the note.
const ROOMY: u16 = 6;
/// The rows that a note may need.
const NOTE_ROWS: u16 = 2;

/// Something to press or to click.
pub struct Button {
    label: String,
    on_click: Option<MouseTarget>,
    is_lit: bool,
}

impl Button {
    /// A button for each of these keys.
    pub fn keys(bindings: &[Binding], locale: Locale) -> Vec<Self> {
        let button = |binding: &Binding| Self {
            label: format!(" {} {} ", binding.caption(locale), t!(locale, binding.label)),
            on_click: binding.action().map(MouseTarget::Button),
            is_lit: true,
        };
        bindings.iter().map(button).collect()
    }

    /// Buttons of which one is chosen.
    pub fn choices(labels: Vec<String>, chosen: usize) -> Vec<Self> {
        let button = |(index, label)| Self {
            label: format!("{}{label} ", if index == chosen { '▸' } else { ' ' }),
            on_click: Some(MouseTarget::Item(index)),
            is_lit: index == chosen,
        };
        labels.into_iter().enumerate().map(button).collect()
    }
}

/// The sentence under the buttons.
pub enum Note {
    /// It is left out where there is no room.
    Advice(String),
    News(String),
    Refusal(String),
}

/// All that goes with a question.
pub struct QuestionCard {
    pub large: Option<String>,
    /// The colour of the large letters.
    pub style: Style,
    pub buttons: Vec<Button>,
    pub note: Note,
}

impl QuestionCard {
    /// Draws it in `area`, and gives the row that is left for the question itself. A note that
    /// matters and has no room there goes over the top of `whole`.
    pub fn draw(&self, canvas: &mut Canvas, whole: Rect, mut area: Rect) -> Rect {
        self.draw_large(canvas, &mut area);
        let mut gap = u16::from(area.height >= ROOMY);
        let mut question = take_rows(&mut area, 1);
        let rows = self.rows_of_buttons(canvas, area.width);
        if rows.len() > 1 {
            gap = 0;
        }
        take_rows(&mut area, gap);
        // The key bar lists the main keys only in place of their buttons, however small the fields.
        canvas.drawn.cramped = area.is_empty();
        if area.is_empty() {
            self.draw_without_rows(canvas, &mut question);
        } else {
            let height = (rows.len() as u16).min(area.height.saturating_sub(NOTE_ROWS).max(1));
            self.draw_buttons(canvas, take_rows(&mut area, height), &rows);
        }
        take_rows(&mut area, gap);
        self.draw_note(canvas, whole, area);
        question
    }

    fn draw_large(&self, canvas: &mut Canvas, area: &mut Rect) {
        let Some(text) = &self.large else { return };
        let room = Size::new(area.width.saturating_sub(LEAST_TEXT_WIDTH + LARGE_GAP), area.height);
        let Some(widest) = Lettering::fit(canvas, WIDEST_CELL, room) else { return };
        let size = widest.size();
        let place = take_columns(area, size.width + LARGE_GAP);
        // A broad letter may reach into the gap.
        if let Some(lettering) = Lettering::fit(canvas, text, Size::new(place.width, size.height)) {
            let width = size.width.max(lettering.size().width);
            lettering.draw(canvas, Rect { width, height: size.height, ..place }, self.style);
        }
    }

    /// With a single row, the key bar lists the keys, and only the chosen button is shown.
    fn draw_without_rows(&self, canvas: &mut Canvas, question: &mut Rect) {
        let is_chosen =
            |it: &&Button| it.is_lit && matches!(it.on_click, Some(MouseTarget::Item(_)));
        if let Some(button) = self.buttons.iter().find(is_chosen) {
            let part = [(button.label.clone(), canvas.palette.selected)];
            question.width -= canvas.parts(*question, &part, Alignment::Right).width;
        }
    }

    /// The buttons that go in each row of this width.
    fn rows_of_buttons(&self, canvas: &Canvas, width: u16) -> Vec<Range<usize>> {
        let mut rows: Vec<Range<usize>> = Vec::new();
        let mut used = 0;
        for (index, button) in self.buttons.iter().enumerate() {
            let needed = canvas.width(&button.label) + BUTTON_GAP;
            match rows.last_mut() {
                Some(row) if used + needed < width => row.end += 1,
                _ => {
                    rows.push(index..index + 1);
                    used = 0;
                }
            }
            used += needed;
        }
        rows
    }

    /// Draws the page of rows that has the first lit button.
    fn draw_buttons(&self, canvas: &mut Canvas, mut area: Rect, rows: &[Range<usize>]) {
        let palette = canvas.palette;
        let lit = self.buttons.iter().position(|button| button.is_lit).unwrap_or(0);
        let mut pages = rows.chunks(area.height.max(1).into());
        let page = pages.find(|page| page.iter().any(|row| row.contains(&lit))).unwrap_or_default();
        let mut rest = area;
        for row in page {
            rest = take_rows(&mut area, 1);
            for button in &self.buttons[row.clone()] {
                let style = if button.is_lit { palette.selected } else { palette.sea[0] };
                let taken = canvas.left(rest, &button.label, style);
                if let Some(target) = button.on_click {
                    canvas.mouse_target(taken, target);
                }
                take_columns(&mut rest, taken.width + BUTTON_GAP);
            }
        }
        if page.len() < rows.len() {
            canvas.left(rest, MORE, palette.strong);
            canvas.drawn.cramped = true;
        }
    }

    fn draw_note(&self, canvas: &mut Canvas, whole: Rect, mut area: Rect) {
        let palette = canvas.palette;
        let (text, style, banner_style) = match &self.note {
            Note::Advice(text) => (text, palette.dim, None),
            Note::News(text) => (text, palette.good, Some(palette.selected)),
            Note::Refusal(text) => (text, palette.bad, Some(palette.wound)),
        };
        if canvas.wrap(text, area.width).len() <= area.height.into() {
            canvas.paragraph(&mut area, text, style, Alignment::Left);
        } else if let Some(style) = banner_style {
            let mut banner = whole.inner(Margin::new(1, 0));
            let height = canvas.wrap(text, banner.width).len() as u16;
            canvas.fill(Rect { height, ..whole }, style);
            canvas.paragraph(&mut banner, text, style, Alignment::Left);
        }
    }
}
