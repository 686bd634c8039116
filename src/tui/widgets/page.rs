//! What screens are made of: cards, their places in the window, and paragraphs that can be
//! measured.

use ratatui_core::layout::{Alignment, Margin, Rect, Size};
use ratatui_core::style::Style;

use super::art::waves;
use crate::tui::canvas::{Canvas, centred, pad, shortened, take_columns, take_rows};

/// The columns and the rows that a card's edges take.
pub const CARD_EDGES: Size = Size::new(2 * CARD_MARGIN.horizontal, 2 * CARD_MARGIN.vertical);
/// The columns between two cards.
pub const CARD_GAP: u16 = 1;
/// No screen spreads further than this, however large the window is.
pub const LARGEST_PAGE: Size = Size::new(158, 46);
/// With less than this to spare, the sea would be a ragged strip around the cards.
const ROOM_FOR_SEA: Size = Size::new(16, 6);
const MESSAGE_WIDTH: u16 = 60;

/// The room between a card's outer edge and its contents.
pub const CARD_MARGIN: Margin = Margin::new(2, 1);

/// The most room that cards can have in `area`.
pub fn page_room(area: Rect) -> Rect {
    centred(area.inner(Margin::new(1, 0)), LARGEST_PAGE.width, LARGEST_PAGE.height)
}

/// Gives the place for cards that want the size `wanted`. The rest of a large window is sea.
pub fn page(canvas: &mut Canvas, area: Rect, wanted: Size) -> Rect {
    let place = centred(page_room(area), wanted.width, wanted.height);
    let is_wide = area.width - place.width >= ROOM_FOR_SEA.width;
    let is_tall = area.height - place.height >= ROOM_FOR_SEA.height;
    if is_wide || is_tall {
        waves(canvas, area);
        clear_for_cards(canvas, place);
    }
    place
}

/// Blanks the sea under `place`, and a column on each side of it.
pub fn clear_for_cards(canvas: &mut Canvas, place: Rect) {
    let with_margin = Rect { x: place.x.saturating_sub(1), width: place.width + 2, ..place };
    canvas.fill(with_margin, canvas.palette.page);
}

/// Takes columns for a card off the left of `area`, and the gap after them.
pub fn take_card_columns(area: &mut Rect, columns: u16) -> Rect {
    let taken = take_columns(area, columns);
    take_columns(area, CARD_GAP);
    taken
}

/// Divides `area` among `count` cards side by side.
pub fn equal_columns(mut area: Rect, count: usize) -> Vec<Rect> {
    let mut columns = Vec::new();
    for left in (1..=count as u16).rev() {
        let width = area.width.saturating_sub(CARD_GAP * (left - 1)) / left;
        columns.push(take_card_columns(&mut area, width));
    }
    columns
}

/// Fills `area` with sea, and draws one card on it that has only something to say.
pub fn message_page(canvas: &mut Canvas, area: Rect, title: &str, message: Prose) {
    let width = MESSAGE_WIDTH.min(page_room(area).width);
    let rows = message.rows(canvas, width.saturating_sub(CARD_EDGES.width));
    waves(canvas, area);
    let place = centred(area, width, rows + CARD_EDGES.height + 2);
    let inside = card(canvas, place, title, canvas.palette.accent);
    message.aligned(Alignment::Center).draw(canvas, &mut centred(inside, inside.width, rows));
}

/// Draws a blank card with a title in its top edge, and gives the room inside it.
pub fn card(canvas: &mut Canvas, area: Rect, title: &str, title_style: Style) -> Rect {
    canvas.fill(area, canvas.palette.page);
    canvas.frame(area, false, canvas.palette.dim);
    let inside = area.inner(CARD_MARGIN);
    if !title.is_empty() && inside.width > 2 {
        let title = shortened(title, usize::from(inside.width - 2));
        canvas.left(Rect { y: area.y, height: 1, ..inside }, &format!(" {title} "), title_style);
    }
    inside
}

/// Takes the top row of `area` for a heading, with a line from its end to the right edge.
pub fn heading(canvas: &mut Canvas, area: &mut Rect, text: &str, style: Style) {
    let row = take_rows(area, 1);
    let taken = canvas.left(row, text, style);
    if row.height > 0 {
        for x in taken.right() + 1..row.right() {
            canvas.symbol(x, row.y, '─', canvas.palette.dim);
        }
    }
}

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
