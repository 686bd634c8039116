//! One player's statistics: the main figures, the tables and the charts.

use jiff::tz::TimeZone;
use ratatui_core::layout::{Alignment, Rect, Size};

use super::name_of;
use crate::picture::FieldPicture;
use crate::review::{Career, Results};
use crate::rules::Rules;
use crate::text::Locale;
use crate::training::Progress;
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};
use crate::tui::screens::{NAME_WIDTH, push_with_lead};
use crate::tui::widgets::charts::{LARGE_FIGURE_ROWS, TrendChart, large_figure, meter};
use crate::tui::widgets::fields::{LABELS, StillField};
use crate::tui::widgets::page::{
    CARD_EDGES, CARD_GAP, Prose, card, equal_columns, heading, page, page_room, take_card_columns,
};

/// From this height on, the main figures are large.
const TALL: u16 = 28;
/// From this width on, there are charts beside the tables.
const WIDE: u16 = 74;
const NARROWEST_TILE: u16 = 18;
const NARROWEST_TABLE: u16 = 38;
/// Stands for a figure that is not known yet.
const NO_FIGURE: &str = "-";

/// The columns of each of the three figures about an opponent.
const FIGURE_WIDTHS: [u16; 3] = [7, 6, 6];
const SHORTEST_METER: u16 = 5;
const RESULT_WIDTH: u16 = 10;
const DAY_WIDTH: u16 = 11;

const NOTES_WIDTH: u16 = 40;
/// A narrower window has room only for the map.
const TWO_CARDS: u16 = 78;
/// The notes are never squeezed into fewer rows than these.
const NOTES_ROWS: u16 = 17;
/// How many of the most used cells are listed.
const CELLS_LISTED: u16 = 10;
/// With fewer games than this, the map shows chance more than habit.
const ENOUGH_GAMES: usize = 5;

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

/// The rank in words, the results, and the trend. There is no progress while games are being reviewed.
pub fn draw(canvas: &mut Canvas, mut area: Rect, career: &Career, progress: Option<&Progress>) {
    let (locale, palette) = (canvas.locale, canvas.palette);
    let lines = progress
        .map_or(vec![t!(locale, "progress-reviewing")], |progress| locale.progress(progress));
    let mut words = Prose::default();
    push_with_lead(&mut words, lines, palette.good.bold(), palette.page);
    let rows = words.rows(canvas, area.width - CARD_EDGES.width) + CARD_EDGES.height;
    let mut inside = card(canvas, take_rows(&mut area, rows), "", palette.accent);
    words.draw(canvas, &mut inside);
    let table_width =
        if area.width < WIDE { area.width } else { NARROWEST_TABLE.max(area.width * 2 / 5) };
    let mut tables = take_card_columns(&mut area, table_width);
    draw_opponents(canvas, &mut tables, career, area.height / 2);
    draw_latest_games(canvas, tables, career);
    if area.width > 0 {
        let scores = progress.iter().flat_map(|progress| &progress.scores);
        let values = scores.map(|score| score.cost).collect();
        draw_chart(canvas, area, &Trend { key: "progress-chart", values, unit: "" });
    }
}

/// The figures that wait behind a key.
pub fn draw_figures(canvas: &mut Canvas, mut area: Rect, career: &Career) {
    let is_large = area.height >= TALL && !canvas.is_ascii();
    let figure_rows = if is_large { LARGE_FIGURE_ROWS + 1 } else { 1 };
    draw_tiles(canvas, take_rows(&mut area, figure_rows + 1 + CARD_EDGES.height), career);
    let accuracies = career.accuracies.iter().map(|share| 100.0 * share).collect();
    let shots = career.shots_to_sink.iter().map(|&shots| shots as f64).collect();
    let trends = [
        Trend { key: "chart-accuracy", values: accuracies, unit: "%" },
        Trend { key: "chart-shots", values: shots, unit: "" },
    ];
    for (trend, place) in
        trends.iter().zip(equal_columns(area, if area.width < WIDE { 1 } else { 2 }))
    {
        draw_chart(canvas, place, trend);
    }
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

pub fn draw_habits(canvas: &mut Canvas, area: Rect, career: &Career) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let rules = Rules::classic();
    let room = page_room(area);
    let notes_width = if room.width >= TWO_CARDS { NOTES_WIDTH + CARD_GAP } else { 0 };
    let around = Size::new(CARD_EDGES.width + LABELS.width, CARD_EDGES.height + LABELS.height);
    let field_room =
        Size::new(room.width - notes_width - around.width, room.height - around.height);
    let Some(field) = StillField::fitting(&rules, field_room) else { return };

    let map_width = field.size.width + around.width;
    let height = NOTES_ROWS.max(field.size.height + around.height);
    let mut page = page(canvas, area, Size::new(map_width + notes_width, height));
    let title = t!(locale, "fleet-of", name = name_of(locale, &career.who));
    let inside = card(canvas, take_card_columns(&mut page, map_width), &title, palette.accent);
    let mut picture = FieldPicture::blank(&rules);
    picture.heat(&rules.field(), |cell| career.habit(cell));
    field.draw_labelled(canvas, inside, &picture);

    if notes_width > 0 {
        draw_notes(canvas, page, career, &rules);
    }
}

/// Says what the map shows, and lists the favourite cells once there are games enough.
fn draw_notes(canvas: &mut Canvas, area: Rect, career: &Career, rules: &Rules) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let mut inside = card(canvas, area, &t!(locale, "habits-notes"), palette.accent);
    let games = career.fleets.len();
    let mut notes = Prose::of(t!(locale, "stats-habits", games = games), palette.page);
    let advice = if games < ENOUGH_GAMES { "habits-few" } else { "habits-advice" };
    notes.push(t!(locale, advice), palette.good);
    notes.spaced_to_fit(canvas, inside).draw(canvas, &mut inside);
    take_rows(&mut inside, 1);
    if games < ENOUGH_GAMES || inside.height < 2 {
        return;
    }
    heading(canvas, &mut inside, &t!(locale, "habits-most"), palette.accent);
    let mut cells: Vec<_> = rules.field().iter().map(|cell| (cell, career.habit(cell))).collect();
    cells.sort_by(|a, b| b.1.total_cmp(&a.1));
    let gap = u16::from(inside.height >= 2 * CELLS_LISTED);
    for (cell, share) in cells.into_iter().take(CELLS_LISTED.min(inside.height).into()) {
        take_rows(&mut inside, gap);
        let mut row = take_rows(&mut inside, 1);
        let label = format!("{:<4}{:>4}  ", locale.cell(cell), locale.percent(share, 0));
        let taken = canvas.left(row, &label, palette.page);
        take_columns(&mut row, taken.width);
        meter(canvas, row, share, palette.good);
    }
}
