//! Numbers made easy to take in: as bars that need no colour, in large digits, or on a calendar.

use jiff::civil::Date;
use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use super::lettering::Lettering;
use crate::tui::canvas::{Canvas, MouseTarget, centred, take_columns, take_rows};

/// A character that is filled from the bottom by as many eighths as its index.
pub(super) const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

// The columns from one bar to the next, with the gap between them.
const NARROWEST_PITCH: u16 = 2;
const WIDEST_PITCH: u16 = 7;
/// The columns of the scale, which hold a label such as `100%` and a space.
const SCALE_WIDTH: u16 = 5;
/// The ends of the scale are multiples of this.
const SCALE_STEP: f64 = 10.0;
/// The axis, and the numbers of the games under it.
const AXIS_ROWS: u16 = 2;

/// The rows that [`large_figure`] needs for large digits.
pub const LARGE_FIGURE_ROWS: u16 = 3;

/// A bar for each point, stretched or sampled to the width that there is.
pub struct BarChart<'a> {
    /// Shares of 0 to 1; none where there is no figure yet.
    pub points: &'a [Option<f64>],
    /// The labels at the top and at the bottom of the scale.
    pub scale: [String; 2],
    /// The index of the point that has a pointer under it.
    pub marked: Option<usize>,
    /// The indices of the points that have a question mark under them.
    pub questioned: &'a [usize],
}

impl BarChart<'_> {
    /// Draws the scale on the left of `area`, the axis in its last row, and the bars in the rest.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let scale_width = self.scale.iter().map(|label| canvas.width(label)).max().unwrap_or(0);
        let scale_area = take_columns(&mut area, scale_width);
        take_columns(&mut area, 1);
        if area.height < 2 || self.points.is_empty() {
            return;
        }
        self.draw_scale(canvas, scale_area);
        self.draw_bars(canvas, area);
    }

    fn draw_scale(&self, canvas: &mut Canvas, area: Rect) {
        let row_above_axis = area.bottom() - 2;
        for (label, y) in self.scale.iter().zip([area.y, row_above_axis]) {
            let row = Rect { y, height: 1, ..area };
            canvas.parts(row, &[(label.clone(), canvas.palette.dim)], Alignment::Right);
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, area: Rect) {
        let count = self.points.len();
        let width = usize::from(area.width);
        let point_at = |column: usize| column * count / width;
        let middle_column_of =
            |point: usize| ((2 * point + 1) * width / (2 * count)).min(width.saturating_sub(1));
        // Where there is room, the last column of each bar is left empty to set it off the next.
        let has_gaps = self.marked.is_none() && width >= 3 * count;

        for (column, x) in (area.x..area.right()).enumerate() {
            // The marked point gets its column even where there are more points than columns.
            let marked_here = self.marked.filter(|&point| middle_column_of(point) == column);
            let point = marked_here.unwrap_or(point_at(column));
            let is_gap = has_gaps && point_at(column + 1) != point;
            let share = if is_gap { 0.0 } else { self.points[point].unwrap_or(0.0) };
            let column_area = Rect { x, width: 1, ..area };
            canvas.mouse_target(column_area, MouseTarget::Item(point));
            draw_column(canvas, column_area, share, marked_here.is_some());
        }
        for &point in self.questioned {
            let column = middle_column_of(point);
            if width > 0 && self.marked.is_none_or(|marked| middle_column_of(marked) != column) {
                let style = canvas.palette.bad.bold();
                canvas.symbol(area.x + column as u16, area.bottom() - 1, '?', style);
            }
        }
    }
}

/// Draws one column of a bar, and the piece of the axis under it.
fn draw_column(canvas: &mut Canvas, area: Rect, share: f64, is_marked: bool) {
    let palette = canvas.palette;
    let rows = area.height - 1;
    let axis_y = area.y + rows;
    let eighths = (share * f64::from(rows * 8)).round() as u16;
    let ink = if is_marked { palette.accent } else { palette.halo };
    for row in 0..rows {
        let bar = EIGHTHS[usize::from(eighths.saturating_sub(row * 8).min(8))];
        let symbol = if is_marked && bar == ' ' { '│' } else { bar };
        canvas.symbol(area.x, axis_y - 1 - row, symbol, palette.sea[0].patch(ink));
    }
    if is_marked {
        canvas.symbol(area.x, axis_y, '▲', ink);
    } else {
        canvas.symbol(area.x, axis_y, '─', palette.dim);
    }
}

/// A bar for each game, or for each run of games if they are many.
pub struct TrendChart<'a> {
    /// A figure for each game, the oldest first.
    pub values: &'a [f64],
    /// What follows a figure in a label, such as `%`.
    pub unit: &'a str,
    pub style: Style,
}

/// The figures at the bottom and at the top of a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    /// It starts a little under the lowest bar, so that the differences show.
    fn around(bars: &[f64]) -> Self {
        let lowest = bars.iter().copied().fold(f64::INFINITY, f64::min);
        let highest = bars.iter().copied().fold(0.0, f64::max);
        let low = ((lowest / SCALE_STEP - 0.5).floor() * SCALE_STEP).max(0.0);
        let high = ((highest / SCALE_STEP).ceil() * SCALE_STEP).max(low + SCALE_STEP);
        Self { low, high }
    }

    fn share(self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }
}

