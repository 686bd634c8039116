//! The cards of the house rules: the form, and the sample fleet.

use ratatui_core::layout::{Alignment, Rect};

use super::{FormRow, HousePage};
use crate::text::capitalised;
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::card::card;
use crate::tui::widgets::fields::StillField;
use crate::tui::widgets::input::text_input;
use crate::tui::widgets::list::{chooser, list_rows};
use crate::tui::widgets::page::{LARGEST_PAGE, page, take_card_columns};
use crate::tui::widgets::prose::Prose;

const FORM_WIDTH: u16 = 43;
const LABEL_WIDTH: u16 = 20;
/// With fewer columns than this beside the form, only the words on the fleet are shown, under it.
const NARROWEST_SAMPLE: u16 = 20;
const STATUS_ROWS: u16 = 3;

impl HousePage {
    pub(super) fn draw_cards(&self, canvas: &mut Canvas, mut area: Rect) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        title_bar(canvas, &mut area, &t!(locale, "house-title"), None);
        let mut page = page(canvas, area, LARGEST_PAGE);
        if page.width < FORM_WIDTH + NARROWEST_SAMPLE {
            let form_rows = page.height - STATUS_ROWS;
            self.draw_form(canvas, take_rows(&mut page, form_rows));
            return self.status(canvas).draw(canvas, &mut page);
        }
        self.draw_form(canvas, take_card_columns(&mut page, FORM_WIDTH));
        let mut inside = card(canvas, page, &t!(locale, "new-sample"), palette.accent);
        let status = self.status(canvas).aligned(Alignment::Center);
        let status_rows = status.rows(canvas, inside.width);
        let Ok(sample) = &self.sample else {
            return status.draw(canvas, &mut centred(inside, inside.width, status_rows));
        };
        let field_rows = inside.height.saturating_sub(status_rows);
        let place = take_rows(&mut inside, field_rows);
        if let Some(field) =
            StillField::fitting_or_miniature(canvas, &sample.rules, place.as_size())
        {
            field.draw(canvas, place, sample, 0);
        }
        status.draw(canvas, &mut inside);
    }

    /// Whether the rules can be played, and if not, why.
    fn status(&self, canvas: &Canvas) -> Prose {
        match &self.sample {
            Ok(_) => Prose::of(t!(canvas.locale, "house-fits"), canvas.palette.good),
            Err(error) => {
                Prose::of(capitalised(&canvas.locale.house_error(error)), canvas.palette.bad)
            }
        }
    }

    fn draw_form(&self, canvas: &mut Canvas, area: Rect) {
        let title = t!(canvas.locale, "house-form");
        let mut inside = card(canvas, area, &title, canvas.palette.accent);
        let rows = self.rows();
        let gap = u16::from(list_rows(rows.len(), 1) < inside.height);
        for index in self.cursor.page(rows.len(), inside.height) {
            take_rows(&mut inside, gap);
            self.draw_row(canvas, take_rows(&mut inside, 1), index, rows[index]);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, index: usize, row: FormRow) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let is_selected = index == self.cursor.0;
        let mut area = self.cursor.row(canvas, area, index);
        let (label, style) = match row {
            FormRow::Base => (t!(locale, "house-base"), palette.page),
            FormRow::Rule(rule) => (locale.rule_label(&self.editor, rule), palette.page),
            FormRow::Name => (t!(locale, "house-name"), palette.page),
            FormRow::Save => (t!(locale, "house-save"), palette.accent),
        };
        let label = shortened(&label, usize::from(LABEL_WIDTH - 1));
        let style = if is_selected { palette.selected } else { style };
        canvas.left(take_columns(&mut area, LABEL_WIDTH), &label, style);
        let value = match row {
            FormRow::Base => locale.rules_name(self.editor.base()),
            FormRow::Rule(rule) => locale.rule_value(rule, self.editor.get(rule)),
            FormRow::Name if is_selected => return text_input(canvas, area, &self.name),
            FormRow::Name => {
                canvas.left(area, &shortened(&self.name, area.width.into()), palette.strong);
                return;
            }
            FormRow::Save => return,
        };
        let value = shortened(&value, area.width.saturating_sub(4).into());
        chooser(canvas, area, index, &value, is_selected);
    }
}
