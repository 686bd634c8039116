//! A player's results against each opponent, and in their latest games.

use jiff::tz::TimeZone;
use ratatui_core::layout::{Alignment, Rect};

use super::name_of;
use crate::review::{Career, Results};
use crate::tui::canvas::{Canvas, shortened, take_columns, take_rows};
use crate::tui::screens::NAME_WIDTH;
use crate::tui::widgets::card::card;
use crate::tui::widgets::figures::meter;
use crate::tui::widgets::page::CARD_EDGES;

/// The columns of each of the three figures about an opponent.
const FIGURE_WIDTHS: [u16; 3] = [7, 6, 6];
const SHORTEST_METER: u16 = 5;
const RESULT_WIDTH: u16 = 10;
const DAY_WIDTH: u16 = 11;

/// Takes at most `most_rows` off the top of `area`, for the opponents who were played most.
pub fn draw_opponents(canvas: &mut Canvas, area: &mut Rect, career: &Career, most_rows: u16) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let room = usize::from(most_rows.saturating_sub(CARD_EDGES.height + 1));
    // If there are too many, the last row adds up the rest.
    let listed = if career.against.len() > room { room.saturating_sub(1) } else { room };
    let mut rows = Vec::new();
    let mut others = Results::default();
    for (who, results) in &career.against {
        if rows.len() < listed {
            rows.push((name_of(locale, who), *results));
        } else {
            others.games += results.games;
            others.wins += results.wins;
        }
    }
    if others.games > 0 {
        rows.push((t!(locale, "stats-others", count = career.against.len() - listed), others));
    }

    let place = take_rows(area, rows.len() as u16 + 1 + CARD_EDGES.height);
    let mut inside = card(canvas, place, &t!(locale, "stats-opponents"), palette.accent);
    let headings = ["stats-games", "stats-wins", "stats-share"].map(|key| t!(locale, key));
    let mut draw_row = |name: &str, figures: [String; 3], style, share: Option<f64>| {
        let mut row = take_rows(&mut inside, 1);
        canvas.left(take_columns(&mut row, NAME_WIDTH as u16 + 1), name, style);
        for (figure, width) in figures.into_iter().zip(FIGURE_WIDTHS) {
            canvas.parts(take_columns(&mut row, width), &[(figure, style)], Alignment::Right);
        }
        take_columns(&mut row, 2);
        if let Some(share) = share
            && row.width >= SHORTEST_METER
        {
            meter(canvas, row, share, palette.good);
        }
    };
    draw_row("", headings, palette.dim, None);
    for (name, results) in rows {
        let share = locale.percent(results.share(), 0);
        let figures = [results.games.to_string(), results.wins.to_string(), share];
        draw_row(&name, figures, palette.page, Some(results.share()));
    }
}

/// Lists as many games as fit, the latest first.
pub fn draw_latest_games(canvas: &mut Canvas, area: Rect, career: &Career) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let mut inside = card(canvas, area, &t!(locale, "stats-latest"), palette.accent);
    for game in career.history.iter().rev().take(inside.height.into()) {
        let mut row = take_rows(&mut inside, 1);
        let day_place = take_columns(&mut row, DAY_WIDTH);
        if let Some(date) = game.date {
            let date = date.to_zoned_datetime(TimeZone::system());
            let day = date.strftime(&t!(locale, "stats-day-format")).to_string();
            canvas.left(day_place, &day, palette.dim);
        }
        let (result, style) =
            if game.won { ("stats-won", palette.good) } else { ("stats-lost", palette.bad) };
        canvas.left(take_columns(&mut row, RESULT_WIDTH), &t!(locale, result), style);
        let opponents = locale.list(game.opponents.iter().map(|who| name_of(locale, who)));
        canvas.left(row, &shortened(&opponents, row.width.into()), palette.page);
    }
}
