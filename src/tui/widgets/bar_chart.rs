//! A bar chart of shares, which needs no colour.

use ratatui_core::layout::{Alignment, Rect};

use crate::tui::canvas::{Canvas, MouseTarget, take_columns};

/// A character that is filled from the bottom by as many eighths as its index.
pub(super) const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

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
