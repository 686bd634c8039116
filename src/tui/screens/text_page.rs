//! A screen's help, as text to scroll through.

use crossterm::event::KeyCode;
use ratatui_core::layout::{Alignment, Rect, Size};

use super::{Page, Step};
use crate::rules::Rules;
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::{Canvas, StyledLine, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::palette::Palette;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::legend::Legend;
use crate::tui::widgets::page::{
    CARD_EDGES, CARD_GAP, card, heading, page, page_room, take_card_columns,
};

/// The lines that Page Up and Page Down scroll by.
const LEAP_LINES: isize = 12;

/// The widest card. Longer lines are hard to read.
const WIDEST: u16 = 78;
/// The narrowest that each of two cards may be.
const NARROWEST: u16 = 52;
// The columns of a key's name and of its label in the table of keys.
const CAP_WIDTH: usize = 9;
const LABEL_WIDTH: usize = 26;
const KEY_WIDTH: usize = CAP_WIDTH + 2 + LABEL_WIDTH;

/// A screen of text that scrolls.
pub struct TextPage {
    title: String,
    sections: Vec<Section>,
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
        Self { title: t!(locale, "key-help"), sections, top: 0 }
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
        let columns = Columns::new(canvas, area, &self.sections);
        let last_top = columns.hidden_lines();
        canvas.drawn.scroll_limit = last_top;
        let top = self.top.min(last_top);
        let more =
            (top < last_top).then(|| (t!(canvas.locale, "reader-more"), canvas.palette.accent));
        title_bar(canvas, &mut title_row, &self.title, more);
        columns.draw(canvas, top);
    }
}

/// A heading and what stands under it.
pub struct Section {
    pub heading: String,
    pub body: Body,
}

/// What a section holds.
pub enum Body {
    Paragraphs(Vec<String>),
    /// The name of each key, and what it does.
    Keys(Vec<(String, String)>),
    Legend(Legend),
}

impl Body {
    /// Its lines at this width, in the blocks that blank lines part.
    fn blocks(&self, canvas: &Canvas, width: u16) -> Vec<Vec<StyledLine>> {
        let plain = |line| vec![(line, canvas.palette.page)];
        let wrapped = |text: &String| canvas.wrap(text, width).into_iter().map(plain).collect();
        match self {
            Self::Paragraphs(paragraphs) => paragraphs.iter().map(wrapped).collect(),
            Self::Keys(keys) => vec![key_table(keys, width, canvas.palette)],
            Self::Legend(legend) => vec![legend.lines(canvas, width)],
        }
    }
}

enum Line {
    Heading(String),
    Text(StyledLine),
}

/// The lines of one card. The first is a heading, which serves as the card's title.
struct Column {
    width: u16,
    lines: Vec<Line>,
}

/// A text that has been laid out for a window.
pub struct Columns {
    area: Rect,
    columns: Vec<Column>,
}

impl Columns {
    /// Lays the sections out for `area`.
    pub fn new(canvas: &Canvas, area: Rect, sections: &[Section]) -> Self {
        let width = page_room(area).width;
        let two_cards = 2 * NARROWEST + CARD_GAP;
        if width < two_cards || sections.len() < 2 {
            let columns = vec![Column::new(canvas, width.min(WIDEST), sections)];
            return Self { area, columns };
        }
        let (left, right) = sections.split_at(sections.len().div_ceil(2));
        let left_width = match left {
            [Section { body: Body::Keys(_), .. }] => KEY_WIDTH as u16 + CARD_EDGES.width,
            _ => ((width - CARD_GAP) / 2).min(WIDEST),
        };
        let right_width = (width - left_width - CARD_GAP).min(WIDEST);
        let columns =
            vec![Column::new(canvas, left_width, left), Column::new(canvas, right_width, right)];
        Self { area, columns }
    }

    /// The lines of the longest column, without its title.
    fn longest(&self) -> usize {
        self.columns.iter().map(|column| column.lines.len().saturating_sub(1)).max().unwrap_or(0)
    }

    /// The lines that don't fit, which is how far the text can be scrolled.
    pub fn hidden_lines(&self) -> usize {
        let rows = page_room(self.area).height.saturating_sub(CARD_EDGES.height);
        self.longest().saturating_sub(rows.into())
    }

    /// Draws the cards, scrolled by `top` lines.
    pub fn draw(&self, canvas: &mut Canvas, top: usize) {
        let width =
            self.columns.iter().map(|column| column.width + CARD_GAP).sum::<u16>() - CARD_GAP;
        let height = (self.longest() - self.hidden_lines()) as u16 + CARD_EDGES.height;
        let mut page = page(canvas, self.area, Size::new(width, height));
        canvas.drawn.cursor = Some(page.as_position());
        for column in &self.columns {
            column.draw(canvas, take_card_columns(&mut page, column.width), top);
        }
    }
}

impl Column {
    fn new(canvas: &Canvas, width: u16, sections: &[Section]) -> Self {
        let text_width = width.saturating_sub(CARD_EDGES.width);
        let mut lines = Vec::new();
        for section in sections {
            lines.push(Line::Heading(section.heading.clone()));
            for block in section.body.blocks(canvas, text_width) {
                lines.extend(block.into_iter().map(Line::Text));
                lines.push(Line::Text(StyledLine::new()));
            }
        }
        lines.pop();
        Self { width, lines }
    }

    /// The card's title is the last heading that has scrolled out of it.
    fn draw(&self, canvas: &mut Canvas, area: Rect, top: usize) {
        let rows = usize::from(area.height.saturating_sub(CARD_EDGES.height));
        // A short column stops scrolling at its end, while a longer one goes on.
        let first = (top + 1).min(self.lines.len().saturating_sub(rows).max(1));
        let title = self.lines.iter().take(first).rev().find_map(|line| match line {
            Line::Heading(heading) => Some(heading.as_str()),
            Line::Text(_) => None,
        });
        let style = canvas.palette.accent;
        let mut inside = card(canvas, area, title.unwrap_or_default(), style);
        for line in self.lines.iter().skip(first).take(rows) {
            match line {
                Line::Heading(text) => heading(canvas, &mut inside, text, style),
                Line::Text(parts) => {
                    canvas.parts(take_rows(&mut inside, 1), parts, Alignment::Left);
                }
            }
        }
    }
}

/// The keys in two columns if `width` has room for them, or else in one.
fn key_table(keys: &[(String, String)], width: u16, palette: &Palette) -> Vec<StyledLine> {
    let columns = (usize::from(width) / KEY_WIDTH).clamp(1, 2);
    let rows = keys.len().div_ceil(columns);
    let mut lines = vec![StyledLine::new(); rows];
    for (index, (cap, label)) in keys.iter().enumerate() {
        let line = &mut lines[index % rows];
        line.push((format!("{cap:>CAP_WIDTH$}  "), palette.accent));
        line.push((format!("{label:LABEL_WIDTH$}"), palette.page));
    }
    lines
}
