//! A review's figures for each player.

use ratatui_core::layout::{Alignment, Rect, Size};

use super::ReviewPage;
use crate::picture::FieldPicture;
use crate::review::PlayerReport;
use crate::rules::{Fleet, Seat, by_seat};
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};
use crate::tui::widgets::charts::{LARGE_FIGURE_ROWS, large_figure, meter};
use crate::tui::widgets::fields::StillField;
use crate::tui::widgets::page::{
    CARD_EDGES, Prose, card, equal_columns, page, page_room, take_card_columns,
};

/// From this size on, each player has a card above the table.
const LARGE: Size = Size::new(110, 28);
/// The size of the table and the notes alone.
const SMALL: Size = Size::new(90, 24);
/// The rows of a player's card that a field of medium cells fills.
const PLAYER_CARD_ROWS: u16 = 24;
/// The rows that the verdict and two habits need beside the table.
const LEAST_NOTES_ROWS: u16 = 13;
const HEADING_WIDTH: u16 = 23;
const WIDEST_COLUMN: u16 = 22;
const NARROWEST_NOTES: u16 = 36;
/// The first so many rows of the table have the headline figures.
const HEADLINE_ROWS: usize = 1;
/// The rows above and below a field, for its title and its legend.
const CAPTION_ROWS: u16 = 2;
/// The columns that a player's figures need beside a field.
const FIGURES_WIDTH: u16 = 24;
/// The catalog's keys for the number of shots with each grade.
const GRADE_KEYS: [&str; 4] = ["summary-best", "summary-good", "summary-weak", "summary-mistakes"];
/// The shots lost with their label, and two rows for each grade.
const FIGURES_ROWS: u16 = LARGE_FIGURE_ROWS + 2 + 2 * GRADE_KEYS.len() as u16;

/// A heading, and a figure for each player.
type TableRow = (String, Vec<String>);

impl ReviewPage {
    /// Draws the table of figures and the notes, and with room a card for each player.
    pub(super) fn draw_summary(&self, canvas: &mut Canvas, area: Rect) {
        let rows = canvas.locale.for_width(self.before.rules().width()).review_table(&self.review);
        let table_rows = rows.len() as u16 + 1 + CARD_EDGES.height;
        let room = page_room(area);
        if room.width < LARGE.width || room.height < LARGE.height {
            let mut page = page(canvas, area, SMALL);
            self.draw_table(canvas, take_rows(&mut page, table_rows), rows);
            return self.draw_notes(canvas, page);
        }
        let table_rows = table_rows.max(LEAST_NOTES_ROWS);
        let mut page = page(canvas, area, Size::new(room.width, PLAYER_CARD_ROWS + table_rows));
        let card_rows = page.height - table_rows;
        let cards = equal_columns(take_rows(&mut page, card_rows), self.names.len());
        for (seat, place) in by_seat(cards) {
            self.draw_player(canvas, place, seat);
        }
        let table_width =
            if self.names.len() == 2 { (page.width - 1) / 2 } else { page.width - NARROWEST_NOTES };
        self.draw_table(canvas, take_card_columns(&mut page, table_width), rows);
        self.draw_notes(canvas, page);
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect, rows: Vec<TableRow>) {
        let palette = canvas.palette;
        let mut inside = card(canvas, area, &t!(canvas.locale, "summary-figures"), palette.accent);
        let seats = self.names.len() as u16;
        let column = (inside.width.saturating_sub(HEADING_WIDTH) / seats).min(WIDEST_COLUMN);
        let heading_width = inside.width - column * seats;

        let mut names = take_rows(&mut inside, 1);
        take_columns(&mut names, heading_width);
        for (seat, name) in by_seat(&self.names) {
            let name = (shortened(name, column.saturating_sub(1).into()), palette.player(seat));
            canvas.parts(take_columns(&mut names, column), &[name], Alignment::Right);
        }
        for (index, (heading, figures)) in rows.into_iter().enumerate() {
            let mut row = take_rows(&mut inside, 1);
            let (heading_style, style) = if index < HEADLINE_ROWS {
                canvas.fill(row, palette.sea[0]);
                (palette.miss.bold(), palette.miss.bold())
            } else {
                (palette.dim, palette.page)
            };
            canvas.left(take_columns(&mut row, heading_width), &heading, heading_style);
            for figure in figures {
                canvas.parts(take_columns(&mut row, column), &[(figure, style)], Alignment::Right);
            }
        }
    }

