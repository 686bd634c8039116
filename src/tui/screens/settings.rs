//! The settings, with a field that shows each change at once.

use ratatui::layout::{Alignment, Rect};
use seabattle::record::Record;
use seabattle::rules::Game;

use super::{Dialog, Page, Step};
use crate::store::settings::{SETTING_ROWS, SettingRow, Settings};
use crate::text::Locale;
use crate::tui::action::{Action, next_choice};
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::list::{Cursor, change, chooser};
use crate::tui::widgets::picture::FieldPicture;

const LIST_WIDTH: u16 = 41;

/// The catalog's key for a setting. Its attributes name the values.
fn key_of(row: &SettingRow) -> String {
    format!("setting-{}", row.name)
}

/// The screen on which the settings are changed.
pub struct SettingsPage {
    /// On one of `SETTING_ROWS`, or on the row after them, which clears the admiral's memory.
    cursor: Cursor,
    sample: Option<Game>,
    forgotten: bool,
}

impl SettingsPage {
    /// Opens on the first setting.
    pub fn new() -> Self {
        let record = Record::read(include_bytes!("../../../assets/games/admiral.json")).ok();
        let sample = record.and_then(|record| record.play().game).map(|game| game.rewound(40));
        Self { cursor: Cursor(0), sample, forgotten: false }
    }

    fn draw_list(&self, canvas: &mut Canvas, mut area: Rect, settings: &Settings) {
        let locale = canvas.locale;
        for (index, row) in SETTING_ROWS.iter().enumerate() {
            let mut line = self.cursor.row(canvas, take_rows(&mut area, 1), index);
            canvas.left(take_columns(&mut line, 16), &t!(locale, key_of(row)), Default::default());
            let value = t!(locale, format!("{}.{}", key_of(row), (row.get)(settings)));
            chooser(canvas, line, index, &value, index == self.cursor.0);
        }
        let line = self.cursor.row(canvas, take_rows(&mut area, 1), SETTING_ROWS.len());
        canvas.left(
            line,
            &t!(locale, if self.forgotten { "setting-forgotten" } else { "setting-forget" }),
            Default::default(),
        );
    }

    fn preview(&self, locale: Locale) -> Option<Panel<'_>> {
        let game = self.sample.as_ref()?;
        let mut picture =
            FieldPicture::of(&game.table().charts()[1], Some(game.fleets()[1].draft()));
        picture.light_latest(game.table(), 1);
        picture.aim =
            picture.rules.field().iter().skip(44).find(|&cell| picture.at(cell).hull.is_none());
        Some(Panel {
            seat: 1,
            title: t!(locale, "settings-preview"),
            picture,
            chart: None,
            active: false,
        })
    }
}

impl Page for SettingsPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::up_down("key-choose"),
            Binding::left_right("key-change"),
            Binding::enter("key-select").on_bar_if(self.cursor.0 == SETTING_ROWS.len()),
            Binding::escape("key-back"),
        ]
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        vec![t!(locale, "help-settings")]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let chosen = self.cursor.follow(action, SETTING_ROWS.len() + 1);
        // Choosing a setting steps it forward, as the right arrow does.
        let step = change(action).or(chosen.then_some(1));
        match (action, SETTING_ROWS.get(self.cursor.0), step) {
            (Action::Back, ..) => return Step::Close,
            (Action::Confirm, ..) => {
                self.forgotten = context.report(context.storage.forget_observed_games()).is_some()
            }
            (_, Some(row), Some(by)) => {
                let word = next_choice(&(row.choices)(), (row.get)(&context.settings), by);
                context.change_settings(|settings| (row.set)(settings, word));
            }
            (_, None, _) if chosen => {
                let question = t!(context.locale(), "forget-question");
                return Step::Open(
                    Dialog::confirm("setting-forget", question, "forget-yes", Action::Confirm)
                        .into(),
                );
            }
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let locale = canvas.locale;
        title_bar(canvas, &mut area, &t!(locale, "menu-settings").to_lowercase(), None);
        let has_room = area.width >= 70 && area.height >= 18;
        let panel = if has_room { self.preview(locale) } else { None };
        let fields = panel.map(|panel| Fields {
            panels: vec![panel],
            focus: 0,
            below: 4..=4,
            beside: LIST_WIDTH + 2,
        });
        let (list, mut below) = match fields.and_then(|fields| fields.draw(canvas, area)) {
            Some(rest) => {
                (centred(rest.beside, LIST_WIDTH, SETTING_ROWS.len() as u16 + 1), rest.below)
            }
            None => (
                centred(take_rows(&mut area, SETTING_ROWS.len() as u16 + 1), LIST_WIDTH, u16::MAX),
                area,
            ),
        };
        self.draw_list(canvas, list, &context.settings);
        let key = SETTING_ROWS.get(self.cursor.0).map_or("setting-forget".into(), key_of);
        take_rows(&mut below, 1);
        canvas.paragraph(
            &mut below,
            &t!(locale, format!("{key}.about")),
            canvas.palette.dim,
            Alignment::Center,
        );
    }
}
