//! The poster of a tournament: its table, and who is next or who has won.

use ratatui_core::layout::{Alignment, Rect, Size};

use crate::session::Tournament;
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};
use crate::tui::screens::ending::Banner;
use crate::tui::widgets::page::{CARD_EDGES, Prose, card, page};

const WIDTH: u16 = 56;
/// The columns for a place, and for each of the two counts.
const NUMBER_WIDTH: u16 = 8;
const MOST_BANNER_ROWS: u16 = 10;

pub fn draw(canvas: &mut Canvas, mut area: Rect, tournament: &Tournament) {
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
