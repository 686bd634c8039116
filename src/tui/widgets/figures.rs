//! Numbers made easy to take in: in large digits, or as the length of a bar.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::art::Art;
use crate::tui::canvas::{Canvas, centred};

/// The columns from one large digit to the next, before they are enlarged.
const DIGIT_PITCH: u16 = 4;
/// The rows that [`large_figure`] needs for large digits.
pub const LARGE_FIGURE_ROWS: u16 = 3;

/// The size of digits and dashes that are drawn large, with each pixel enlarged `scale` times.
pub fn large_digits_size(digits: &str, scale: u16) -> Size {
    let width = (DIGIT_PITCH * digits.len() as u16).saturating_sub(1) * scale;
    Size::new(width, Art::code_sign('0').size(scale).height)
}

/// Draws digits and dashes large, from the top left corner of `place`.
pub fn large_digits(canvas: &mut Canvas, place: Rect, digits: &str, scale: u16, style: Style) {
    for (sign, index) in digits.chars().zip(0..) {
        let x = place.x + DIGIT_PITCH * scale * index;
        Art::code_sign(sign).draw(canvas, x, place.y, scale, style);
    }
}

/// Draws a figure such as `87%` or `57.5` in the middle of `area`. Its whole part is large if there
/// is room.
pub fn large_figure(canvas: &mut Canvas, area: Rect, figure: &str, style: Style) {
    let rest = figure.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let whole = &figure[..figure.len() - rest.len()];
    let size = large_digits_size(whole, 1);
    let width = size.width + 1 + canvas.width(rest);
    if canvas.is_ascii() || whole.is_empty() || area.height < size.height || area.width < width {
        canvas.centre(centred(area, area.width, 1), figure, style);
        return;
    }
    let place = centred(area, width, size.height);
    large_digits(canvas, place, whole, 1, style);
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
