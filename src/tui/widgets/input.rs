//! A line of text that is being typed.

use ratatui_core::layout::{Position, Rect};
use unicode_segmentation::UnicodeSegmentation;

use crate::tui::canvas::Canvas;

/// Erases the last character as a reader sees it, with any accents.
pub fn erase_last(text: &mut String) {
    text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
}

/// As much of the end of a text as fits, since that is where the typing goes on.
pub fn tail<'a>(canvas: &Canvas, text: &'a str, width: u16) -> &'a str {
    let mut endings = text.grapheme_indices(true).map(|(at, _)| &text[at..]);
    endings.find(|ending| canvas.width(ending) <= width).unwrap_or("")
}

/// Draws the end of `text` and a caret, on which the terminal's cursor then rests.
pub fn text_input(canvas: &mut Canvas, area: Rect, text: &str) {
    let typed = format!("{}_", tail(canvas, text, area.width.saturating_sub(1)));
    let taken = canvas.left(area, &typed, canvas.palette.selected);
    if taken.width > 0 {
        canvas.drawn.cursor = Some(Position::new(taken.right() - 1, taken.y));
    }
}
