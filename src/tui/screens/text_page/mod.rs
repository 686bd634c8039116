//! Text to scroll through: a screen's help, or how to play.

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};
use seabattle::rules::Rules;

use super::{Page, Step};
use crate::text::Locale;
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::{Canvas, StyledLine, centred, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::palette::Palette;
use crate::tui::widgets::bars::title_bar;

/// The lines that Page Up and Page Down scroll by.
const LEAP_LINES: isize = 12;
/// The longest line, in columns.
const MAX_WIDTH: u16 = 76;
// The columns of a key's name and of its label in the table of keys.
const CAP_WIDTH: usize = 9;
const LABEL_WIDTH: usize = 26;

/// A piece of the text, with a blank line before it.
enum Block {
    Heading(String),
    Paragraph(String),
    /// The name of each key, and what it does.
    Keys(Vec<(String, String)>),
}

/// A screen of text that scrolls.
pub struct TextPage {
    title: String,
    blocks: Vec<Block>,
    /// The index of the first line on the screen.
    top: usize,
}

impl TextPage {
    /// A screen's help: a table of its keys, and then its paragraphs.
    pub fn help(context: &Context, bindings: &[Binding], paragraphs: Vec<String>) -> Self {
        let locale = context.locale();
        let mut keys: Vec<_> = bindings
            .iter()
            .map(|binding| (binding.caption(locale), t!(locale, binding.label)))
            .collect();
        keys.push(("Ctrl-C".into(), t!(locale, "key-quit")));
        let mut blocks = vec![Block::Keys(keys)];
        blocks.extend(paragraphs.into_iter().map(Block::Paragraph));
        Self::new(t!(locale, "key-help"), blocks)
    }

    /// The guide to the classic game, with advice on tactics.
    pub fn how_to_play(locale: Locale) -> Self {
        let mut blocks = vec![
            Block::Paragraph(t!(locale, "guide-aim")),
            Block::Heading(t!(locale, "guide-rules")),
        ];
        blocks.extend(locale.rules_in_full(&Rules::classic()).into_iter().map(Block::Paragraph));
        blocks.push(Block::Paragraph(locale.marks(&Rules::classic())));
        for (heading, paragraphs) in [
            ("guide-tactics", &["guide-huddle", "guide-hunt", "guide-finish", "guide-vary"][..]),
            ("guide-more", &["guide-curtain", "guide-fair", "guide-variants"]),
        ] {
            blocks.push(Block::Heading(t!(locale, heading)));
            blocks.extend(paragraphs.iter().map(|key| Block::Paragraph(t!(locale, key))));
        }
        Self::new(t!(locale, "menu-guide").to_lowercase(), blocks)
    }

    fn new(title: String, blocks: Vec<Block>) -> Self {
        Self { title, blocks, top: 0 }
    }

    /// The whole text, wrapped to `width`.
    fn lines(&self, canvas: &Canvas, width: u16) -> Vec<StyledLine> {
        let palette = canvas.palette;
        let mut lines = Vec::new();
        for block in &self.blocks {
            lines.push(StyledLine::new());
            match block {
                Block::Heading(heading) => lines.push(vec![(heading.clone(), palette.accent)]),
                Block::Paragraph(text) => {
                    for line in canvas.wrap(text, width) {
                        lines.push(vec![(line, palette.page)]);
                    }
                }
                Block::Keys(keys) => lines.extend(key_table(keys, width, palette)),
            }
        }
        lines
    }
}

/// The keys in two columns if `width` has room for them, or else in one.
fn key_table(keys: &[(String, String)], width: u16, palette: &Palette) -> Vec<StyledLine> {
    let column_width = CAP_WIDTH + 2 + LABEL_WIDTH;
    let columns = (usize::from(width) / column_width).clamp(1, 2);
    let rows = keys.len().div_ceil(columns);
    let mut lines = vec![StyledLine::new(); rows];
    for (index, (cap, label)) in keys.iter().enumerate() {
        let line = &mut lines[index % rows];
        line.push((format!("{cap:>CAP_WIDTH$}  "), palette.accent));
        line.push((format!("{label:LABEL_WIDTH$}"), palette.page));
    }
    lines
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
        let width = area.width.saturating_sub(3).min(MAX_WIDTH);
        let height = area.height - 2;
        let lines = self.lines(canvas, width);
        let last_top = lines.len().saturating_sub(height.into());
        canvas.drawn.scroll_limit = last_top;
        let top = self.top.min(last_top);
        let more =
            (top < last_top).then(|| (t!(canvas.locale, "reader-more"), canvas.palette.accent));
        title_bar(canvas, &mut area, &self.title, more);
        let mut page = centred(Rect { height, ..area }, width, height);
        for line in lines.iter().skip(top).take(height.into()) {
            canvas.parts(take_rows(&mut page, 1), line, Alignment::Left);
        }
    }
}
