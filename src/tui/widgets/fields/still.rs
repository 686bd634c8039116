//! A field that is only looked at, as large as its place allows.

use ratatui_core::layout::{Rect, Size};

use super::layout::CELL_SIZES;
use super::panel::draw_labels;
use crate::picture::{FieldPicture, Sign, Square};
use crate::rules::{Rules, Seat};
use crate::tui::canvas::{Canvas, centred};
use crate::tui::palette::{Palette, Pixel};
use crate::tui::widgets::art::Bitmap;
use crate::tui::widgets::fields::{draw_grid, grid_size};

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
        let with_cell = |cell| Self { cell, size: grid_size(rules, cell) };
        let mut fields = CELL_SIZES.into_iter().map(with_cell);
        fields.find(|field| field.size.width <= room.width && field.size.height <= room.height)
    }

    /// The same or, where none fits, a miniature in half blocks. That one can't be labelled.
    pub fn fitting_or_miniature(canvas: &Canvas, rules: &Rules, room: Size) -> Option<Self> {
        let size = Size::new(rules.width() as u16, rules.height().div_ceil(2) as u16);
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
        draw_labels(canvas, picture, grid, self.cell, place.y);
        draw_grid(canvas, picture, grid, self.cell, Seat(0));
    }
}

/// Draws a field with one pixel to a cell.
fn draw_miniature(canvas: &mut Canvas, area: Rect, picture: &FieldPicture) {
    let mut bitmap = Bitmap::new(area);
    for cell in picture.rules.field().iter() {
        bitmap.set(cell.col(), cell.row(), pixel_of(picture.at(cell), canvas.palette));
    }
    bitmap.draw(canvas);
}

/// Without colour only the ships and the hits show.
fn pixel_of(square: Square, palette: &Palette) -> Pixel {
    let is_hit = matches!(square.sign, Sign::Hit | Sign::Struck(_));
    let style = match square {
        _ if square.is_wreck() => palette.wreck,
        _ if is_hit => palette.wound,
        Square { hull: Some(_), .. } => palette.hull,
        Square { land, closed, .. } => palette.ground(land, closed, 0),
    };
    match style.bg {
        Some(colour) => Pixel::Of(colour),
        None if is_hit || square.hull.is_some() => Pixel::Plain,
        None => Pixel::Clear,
    }
}
