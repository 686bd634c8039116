//! Numbers made easy to take in: in large digits, or as the length of a bar.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::lettering::Lettering;
use crate::tui::canvas::{Canvas, centred};

/// The rows that [`large_figure`] needs for large digits.
pub const LARGE_FIGURE_ROWS: u16 = 3;

/// Draws a figure such as `87%` or `57.5` in the middle of `area`. Its number is large if there is
/// room.
pub fn large_figure(canvas: &mut Canvas, area: Rect, figure: &str, style: Style) {
    let rest = figure.trim_start_matches(|sign: char| sign.is_ascii_digit() || ".,".contains(sign));
    let number = &figure[..figure.len() - rest.len()];
    let digits = Lettering::digits(number, 1);
    let size = digits.size();
    let width = size.width + 1 + canvas.width(rest);
    if canvas.is_ascii() || number.is_empty() || area.height < size.height || area.width < width {
        canvas.centre(centred(area, area.width, 1), figure, style);
        return;
    }
    let place = centred(area, width, size.height);
    digits.draw(canvas, Rect { width: size.width, ..place }, style);
    canvas.put(place.x + size.width + 1, place.bottom() - 1, rest, style);
}

/// Fills a share of `row` with a bar. Any share above zero shows.
pub fn meter(canvas: &mut Canvas, row: Rect, share: f64, style: Style) {
    let filled = (share * f64::from(row.width)).ceil() as u16;
    for at in row.positions() {
        if at.x - row.x < filled {
            canvas.symbol(at.x, at.y, '■', style);
        } else {
            canvas.symbol(at.x, at.y, '·', canvas.palette.dim);
        }
    }
}
