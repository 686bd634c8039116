//! A field whose cells are large enough for pictures.
//!
//! It is drawn in three layers: the water as plain characters, then ships, marks and effects as
//! pixels, and last the signs that are text, such as percentages.

mod effect;
mod hull;
mod sprite;
#[cfg(test)]
mod tests;

use ratatui_core::layout::{Rect, Size};

use self::hull::built_hull;
use self::sprite::Dot;
pub use self::sprite::SpriteSet;
use super::bitmap::Bitmap;
use super::grid::cell_area;
use super::picture::{FieldPicture, Hull, Sign, Tone};
use super::square::CellPainter;
use crate::rules::{Cell, CellSet, Role, Seat, Shape};
use crate::tui::canvas::Canvas;
use crate::tui::palette::{Paint, Palette, Pixel};

/// Draws the field of `seat` into `grid`.
pub fn draw_in_pixels(
    canvas: &mut Canvas,
    picture: &FieldPicture,
    grid: Rect,
    sprites: &SpriteSet,
    seat: Seat,
) {
    let cells = picture.rules.field();
    let palette = canvas.palette;
    let side = sprites.side as u16;
    let area_of = |cell| cell_area(grid, Size::new(side, side / 2), cell);
    let mut painter = PixelPainter { bitmap: Bitmap::new(grid), picture, sprites, palette, seat };
    for cell in cells.iter() {
        CellPainter::new(canvas, picture, cell, area_of(cell)).draw_water();
        painter.draw_beach(cell);
    }
    for hull in picture.hulls() {
        painter.draw_hull(hull);
    }
    let mut in_text = CellSet::EMPTY;
    for cell in cells.iter() {
        if !painter.draw_mark(cell) {
            in_text.insert(cell);
        }
    }
    if let Some(aim) = picture.aim {
        painter.draw_aim(aim);
    }
    for cell in cells.iter() {
        painter.draw_effect(cell);
    }
    painter.bitmap.draw(canvas);
    for cell in cells.iter() {
        match picture.at(cell).sign {
            _ if in_text.contains(cell) && painter.is_free_for_text(cell) => {
                CellPainter::new(canvas, picture, cell, area_of(cell)).draw_sign();
            }
            Sign::Miss => painter.bitmap.label(canvas, area_of(cell), '•'),
            Sign::Hit => painter.bitmap.label(canvas, area_of(cell), 'x'),
            Sign::Doubted => painter.bitmap.label(canvas, area_of(cell), '?'),
            _ => {}
        }
    }
    if let Some(best) = picture.best_cell {
        CellPainter::new(canvas, picture, best, area_of(best)).draw_star();
    }
}

/// Paints the pixels of one field.
struct PixelPainter<'a> {
    bitmap: Bitmap,
    picture: &'a FieldPicture,
    sprites: &'a SpriteSet,
    palette: &'a Palette,
    seat: Seat,
}

