//! The short lists behind two rows of the menu.

use ratatui_core::layout::{Alignment, Rect, Size};

use super::new_game::NewGame;
use super::{JoinForm, LessonPage, Page, PuzzlePage, Step, open};
use crate::play::{GameKind, GamePlan};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, MouseTarget, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::list::Cursor;
use crate::tui::widgets::page::{CARD_EDGES, card, page};

const WIDTH: u16 = 60;
/// The rows of one entry: a blank one, its name, and two for what it is.
const ENTRY_ROWS: u16 = 4;

/// An entry's key in the catalog, and what choosing it does.
type MenuItem = (&'static str, fn(&mut Context) -> Step);

const MORE_WAYS: &[MenuItem] = &[
    ("menu-phones", |context| Step::Replace(NewGame::new(GameKind::Phones, context).into())),
    ("menu-tournament", |context| {
        Step::Replace(NewGame::new(GameKind::Tournament, context).into())
    }),
    ("menu-host", |context| Step::Replace(NewGame::new(GameKind::Host, context).into())),
    ("menu-join", |context| Step::Replace(JoinForm::new(context).into())),
    ("menu-paper", |context| Step::Replace(NewGame::new(GameKind::Paper, context).into())),
];

const LEARNING: &[MenuItem] = &[
    ("menu-first-battle", first_battle),
    ("menu-lessons", |_| Step::Open(LessonPage::lessons().into())),
    ("menu-guide", |_| Step::Open(LessonPage::how_to_play().into())),
    ("menu-puzzles", |context| Step::Open(PuzzlePage::open(None, context).into())),
];

fn first_battle(context: &mut Context) -> Step {
    let locale = context.locale();
    match GamePlan::first_battle(&context.settings).start(&locale, context.session_options()) {
        Ok(venue) => open(venue, Step::Replace, context),
        Err(error) => context.refuse(&locale.plan_error(&error)),
    }
}

/// A few entries, each with a line on what it is.
pub struct Submenu {
    title: &'static str,
    entries: &'static [MenuItem],
    cursor: Cursor,
}

impl Submenu {
    pub fn more_ways() -> Self {
        Self { title: "menu-more", entries: MORE_WAYS, cursor: Cursor(0) }
    }

    pub fn learning() -> Self {
        Self { title: "menu-learn", entries: LEARNING, cursor: Cursor(0) }
    }
}

impl Page for Submenu {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::up_down("key-choose"),
            Binding::enter("key-select"),
            Binding::escape("key-back"),
        ]
    }

    fn has_help(&self) -> bool {
        false
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        if self.cursor.follow(action, self.entries.len()) {
            self.entries[self.cursor.0].1(context)
        } else if action == Action::Back {
            Step::Close
        } else {
            Step::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let title = t!(locale, self.title);
        title_bar(canvas, &mut area, &title.to_lowercase(), None);
        let count = self.entries.len() as u16;
        let place = page(canvas, area, Size::new(WIDTH, count * ENTRY_ROWS + CARD_EDGES.height));
        let mut inside = card(canvas, place, &title, palette.accent);
        let rows = inside.height / count;
        for (index, (key, _)) in self.entries.iter().enumerate() {
            let mut entry = take_rows(&mut inside, rows);
            take_rows(&mut entry, u16::from(rows == ENTRY_ROWS));
            canvas.mouse_target(entry, MouseTarget::Item(index));
            let row = self.cursor.row(canvas, take_rows(&mut entry, 1), index);
            let style = palette.strong.patch(self.cursor.style(canvas, index));
            canvas.left(row, &t!(locale, key), style);
            take_columns(&mut entry, 2);
            let about = t!(locale, format!("{key}.about"));
            canvas.paragraph(&mut entry, &about, palette.dim, Alignment::Left);
        }
    }
}
