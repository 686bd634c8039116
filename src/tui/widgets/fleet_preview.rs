//! A rule set's pieces in a row on the sea, each with its count.

use ratatui::layout::Rect;
use seabattle::rules::{Cell, Piece, Role, Rules, Shape};

use super::art::waves;
use super::picture::{FieldPicture, Tone};
use super::square::CellPainter;
use crate::tui::canvas::{Canvas, centred};

const GAP: u16 = 3;

/// It is an ornament, so it is left out where it does not fit.
pub fn fleet_preview(canvas: &mut Canvas, area: Rect, rules: &Rules) {
    let flattest = |shapes: &[Shape]| {
        shapes.iter().copied().min_by_key(|it| (it.height().abs_diff(2), it.height()))
    };
    let ships = rules.classes().iter().filter_map(|class| {
        let shape =
            flattest(&class.shapes).filter(|it| it.width() > 1).unwrap_or(*class.shapes.first()?);
        Some((Role::Ship, shape, class.count))
    });
    let extras = Role::EXTRAS.iter().map(|&role| (role, Shape::DOT, rules.count(role)));
    let kinds: Vec<_> = ships.chain(extras).filter(|kind| kind.2 > 0).collect();
    let rows = kinds.iter().map(|kind| kind.1.height() as u16).max().unwrap_or(1);
    let width =
        |cell: u16| kinds.iter().map(|kind| kind.1.width() as u16 * cell + GAP).sum::<u16>() - GAP;
    let Some(cell) =
        [3, 2].into_iter().find(|&cell| width(cell) < area.width && rows < area.height)
    else {
        return;
    };
    waves(canvas, area);
    let calm = centred(area, width(cell) + 2, rows + 1);
    canvas.fill(calm, canvas.palette.sea[0]);
    let mut x = calm.x + 1;
    for (role, shape, count) in kinds {
        let (mut picture, cells) =
            (FieldPicture::blank(rules), shape.at(Cell::default()).unwrap_or_default());
        picture.piece(&Piece::new(role, cells), Tone::Sound);
        let top = calm.y + rows - shape.height() as u16;
        for at in cells.iter() {
            CellPainter::new(
                canvas,
                &picture,
                at,
                Rect::new(x + at.col() as u16 * cell, top + at.row() as u16, cell, 1),
            )
            .paint();
        }
        let span = shape.width() as u16 * cell;
        canvas.centre(
            Rect::new(x, calm.y + rows, span, 1),
            &format!("×{count}"),
            canvas.palette.miss,
        );
        x += span + GAP;
    }
}