impl PixelPainter<'_> {
    /// The first pixel of a cell.
    fn corner(&self, cell: Cell) -> (usize, usize) {
        (cell.col() * self.sprites.side, cell.row() * self.sprites.side)
    }

    fn paint(&mut self, x: usize, y: usize, paint: Paint) {
        if let Some(pixel) = self.palette.pixel(paint, self.seat) {
            self.bitmap.set(x, y, pixel);
        }
    }

    /// Draws a mark's sprite in a cell, and tells whether there is one of that name.
    fn stamp(&mut self, name: &str, cell: Cell) -> bool {
        let Some(sprite) = self.sprites.named(name) else { return false };
        let (left, top) = self.corner(cell);
        for dot in &sprite.dots {
            self.paint(left + dot.x, top + dot.y, dot.paint);
        }
        true
    }

    /// Centres the aim on its cell. What would pass the edge of the field is moved in.
    fn draw_aim(&mut self, cell: Cell) {
        let Some(sprite) = self.sprites.named("aim") else { return };
        let side = self.sprites.side;
        let overhang = sprite.width.saturating_sub(side) / 2;
        let (left, top) = self.corner(cell);
        // Among the numbers of a heat map, two bars inside the cell are clearer than corners around it.
        if let Some(ink) = self.heat_ink(cell).filter(|_| overhang > 0) {
            for y in top..top + side {
                self.bitmap.set(left, y, ink);
                self.bitmap.set(left + side - 1, y, ink);
            }
            return;
        }
        let rules = &self.picture.rules;
        for dot in &sprite.dots {
            let x = (left + dot.x).saturating_sub(overhang).min(rules.width() * side - 1);
            let y = (top + dot.y).saturating_sub(overhang).min(rules.height() * side - 1);
            match Cell::new(x / side, y / side).and_then(|beneath| self.heat_ink(beneath)) {
                Some(ink) => self.bitmap.set(x, y, ink),
                None => self.paint(x, y, dot.paint),
            }
        }
    }

    /// The colour of a cell's number on a heat map. The aim takes it, since its own is one of the map's.
    fn heat_ink(&self, cell: Cell) -> Option<Pixel> {
        let Sign::Heat { share, .. } = self.picture.at(cell).sign else { return None };
        self.palette.heat_at(share).fg.map(Pixel::Of)
    }

    /// Draws sand where land meets sea. It lies in the gap between cells, which no piece covers.
    fn draw_beach(&mut self, cell: Cell) {
        let side = self.sprites.side;
        let (left, top) = self.corner(cell);
        let differs = |right, down| {
            let other =
                cell.offset(right, down).filter(|&it| self.picture.rules.field().contains(it));
            other.is_some_and(|other| self.picture.at(other).land != self.picture.at(cell).land)
        };
        let (at_right, below) = (differs(1, 0), differs(0, 1));
        for step in 0..side {
            if at_right {
                self.paint(left + side - 1, top + step, Paint::Sand);
            }
            if below {
                self.paint(left + step, top + side - 1, Paint::Sand);
            }
        }
    }

    fn draw_hull(&mut self, hull: &Hull) {
        let (Some(shape), Some((first, _))) = (Shape::of(&hull.cells), hull.cells.bounds()) else {
            return;
        };
        let class = self.picture.rules.classes().iter().find(|it| it.shapes.contains(&shape));
        let dots = match self.sprites.of_piece(class.map_or("", |it| &it.name), shape) {
            Some(sprite) => sprite.dots.clone(),
            None => built_hull(shape, self.sprites),
        };
        let (left, top) = self.corner(first);
        // The shadow has the colour of deep water, which would be wrong on land.
        let is_afloat = hull.cells.iter().all(|cell| !self.picture.at(cell).land);
        if is_afloat && hull.tone != Tone::Wreck {
            for Dot { x, y, .. } in dots.iter().filter(|dot| dot.paint != Paint::Edge) {
                self.paint(left + x, top + y + 1, Paint::Shadow);
            }
        }
        for Dot { x, y, paint } in dots {
            self.paint(left + x, top + y, toned(paint, hull.tone));
        }
    }

    /// Draws a cell's sign, and tells whether pixels can show it.
    fn draw_mark(&mut self, cell: Cell) -> bool {
        let square = self.picture.at(cell);
        if square.lit && !self.palette.has_colour() && square.sign != Sign::Miss {
            self.stamp("lit", cell);
        }
        self.sprite_name(cell).is_some_and(|name| self.stamp(name, cell))
    }

    /// The sprite of a cell's sign. Characters make finer dots and crosses than pixels do, so those
    /// have none on a wreck, in a small cell, or in a theme that keeps to ink.
    fn sprite_name(&self, cell: Cell) -> Option<&'static str> {
        let square = self.picture.at(cell);
        let is_ink = self.palette.is_ink();
        let is_large = self.sprites.side > 4;
        // On paper the latest shot has a highlighter's colour behind it instead.
        let is_latest = square.lit && !(is_ink && self.palette.has_colour());
        Some(match square.sign {
            Sign::Miss if is_latest => "latest-miss",
            Sign::Miss if is_large && !is_ink => "miss",
            Sign::Hit if !square.is_wreck() && !is_ink => "fire",
            Sign::Revealed => "revealed",
            Sign::Marked => "marked",
            Sign::ShipGuess => "ship-guess",
            Sign::WaterGuess => "water-guess",
            Sign::GivenMine => "given-mine",
            Sign::Unstruck(Role::Mine) => "mine",
            Sign::Unstruck(Role::Sweeper) => "sweeper",
            Sign::Unstruck(_) => "submarine",
            Sign::Struck(Role::Mine) => "struck-mine",
            Sign::Struck(Role::Sweeper) => "struck-sweeper",
            Sign::Struck(_) => "struck-submarine",
            _ => return None,
        })
    }

    /// An effect reaches into the eight cells around its own.
    fn draw_effect(&mut self, cell: Cell) {
        let Some(effect) = self.picture.at(cell).effect else { return };
        let side = self.sprites.side;
        let (left, top) = self.corner(cell);
        let from_middle =
            |pixel: usize, first| (pixel as f64 + 0.5 - first as f64) / side as f64 - 0.5;
        for y in top.saturating_sub(side)..top + 2 * side {
            for x in left.saturating_sub(side)..left + 2 * side {
                let distance = from_middle(x, left).hypot(from_middle(y, top));
                if let Some(paint) = effect::paint_at(effect, distance) {
                    self.paint(x, y, paint);
                }
            }
        }
    }

    /// A halo's dot is too slight to cut a hole in a picture for, but a number or a symbol must be read.
    fn is_free_for_text(&self, cell: Cell) -> bool {
        let square = self.picture.at(cell);
        let (left, top) = self.corner(cell);
        let middle = (self.sprites.side - 1) / 2;
        let is_covered = self.bitmap.get(left + middle, top + middle) != Pixel::Clear;
        square.effect.is_none() && !(square.sign == Sign::Halo && is_covered)
    }
}

/// The paint that a part of a piece has in this state.
fn toned(paint: Paint, tone: Tone) -> Paint {
    let shade = match paint {
        Paint::Steel(shade) | Paint::Armour(shade) => shade,
        Paint::Edge if tone == Tone::Wreck => return Paint::WreckEdge,
        Paint::Edge => return paint,
        _ => 0,
    };
    match tone {
        Tone::Afloat => paint,
        Tone::Wreck => Paint::Wreck(shade),
        Tone::Held => Paint::Held(shade),
        Tone::Alarm => Paint::Alarm(shade),
    }
}
