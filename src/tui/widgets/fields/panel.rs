//! One field, with its title, its labels and the list of its ships.

use ratatui::layout::{Alignment, Rect, Size};
use seabattle::rules::{Chart, Seat};

use super::ROW_NUMBERS_WIDTH;
use crate::tui::canvas::{Canvas, Spot, shortened, take_rows};
use crate::tui::widgets::picture::FieldPicture;
use crate::tui::widgets::roster::roster;
use crate::tui::widgets::square::CellPainter;

pub struct Panel<'a> {
    pub seat: Seat,
    pub title: String,
    pub picture: FieldPicture,
    /// For the list of ships afloat.
    pub chart: Option<&'a Chart>,
    /// The field that the next move is made on.
    pub active: bool,
}

impl Panel<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, cell: Size, framed: bool) {
        let (palette, rules, border) = (canvas.palette, &self.picture.rules, u16::from(framed));
        let labels = canvas.locale.labels.for_width(rules.width());
        let size =
            Size::new(rules.width() as u16 * cell.width, rules.height() as u16 * cell.height);
        let grid = Rect::new(
            area.x + ROW_NUMBERS_WIDTH + border,
            area.y + 2 + border,
            size.width,
            size.height,
        );

        let heading = Rect { x: grid.x, width: grid.width + border, ..take_rows(&mut area, 1) };
        let title = shortened(
            &self.title,
            heading.width.saturating_sub(if self.active { 2 } else { 0 }).into(),
        );
        let title = if self.active {
            (format!("▶ {title}"), palette.accent)
        } else {
            (title, palette.strong)
        };
        canvas.parts(heading, &[title], Alignment::Left);

        let style = |aimed| if aimed { palette.selected } else { palette.dim };
        for col in 0..rules.width() {
            let x = grid.x + col as u16 * cell.width + (cell.width - 1) / 2;
            canvas.symbol(
                x,
                area.y,
                labels.letter(col),
                style(self.picture.aim.is_some_and(|aim| aim.col() == col)),
            );
        }
        for row in 0..rules.height() {
            let y = grid.y + row as u16 * cell.height + (cell.height - 1) / 2;
            let aimed = self.picture.aim.is_some_and(|aim| aim.row() == row);
            canvas.put(area.x + border, y, &format!("{:>2}", row + 1), style(aimed));
        }
        if framed {
            let frame = Rect::new(grid.x - 1, grid.y - 1, grid.width + 2, grid.height + 2);
            canvas.frame(
                frame,
                self.active,
                if self.active { palette.accent } else { palette.dim },
            );
        }

        let place = |at: seabattle::rules::Cell| {
            Rect::new(
                grid.x + at.col() as u16 * cell.width,
                grid.y + at.row() as u16 * cell.height,
                cell.width,
                cell.height,
            )
        };
        rules
            .field()
            .iter()
            .for_each(|at| CellPainter::new(canvas, &self.picture, at, place(at)).paint());
        let aim_last = rules.field().iter().chain(self.picture.aim);
        aim_last.for_each(|at| CellPainter::new(canvas, &self.picture, at, place(at)).emphasise());
        canvas.spot(grid, Spot::Field(self.seat, cell));

        take_rows(&mut area, 1 + grid.height + 2 * border);
        if let Some(chart) = self.chart {
            let mut area = Rect { x: area.x + 2, width: area.width - 2, ..area };
            for line in roster(canvas, chart, area.width, area.height) {
                canvas.parts(take_rows(&mut area, 1), &line, Alignment::Center);
            }
        }
    }
}
