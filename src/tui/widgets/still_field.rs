//! A field that is only looked at, as large as its place allows.

use ratatui::layout::{Rect, Size};
use seabattle::rules::{Rules, Seat};

use super::grid::draw_grid;
use super::picture::FieldPicture;
use crate::tui::canvas::{Canvas, centred};

/// The sizes that a cell can have, the largest first.
const CELL_SIZES: [Size; 5] =
    [Size::new(6, 3), Size::new(4, 2), Size::new(3, 1), Size::new(2, 1), Size::new(1, 1)];
/// The room that the row numbers and the column letters take.
pub const LABELS: Size = Size::new(3, 1);

/// The size at which a field is drawn.
#[derive(Clone, Copy)]
pub struct StillField {
    cell: Size,
    /// The size of all the cells together.
    pub size: Size,
}

impl StillField {
    /// The largest field of these rules that fits in `room`, if any does.
    pub fn fitting(canvas: &Canvas, rules: &Rules, room: Size) -> Option<Self> {
        let with_cell = |cell: Size| Self {
            cell,
            size: Size::new(rules.width() as u16 * cell.width, rules.height() as u16 * cell.height),
        };
        // With no labels or frame around them, the largest cells are too sparse in ASCII.
        let cells = &CELL_SIZES[usize::from(canvas.is_ascii())..];
        let mut fields = cells.iter().copied().map(with_cell);
        fields.find(|it| it.size.width <= room.width && it.size.height <= room.height)
    }

    /// The characters that one cell takes, which tell a larger field from a smaller.
    pub fn cell_area(self) -> u16 {
        self.cell.width * self.cell.height
    }

    /// Draws a seat's field in the middle of `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, picture: &FieldPicture, seat: Seat) {
        let grid = centred(area, self.size.width, self.size.height);
        draw_grid(canvas, picture, grid, self.cell, seat);
    }

    /// The same with letters and numbers, for which `area` must have [`LABELS`] to spare.
    pub fn draw_labelled(self, canvas: &mut Canvas, area: Rect, picture: &FieldPicture) {
        let place = centred(area, self.size.width + LABELS.width, self.size.height + LABELS.height);
        let grid =
            Rect::from(((place.x + LABELS.width, place.y + LABELS.height).into(), self.size));
        let labels = canvas.locale.labels.for_width(picture.rules.width());
        for col in 0..picture.rules.width() {
            let x = grid.x + col as u16 * self.cell.width + (self.cell.width - 1) / 2;
            canvas.symbol(x, place.y, labels.letter(col), canvas.palette.dim);
        }
        for row in 0..picture.rules.height() {
            let y = grid.y + row as u16 * self.cell.height + (self.cell.height - 1) / 2;
            canvas.put(place.x, y, &format!("{:>2}", row + 1), canvas.palette.dim);
        }
        draw_grid(canvas, picture, grid, self.cell, 0);
    }
}
