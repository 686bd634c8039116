//! Text to scroll through: a screen's help, or how to play.

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::Rules;

use super::{Page, Step};
use crate::text::Locale;
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::{Canvas, Parts, centred, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;

enum Block {
    Heading(String),
    Paragraph(String),
    Keys(Vec<(String, String)>),
}

pub struct Reader {
    title: String,
    blocks: Vec<Block>,
    top: usize,
}

impl Reader {
    pub fn help(context: &Context, bindings: &[Binding], paragraphs: Vec<String>) -> Self {
        let locale = context.locale();
        let keys = bindings.iter().map(|binding| (binding.cap(locale), t!(locale, binding.label)));
        let keys = keys.chain([("Ctrl-C".into(), t!(locale, "key-quit"))]).collect();
        let blocks =
            [Block::Keys(keys)].into_iter().chain(paragraphs.into_iter().map(Block::Paragraph));
        Self::new(t!(locale, "key-help"), blocks.collect())
    }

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

    fn lines(&self, canvas: &Canvas, width: u16) -> Vec<Parts> {
        let palette = canvas.palette;
        let mut lines = Vec::new();
        for block in &self.blocks {
            lines.push(Parts::new());
            match block {
                Block::Heading(heading) => lines.push(vec![(heading.clone(), palette.accent)]),
                Block::Paragraph(text) => {
                    lines.extend(
                        canvas.wrap(text, width).into_iter().map(|line| vec![(line, palette.page)]),
                    );
                }
                Block::Keys(keys) => {
                    let entry = |(cap, label): &(String, String)| {
                        [
                            (format!("{cap:>9}  "), palette.accent),
                            (format!("{label:26}"), palette.page),
                        ]
                    };
                    let rows = keys.len().div_ceil(usize::from(width / 37).clamp(1, 2));
                    lines.extend(
                        (0..rows).map(|row| {
                            keys.iter().skip(row).step_by(rows).flat_map(entry).collect()
                        }),
                    );
                }
            }
        }
        lines
    }
}

impl Page for Reader {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let close = Binding::escape("key-back").or(crossterm::event::KeyCode::Enter, Action::Back);
        [Binding::upright("key-scroll")]
            .into_iter()
            .chain(Binding::long_steps())
            .chain([close])
            .collect()
    }

    fn has_help(&self) -> bool {
        false
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let by = match action {
            Action::Back => return Step::Close,
            Action::Go(Direction::Up) => -1,
            Action::Go(Direction::Down) => 1,
            Action::Leap(by) => by * 12,
            Action::First => isize::MIN,
            Action::Last => isize::MAX,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(by).min(context.drawn.scroll_limit);
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let (width, height) = (area.width.saturating_sub(3).min(76), area.height - 2);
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
