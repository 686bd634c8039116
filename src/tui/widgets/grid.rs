//! The cells of one field, at any size.

use ratatui_core::layout::{Position, Rect, Size};

use super::pixels::{SpriteSet, draw_in_pixels};
use super::square::CellPainter;
use crate::picture::FieldPicture;
use crate::rules::{Cell, Seat};
use crate::tui::canvas::Canvas;

/// Draws the field of `seat` into `grid`, with cells of the size `cell`. Cells of 6×3 and 4×2
/// characters are pictures in half blocks. Those of one row are text, as is all of ASCII.
pub fn draw_grid(canvas: &mut Canvas, picture: &FieldPicture, grid: Rect, cell: Size, seat: Seat) {
    match SpriteSet::for_cell(cell).filter(|_| !canvas.is_ascii()) {
        Some(sprites) => draw_in_pixels(canvas, picture, grid, sprites, seat),
        None => draw_in_text(canvas, picture, grid, cell),
    }
    if let Some(aim) = picture.aim {
        let Rect { x, y, .. } = cell_area(grid, cell, aim);
        let middle = Position::new(x + (cell.width - 1) / 2, y + (cell.height - 1) / 2);
        canvas.drawn.cursor = Some(middle);
    }
}

/// The characters of the cell `at`, in a grid of cells of the size `cell`.
pub(super) fn cell_area(grid: Rect, cell: Size, at: Cell) -> Rect {
    let x = grid.x + at.col() as u16 * cell.width;
    let y = grid.y + at.row() as u16 * cell.height;
    Rect::new(x, y, cell.width, cell.height)
}

fn draw_in_text(canvas: &mut Canvas, picture: &FieldPicture, grid: Rect, cell: Size) {
    let field = picture.rules.field();
    for at in field.iter() {
        CellPainter::new(canvas, picture, at, cell_area(grid, cell, at)).paint();
    }
    // The aim comes once more at the end, so that no neighbour's bracket covers its own.
    for at in field.iter().chain(picture.aim) {
        CellPainter::new(canvas, picture, at, cell_area(grid, cell, at)).emphasise();
    }
}
