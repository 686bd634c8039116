//! The list from which rules are chosen, with a picture of the fleet.

use ratatui_core::layout::{Rect, Size};

use crate::picture::FieldPicture;
use crate::rules::{Rules, Seat};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, MouseTarget, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screens::{HousePage, Page, Step};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::StillField;
use crate::tui::widgets::list::Cursor;
use crate::tui::widgets::page::{Prose, card, heading, page, take_card_columns};
use crate::tui::widgets::samples::{fleet_preview, sample_fleet};

const PAGE: Size = Size::new(112, 38);
const LIST_WIDTH: u16 = 32;
/// The rows above the picture that are kept for the words, so that it stays still.
const WORDS_ROWS: u16 = 3;

enum Line {
    Heading(String),
    /// The row with this index. The one after all the rules opens their editor.
    Row(usize),
}

pub struct RulesList {
    /// In the order of the list.
    rules: Vec<Rules>,
    lines: Vec<Line>,
    /// What the editor starts from.
    current: Rules,
    cursor: Cursor,
    /// It is dealt when the cursor moves, so that drawing stays cheap.
    sample: Option<FieldPicture>,
}

impl RulesList {
    pub fn new(offered: &[Rules], current: &Rules, context: &Context) -> Self {
        let (mut rules, mut lines) = (Vec::new(), Vec::new());
        for (title, members) in context.locale().rules_in_groups(offered) {
            lines.push(Line::Heading(title));
            for index in members {
                lines.push(Line::Row(rules.len()));
                rules.push(offered[index].clone());
            }
        }
        if rules.iter().all(|rules| rules.preset_name().is_some()) {
            lines.push(Line::Heading(t!(context.locale(), "rules-group.house")));
        }
        lines.push(Line::Row(rules.len()));
        let cursor = Cursor(rules.iter().position(|other| other == current).unwrap_or(0));
        Self { rules, lines, current: current.clone(), cursor, sample: sample_fleet(current) }
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let locale = canvas.locale;
        let mut inside = card(canvas, area, &t!(locale, "new-rules"), canvas.palette.accent);
        let is_chosen = |line: &Line| matches!(line, Line::Row(index) if *index == self.cursor.0);
        let chosen = Cursor(self.lines.iter().position(is_chosen).unwrap_or(0));
        let shown = chosen.page(self.lines.len(), inside.height);
        if shown.end < self.lines.len() {
            let edge = Rect { y: inside.bottom(), height: 1, ..inside };
            canvas.mouse_target(edge, MouseTarget::Button(Action::Last));
            canvas.centre(edge, &format!(" {} ", t!(locale, "reader-more")), canvas.palette.accent);
        }
        for line in &self.lines[shown] {
            match line {
                Line::Heading(title) => heading(canvas, &mut inside, title, canvas.palette.dim),
                &Line::Row(index) => {
                    let row = self.cursor.row(canvas, take_rows(&mut inside, 1), index);
                    let name = self
                        .rules
                        .get(index)
                        .map_or(t!(locale, "new-house"), |rules| locale.rules_name(rules));
                    canvas.left(row, &shortened(&name, row.width.into()), Default::default());
                }
            }
        }
    }

    fn draw_choice(&self, canvas: &mut Canvas, area: Rect) {
        let (locale, palette) = (canvas.locale, canvas.palette);
        let Some(rules) = self.rules.get(self.cursor.0) else {
            let mut inside = card(canvas, area, &t!(locale, "new-house"), palette.accent);
            return Prose::of(t!(locale, "new-house.about"), palette.strong)
                .draw(canvas, &mut inside);
        };
        let mut inside = card(canvas, area, &locale.rules_name(rules), palette.accent);
        let words = Prose::of(locale.rules_in_brief(rules), palette.strong);
        let rows = words.rows(canvas, inside.width).max(WORDS_ROWS);
        words.draw(canvas, &mut take_rows(&mut inside, rows));
        match StillField::fitting(rules, inside.as_size()).zip(self.sample.as_ref()) {
            Some((field, sample)) => field.draw(canvas, inside, sample, Seat(0)),
            None => fleet_preview(canvas, inside, rules),
        }
    }
}

impl Page for RulesList {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let [pages, ends] = Binding::long_steps();
        vec![
            Binding::up_down("key-choose"),
            pages,
            ends,
            Binding::enter("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn help(&self, locale: crate::text::Locale) -> Vec<String> {
        locale.rules_in_full(self.rules.get(self.cursor.0).unwrap_or(&self.current))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let before = self.cursor.0;
        let is_chosen = self.cursor.follow(action, self.rules.len() + 1);
        let rules = self.rules.get(self.cursor.0);
        if self.cursor.0 != before {
            self.sample = rules.and_then(sample_fleet);
        }
        match rules {
            _ if action == Action::Back => Step::Close,
            _ if !is_chosen => Step::Stay,
            None => Step::Replace(HousePage::new(&self.current, self.rules.clone()).into()),
            Some(rules) => {
                context.saved_rules = Some(rules.clone());
                Step::Close
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        title_bar(canvas, &mut area, &t!(canvas.locale, "new-title"), None);
        let mut page = page(canvas, area, PAGE);
        let width = if page.width < 2 * LIST_WIDTH { page.width } else { LIST_WIDTH };
        self.draw_list(canvas, take_card_columns(&mut page, width));
        if page.width > 0 {
            self.draw_choice(canvas, page);
        }
    }
}
