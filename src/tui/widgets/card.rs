//! The panels and headings that all screens share.

use ratatui_core::layout::{Margin, Rect};
use ratatui_core::style::Style;

use crate::tui::canvas::{Canvas, shortened, take_rows};

/// The room between a card's outer edge and its contents.
pub const CARD_MARGIN: Margin = Margin::new(2, 1);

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
