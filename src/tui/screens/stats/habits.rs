//! The map of where a player tends to put ships.

use ratatui_core::layout::{Rect, Size};

use super::name_of;
use crate::review::Career;
use crate::rules::Rules;
use crate::tui::canvas::{Canvas, take_columns, take_rows};
use crate::tui::widgets::card::{card, heading};
use crate::tui::widgets::fields::{LABELS, StillField};
use crate::tui::widgets::figures::meter;
use crate::tui::widgets::page::{CARD_EDGES, CARD_GAP, page, page_room, take_card_columns};
use crate::tui::widgets::picture::FieldPicture;
use crate::tui::widgets::prose::Prose;

const NOTES_WIDTH: u16 = 40;
/// A narrower window has room only for the map.
const TWO_CARDS: u16 = 78;
/// The notes are never squeezed into fewer rows than these.
const NOTES_ROWS: u16 = 17;
/// How many of the most used cells are listed.
const CELLS_LISTED: u16 = 10;
/// With fewer games than this, the map shows chance more than habit.
const ENOUGH_GAMES: usize = 5;

pub fn draw(canvas: &mut Canvas, area: Rect, career: &Career) {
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
