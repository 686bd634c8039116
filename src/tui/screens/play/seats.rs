//! The poster that phones come by: the code, the link, and who has a seat.

use ratatui_core::layout::{Alignment, Rect, Size};

use crate::phone::{Phones, Presence};
use crate::play::LiveGame;
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};
use crate::tui::widgets::list::Cursor;
use crate::tui::widgets::page::{CARD_EDGES, Prose, card, page};
use crate::tui::widgets::qr::Qr;

/// The columns of the card beside the code. The fewest still hold a link on one line.
const LEAST_CARD_WIDTH: u16 = 41;
const MOST_CARD_WIDTH: u16 = 54;
const GAP: u16 = 1;
const NAME_WIDTH: u16 = 17;

pub fn draw(canvas: &mut Canvas, area: Rect, game: &LiveGame, phones: &Phones, cursor: Cursor) {
    let (locale, palette) = (canvas.locale, canvas.palette);
    let link = phones.links().into_iter().next().unwrap_or_default();
    let room = Size::new(area.width.saturating_sub(LEAST_CARD_WIDTH + GAP + 2), area.height);
    let code = Qr::of(&link).and_then(|code| Some((code.fit(canvas, room)?, code)));
    let code_size = code.as_ref().map_or(Size::ZERO, |(fit, _)| fit.size);
    let code_columns = if code.is_some() { code_size.width + GAP } else { 0 };
    let card_width = (area.width - 2 - code_columns).min(MOST_CARD_WIDTH);

    let invitation = if code.is_some() { "phones-open" } else { "phones-no-code" };
    let mut above = Prose::of(t!(locale, invitation), palette.page);
    above.push(link, palette.accent);
    let below = if game.people().next().is_some() && !phones.has_free_seat() {
        Prose::of(t!(locale, "phones-all-seated"), palette.good)
    } else {
        Prose::of(phones.advice(locale), palette.dim)
    };
    let guests = phones.guests_in_words(game, locale);
    let text_width = card_width - CARD_EDGES.width;
    let rows =
        above.rows(canvas, text_width) + guests.len() as u16 + below.rows(canvas, text_width);
    let height = (rows + 2 + CARD_EDGES.height).max(code_size.height);

    let mut place = page(canvas, area, Size::new(code_columns + card_width, height));
    if let Some((fit, code)) = &code {
        let columns = take_columns(&mut place, code_columns);
        code.draw(canvas, centred(columns, code_columns, fit.size.height), *fit);
    }
    let title = t!(locale, if code.is_some() { "phones-scan" } else { "menu-phones" });
    let inside = card(canvas, place, &title, palette.accent);
    let mut inside = centred(inside, inside.width, rows + 2);
    above.draw(canvas, &mut inside);
    take_rows(&mut inside, 1);
    for (index, ([name, status], presence)) in guests.iter().zip(phones.presence()).enumerate() {
        let mut row = cursor.row(canvas, take_rows(&mut inside, 1), index);
        let style = if presence == Presence::Here { palette.strong } else { palette.dim };
        let style = style.patch(cursor.style(canvas, index));
        canvas.left(
            take_columns(&mut row, NAME_WIDTH),
            &shortened(name, (NAME_WIDTH - 1).into()),
            style,
        );
        canvas.parts(row, &[(format!("{status} "), style.not_bold())], Alignment::Right);
    }
    take_rows(&mut inside, 1);
    below.draw(canvas, &mut inside);
}
