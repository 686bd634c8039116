//! Text to scroll through: a screen's help, or how to play.

mod columns;

use crossterm::event::KeyCode;
use ratatui_core::layout::Rect;

use self::columns::{Body, Columns, Section};
use super::{Page, Step};
use crate::rules::Rules;
use crate::text::Locale;
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::legend::Legend;
use crate::tui::widgets::picture::FieldPicture;
use crate::tui::widgets::sample_field::sample_battle;

/// The lines that Page Up and Page Down scroll by.
const LEAP_LINES: isize = 12;

/// A screen of text that scrolls.
pub struct TextPage {
    title: String,
    sections: Vec<Section>,
    /// A field to show beside the text, in a window that is wide enough.
    illustration: Option<FieldPicture>,
    /// The index of the first line on the screen.
    top: usize,
}

impl TextPage {
    /// A screen's help: a table of its keys, a legend if it has fields of some `rules`, and then
    /// its paragraphs.
    pub fn help(
        context: &Context,
        bindings: &[Binding],
        rules: Option<&Rules>,
        paragraphs: Vec<String>,
    ) -> Self {
        let locale = context.locale();
        let mut keys: Vec<_> = bindings
            .iter()
            .map(|binding| (binding.caption(locale), t!(locale, binding.label)))
            .collect();
        keys.push(("Ctrl-C".into(), t!(locale, "key-quit")));
        let mut sections =
            vec![Section { heading: t!(locale, "guide-keys"), body: Body::Keys(keys) }];
        if let Some((rules, cell)) = rules.zip(context.drawn.field_cell) {
            let body = Body::Legend(Legend::new(rules, cell));
            sections.push(Section { heading: t!(locale, "legend-title"), body });
        }
        if !paragraphs.is_empty() {
            let heading = t!(locale, "guide-more");
            sections.push(Section { heading, body: Body::Paragraphs(paragraphs) });
        }
        Self { title: t!(locale, "key-help"), sections, illustration: None, top: 0 }
    }

    /// The guide to the classic game, with advice on tactics.
    pub fn how_to_play(locale: Locale) -> Self {
        let section = |heading: &str, paragraphs| Section {
            heading: t!(locale, heading),
            body: Body::Paragraphs(paragraphs),
        };
        let messages = |keys: &[&str]| keys.iter().map(|key| t!(locale, key)).collect();
        let mut rules = locale.rules_in_full(&Rules::classic());
        rules.push(t!(locale, "guide-legend"));
        let tactics = messages(&["guide-huddle", "guide-hunt", "guide-finish", "guide-vary"]);
        let sections = vec![
            section("guide-goal", messages(&["guide-aim"])),
            section("guide-rules", rules),
            section("guide-tactics", tactics),
            section("guide-more", messages(&["guide-curtain", "guide-fair", "guide-variants"])),
        ];
        let title = t!(locale, "menu-guide").to_lowercase();
        Self { title, sections, illustration: sample_battle(), top: 0 }
    }
}

impl Page for TextPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = vec![Binding::up_down("key-scroll")];
        bindings.extend(Binding::long_steps());
        bindings.push(Binding::escape("key-back").or(KeyCode::Enter, Action::Back));
        bindings
    }

    fn has_help(&self) -> bool {
        false
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let by = match action {
            Action::Back => return Step::Close,
            Action::Go(Direction::Up) => -1,
            Action::Go(Direction::Down) => 1,
            Action::LongStep(by) => by * LEAP_LINES,
            Action::First => isize::MIN,
            Action::Last => isize::MAX,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(by).min(context.drawn.scroll_limit);
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let mut title_row = take_rows(&mut area, 1);
        let columns = Columns::new(canvas, area, &self.sections, self.illustration.as_ref());
        let last_top = columns.hidden_lines();
        canvas.drawn.scroll_limit = last_top;
        let top = self.top.min(last_top);
        let more =
            (top < last_top).then(|| (t!(canvas.locale, "reader-more"), canvas.palette.accent));
        title_bar(canvas, &mut title_row, &self.title, more);
        columns.draw(canvas, top);
    }
}
