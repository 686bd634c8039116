//! A field that is only looked at, as large as its place allows.

use ratatui::layout::{Rect, Size};
use seabattle::rules::{Rules, Seat};

use super::grid::draw_grid;
use super::miniature::{draw_miniature, miniature_size};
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
    /// Zero in a miniature, whose cells are smaller than a character.
    cell: Size,
    /// The size of all the cells together.
    pub size: Size,
}

impl StillField {
    /// The largest field of these rules that fits in `room`, if any does.
    pub fn fitting(rules: &Rules, room: Size) -> Option<Self> {
        let with_cell = |cell: Size| Self {
            cell,
            size: Size::new(rules.width() as u16 * cell.width, rules.height() as u16 * cell.height),
        };
        let mut fields = CELL_SIZES.into_iter().map(with_cell);
        fields.find(|it| it.size.width <= room.width && it.size.height <= room.height)
    }

    /// The same or, where none fits, a miniature in half blocks. That one can't be labelled.
    pub fn fitting_or_miniature(canvas: &Canvas, rules: &Rules, room: Size) -> Option<Self> {
        let size = miniature_size(rules);
        let fits = size.width <= room.width && size.height <= room.height && !canvas.is_ascii();
        Self::fitting(rules, room).or(fits.then_some(Self { cell: Size::ZERO, size }))
    }

    /// The characters that one cell takes, which tell a larger field from a smaller.
    pub fn cell_area(self) -> u16 {
        self.cell.width * self.cell.height
    }

    /// Draws a seat's field in the middle of `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, picture: &FieldPicture, seat: Seat) {
        let grid = centred(area, self.size.width, self.size.height);
        if self.cell == Size::ZERO {
            draw_miniature(canvas, grid, picture);
        } else {
            draw_grid(canvas, picture, grid, self.cell, seat);
        }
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
