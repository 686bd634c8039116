//! The settings, with a field that shows each change at once.

use ratatui_core::layout::{Alignment, Rect, Size};

use super::{Dialog, Page, Step};
use crate::picture::FieldPicture;
use crate::rules::Seat;
use crate::store::Lessons;
use crate::store::settings::{SETTING_ROWS, SettingRow, Settings};
use crate::text::Locale;
use crate::tui::action::{Action, next_choice};
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::StillField;
use crate::tui::widgets::list::{Cursor, change, chooser, list_rows};
use crate::tui::widgets::page::{CARD_EDGES, CARD_GAP, Prose, card, page, take_card_columns};
use crate::tui::widgets::samples::sample_battle;

const PAGE: Size = Size::new(128, 36);
const NARROWEST_LIST: u16 = 45;
const LABEL_WIDTH: u16 = 16;
/// The settings, and the row that clears the admiral's memory.
const ROW_COUNT: usize = SETTING_ROWS.len() + 1;
/// The rows of the card that explains a setting.
const ABOUT_ROWS: u16 = 7;

/// The catalog's key for a setting. Its attributes name the values.
fn key_of(row: &SettingRow) -> String {
    format!("setting-{}", row.name)
}

fn value_name(locale: Locale, row: &SettingRow, word: &str) -> String {
    t!(locale, format!("{}.{word}", key_of(row)))
}

/// The screen on which the settings are changed.
pub struct SettingsPage {
    /// On one of `SETTING_ROWS`, or on the row after them, which clears the admiral's memory.
    cursor: Cursor,
    sample: Option<FieldPicture>,
    forgotten: bool,
}

impl SettingsPage {
    /// Opens on the first setting.
    pub fn new() -> Self {
        Self { cursor: Cursor(0), sample: sample_battle(), forgotten: false }
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, settings: &Settings) {
        let locale = canvas.locale;
        let inside = card(canvas, area, &t!(locale, "menu-settings"), canvas.palette.accent);
        let gap = u16::from(inside.height >= list_rows(ROW_COUNT, 1));
        let mut list = centred(inside, inside.width, list_rows(ROW_COUNT, gap));
        for index in self.cursor.page(ROW_COUNT, list.height) {
            let mut line = self.cursor.row(canvas, take_rows(&mut list, 1), index);
            take_rows(&mut list, gap);
            let Some(row) = SETTING_ROWS.get(index) else {
                let key = if self.forgotten { "setting-forgotten" } else { "setting-forget" };
                canvas.left(line, &t!(locale, key), Default::default());
                continue;
            };
            let label = t!(locale, key_of(row));
            canvas.left(take_columns(&mut line, LABEL_WIDTH), &label, Default::default());
            let value = value_name(locale, row, (row.get)(settings));
            chooser(canvas, line, index, &value, index == self.cursor.0);
        }
    }

    /// Explains the chosen row, and lists what it can be set to.
    fn draw_about(&self, canvas: &mut Canvas, area: Rect) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let row = SETTING_ROWS.get(self.cursor.0);
        let key = row.map_or("setting-forget".into(), key_of);
        let mut inside = card(canvas, area, &t!(locale, &key), palette.accent);
        let mut about = Prose::of(t!(locale, format!("{key}.about")), palette.good);
        if let Some(row) = row {
            let words = (row.choices)();
            let values: Vec<_> = words.iter().map(|word| value_name(locale, row, word)).collect();
            about.push(values.join(" · "), palette.dim);
        }
        about.spaced_to_fit(canvas, inside).draw(canvas, &mut inside);
    }

    /// Draws the sample on the right of `area` if there is room, and takes those columns off it.
    fn draw_sample(&self, canvas: &mut Canvas, area: &mut Rect) {
        let Some(sample) = &self.sample else { return };
        let width = area.width.saturating_sub(NARROWEST_LIST + CARD_GAP + CARD_EDGES.width);
        let room = Size::new(width, area.height.saturating_sub(CARD_EDGES.height));
        let Some(field) = StillField::fitting(&sample.rules, room) else { return };
        let list_width = (area.width - field.size.width - CARD_EDGES.width - CARD_GAP)
            .min(NARROWEST_LIST.max(area.width / 2));
        let mut place = *area;
        *area = take_card_columns(&mut place, list_width);

        let title = t!(canvas.locale, "settings-preview");
        let inside = card(canvas, place, &title, canvas.palette.accent);
        let caption = Prose::of(t!(canvas.locale, "settings-preview.about"), canvas.palette.dim);
        let caption_rows = 1 + caption.rows(canvas, inside.width);
        let mut block = centred(inside, inside.width, field.size.height + caption_rows);
        if block.height < field.size.height + caption_rows {
            return field.draw(canvas, inside, sample, Seat(0));
        }
        field.draw(canvas, take_rows(&mut block, field.size.height), sample, Seat(0));
        take_rows(&mut block, 1);
        caption.aligned(Alignment::Center).draw(canvas, &mut block);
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
        let chosen = self.cursor.follow(action, ROW_COUNT);
        // Choosing a setting steps it forward, as the right arrow does.
        let step = change(action).or(chosen.then_some(1));
        match (action, SETTING_ROWS.get(self.cursor.0), step) {
            (Action::Back, ..) => return Step::Close,
            (Action::Confirm, ..) => {
                self.forgotten = context.report(context.storage.change(Lessons::forget)).is_some()
            }
            (_, Some(row), Some(by)) => {
                let word = next_choice(&(row.choices)(), (row.get)(&context.settings), by);
                context.change_settings(|settings| (row.set)(settings, word));
            }
            (_, None, _) if chosen => {
                let question = t!(context.locale(), "forget-question");
                return Dialog::confirm("setting-forget", question, "forget-yes");
            }
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let locale = canvas.locale;
        title_bar(canvas, &mut area, &t!(locale, "menu-settings").to_lowercase(), None);
        let mut page = page(canvas, area, PAGE);
        let list_height = page.height - ABOUT_ROWS;
        // In a low window the explanation needs the whole width.
        if page.height < list_rows(ROW_COUNT, 1) + CARD_EDGES.height + ABOUT_ROWS {
            let mut top = take_rows(&mut page, list_height);
            self.draw_sample(canvas, &mut top);
            self.draw_list(canvas, top, &context.settings);
        } else {
            self.draw_sample(canvas, &mut page);
            self.draw_list(canvas, take_rows(&mut page, list_height), &context.settings);
        }
        self.draw_about(canvas, page);
    }
}
