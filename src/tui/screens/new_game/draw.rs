//! The cards of the new-game screen: the form, the levels, the rules and the fleet.

use ratatui_core::layout::{Alignment, Rect, Size};

use super::NewGame;
use super::rows::{SetupRow, about_level};
use crate::rules::Seat;
use crate::tui::action::{Action, Gesture};
use crate::tui::canvas::{Canvas, MouseTarget, shortened, take_columns, take_rows};
use crate::tui::widgets::fields::StillField;
use crate::tui::widgets::input::text_input;
use crate::tui::widgets::list::{chooser, list_rows};
use crate::tui::widgets::page::{
    CARD_EDGES, CARD_GAP, LARGEST_PAGE, Prose, card, page, take_card_columns,
};
use crate::tui::widgets::samples::{fleet_preview, rules_card};

/// From this size on, a sample field stands beside the form.
const TWO_COLUMNS: Size = Size::new(96, 22);
const NARROWEST_FORM: u16 = 51;
/// The part of the width that the fleet has, unless its field needs more.
const FLEET_PERCENT: u16 = 55;
/// From this height on, the form's rows stand apart and the levels are listed.
const TALL: u16 = 42;
/// A form with more rows than this has no room for blank ones between them.
const MOST_SPACED_ROWS: usize = 13;
const LABEL_WIDTH: u16 = 11;
/// The columns for who has a seat, before their name.
const WHO_WIDTH: u16 = 15;
/// The rows that are kept for the explanation, so that the cards stay still as the cursor moves.
const ABOUT_ROWS: u16 = 2;
/// The rows of the strip of sea with the pieces.
const STRIP_ROWS: u16 = 7;
/// The columns for a level's mark and name.
const LEVEL_WIDTH: u16 = 14;

impl NewGame {
    pub(super) fn draw_cards(&self, canvas: &mut Canvas, area: Rect) {
        let mut page = page(canvas, area, LARGEST_PAGE);
        if page.width < TWO_COLUMNS.width || page.height < TWO_COLUMNS.height {
            self.draw_form(canvas, &mut page, false);
            return self.draw_rules_in_brief(canvas, page);
        }
        let fleet_width = self.fleet_card_width(page);
        let form_width = page.width - fleet_width - CARD_GAP;
        let mut left = take_card_columns(&mut page, form_width);
        let is_tall = left.height >= TALL;
        self.draw_form(canvas, &mut left, is_tall);
        if is_tall
            && self.plan.people() < self.plan.seats().len()
            && self.rows().len() <= MOST_SPACED_ROWS
        {
            self.draw_levels(canvas, &mut left);
        }
        if left.height > CARD_EDGES.height {
            rules_card(canvas, left, &self.plan.rules);
        }
        self.draw_fleet(canvas, page);
    }

    /// Takes the top of `area` for the form, with the explanation of the chosen row.
    fn draw_form(&self, canvas: &mut Canvas, area: &mut Rect, is_tall: bool) {
        let rows = self.rows();
        let gap = u16::from(is_tall && rows.len() <= MOST_SPACED_ROWS);
        let about = Prose::of(self.about_row(canvas.locale, is_tall), canvas.palette.good);
        let about_rows = about.rows(canvas, area.width - CARD_EDGES.width).max(ABOUT_ROWS);
        let around = gap + 1 + about_rows + CARD_EDGES.height;
        // A large tournament has more rows than a small window.
        let page = self.cursor.page(rows.len(), area.height.saturating_sub(around));
        let height = list_rows(page.len(), gap) + around;
        let title = t!(canvas.locale, "new-form");
        let mut inside = card(canvas, take_rows(area, height), &title, canvas.palette.accent);
        for index in page {
            take_rows(&mut inside, gap);
            self.draw_row(canvas, take_rows(&mut inside, 1), index, rows[index]);
        }
        take_rows(&mut inside, 1);
        about.draw(canvas, &mut inside);
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, index: usize, row: SetupRow) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let is_selected = index == self.cursor.0;
        let mut area = self.cursor.row(canvas, area, index);
        let label = self.label(row, locale);
        let label_style = match row {
            _ if is_selected => palette.selected,
            SetupRow::Seat(seat) | SetupRow::SpareOf(seat) => palette.player(seat),
            SetupRow::Start => palette.accent,
            _ => palette.page,
        };
        let Some(value) = self.value(row, locale) else {
            canvas.left(area, &label, label_style);
            return;
        };
        canvas.left(take_columns(&mut area, LABEL_WIDTH), &label, label_style);
        let width = if matches!(row, SetupRow::Seat(_)) { WHO_WIDTH } else { area.width };
        let place = take_columns(&mut area, width);
        if self.is_own_seat(row) {
            canvas.left(place, &format!("  {value}"), Default::default());
        } else {
            chooser(canvas, place, index, &value, is_selected);
        }
        if let SetupRow::Seat(seat) = row
            && self.plan.is_named_here(seat)
        {
            // A click on a name only selects its row, where it would otherwise change the seat.
            canvas.mouse_target(area, MouseTarget::Button(Action::Item(index, Gesture::Hover)));
            self.draw_name(canvas, area, seat, is_selected);
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, area: Rect, seat: Seat, is_selected: bool) {
        let name = self.plan.name(seat, &canvas.locale);
        if is_selected {
            text_input(canvas, area, if self.editing { &self.plan.names[seat] } else { &name });
        } else {
            canvas.left(area, &shortened(&name, area.width.into()), canvas.palette.player(seat));
        }
    }

