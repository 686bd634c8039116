//! One field with a card of words beside it.

use ratatui::layout::Rect;

use super::card::card;
use super::fields::{Fields, Panel};
use super::page::CARD_EDGES;
use crate::tui::canvas::{Canvas, take_columns};

/// The columns for the card, in a wide window and in one that a large field leaves little of.
const WIDE_CARD: u16 = 44;
const NARROW_CARD: u16 = 24;

/// Draws the field and a blank card, and gives the room inside the card. The card is as tall as the
/// field, or taller if `rows_at` asks for more at its inner width. There is none if the window is
/// too small.
pub fn field_and_card(
    canvas: &mut Canvas,
    area: Rect,
    panel: Panel,
    title: &str,
    rows_at: impl Fn(&Canvas, u16) -> u16,
) -> Option<Rect> {
    let narrow_field = panel.picture.rules.width() as u16 * 2 + 3;
    let beside = area.width.saturating_sub(narrow_field).clamp(NARROW_CARD, WIDE_CARD);
    let mut rest =
        Fields { panels: vec![panel], focus: 0, below: 0..=0, beside }.draw(canvas, area)?;
    take_columns(&mut rest.beside, 1);

    let rows = rows_at(canvas, rest.beside.width.saturating_sub(CARD_EDGES.width));
    let height = rest.beside.height.max(rows + CARD_EDGES.height).min(area.height);
    let y = rest.beside.y.saturating_sub(height.saturating_sub(rest.beside.height) / 2);
    let y = y.min(area.bottom() - height).max(area.y);
    Some(card(canvas, Rect { y, height, ..rest.beside }, title, canvas.palette.accent))
}