/// The fewest games to a bar, as a round number, that need no more than `most_bars`.
fn games_per_bar(games: usize, most_bars: usize) -> usize {
    let needed = games.div_ceil(most_bars.max(1));
    [1, 2, 5, 10, 20, 25]
        .into_iter()
        .find(|&round| round >= needed)
        .unwrap_or(needed.next_multiple_of(50))
}

/// The mean of each run of games. The runs are counted from the latest game, so its bar is whole.
fn means(values: &[f64], run: usize) -> Vec<f64> {
    values.rchunks(run).rev().map(|run| run.iter().sum::<f64>() / run.len() as f64).collect()
}

impl TrendChart<'_> {
    /// Draws a line that says what a bar is, and under it the bars with their axes.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let plot_width = area.width.saturating_sub(SCALE_WIDTH);
        let run = games_per_bar(self.values.len(), (plot_width / NARROWEST_PITCH).into());
        let caption = t!(canvas.locale, "chart-bars", games = run);
        canvas.paragraph(&mut area, &caption, canvas.palette.dim, Alignment::Left);
        let bars = means(self.values, run);
        if bars.is_empty() || plot_width < NARROWEST_PITCH || area.height < AXIS_ROWS + 2 {
            return;
        }
        let pitch = (plot_width / bars.len() as u16).clamp(NARROWEST_PITCH, WIDEST_PITCH);
        let scale = Scale::around(&bars);
        let plot_rows = area.height - AXIS_ROWS;
        let mut plot = take_rows(&mut area, plot_rows);
        self.draw_scale(canvas, take_columns(&mut plot, SCALE_WIDTH), scale);
        canvas.fill(plot, canvas.palette.sea[0]);
        for &value in &bars {
            let mut column = take_columns(&mut plot, pitch);
            take_columns(&mut column, 1);
            self.draw_bar(canvas, column, value, scale);
        }
        take_columns(&mut area, SCALE_WIDTH);
        self.draw_axis(canvas, area, bars.len(), pitch, run);
    }

    fn label(&self, value: f64) -> String {
        format!("{value:.0}{}", self.unit)
    }

    fn draw_scale(&self, canvas: &mut Canvas, area: Rect, scale: Scale) {
        for (value, y) in [(scale.high, area.y), (scale.low, area.bottom() - 1)] {
            let row = Rect { y, height: 1, width: area.width - 1, ..area };
            canvas.parts(row, &[(self.label(value), canvas.palette.dim)], Alignment::Right);
        }
    }

    /// Draws a bar, with its figure at its foot if it is wide enough.
    fn draw_bar(&self, canvas: &mut Canvas, area: Rect, value: f64, scale: Scale) {
        let eighths = (scale.share(value) * f64::from(area.height * 8)).round().max(1.0) as u16;
        for at in area.positions() {
            let below = (area.bottom() - 1 - at.y) * 8;
            let symbol = EIGHTHS[usize::from(eighths.saturating_sub(below).min(8))];
            canvas.symbol(at.x, at.y, symbol, self.style);
        }
        let label = self.label(value);
        if canvas.width(&label) > area.width {
            return;
        }
        // The figure stands on the bar, or inside the top of one that leaves no room for it.
        let free_rows = area.height.saturating_sub(eighths.div_ceil(8));
        if free_rows > 0 {
            let row = Rect { y: area.y + free_rows - 1, height: 1, ..area };
            canvas.centre(row, &label, canvas.palette.strong);
        } else {
            canvas.centre(Rect { y: area.y + 1, height: 1, ..area }, &label, self.style.reversed());
        }
    }

    /// Draws the axis, and under some of the bars the number of their last game.
    fn draw_axis(&self, canvas: &mut Canvas, area: Rect, bars: usize, pitch: u16, run: usize) {
        let style = canvas.palette.dim;
        for x in area.x..area.right() {
            canvas.symbol(x, area.y, '─', style);
        }
        let games = self.values.len();
        let number_width = games.to_string().len() as u16;
        let needed = usize::from((number_width + 2).div_ceil(pitch));
        let every = [1, 2, 5].into_iter().find(|&round| round >= needed).unwrap_or(needed);
        for from_end in (0..bars).step_by(every) {
            let number = (games - from_end * run).to_string();
            let width = number.len() as u16;
            let bar_end = area.x + (bars - from_end) as u16 * pitch;
            let x = bar_end.saturating_sub(width + (pitch - 1).saturating_sub(width) / 2);
            canvas.put(x, area.y + 1, &number, style);
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_games_are_averaged_in_round_runs_that_end_with_the_latest() {
        assert_eq!(
            [1, 30, 31, 1000, 10_000].map(|games| games_per_bar(games, 30)),
            [1, 1, 2, 50, 350]
        );
        assert_eq!(means(&[9.0, 1.0, 3.0, 4.0, 6.0], 2), [9.0, 2.0, 5.0]);
    }

    #[test]
    fn a_scale_has_a_height_whatever_the_figures() {
        assert_eq!(Scale::around(&[0.0]), Scale { low: 0.0, high: 10.0 });
        assert_eq!(Scale::around(&[100.0]), Scale { low: 90.0, high: 100.0 });
        assert_eq!(Scale::around(&[62.0, 87.0]), Scale { low: 50.0, high: 90.0 });
    }
}
