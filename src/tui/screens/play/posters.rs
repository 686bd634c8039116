//! What the whole room looks at: the code that phones come by, and the table of a tournament.

use ratatui_core::layout::{Alignment, Rect, Size};

use crate::phone::{Phones, Presence};
use crate::play::LiveGame;
use crate::session::Tournament;
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};
use crate::tui::screens::draw_column;
use crate::tui::screens::ending::Banner;
use crate::tui::widgets::list::Cursor;
use crate::tui::widgets::page::{CARD_EDGES, Prose, card, page};
use crate::tui::widgets::qr::Qr;

/// The columns of the card beside the code. The fewest still hold a link on one line.
const LEAST_CARD_WIDTH: u16 = 41;
const MOST_CARD_WIDTH: u16 = 54;
const GAP: u16 = 1;
const NAME_WIDTH: u16 = 17;

/// The code, the link, and who has a seat.
pub fn draw_seats(
    canvas: &mut Canvas,
    area: Rect,
    game: &LiveGame,
    phones: &Phones,
    cursor: Cursor,
) {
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
        draw_column(canvas, &mut row, NAME_WIDTH, name, style);
        canvas.parts(row, &[(format!("{status} "), style.not_bold())], Alignment::Right);
    }
    take_rows(&mut inside, 1);
    below.draw(canvas, &mut inside);
}

const WIDTH: u16 = 56;
/// The columns for a place, and for each of the two counts.
const NUMBER_WIDTH: u16 = 8;
const MOST_BANNER_ROWS: u16 = 10;

/// The table, and who is next or who has won.
pub fn draw_standings(canvas: &mut Canvas, mut area: Rect, tournament: &Tournament) {
    let (locale, palette) = (canvas.locale, canvas.palette);
    let rows = locale.tournament_table(tournament);
    let next =
        Prose::of(locale.tournament_next(tournament), palette.accent).aligned(Alignment::Center);
    let next_rows = next.rows(canvas, WIDTH.min(area.width - 2) - CARD_EDGES.width);
    let height = rows.len() as u16 + next_rows + 2 + CARD_EDGES.height;
    if let Some(banner) = Banner::of_champions(canvas, tournament) {
        let room =
            Size::new(area.width, area.height.saturating_sub(height + 1).min(MOST_BANNER_ROWS));
        let banner_rows = banner.height(canvas, room);
        area = centred(area, area.width, banner_rows + 1 + height);
        banner.draw_still(canvas, take_rows(&mut area, banner_rows));
        take_rows(&mut area, 1);
        area = centred(area, WIDTH + 2, height);
    }
    let place = page(canvas, area, Size::new(WIDTH, height));
    let mut inside = card(canvas, place, &t!(locale, "menu-tournament"), palette.accent);
    take_rows(&mut inside, 1);
    for (index, [place, name, played, wins]) in rows.into_iter().enumerate() {
        let style = if index == 0 { palette.dim } else { palette.strong };
        let mut row = take_rows(&mut inside, 1);
        canvas.left(take_columns(&mut row, NUMBER_WIDTH), &place, style);
        let name_width = row.width.saturating_sub(2 * NUMBER_WIDTH);
        canvas.left(
            take_columns(&mut row, name_width),
            &shortened(&name, name_width.into()),
            style,
        );
        for count in [played, wins] {
            canvas.parts(take_columns(&mut row, NUMBER_WIDTH), &[(count, style)], Alignment::Right);
        }
    }
    take_rows(&mut inside, 1);
    next.draw(canvas, &mut inside);
}
