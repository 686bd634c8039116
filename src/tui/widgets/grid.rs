//! The cells of one field, at any size.

use ratatui::layout::{Rect, Size};
use seabattle::rules::{Cell, Seat};

use super::picture::FieldPicture;
use super::square::CellPainter;
use crate::tui::canvas::Canvas;

/// Draws the field of `_seat` into `grid`, with cells of the size `cell`.
pub fn draw_grid(canvas: &mut Canvas, picture: &FieldPicture, grid: Rect, cell: Size, _seat: Seat) {
    let field = picture.rules.field();
    let area_of = |at: Cell| {
        let x = grid.x + at.col() as u16 * cell.width;
        let y = grid.y + at.row() as u16 * cell.height;
        Rect::new(x, y, cell.width, cell.height)
    };
    for at in field.iter() {
        CellPainter::new(canvas, picture, at, area_of(at)).paint();
    }
    for at in field.iter() {
        CellPainter::new(canvas, picture, at, area_of(at)).emphasise();
    }
    // The aim is drawn once more, so that no neighbour's bracket covers its own.
    if let Some(aim) = picture.aim {
        CellPainter::new(canvas, picture, aim, area_of(aim)).emphasise();
        let middle = area_of(aim);
        canvas.drawn.cursor =
            Some((middle.x + (cell.width - 1) / 2, middle.y + (cell.height - 1) / 2).into());
    }
}
