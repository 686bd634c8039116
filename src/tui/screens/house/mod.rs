//! The screen on which house rules are made.

mod draw;

use ratatui_core::layout::Rect;

use super::{Page, Step};
use crate::record::Name;
use crate::rules::Rules;
use crate::session::{HouseError, RuleRow, RulesEditor};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, cycled};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::input::erase_last;
use crate::tui::widgets::list::{Cursor, change};
use crate::tui::widgets::picture::FieldPicture;
use crate::tui::widgets::sample_field::sample_fleet;

/// What the rules are called while they have no name yet.
const UNNAMED: &str = "custom";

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
                let now = self.bases.iter().position(|it| it == self.editor.base()).unwrap_or(0);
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
                return Step::Close;
            }
            Err(error) => {
                if matches!(error, HouseError::NoName | HouseError::NameTaken(_)) {
                    self.cursor.0 = self.rows().len() - 2;
                }
                context.notify(capitalised(&context.locale().house_error(&error)));
            }
        }
        Step::Stay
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

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        self.draw_cards(canvas, area);
    }
}
