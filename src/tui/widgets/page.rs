//! Where a screen's cards go in the window.

use ratatui_core::layout::{Alignment, Margin, Rect, Size};

use super::art::waves;
use super::card::{CARD_MARGIN, card};
use super::prose::Prose;
use crate::tui::canvas::{Canvas, centred, take_columns};

/// The columns and the rows that a card's edges take.
pub const CARD_EDGES: Size = Size::new(2 * CARD_MARGIN.horizontal, 2 * CARD_MARGIN.vertical);
/// The columns between two cards.
pub const CARD_GAP: u16 = 1;
/// No screen spreads further than this, however large the window is.
pub const LARGEST_PAGE: Size = Size::new(158, 46);
/// With less than this to spare, the sea would be a ragged strip around the cards.
const ROOM_FOR_SEA: Size = Size::new(16, 6);
const MESSAGE_WIDTH: u16 = 60;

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
