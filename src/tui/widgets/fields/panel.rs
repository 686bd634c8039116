//! One field, with its title, its labels and the list of its ships.

use ratatui::layout::{Alignment, Rect, Size};
use seabattle::rules::{Chart, Seat};

use crate::tui::canvas::{Canvas, MouseTarget, shortened, take_rows};
use crate::tui::widgets::grid::draw_grid;
use crate::tui::widgets::picture::FieldPicture;
use crate::tui::widgets::roster::roster;

/// The columns that the row numbers take.
const ROW_NUMBERS_WIDTH: u16 = 3;
/// The rows that the title and the column letters take.
const HEADING_HEIGHT: u16 = 2;
/// The columns that are left blank before the list of ships.
pub(super) const ROSTER_INDENT: u16 = 2;

/// A seat's field and what is shown with it.
pub struct Panel<'a> {
    pub seat: Seat,
    pub title: String,
    pub picture: FieldPicture,
    /// Where this is given, the ships afloat are listed under the field.
    pub chart: Option<&'a Chart>,
    /// Whether the next move is made on this field.
    pub active: bool,
}

impl Panel<'_> {
    /// The size of the whole panel, with one row for the list of ships if it has one.
    pub(super) fn size(&self, cell: Size, framed: bool) -> Size {
        let grid = self.grid_size(cell);
        let frame = if framed { 2 } else { 0 };
        let roster_rows = u16::from(self.chart.is_some());
        Size::new(
            ROW_NUMBERS_WIDTH + grid.width + frame,
            HEADING_HEIGHT + grid.height + frame + roster_rows,
        )
    }

    fn grid_size(&self, cell: Size) -> Size {
        let rules = &self.picture.rules;
        Size::new(rules.width() as u16 * cell.width, rules.height() as u16 * cell.height)
    }

    /// Draws the panel into `area`, with cells of the size `cell`.
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, cell: Size, framed: bool) {
        let border = u16::from(framed);
        let Size { width, height } = self.grid_size(cell);
        let grid = Rect::new(
            area.x + ROW_NUMBERS_WIDTH + border,
            area.y + HEADING_HEIGHT + border,
            width,
            height,
        );

        let title_row = take_rows(&mut area, 1);
        self.draw_title(canvas, Rect { x: grid.x, width: grid.width + border, ..title_row });
        self.draw_labels(canvas, grid, cell, border);
        if framed {
            let frame = Rect::new(grid.x - 1, grid.y - 1, grid.width + 2, grid.height + 2);
            let style = if self.active { canvas.palette.accent } else { canvas.palette.dim };
            canvas.frame(frame, self.active, style);
        }
        draw_grid(canvas, &self.picture, grid, cell, self.seat);
        canvas.mouse_target(grid, MouseTarget::Field(self.seat, cell));

        take_rows(&mut area, 1 + grid.height + 2 * border);
        if let Some(chart) = self.chart {
            let mut area =
                Rect { x: area.x + ROSTER_INDENT, width: area.width - ROSTER_INDENT, ..area };
            for line in roster(canvas, chart, area.width, area.height) {
                canvas.parts(take_rows(&mut area, 1), &line, Alignment::Center);
            }
        }
    }

    fn draw_title(&self, canvas: &mut Canvas, row: Rect) {
        let style = canvas.palette.player(self.seat);
        if self.active {
            let title = shortened(&self.title, row.width.saturating_sub(2).into());
            canvas.left(row, &format!("▶ {title}"), style);
        } else {
            canvas.left(row, &shortened(&self.title, row.width.into()), style);
        }
    }

    /// Draws the column letters and the row numbers, and highlights those of the aim.
    fn draw_labels(&self, canvas: &mut Canvas, grid: Rect, cell: Size, border: u16) {
        let palette = canvas.palette;
        let rules = &self.picture.rules;
        let labels = canvas.locale.labels.for_width(rules.width());
        let style = |is_aimed| if is_aimed { palette.selected } else { palette.dim };
        for col in 0..rules.width() {
            let x = grid.x + col as u16 * cell.width + (cell.width - 1) / 2;
            let is_aimed = self.picture.aim.is_some_and(|aim| aim.col() == col);
            canvas.symbol(x, grid.y - border - 1, labels.letter(col), style(is_aimed));
        }
        for row in 0..rules.height() {
            let y = grid.y + row as u16 * cell.height + (cell.height - 1) / 2;
            let is_aimed = self.picture.aim.is_some_and(|aim| aim.row() == row);
            canvas.put(grid.x - ROW_NUMBERS_WIDTH, y, &format!("{:>2}", row + 1), style(is_aimed));
        }
    }
}
