//! A figure over a player's games, as bars that stay readable with one game or a thousand.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use super::bar_chart::EIGHTHS;
use crate::tui::canvas::{Canvas, take_columns, take_rows};

// The columns from one bar to the next, with the gap between them.
const NARROWEST_PITCH: u16 = 2;
const WIDEST_PITCH: u16 = 7;
/// The columns of the scale, which hold a label such as `100%` and a space.
const SCALE_WIDTH: u16 = 5;
/// The ends of the scale are multiples of this.
const SCALE_STEP: f64 = 10.0;
/// The axis, and the numbers of the games under it.
const AXIS_ROWS: u16 = 2;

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
        .find(|&it| it >= needed)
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
        let every = [1, 2, 5].into_iter().find(|&it| it >= needed).unwrap_or(needed);
        for from_end in (0..bars).step_by(every) {
            let number = (games - from_end * run).to_string();
            let width = number.len() as u16;
            let bar_end = area.x + (bars - from_end) as u16 * pitch;
            let x = bar_end.saturating_sub(width + (pitch - 1).saturating_sub(width) / 2);
            canvas.put(x, area.y + 1, &number, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_games_are_averaged_in_round_runs_that_end_with_the_latest() {
        assert_eq!([1, 30, 31, 1000, 10_000].map(|it| games_per_bar(it, 30)), [1, 1, 2, 50, 350]);
        assert_eq!(means(&[9.0, 1.0, 3.0, 4.0, 6.0], 2), [9.0, 2.0, 5.0]);
    }

    #[test]
    fn a_scale_has_a_height_whatever_the_figures() {
        assert_eq!(Scale::around(&[0.0]), Scale { low: 0.0, high: 10.0 });
        assert_eq!(Scale::around(&[100.0]), Scale { low: 90.0, high: 100.0 });
        assert_eq!(Scale::around(&[62.0, 87.0]), Scale { low: 50.0, high: 90.0 });
    }
}
