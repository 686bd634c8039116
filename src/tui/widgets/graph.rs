//! A bar chart of shares, which needs no colour.

use ratatui::layout::{Alignment, Rect};

use crate::tui::canvas::{Canvas, Spot, take_columns};

pub struct Graph<'a> {
    /// Shares of 0 to 1; none where there is no figure yet.
    pub points: &'a [Option<f64>],
    /// What stands at the top and at the bottom of the scale.
    pub scale: [String; 2],
    pub marked: Option<usize>,
}

impl Graph<'_> {
    /// The last row of `area` is the axis.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let (palette, count) = (canvas.palette, self.points.len());
        let labels = take_columns(
            &mut area,
            self.scale.iter().map(|it| canvas.width(it)).max().unwrap_or(0),
        );
        take_columns(&mut area, 1);
        if area.height < 2 || count == 0 {
            return;
        }
        let (rows, width) = (area.height - 1, usize::from(area.width));
        for (label, y) in self.scale.iter().zip([labels.y, labels.y + rows - 1]) {
            canvas.parts(
                Rect { y, height: 1, ..labels },
                &[(label.clone(), palette.dim)],
                Alignment::Right,
            );
        }
        let marked = self
            .marked
            .map(|point| ((2 * point + 1) * width / (2 * count)).min(width.saturating_sub(1)));
        for (column, x) in (area.x..area.right()).enumerate() {
            let is_marked = marked == Some(column);
            let point = self.marked.filter(|_| is_marked).unwrap_or(column * count / width);
            canvas.spot(Rect { x, width: 1, ..area }, Spot::Item(point));
            // Where there is room, a gap parts one bar from the next.
            let is_gap = self.marked.is_none()
                && width >= 3 * count
                && (column + 1) * count / width != point;
            let eighths = self.points[point]
                .filter(|_| !is_gap)
                .map_or(0, |share| (share * f64::from(rows * 8)).round() as u16);
            let ink = if is_marked { palette.accent } else { palette.halo };
            for row in 0..rows {
                let bar = EIGHTHS[usize::from(eighths.saturating_sub(row * 8).min(8))];
                let symbol = if is_marked && bar == ' ' { '│' } else { bar };
                canvas.symbol(x, area.y + rows - 1 - row, symbol, palette.sea[0].patch(ink));
            }
            canvas.symbol(
                x,
                area.y + rows,
                if is_marked { '▲' } else { '─' },
                if is_marked { ink } else { palette.dim },
            );
        }
    }
}
