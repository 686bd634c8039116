//! A rule set's pieces in a row on the sea, each with its count.

use ratatui_core::layout::Rect;

use super::art::waves;
use super::picture::{FieldPicture, Tone};
use super::square::CellPainter;
use crate::rules::{Cell, Piece, Role, Rules, Shape, ShipClass};
use crate::tui::canvas::{Canvas, centred};

/// The columns between two pieces.
const GAP: u16 = 3;

/// One piece that stands for all those of its kind.
struct PreviewPiece {
    role: Role,
    shape: Shape,
    count: usize,
}

/// Draws the pieces in the middle of `area`. They are an ornament, so only the sea is drawn if
/// they don't fit.
pub fn fleet_preview(canvas: &mut Canvas, area: Rect, rules: &Rules) {
    let pieces = preview_pieces(rules);
    let rows = pieces.iter().map(|piece| piece.shape.height() as u16).max().unwrap_or(1);
    let total_width = |cell_width: u16| {
        pieces.iter().map(|piece| piece.shape.width() as u16 * cell_width + GAP).sum::<u16>() - GAP
    };
    let fits = |&cell_width: &u16| total_width(cell_width) < area.width && rows < area.height;
    waves(canvas, area);
    let Some(cell_width) = [3, 2].into_iter().find(fits) else { return };

    let without_waves = centred(area, total_width(cell_width) + 2, rows + 1);
    canvas.fill(without_waves, canvas.palette.sea[0]);
    let mut x = without_waves.x + 1;
    for piece in &pieces {
        let width = piece.shape.width() as u16 * cell_width;
        let count_row = Rect::new(x, without_waves.y + rows, width, 1);
        piece.draw_above(canvas, count_row, cell_width, rules);
        canvas.centre(count_row, &format!("×{}", piece.count), canvas.palette.miss);
        x += width + GAP;
    }
}

impl PreviewPiece {
    /// Draws the piece so that it stands on `row`.
    fn draw_above(&self, canvas: &mut Canvas, row: Rect, cell_width: u16, rules: &Rules) {
        let cells = self.shape.at(Cell::default()).unwrap_or_default();
        let mut picture = FieldPicture::blank(rules);
        picture.piece(&Piece::new(self.role, cells), Tone::Afloat);
        let top = row.y - self.shape.height() as u16;
        for at in cells.iter() {
            let x = row.x + at.col() as u16 * cell_width;
            let y = top + at.row() as u16;
            CellPainter::new(canvas, &picture, at, Rect::new(x, y, cell_width, 1)).paint();
        }
    }
}

/// A piece for each class of ship, and then for each extra that the rules have.
fn preview_pieces(rules: &Rules) -> Vec<PreviewPiece> {
    let mut pieces = Vec::new();
    for class in rules.classes() {
        if let Some(shape) = preview_shape(class) {
            pieces.push(PreviewPiece { role: Role::Ship, shape, count: class.count });
        }
    }
    for &role in Role::EXTRAS.iter() {
        pieces.push(PreviewPiece { role, shape: Shape::DOT, count: rules.count(role) });
    }
    pieces.retain(|piece| piece.count > 0);
    pieces
}

/// The class's shape that is nearest to two rows high, which shows a bend if the ship may have
/// one. Where that is a straight ship standing on end, it is the class's first shape instead.
fn preview_shape(class: &ShipClass) -> Option<Shape> {
    let nearest =
        class.shapes.iter().min_by_key(|shape| (shape.height().abs_diff(2), shape.height()))?;
    if nearest.width() > 1 { Some(*nearest) } else { class.shapes.first().copied() }
}