    /// Takes the top of `area` for all the levels, with those in this game marked.
    fn draw_levels(&self, canvas: &mut Canvas, area: &mut Rect) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let text_width = area.width - CARD_EDGES.width - LEVEL_WIDTH;
        let rows_of = |level| canvas.wrap(&about_level(locale, level), text_width).len() as u16;
        let rows: Vec<_> = self.plan.offered_levels().iter().copied().map(rows_of).collect();
        let place = take_rows(area, rows.iter().sum::<u16>() + CARD_EDGES.height);
        let mut inside = card(canvas, place, &t!(locale, "new-levels"), palette.accent);
        for (&level, rows) in self.plan.offered_levels().iter().zip(rows) {
            let seat = self.plan.seats().iter().position(|&seated| seated == Some(level)).map(Seat);
            let (mark, name_style, text_style) = match seat {
                Some(seat) => ('●', palette.player(seat), palette.page),
                None => (' ', palette.dim, palette.dim),
            };
            let mut entry = take_rows(&mut inside, rows);
            let name = format!("{mark} {}", locale.level(level));
            canvas.left(take_columns(&mut entry, LEVEL_WIDTH), &name, name_style);
            canvas.paragraph(&mut entry, &about_level(locale, level), text_style, Alignment::Left);
        }
    }

    /// For a small window: the rules in a few lines, and under them the pieces on the sea.
    fn draw_rules_in_brief(&self, canvas: &mut Canvas, mut area: Rect) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let mut prose = Prose::of(locale.rules_in_brief(&self.plan.rules), palette.strong);
        prose.push(locale.field_and_fleet(&self.plan.rules), palette.page);
        let rows = prose.rows(canvas, area.width - CARD_EDGES.width) + CARD_EDGES.height;
        if area.height < rows {
            return;
        }
        let place = take_rows(&mut area, rows);
        let mut inside = card(canvas, place, &t!(locale, "new-rules"), palette.accent);
        prose.draw(canvas, &mut inside);
        fleet_preview(canvas, area, &self.plan.rules);
    }

    /// Wide enough for the largest field that leaves the form its room, and never very narrow.
    fn fleet_card_width(&self, page: Rect) -> u16 {
        let widest = page.width - NARROWEST_FORM - CARD_GAP;
        let room = Size::new(widest - CARD_EDGES.width, page.height - CARD_EDGES.height);
        let field = StillField::fitting(&self.plan.rules, room);
        let needed = field.map_or(0, |field| field.size.width) + CARD_EDGES.width;
        needed.max(page.width * FLEET_PERCENT / 100).min(widest)
    }

    fn draw_fleet(&self, canvas: &mut Canvas, area: Rect) {
        let title = t!(canvas.locale, "new-sample");
        let mut inside = card(canvas, area, &title, canvas.palette.accent);
        let field = StillField::fitting(&self.plan.rules, inside.as_size());
        let (Some(field), Some(sample)) = (field, &self.sample) else {
            return fleet_preview(canvas, inside, &self.plan.rules);
        };
        if inside.height < field.size.height + STRIP_ROWS {
            return field.draw(canvas, inside, sample, Seat(0));
        }
        let above = inside.height - STRIP_ROWS;
        field.draw(canvas, take_rows(&mut inside, above), sample, Seat(0));
        fleet_preview(canvas, inside, &self.plan.rules);
    }
}
