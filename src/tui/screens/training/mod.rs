//! The training: its menu here, and a file for each of its screens.

mod daily;
mod progress;
mod puzzles;

pub use daily::DailyPage;
pub use progress::ProgressPage;
pub use puzzles::PuzzlePage;
use ratatui_core::layout::{Alignment, Rect, Size};

use super::{Page, Step};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::list::Cursor;
use crate::tui::widgets::page::{CARD_EDGES, card, page};

const WIDTH: u16 = 60;
/// The rows of one entry: its name, two for what it is, and a blank one.
const ENTRY_ROWS: u16 = 4;

/// An entry's key in the catalog, and the screen that it opens.
type MenuItem = (&'static str, fn(&mut Context) -> Step);

const ENTRIES: &[MenuItem] = &[
    ("menu-daily", DailyPage::open),
    ("menu-puzzles", |context| Step::Open(PuzzlePage::open(None, context).into())),
    ("menu-progress", |context| Step::Open(ProgressPage::new(context).into())),
];

/// The menu of the training.
#[derive(Default)]
pub struct TrainingMenu {
    cursor: Cursor,
}

impl Page for TrainingMenu {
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
        if self.cursor.follow(action, ENTRIES.len()) {
            ENTRIES[self.cursor.0].1(context)
        } else if action == Action::Back {
            Step::Close
        } else {
            Step::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let title = t!(locale, "menu-training");
        title_bar(canvas, &mut area, &title, None);
        let height = ENTRIES.len() as u16 * ENTRY_ROWS + CARD_EDGES.height;
        let place = page(canvas, area, Size::new(WIDTH, height));
        let mut inside = card(canvas, place, &title, palette.accent);
        for (index, (key, _)) in ENTRIES.iter().enumerate() {
            let mut entry = take_rows(&mut inside, ENTRY_ROWS);
            take_rows(&mut entry, 1);
            let row = self.cursor.row(canvas, take_rows(&mut entry, 1), index);
            canvas.left(row, &t!(locale, key), Default::default());
            take_columns(&mut entry, 2);
            let about = t!(locale, format!("{key}.about"));
            canvas.paragraph(&mut entry, &about, palette.dim, Alignment::Left);
        }
    }
}
