//! A month, with its finished days marked.

use jiff::civil::Date;
use ratatui_core::layout::Rect;

use crate::tui::canvas::{Canvas, centred, take_rows};

/// The month's name, the weekdays, and at most six weeks.
pub const CALENDAR_ROWS: u16 = 8;
const DAY_WIDTH: u16 = 4;

/// Draws the month of `chosen` at the top of `area`, if it fits. The weeks begin on Monday.
pub fn calendar(
    canvas: &mut Canvas,
    mut area: Rect,
    chosen: Date,
    is_finished: impl Fn(Date) -> bool,
) {
    let palette = canvas.palette;
    let first_column = chosen.first_of_month().weekday().to_monday_zero_offset() as u16;
    let weeks = (first_column + chosen.days_in_month() as u16).div_ceil(7);
    if area.height < 2 + weeks || area.width < 7 * DAY_WIDTH {
        return;
    }
    canvas.centre(take_rows(&mut area, 1), &canvas.locale.month(chosen), palette.strong);
    let left = centred(area, 7 * DAY_WIDTH, 1).x;
    for (name, column) in t!(canvas.locale, "weekdays").split(' ').zip(0..) {
        canvas.put(left + column * DAY_WIDTH + 1, area.y, name, palette.dim);
    }
    for (day, place) in (1..=chosen.days_in_month()).zip(first_column..) {
        let Ok(date) = chosen.with().day(day).build() else { continue };
        let (mark, style) =
            if is_finished(date) { ('*', palette.good.bold()) } else { (' ', palette.page) };
        let style = if date == chosen { palette.selected } else { style };
        let x = left + place % 7 * DAY_WIDTH;
        canvas.put(x, area.y + 1 + place / 7, &format!("{day:>3}{mark}"), style);
    }
}
