//! The screen on which house rules are made.

use ratatui_core::layout::{Alignment, Rect};

use super::{Page, Step, draw_column};
use crate::picture::FieldPicture;
use crate::record::Name;
use crate::rules::{Rules, Seat};
use crate::session::{HouseError, RuleRow, RulesEditor};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, cycled};
use crate::tui::canvas::{Canvas, centred, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::StillField;
use crate::tui::widgets::input::{erase_last, text_input};
use crate::tui::widgets::list::{Cursor, change, chooser, list_rows};
use crate::tui::widgets::page::{LARGEST_PAGE, Prose, card, page, take_card_columns};
use crate::tui::widgets::samples::sample_fleet;

/// What the rules are called while they have no name yet.
const UNNAMED: &str = "custom";

const FORM_WIDTH: u16 = 43;
const LABEL_WIDTH: u16 = 20;
/// With fewer columns than this beside the form, only the words on the fleet are shown, under it.
const NARROWEST_SAMPLE: u16 = 20;
const STATUS_ROWS: u16 = 3;

#[derive(Clone, Copy, PartialEq)]
enum FormRow {
    Base,
    Rule(RuleRow),
    Name,
    Save,
}

/// The form for house rules, with a sample of their fleet.
pub struct HousePage {
    /// The rules that can be started from.
    bases: Vec<Rules>,
    editor: RulesEditor,
    name: String,
    cursor: Cursor,
    /// A fleet of the rules as they stand, or why there is none.
    sample: Result<FieldPicture, HouseError>,
}

impl HousePage {
    /// Opens on `base`, which is one of `bases`.
    pub fn new(base: &Rules, bases: Vec<Rules>) -> Self {
        let editor = RulesEditor::new(base);
        Self { sample: sample_of(&editor), name: own_name(base), cursor: Cursor(1), bases, editor }
    }

    fn rows(&self) -> Vec<FormRow> {
        let mut rows = vec![FormRow::Base];
        rows.extend(self.editor.rows().into_iter().map(FormRow::Rule));
        rows.extend([FormRow::Name, FormRow::Save]);
        rows
    }

    fn row(&self) -> FormRow {
        self.rows().get(self.cursor.0).copied().unwrap_or(FormRow::Save)
    }

    fn change(&mut self, by: isize) {
        match self.row() {
            FormRow::Base => {
                let now =
                    self.bases.iter().position(|base| base == self.editor.base()).unwrap_or(0);
                let base = &self.bases[cycled(now, by, self.bases.len())];
                self.editor = RulesEditor::new(base);
                self.name = own_name(base);
            }
            FormRow::Rule(row @ (RuleRow::Contact | RuleRow::Turn)) => {
                let choices = self.editor.range(row).count();
                self.editor.set(row, cycled(self.editor.get(row), by, choices));
            }
            FormRow::Rule(row) => {
                self.editor.set(row, self.editor.get(row).saturating_add_signed(by));
            }
            FormRow::Name | FormRow::Save => return,
        }
        self.sample = sample_of(&self.editor);
    }

    fn save(&mut self, context: &mut Context) -> Step {
        match self.editor.save(&context.storage, &self.name) {
            Ok((rules, _)) => {
                context.saved_rules = Some(rules);
                Step::Close
            }
            Err(error) => {
                if matches!(error, HouseError::NoName | HouseError::NameTaken(_)) {
                    self.cursor.0 = self.rows().len() - 2;
                }
                context.refuse(&context.locale().house_error(&error))
            }
        }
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
        let style = if is_selected { palette.selected } else { style };
        draw_column(canvas, &mut area, LABEL_WIDTH, &label, style);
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

/// House rules are changed under their own name, but a preset needs a new one.
fn own_name(base: &Rules) -> String {
    if base.preset_name().is_some() { String::new() } else { base.name().into() }
}

fn sample_of(editor: &RulesEditor) -> Result<FieldPicture, HouseError> {
    sample_fleet(&editor.rules(UNNAMED)?).ok_or(HouseError::NoRoom)
}

impl Page for HousePage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::up_down("key-choose"),
            Binding::tab("key-choose").off_bar(),
            Binding::left_right("key-change"),
            Binding::enter("key-save"),
            Binding::escape("key-back"),
        ]
    }

    fn typing(&self, _: &Context) -> Typing {
        if self.row() == FormRow::Name { Typing::Name } else { Typing::Commands }
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let rules = self.editor.rules(UNNAMED).map(|rules| locale.rules_in_full(&rules));
        [vec![t!(locale, "help-house")], rules.unwrap_or_default()].concat()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let chosen = self.cursor.follow(action, self.rows().len());
        match (action, self.row()) {
            (Action::Back, _) => return Step::Close,
            (Action::Accept, _) => return self.save(context),
            (_, FormRow::Save) if chosen => return self.save(context),
            (Action::Type(typed), FormRow::Name) => {
                if Name::is_printable(typed) && self.name.chars().count() < Name::MAX_CHARS {
                    self.name.push(typed);
                }
            }
            (Action::Erase, FormRow::Name) => erase_last(&mut self.name),
            _ => {
                if let Some(by) = change(action) {
                    self.change(by);
                }
            }
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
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
            field.draw(canvas, place, sample, Seat(0));
        }
        status.draw(canvas, &mut inside);
    }
}
