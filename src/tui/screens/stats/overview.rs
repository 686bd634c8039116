//! One player's statistics: the main figures, the tables and the charts.

use ratatui_core::layout::{Alignment, Rect};

use super::tables::{draw_latest_games, draw_opponents};
use crate::review::Career;
use crate::text::Locale;
use crate::tui::canvas::{Canvas, centred, take_rows};
use crate::tui::widgets::card::card;
use crate::tui::widgets::figures::{LARGE_FIGURE_ROWS, large_figure};
use crate::tui::widgets::page::{CARD_EDGES, equal_columns, take_card_columns};
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::trend_chart::TrendChart;

/// From this height on, the main figures are large.
const TALL: u16 = 28;
/// From this width on, there are charts beside the tables.
const WIDE: u16 = 74;
const NARROWEST_TILE: u16 = 18;
const NARROWEST_TABLE: u16 = 38;
const LOWEST_CHART: u16 = 10;
/// The rows of a chart that has no figures yet, beside one that has.
const EMPTY_CHART: u16 = 6;
/// Stands for a figure that is not known yet.
const NO_FIGURE: &str = "-";

/// One of the main figures, in a card of its own.
struct Tile {
    title: String,
    figure: Option<String>,
    note: String,
}

/// A figure that is charted game by game.
struct Trend {
    /// The catalog's key for its title. The attribute `none` says why it has no figures yet.
    key: &'static str,
    values: Vec<f64>,
    unit: &'static str,
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, career: &Career) {
    let is_large = area.height >= TALL && !canvas.is_ascii();
    let figure_rows = if is_large { LARGE_FIGURE_ROWS + 1 } else { 1 };
    draw_tiles(canvas, take_rows(&mut area, figure_rows + 1 + CARD_EDGES.height), career);
    if area.width < WIDE {
        let rows = area.height;
        return draw_opponents(canvas, &mut area, career, rows);
    }
    let table_width = NARROWEST_TABLE.max(area.width * 2 / 5);
    let mut tables = take_card_columns(&mut area, table_width);
    draw_opponents(canvas, &mut tables, career, area.height / 2);
    draw_latest_games(canvas, tables, career);
    draw_charts(canvas, area, career);
}

fn tiles(locale: Locale, career: &Career) -> [Tile; 4] {
    let results = career.results;
    let best = career.shots_to_sink.iter().min();
    [
        Tile {
            title: t!(locale, "stats-games"),
            figure: Some(results.games.to_string()),
            note: t!(locale, "tile-opponents", count = career.against.len()),
        },
        Tile {
            title: t!(locale, "stats-wins"),
            figure: Some(locale.percent(results.share(), 0)),
            note: t!(locale, "place-of", place = results.wins, count = results.games),
        },
        Tile {
            title: t!(locale, "summary-accuracy"),
            figure: career.mean_accuracy().map(|mean| locale.percent(mean, 0)),
            note: t!(locale, "tile-reviewed", games = career.accuracies.len()),
        },
        Tile {
            title: t!(locale, "tile-shots"),
            figure: career.mean_shots().map(|mean| locale.decimal(mean, 1)),
            note: match best {
                Some(&shots) => t!(locale, "tile-best", shots = shots),
                None => t!(locale, "tile-no-best"),
            },
        },
    ]
}

fn draw_tiles(canvas: &mut Canvas, area: Rect, career: &Career) {
    let palette = canvas.palette;
    let tiles = tiles(canvas.locale, career);
    let count = tiles.len().min((area.width / NARROWEST_TILE).into());
    for (tile, place) in tiles.iter().zip(equal_columns(area, count)) {
        let mut inside = card(canvas, place, &tile.title, palette.accent);
        let figure_rows = inside.height.saturating_sub(1);
        let mut figure_place = take_rows(&mut inside, figure_rows);
        if figure_rows > LARGE_FIGURE_ROWS {
            take_rows(&mut figure_place, 1);
        }
        let figure = tile.figure.as_deref().unwrap_or(NO_FIGURE);
        large_figure(canvas, figure_place, figure, palette.strong);
        canvas.centre(inside, &tile.note, palette.dim);
    }
}

fn draw_charts(canvas: &mut Canvas, mut area: Rect, career: &Career) {
    let accuracies = career.accuracies.iter().map(|share| 100.0 * share).collect();
    let shots = career.shots_to_sink.iter().map(|&shots| shots as f64).collect();
    let accuracy = Trend { key: "chart-accuracy", values: accuracies, unit: "%" };
    let shots = Trend { key: "chart-shots", values: shots, unit: "" };
    if area.height >= 2 * LOWEST_CHART {
        let accuracy_rows = match (accuracy.values.is_empty(), shots.values.is_empty()) {
            (true, false) => EMPTY_CHART,
            (false, true) => area.height - EMPTY_CHART,
            _ => area.height / 2,
        };
        draw_chart(canvas, take_rows(&mut area, accuracy_rows), &accuracy);
        draw_chart(canvas, area, &shots);
    } else if accuracy.values.is_empty() && !shots.values.is_empty() {
        draw_chart(canvas, area, &shots);
    } else {
        draw_chart(canvas, area, &accuracy);
    }
}

fn draw_chart(canvas: &mut Canvas, area: Rect, trend: &Trend) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let inside = card(canvas, area, &t!(locale, trend.key), palette.accent);
    if trend.values.is_empty() {
        let reason = t!(locale, format!("{}.none", trend.key));
        let reason = Prose::of(reason, palette.dim).aligned(Alignment::Center);
        let rows = reason.rows(canvas, inside.width);
        return reason.draw(canvas, &mut centred(inside, inside.width, rows));
    }
    TrendChart { values: &trend.values, unit: trend.unit, style: palette.good }
        .draw(canvas, inside);
}
