//! A match's code in large digits on the sea, above the cards of a network screen.

use ratatui::layout::{Rect, Size};

use crate::tui::canvas::{Canvas, centred, take_rows};
use crate::tui::widgets::art::waves;
use crate::tui::widgets::lettering::Lettering;
use crate::tui::widgets::page::{clear_for_cards, page, page_room};

/// The columns of calm water on each side of the digits.
const MARGIN: u16 = 2;

/// Draws `code` as large as the room beside the cards allows, and gives the place for the cards.
pub fn page_under_code(canvas: &mut Canvas, area: Rect, code: &str, cards: Size) -> Rect {
    let room = page_room(area);
    let banner_rows = |scale| Lettering::digits(code, scale).size().height + 2 * scale;
    let fits = |&scale: &u16| {
        Lettering::digits(code, scale).size().width + 2 * MARGIN <= room.width
            && banner_rows(scale) + cards.height <= room.height
    };
    let Some(scale) = [3, 2, 1].into_iter().find(fits).filter(|_| !canvas.is_ascii()) else {
        return page(canvas, area, cards);
    };
    waves(canvas, area);
    let mut block = centred(room, room.width, banner_rows(scale) + cards.height);
    let banner = take_rows(&mut block, banner_rows(scale));
    let size = Lettering::digits(code, scale).size();
    canvas.fill(centred(banner, size.width + 2 * MARGIN, banner.height), canvas.palette.sea[0]);
    Lettering::digits(code, scale).draw(canvas, banner, canvas.palette.accent);

    let place = centred(block, cards.width, cards.height);
    clear_for_cards(canvas, place);
    place
}
