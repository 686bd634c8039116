//! A field whose cells are large enough for pictures.
//!
//! It is drawn in three layers: the water as plain characters, then ships, marks and effects as
//! pixels, and last the signs that are text, such as percentages.

mod sprite;
#[cfg(test)]
mod tests;

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;
pub use sprite::SpriteSet;

use self::sprite::Dot;
use super::art::Bitmap;
use super::fields::cell_area;
use super::square::CellPainter;
use crate::picture::{EFFECT_FRAMES, Effect, FieldPicture, Hull, Sign, Tone};
use crate::rules::{Cell, CellSet, Role, Seat, Shape};
use crate::tui::canvas::Canvas;
use crate::tui::palette::{Paint, Palette, Pixel};

const RIM: Paint = Paint::Steel(1);
const DECK: Paint = Paint::Steel(2);

/// Right, up, left and down, which is the order in which a sprite turns.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];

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
        if !painter.is_finer_in_characters(hull) {
            painter.draw_hull(hull);
            continue;
        }
        for cell in (hull.cells & cells).iter() {
            if hull.tone == Tone::Wreck {
                CellPainter::new(canvas, picture, cell, area_of(cell)).draw_small_wreck();
            } else {
                painter.draw_small_boat(canvas, area_of(cell), hull.tone);
            }
        }
    }
    let mut in_text = CellSet::EMPTY;
    for cell in cells.iter() {
        if !painter.draw_mark(cell) {
            in_text.insert(cell);
        }
    }
    let (figure_aimed_at, aim) = match picture.aim {
        Some(aim) if picture.at(aim).sign.is_figure() => (Some(aim), None),
        aim => (None, aim),
    };
    if let Some(aim) = aim {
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
    if let Some(aim) = figure_aimed_at {
        CellPainter::new(canvas, picture, aim, area_of(aim)).draw_aim_at_figure();
    }
    if let Some(best) = picture.best_cell {
        CellPainter::new(canvas, picture, best, area_of(best)).draw_star();
    }
}

