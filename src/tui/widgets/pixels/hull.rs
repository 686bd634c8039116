//! A hull for any shape that has no sprite of its own.

use super::sprite::{Dot, SpriteSet};
use crate::rules::Shape;
use crate::tui::palette::Paint;

const RIM: Paint = Paint::Steel(1);
const DECK: Paint = Paint::Steel(2);

/// Right, up, left and down, which is the order in which a sprite turns.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];

/// The pixels of a ship of this shape: a deck with a rim, a bow or a stern at each end, a bridge,
/// and a turret in every other cell.
pub fn built_hull(shape: Shape, sprites: &SpriteSet) -> Vec<Dot> {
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