    /// Draws the verdict and the notes, and with room what the figures mean.
    fn draw_notes(&self, canvas: &mut Canvas, area: Rect) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let verdict = locale.verdict(&self.review, &self.names);
        let title = t!(locale, if verdict.is_some() { "summary-verdict" } else { "summary-notes" });
        let mut inside = card(canvas, area, &title, palette.accent);
        let mut notes = Prose::default();
        if let Some(verdict) = verdict {
            notes.push(verdict, palette.good.bold());
        }
        for note in locale.review_notes(&self.review, &self.names, self.hints.len()) {
            notes.push(note, palette.dim);
        }
        for habit in locale.habits(&self.review, &self.names, &self.people) {
            notes.push(habit, palette.page);
        }
        let top = inside.y;
        notes.spaced_to_fit(canvas, inside).draw(canvas, &mut inside);
        if inside.y > top {
            take_rows(&mut inside, 1);
        }
        let meaning = Prose::of(t!(locale, "help-review-figures"), palette.dim);
        if meaning.rows(canvas, inside.width) <= inside.height {
            meaning.draw(canvas, &mut inside);
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let report = self.review.player(seat);
        let mut inside = card(canvas, area, &self.names[seat], canvas.palette.player(seat));
        // Only in a game for two did all of a player's shots go to one field.
        if self.names.len() == 2 {
            self.draw_target(canvas, &mut inside, seat.other(), &report);
        }
        draw_figures(canvas, centred(inside, inside.width, FIGURES_ROWS), seat, &report);
    }

    /// Takes the left of `area` for the field that was fired at, with the costliest shots lit.
    fn draw_target(
        &self,
        canvas: &mut Canvas,
        area: &mut Rect,
        target: Seat,
        report: &PlayerReport,
    ) {
        let game = &self.review.game;
        let room = Size::new(area.width - FIGURES_WIDTH, area.height.saturating_sub(CAPTION_ROWS));
        let Some(field) = StillField::fitting(game.rules(), room) else { return };
        let fleet = game.fleet(target).filter(|_| self.review.is_finished());
        let mut picture = FieldPicture::of(&game.table().charts()[target], fleet.map(Fleet::draft));
        picture.light(report.costliest.iter().map(|(_, shot)| shot.at));

        let column = take_columns(area, field.size.width);
        take_columns(area, 2);
        let mut place = centred(column, column.width, field.size.height + CAPTION_ROWS);
        let title = t!(canvas.locale, "waters-of", name = self.names[target]);
        let title = shortened(&title, place.width.into());
        canvas.left(take_rows(&mut place, 1), &title, canvas.palette.player(target));
        field.draw(canvas, take_rows(&mut place, field.size.height), &picture, target);
        let legend = t!(canvas.locale, "summary-lit");
        if !report.costliest.is_empty() && canvas.width(&legend) <= place.width {
            canvas.left(place, &legend, canvas.palette.dim);
        }
    }
}

/// Draws the shots that a player lost, and a bar for the shots of each grade.
fn draw_figures(canvas: &mut Canvas, mut area: Rect, seat: Seat, report: &PlayerReport) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let cost = report.whole_cost().map_or("-".into(), |cost| locale.decimal(cost, 1));
    let has_bars = area.height >= FIGURES_ROWS;
    large_figure(canvas, take_rows(&mut area, LARGE_FIGURE_ROWS), &cost, palette.player(seat));
    canvas.centre(take_rows(&mut area, 2), &t!(locale, "summary-cost"), palette.dim);

    let shots = report.grades.iter().sum::<usize>().max(1);
    let styles = [palette.good, palette.good, palette.accent, palette.bad];
    for ((key, count), style) in GRADE_KEYS.into_iter().zip(report.grades).zip(styles) {
        let row = take_rows(&mut area, 1);
        canvas.left(row, &t!(locale, key), palette.page);
        canvas.parts(row, &[(count.to_string(), palette.strong)], Alignment::Right);
        if has_bars {
            meter(canvas, take_rows(&mut area, 1), count as f64 / shots as f64, style);
        }
    }
}
