//! The card with a row for each saved game.

use jiff::tz::TimeZone;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::{file_name, players_of};
use crate::record::{Conclusion, ReadError};
use crate::store::{Listed, LoadError};
use crate::text::Locale;
use crate::tui::canvas::{Canvas, shortened, take_columns, take_rows};
use crate::tui::screens::NAME_WIDTH;
use crate::tui::widgets::card::card;
use crate::tui::widgets::list::Cursor;

/// A narrower row has only the players and the result.
const FULL_ROW: u16 = 70;
const NARROWEST_DATE: u16 = 17;
const NARROWEST_RULES: u16 = 13;

/// When a game began, in this machine's time zone.
pub fn date_of(game: &Listed, locale: Locale) -> String {
    let date = game.date().to_zoned_datetime(TimeZone::system());
    date.strftime(&t!(locale, "date-format")).to_string()
}

/// Who won, or how far the game has got, or what is wrong with its file.
pub fn result_of(canvas: &Canvas, game: &Listed) -> (String, Style) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    match &game.summary {
        Ok(game) if game.conclusion != Conclusion::Unfinished => {
            let names: Vec<_> =
                game.players.iter().map(|it| shortened(&it.name, NAME_WIDTH)).collect();
            let seat = game.players.iter().position(|it| it.won);
            (
                locale.conclusion(&game.conclusion, &names),
                seat.map_or(palette.page, |seat| palette.player(seat)),
            )
        }
        Ok(game) => (t!(locale, "saved-unfinished", moves = game.moves), palette.accent),
        Err(LoadError::Read(ReadError::LaterVersion(_))) => {
            (t!(locale, "saved-later"), palette.bad)
        }
        Err(_) => (t!(locale, "saved-damaged"), palette.bad),
    }
}

/// Draws the page of the list that has the cursor.
pub fn draw(canvas: &mut Canvas, area: Rect, games: &[Listed], cursor: Cursor) {
    let mut inside = card(canvas, area, &t!(canvas.locale, "saved-list"), canvas.palette.accent);
    for index in cursor.page(games.len(), inside.height) {
        let row = cursor.row(canvas, take_rows(&mut inside, 1), index);
        draw_row(canvas, row, &games[index], index == cursor.0);
    }
}

fn draw_row(canvas: &mut Canvas, mut area: Rect, game: &Listed, is_selected: bool) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let (players, rules) = match &game.summary {
        Ok(game) => (players_of(game), locale.edited_name(&game.rules, game.edited)),
        Err(_) => (file_name(game), String::new()),
    };
    let (result, result_style) = result_of(canvas, game);
    let (date_width, rules_width) = if area.width < FULL_ROW {
        (0, 0)
    } else {
        (NARROWEST_DATE.max(area.width / 6), NARROWEST_RULES.max(area.width / 6))
    };
    let players_width = (area.width - date_width - rules_width) / 2;
    let columns = [
        (date_of(game, locale), date_width, palette.dim),
        (players, players_width, palette.page),
        (rules, rules_width, palette.dim),
        (result, players_width + 1, result_style),
    ];
    for (words, width, style) in columns {
        let style = if is_selected { palette.selected } else { style };
        let words = shortened(&words, width.saturating_sub(1).into());
        canvas.left(take_columns(&mut area, width), &words, style);
    }
}
