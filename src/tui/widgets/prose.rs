//! Paragraphs that can be measured before they are drawn.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use crate::tui::canvas::{Canvas, pad, take_rows};

/// Paragraphs, each in its style.
#[derive(Default)]
pub struct Prose {
    paragraphs: Vec<(String, Style)>,
    alignment: Alignment,
    /// The blank rows between two paragraphs.
    gap: u16,
}

impl Prose {
    /// One paragraph.
    pub fn of(text: String, style: Style) -> Self {
        Self { paragraphs: vec![(text, style)], ..Self::default() }
    }

    /// Adds a paragraph at the end.
    pub fn push(&mut self, text: String, style: Style) {
        self.paragraphs.push((text, style));
    }

    /// The same, in another alignment than to the left.
    pub fn aligned(self, alignment: Alignment) -> Self {
        Self { alignment, ..self }
    }

    /// The same with blank rows between the paragraphs, if `room` can hold them.
    pub fn spaced_to_fit(self, canvas: &Canvas, room: Rect) -> Self {
        let spaced = Self { gap: 1, ..self };
        let fits = spaced.rows(canvas, room.width) <= room.height;
        Self { gap: u16::from(fits), ..spaced }
    }

    /// The rows that it takes at this width.
    pub fn rows(&self, canvas: &Canvas, width: u16) -> u16 {
        let rows = self.paragraphs.iter().map(|(text, _)| canvas.wrap(text, width).len() as u16);
        rows.map(|rows| rows + self.gap).sum::<u16>().saturating_sub(self.gap)
    }

    /// Draws it at the top of `area`, and takes those rows off it.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        for (index, (text, style)) in self.paragraphs.iter().enumerate() {
            if index > 0 {
                take_rows(area, self.gap);
            }
            canvas.paragraph(area, text, *style, self.alignment);
        }
    }

    /// Draws as many whole paragraphs as fit with blank rows between them. If any are left out,
    /// `more` says where to find them.
    pub fn draw_beginning(mut self, canvas: &mut Canvas, mut area: Rect, more: &str) {
        self.gap = 1;
        if self.rows(canvas, area.width) <= area.height {
            return self.draw(canvas, &mut area);
        }
        let more_rows = canvas.wrap(more, area.width).len() as u16;
        while self.paragraphs.len() > 1 && self.rows(canvas, area.width) + more_rows > area.height {
            self.paragraphs.pop();
        }
        self.draw(canvas, &mut area);
        if more_rows <= area.height {
            pad(&mut area, more_rows);
            canvas.paragraph(&mut area, more, canvas.palette.dim, self.alignment);
        }
    }
}