/// The field of `seat` in pixels alone, water and all, for a picture that has no characters.
pub fn field_in_pixels(picture: &FieldPicture, palette: &Palette, seat: Seat) -> Bitmap {
    let (sprites, cells) = (SpriteSet::largest(), picture.rules.field());
    let [width, height] =
        [picture.rules.width(), picture.rules.height()].map(|cells| (cells * sprites.side) as u16);
    let bitmap = Bitmap::new(Rect::new(0, 0, width, height / 2));
    let mut painter = PixelPainter { bitmap, picture, sprites, palette, seat };
    for cell in cells.iter() {
        painter.draw_water(cell);
        painter.draw_beach(cell);
    }
    for hull in picture.hulls() {
        painter.draw_hull(hull);
    }
    for cell in cells.iter() {
        // The terminal has characters for these.
        let stand_in = match picture.at(cell).sign {
            Sign::Halo | Sign::Shaded if picture.at(cell).hull.is_none() => "halo",
            Sign::Volley { hits: 0, .. } => "miss",
            Sign::Volley { .. } => "marked",
            _ => "",
        };
        if !painter.draw_mark(cell) {
            painter.stamp(stand_in, cell);
        }
    }
    for cell in cells.iter() {
        painter.draw_effect(cell);
    }
    painter.bitmap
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
        let share = self.picture.at(cell).sign.heat_share()?;
        self.palette.heat_at(share).fg.map(Pixel::Of)
    }

    fn draw_water(&mut self, cell: Cell) {
        let (square, shade) = (self.picture.at(cell), (cell.col() + cell.row()) % 2);
        let ground = self.palette.ground(square.land, square.closed, shade);
        let colour = ground.bg.map_or(Pixel::Clear, Pixel::Of);
        let ((left, top), side) = (self.corner(cell), self.sprites.side);
        for pixel in 0..side * side {
            self.bitmap.set(left + pixel % side, top + pixel / side, colour);
        }
    }

    /// Draws sand where land meets sea. It lies in the gap between cells, which no piece covers.
    fn draw_beach(&mut self, cell: Cell) {
        let side = self.sprites.side;
        let (left, top) = self.corner(cell);
        let field = self.picture.rules.field();
        let differs = |right, down| {
            let other = cell.offset(right, down).filter(|&other| field.contains(other));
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

    /// Quadrant blocks have twice the pixels across, which a small boat and a wreck's cross need.
    fn is_finer_in_characters(&self, hull: &Hull) -> bool {
        let is_blank = |cell| self.picture.at(cell).sign == Sign::Blank;
        let suits = match hull.tone {
            Tone::Wreck => !self.palette.is_ink(),
            _ => {
                hull.cells.len() == 1
                    && hull.cells.iter().all(is_blank)
                    && self.palette.has_colour()
            }
        };
        suits && self.sprites.side == 4
    }

    /// A boat from the side: a sail in its owner's colour, and a hull.
    fn draw_small_boat(&self, canvas: &mut Canvas, area: Rect, tone: Tone) {
        let sail = if tone == Tone::Afloat { Paint::Player } else { Paint::Steel(3) };
        for (y, (row, paint)) in (area.y..).zip([(" ▟▌ ", sail), ("▜██▛", RIM)]) {
            if let Some(Pixel::Of(colour)) = self.palette.pixel(toned(paint, tone), self.seat) {
                canvas.put(area.x, y, row, Style::new().fg(colour));
            }
        }
    }

    fn draw_hull(&mut self, hull: &Hull) {
        let (Some(shape), Some((first, _))) = (Shape::of(&hull.cells), hull.cells.bounds()) else {
            return;
        };
        let class = self.picture.rules.classes().iter().find(|class| class.shapes.contains(&shape));
        let dots = match self.sprites.of_piece(class.map_or("", |class| &class.name), shape) {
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
        let is_fresh = hull.cells.iter().any(|cell| self.picture.is_fresh_wreck(cell));
        let tone = if is_fresh && !self.palette.is_ink() { Tone::Alarm } else { hull.tone };
        for Dot { x, y, paint } in dots {
            self.paint(left + x, top + y, toned(paint, tone));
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
    /// have none on a wreck, or in a theme that keeps to ink.
    fn sprite_name(&self, cell: Cell) -> Option<&'static str> {
        let square = self.picture.at(cell);
        let is_ink = self.palette.is_ink();
        // On paper the latest shot has a highlighter's colour behind it instead.
        let is_latest = square.lit && !(is_ink && self.palette.has_colour());
        Some(match square.sign {
            Sign::Miss if is_latest => "latest-miss",
            Sign::Miss if !is_ink => "miss",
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
                if let Some(paint) = effect_paint_at(effect, distance) {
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

/// A ring around the middle of a cell: the radius of its outer edge in cells, and its paint, or none
/// for a hole. The rings of a frame are listed from the inside out.
type Ring = (f64, Option<Paint>);

const FOAM: Option<Paint> = Some(Paint::Foam);
const SPRAY: Option<Paint> = Some(Paint::Spray);
const SMOKE: Option<Paint> = Some(Paint::Smoke);
const RED: Option<Paint> = Some(Paint::Fire(0));
const ORANGE: Option<Paint> = Some(Paint::Fire(1));
const YELLOW: Option<Paint> = Some(Paint::Fire(2));
const WHITE_HOT: Option<Paint> = Some(Paint::Fire(3));

const SPLASH: [&[Ring]; EFFECT_FRAMES] = [
    &[(0.3, SPRAY)],
    &[(0.3, SPRAY), (0.5, FOAM)],
    &[(0.2, SPRAY), (0.45, None), (0.65, SPRAY)],
    &[(0.3, FOAM), (0.62, None), (0.82, FOAM)],
    &[(0.8, None), (0.97, Some(Paint::Miss))],
];

const BLAST: [&[Ring]; EFFECT_FRAMES] = [
    &[(0.3, WHITE_HOT), (0.45, YELLOW)],
    &[(0.35, WHITE_HOT), (0.55, YELLOW), (0.72, ORANGE)],
    &[(0.25, WHITE_HOT), (0.5, YELLOW), (0.72, ORANGE), (0.92, RED)],
    &[(0.3, YELLOW), (0.55, ORANGE), (0.78, RED), (0.95, SMOKE)],
    &[(0.55, None), (0.75, SMOKE)],
];

/// The paint of a pixel that is `distance` cells from the middle of the cell that was struck.
fn effect_paint_at(effect: Effect, distance: f64) -> Option<Paint> {
    let rings = match effect {
        Effect::Splash(frame) => SPLASH.get(frame)?,
        Effect::Blast(frame) => BLAST.get(frame)?,
    };
    let (_, paint) = rings.iter().find(|(radius, _)| distance < *radius)?;
    *paint
}

/// The pixels of a ship of this shape: a deck with a rim, a bow or a stern at each end, a bridge,
/// and a turret in every other cell.
fn built_hull(shape: Shape, sprites: &SpriteSet) -> Vec<Dot> {
    let plan = HullPlan { shape, side: sprites.side };
    let mut dots = plan.deck();
    let mut has_bow = false;
    let mut has_bridge = false;
    for (col, row) in shape.offsets() {
        let (name, turns) = match plan.end_direction(col, row) {
            Some(turns) if has_bow => ("stern", turns),
            Some(turns) => ("bow", turns),
            None if has_bridge => ("turret", 0),
            None => ("bridge", 0),
        };
        has_bow |= name == "bow";
        has_bridge |= name == "bridge";
        let Some(mut part) = sprites.named(name).cloned() else { continue };
        for _ in 0..turns {
            part = part.turned();
        }
        let (left, top) = (col * plan.side, row * plan.side);
        if plan.end_direction(col, row).is_some() {
            // An end has its own outline, so the square deck under it goes.
            let across = left..left + plan.side - 1;
            let down = top..top + plan.side - 1;
            dots.retain(|dot| !(across.contains(&dot.x) && down.contains(&dot.y)));
        }
        dots.extend(part.dots.iter().map(|dot| Dot { x: left + dot.x, y: top + dot.y, ..*dot }));
    }
    dots
}

/// A shape, with the pixels across each of its cells.
struct HullPlan {
    shape: Shape,
    side: usize,
}

impl HullPlan {
    fn has_cell(&self, col: isize, row: isize) -> bool {
        self.shape.offsets().any(|(c, r)| (c as isize, r as isize) == (col, row))
    }

    /// For a cell at an end of the ship, the quarter turns from pointing right to pointing outwards.
    fn end_direction(&self, col: usize, row: usize) -> Option<usize> {
        let joins = |&turns: &usize| {
            let (right, down) = DIRECTIONS[turns];
            self.has_cell(col as isize - right, row as isize - down)
        };
        let joined: Vec<usize> = (0..DIRECTIONS.len()).filter(joins).collect();
        if let [only] = joined[..] { Some(only) } else { None }
    }

    /// Whether the hull covers a pixel. The last pixel of a cell is the gap before the next, and is
    /// covered only where the ship goes on across it.
    fn covers(&self, x: isize, y: isize) -> bool {
        let side = self.side as isize;
        let cols = [x.div_euclid(side), (x + 1).div_euclid(side)];
        let rows = [y.div_euclid(side), (y + 1).div_euclid(side)];
        cols.iter().all(|&col| rows.iter().all(|&row| self.has_cell(col, row)))
    }

    fn deck(&self) -> Vec<Dot> {
        let mut dots = Vec::new();
        for y in 0..self.shape.height() * self.side {
            for x in 0..self.shape.width() * self.side {
                let covers = |(right, down)| self.covers(x as isize + right, y as isize + down);
                let covered_sides = DIRECTIONS.into_iter().filter(|&step| covers(step)).count();
                // A pixel with two bare sides is a corner, which is left off to round the hull.
                if covers((0, 0)) && covered_sides > 2 {
                    dots.push(Dot { x, y, paint: if covered_sides == 4 { DECK } else { RIM } });
                }
            }
        }
        dots
    }
}
