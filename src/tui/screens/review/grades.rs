//! The review's move list, with a grade beside each move.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::{ReviewMode, ReviewPage};
use crate::review::Grade;
use crate::tui::canvas::Canvas;
use crate::tui::palette::Palette;
use crate::tui::widgets::move_list::{ListPosition, MoveList};

/// The colour of a grade.
pub(super) fn grade_style(palette: &Palette, grade: Grade) -> Style {
    match grade {
        Grade::Best | Grade::Good => palette.good.bold(),
        Grade::Weak => palette.accent,
        Grade::Mistake => palette.bad.bold(),
    }
}

/// A grade as a chess book would mark it.
pub(super) fn grade_sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "!",
        Grade::Good => "",
        Grade::Weak => "?",
        Grade::Mistake => "??",
    }
}

impl ReviewPage {
    /// Draws the move list. While a move is tried again, it ends before that move, since what came
    /// later would give the answer away.
    pub(super) fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let palette = canvas.palette;
        let mark = |index: usize| {
            let grade = self.review.grade_at(index)?;
            Some((grade_sign(grade).into(), grade_style(palette, grade)))
        };
        let is_trying = matches!(self.mode, ReviewMode::Trying(_));
        let game = if is_trying { &self.before } else { &self.review.game };
        let list = MoveList {
            rules: game.rules(),
            moves: game.table().log(),
            names: &self.names,
            position: ListPosition::At(Some(self.at)),
            marks: Some(&mark),
        };
        list.draw(canvas, area);
    }
}
