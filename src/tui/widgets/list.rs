//! A column of rows with one selected, and what is shown while a list of games is not whole.

use std::ops::Range;

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use super::page::Prose;
use crate::store::Listing;
use crate::tui::action::{Action, Direction, Gesture, cycled};
use crate::tui::canvas::{Canvas, MouseTarget, take_columns};

/// The rows that Page Up and Page Down move by.
const LEAP_ROWS: isize = 10;

/// The index of the selected row.
#[derive(Clone, Copy, Default)]
pub struct Cursor(pub usize);

impl Cursor {
    /// Follows an action that moves among `count` rows, and tells whether it chooses the row.
    pub fn follow(&mut self, action: Action, count: usize) -> bool {
        let wanted = match action {
            Action::Go(Direction::Up) => cycled(self.0, -1, count),
            Action::Go(Direction::Down) => cycled(self.0, 1, count),
            Action::Cycle(by) => cycled(self.0, by, count),
            Action::LongStep(by) => self.0.saturating_add_signed(by * LEAP_ROWS),
            Action::First => 0,
            Action::Last => count,
            Action::Item(row, Gesture::Hover | Gesture::Press) | Action::Change(row, _) => row,
            _ => self.0,
        };
        self.0 = wanted.min(count.saturating_sub(1));
        matches!(action, Action::Accept | Action::Item(_, Gesture::Press))
    }

    /// The page of rows that has the selected one. A list turns by whole pages, because scrolling
    /// would move the rows under the mouse.
    pub fn page(self, count: usize, height: u16) -> Range<usize> {
        let height = usize::from(height.max(1));
        let first = self.0 / height * height;
        first..count.min(first + height)
    }

    /// What a row's text takes on because it is selected, if it is.
    pub fn style(self, canvas: &Canvas, index: usize) -> Style {
        if index == self.0 { canvas.palette.selected } else { Style::new() }
    }

    /// Draws a row's pointer and background, and gives the room for its text.
    pub fn row(self, canvas: &mut Canvas, mut area: Rect, index: usize) -> Rect {
        canvas.mouse_target(area, MouseTarget::Item(index));
        if index == self.0 && area.height > 0 {
            canvas.fill(area, canvas.palette.selected);
            canvas.put(area.x, area.y, "▸", canvas.palette.selected);
            canvas.drawn.cursor = Some(area.as_position());
        }
        take_columns(&mut area, 2);
        area
    }
}

/// How far a row's value is changed by an action, if it is.
pub fn change(action: Action) -> Option<isize> {
    match action {
        Action::Go(Direction::Left) => Some(-1),
        Action::Go(Direction::Right) | Action::Item(_, Gesture::Press) => Some(1),
        Action::Change(_, by) => Some(by),
        _ => None,
    }
}

/// Draws the value of the row `index` between two arrows that can be clicked.
pub fn chooser(canvas: &mut Canvas, area: Rect, index: usize, value: &str, selected: bool) {
    let palette = canvas.palette;
    let arrow = if selected { palette.selected } else { palette.dim };
    let style = if selected { palette.selected } else { palette.strong };
    let parts = [("◂ ".into(), arrow), (value.into(), style), (" ▸".into(), arrow)];
    let taken = canvas.parts(area, &parts, Alignment::Left);
    let back = Rect { width: taken.width.min(2), ..taken };
    let forward = Rect { x: taken.right() - back.width, ..back };
    canvas.mouse_target(back, MouseTarget::Button(Action::Change(index, -1)));
    canvas.mouse_target(forward, MouseTarget::Button(Action::Change(index, 1)));
}

/// The rows that a list of `count` takes, with `gap` blank rows between each two.
pub fn list_rows(count: usize, gap: u16) -> u16 {
    (count as u16 * (1 + gap)).saturating_sub(gap)
}

/// The mark for a title bar, while games are still being read.
pub fn progress_mark(canvas: &Canvas, listing: &Listing) -> Option<(String, Style)> {
    Some((canvas.locale.reading_games(listing.progress()?), canvas.palette.accent))
}

/// Why there is nothing to show. `none_key` has the words for a folder that is simply empty.
pub fn why_empty(canvas: &Canvas, listing: &Listing, none_key: &str) -> Prose {
    match (&listing.error, listing.progress()) {
        (Some(error), _) => Prose::of(canvas.locale.store_error(error), canvas.palette.bad),
        (None, Some(share)) => Prose::of(canvas.locale.reading_games(share), canvas.palette.dim),
        (None, None) => Prose::of(t!(canvas.locale, none_key), canvas.palette.page),
    }
}
