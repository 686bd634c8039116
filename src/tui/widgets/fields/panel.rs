//! One field, with its title, its labels and the list of its ships.

use ratatui_core::layout::{Alignment, Rect, Size};

use crate::picture::FieldPicture;
use crate::rules::{Chart, Seat};
use crate::tui::canvas::{Canvas, MouseTarget, shortened, take_columns, take_rows};
use crate::tui::widgets::fields::{draw_grid, grid_size};
use crate::tui::widgets::roster::{roster, roster_rows};

/// The columns that the row numbers take.
const ROW_NUMBERS_WIDTH: u16 = 3;
/// The rows that the title and the column letters take.
const HEADING_HEIGHT: u16 = 2;
/// The columns that are left blank before the list of ships.
const ROSTER_INDENT: u16 = 2;

/// The fewest columns that a title and a list of ships take beside a field.
const SIDE_WIDTH: u16 = 20;

/// What surrounds the cells of a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trim {
    /// The title and the letters above, and the ships below.
    Bare,
    /// The same, with a frame around the cells.
    Framed,
    /// A frame with the letters in its edge. The title and the ships are at its right, so that two
    /// rows of fields fit one above the other.
    Low,
}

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
    /// The least size of the whole panel, with one row for a list of ships that is below it.
    pub(super) fn size(&self, cell: Size, trim: Trim) -> Size {
        let grid = grid_size(&self.picture.rules, cell);
        let width = ROW_NUMBERS_WIDTH + grid.width;
        let height = HEADING_HEIGHT + grid.height + u16::from(self.chart.is_some());
        match trim {
            Trim::Bare => Size::new(width, height),
            Trim::Framed => Size::new(width + 2, height + 2),
            Trim::Low => Size::new(width + 2 + SIDE_WIDTH, grid.height + 2),
        }
    }

    /// The rows beyond the first that the list of ships would take, of at most `spare` more.
    pub(super) fn extra_rows(&self, canvas: &Canvas, cell: Size, trim: Trim, spare: u16) -> u16 {
        if self.chart.is_none() || trim == Trim::Low {
            return 0;
        }
        let room = Size::new(self.size(cell, trim).width - ROSTER_INDENT, spare + 1);
        roster_rows(canvas, &self.picture.rules, room) - 1
    }

    /// Draws the panel into `area`, with cells of the size `cell`.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, cell: Size, trim: Trim) {
        let border = u16::from(trim != Trim::Bare);
        let heading_height = if trim == Trim::Low { 0 } else { HEADING_HEIGHT };
        let Size { width, height } = grid_size(&self.picture.rules, cell);
        let x = area.x + ROW_NUMBERS_WIDTH + border;
        let grid = Rect::new(x, area.y + heading_height + border, width, height);

        if trim != Trim::Bare {
            let frame = Rect::new(grid.x - 1, grid.y - 1, grid.width + 2, grid.height + 2);
            canvas.frame(frame, self.active, canvas.palette.player(self.seat));
        }
        let letters_y = if trim == Trim::Low { area.y } else { area.y + 1 };
        draw_labels(canvas, &self.picture, grid, cell, letters_y);
        draw_grid(canvas, &self.picture, grid, cell, self.seat);
        canvas.mouse_target(grid, MouseTarget::Field(self.seat, cell));
        if canvas.drawn.field_cell.is_none_or(|other| other.width < cell.width) {
            canvas.drawn.field_cell = Some(cell);
        }

        let mut rest = area;
        if trim == Trim::Low {
            take_columns(&mut rest, grid.right() + 2 - area.x);
            take_rows(&mut rest, 1);
            self.draw_side(canvas, rest);
        } else {
            let title = shortened(&self.marked_title(), (grid.width + border).into());
            let title_row = Rect::new(grid.x, area.y, grid.width + border, 1);
            canvas.left(title_row, &title, canvas.palette.player(self.seat));
            take_rows(&mut rest, grid.bottom() + border - area.y);
            take_columns(&mut rest, ROSTER_INDENT);
            self.draw_roster(canvas, rest, Alignment::Center);
        }
    }

    fn marked_title(&self) -> String {
        if self.active { format!("▶ {}", self.title) } else { self.title.clone() }
    }

    /// Draws the title, which may take two rows, and the ships under it.
    fn draw_side(&self, canvas: &mut Canvas, mut area: Rect) {
        let mut title_rows = take_rows(&mut area, 2);
        for line in canvas.wrap(&self.marked_title(), area.width).iter().take(2) {
            canvas.left(take_rows(&mut title_rows, 1), line, canvas.palette.player(self.seat));
        }
        self.draw_roster(canvas, area, Alignment::Left);
    }

    fn draw_roster(&self, canvas: &mut Canvas, mut area: Rect, alignment: Alignment) {
        let Some(chart) = self.chart else { return };
        for line in roster(canvas, chart, area.as_size()) {
            canvas.parts(take_rows(&mut area, 1), &line, alignment);
        }
    }
}

/// Draws the column letters and the row numbers, and highlights those of the aim.
pub(super) fn draw_labels(
    canvas: &mut Canvas,
    picture: &FieldPicture,
    grid: Rect,
    cell: Size,
    letters_y: u16,
) {
    let palette = canvas.palette;
    let rules = &picture.rules;
    let labels = canvas.locale.labels.for_width(rules.width());
    let style = |is_aimed| if is_aimed { palette.selected } else { palette.dim };
    for col in 0..rules.width() {
        let x = grid.x + col as u16 * cell.width + (cell.width - 1) / 2;
        let is_aimed = picture.aim.is_some_and(|aim| aim.col() == col);
        // A letter in the frame's edge needs a blank on each side to be read.
        if letters_y + 1 == grid.y && cell.width > 2 {
            canvas.put(x - 1, letters_y, "   ", palette.page);
        }
        canvas.symbol(x, letters_y, labels.letter(col), style(is_aimed));
    }
    for row in 0..rules.height() {
        let y = grid.y + row as u16 * cell.height + (cell.height - 1) / 2;
        let is_aimed = picture.aim.is_some_and(|aim| aim.row() == row);
        canvas.put(grid.x - ROW_NUMBERS_WIDTH, y, &format!("{:>2}", row + 1), style(is_aimed));
    }
}
