//! A field with one pixel to a cell, for where not even a character to a cell fits.

use ratatui::layout::{Rect, Size};
use seabattle::rules::Rules;

use super::bitmap::Bitmap;
use super::picture::{FieldPicture, Sign, Square};
use crate::tui::canvas::Canvas;
use crate::tui::palette::{Palette, Pixel};

/// The characters that a field of these rules takes.
pub fn miniature_size(rules: &Rules) -> Size {
    Size::new(rules.width() as u16, rules.height().div_ceil(2) as u16)
}

/// Draws a field into `area`, which has its [`miniature_size`].
pub fn draw_miniature(canvas: &mut Canvas, area: Rect, picture: &FieldPicture) {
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
        Square { land: true, closed: true, .. } => palette.closed_land,
        Square { land: true, .. } => palette.land[0],
        Square { closed: true, .. } => palette.closed_water[0],
        _ => palette.open_water[0],
    };
    match style.bg {
        Some(colour) => Pixel::Of(colour),
        None if is_hit || square.hull.is_some() => Pixel::Plain,
        None => Pixel::Clear,
    }
}
