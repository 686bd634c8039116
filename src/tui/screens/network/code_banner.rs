//! A match's code in large digits on the sea, above the cards of a network screen.

use ratatui_core::layout::{Rect, Size};

use crate::tui::canvas::{Canvas, centred, take_rows};
use crate::tui::widgets::art::waves;
use crate::tui::widgets::lettering::Lettering;
use crate::tui::widgets::page::{clear_for_cards, page, page_room};

/// The columns of calm water on each side of the digits.
const MARGIN: u16 = 2;

/// Draws `code` as large as the room beside the cards allows, and gives the place for the cards.
pub fn page_under_code(canvas: &mut Canvas, area: Rect, code: &str, cards: Size) -> Rect {
    let room = page_room(area);
    let fitting = |scale| {
        let digits = Lettering::digits(code, scale).for_screen(canvas);
        let size = Size::new(digits.size().width + 2 * MARGIN, digits.size().height + 2 * scale);
        let fits = size.width <= room.width && size.height + cards.height <= room.height;
        fits.then_some((digits, size))
    };
    let Some((digits, size)) = [3, 2, 1].into_iter().find_map(fitting) else {
        return page(canvas, area, cards);
    };
    waves(canvas, area);
    let mut block = centred(room, room.width, size.height + cards.height);
    let banner = take_rows(&mut block, size.height);
    canvas.fill(centred(banner, size.width, size.height), canvas.palette.sea[0]);
    digits.draw(canvas, banner, canvas.palette.accent);

    let place = centred(block, cards.width, cards.height);
    clear_for_cards(canvas, place);
    place
}
