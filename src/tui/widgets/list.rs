//! A column of rows with one selected.

use std::ops::Range;

use ratatui::layout::{Alignment, Rect};

use crate::tui::action::{Action, Direction, Gesture, cycled};
use crate::tui::canvas::{Canvas, Spot, take_columns};

#[derive(Clone, Copy, Default)]
pub struct Cursor(pub usize);

impl Cursor {
    /// Follows an action that moves among `count` rows, and tells whether it chooses the row.
    pub fn follow(&mut self, action: Action, count: usize) -> bool {
        self.0 = match action {
            Action::Go(Direction::Up) => cycled(self.0, -1, count),
            Action::Go(Direction::Down) => cycled(self.0, 1, count),
            Action::Cycle(by) => cycled(self.0, by, count),
            Action::Leap(by) => self.0.saturating_add_signed(by * 10),
            Action::First => 0,
            Action::Last => count,
            Action::Item(row, Gesture::Hover | Gesture::Press) | Action::Change(row, _) => row,
            _ => self.0,
        }
        .min(count.saturating_sub(1));
        matches!(action, Action::Accept | Action::Item(_, Gesture::Press))
    }

    /// The page of rows that has the selected one. Pages don't move under the mouse.
    pub fn page(self, count: usize, height: u16) -> Range<usize> {
        let height = usize::from(height.max(1));
        let first = self.0 / height * height;
        first..count.min(first + height)
    }

    /// Draws a row's pointer and background, and gives the room for its text.
    pub fn row(self, canvas: &mut Canvas, mut area: Rect, index: usize) -> Rect {
        canvas.spot(area, Spot::Item(index));
        if index == self.0 && area.height > 0 {
            canvas.fill(area, canvas.palette.selected);
            canvas.put(area.x, area.y, "▸", canvas.palette.selected);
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

/// A value between two arrows that can be clicked.
pub fn chooser(canvas: &mut Canvas, area: Rect, index: usize, value: &str, selected: bool) {
    let palette = canvas.palette;
    let (arrow, style) =
        if selected { (palette.selected, palette.selected) } else { (palette.dim, palette.strong) };
    let parts = [("◂ ".into(), arrow), (value.into(), style), (" ▸".into(), arrow)];
    let taken = canvas.parts(area, &parts, Alignment::Left);
    canvas.spot(Rect { width: 2, ..taken }, Spot::Button(Action::Change(index, -1)));
}
