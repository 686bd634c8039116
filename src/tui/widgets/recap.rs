//! The latest turns, told in sentences.

use ratatui_core::layout::Rect;

use crate::rules::Announcement;
use crate::text::{Recap, turns};
use crate::tui::canvas::{Canvas, pad, shortened, take_rows};

/// Tells `moves` in `area`. The earliest turns are left out if they don't all fit.
pub fn draw_recap(canvas: &mut Canvas, mut area: Rect, recap: Recap, moves: &[Announcement]) {
    let rows = usize::from(area.height);
    let mut text = String::new();
    for turn in turns(moves).rev() {
        let longer = format!("{} {text}", recap.sentence(turn));
        if !text.is_empty() && canvas.wrap(&longer, area.width).len() > rows {
            break;
        }
        text = longer;
    }
    let lines = canvas.wrap(&text, area.width);
    pad(&mut area, lines.len() as u16);
    for (row, line) in lines.iter().enumerate().take(rows) {
        // The last row takes all that is left, so that it ends in a mark where it is cut.
        let line = if row + 1 == rows { &lines[row..].join(" ") } else { line };
        let line = shortened(line, area.width.into());
        canvas.left(take_rows(&mut area, 1), &line, canvas.palette.page);
    }
}
