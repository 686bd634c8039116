//! The part of a ship that lies in one cell.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::CellPainter;
use crate::tui::palette::outline;
use crate::tui::widgets::picture::{Sign, Tone};

/// The middle of a keel, by the sides on which the ship goes on: the index is the sum of 1 for
/// left, 2 for up, 4 for down and 8 for right.
const KEELS: [char; 16] =
    ['▪', '╸', '╹', '┛', '╻', '┓', '┃', '┫', '╺', '━', '┗', '┻', '┏', '┳', '┣', '╋'];

/// The sides of a cell on which the same ship goes on.
#[derive(Clone, Copy)]
struct JoinedSides {
    left: bool,
    up: bool,
    down: bool,
    right: bool,
}

impl CellPainter<'_, '_> {
    pub(super) fn draw_hull(&mut self, tone: Tone) {
        let style = self.hull_style(tone);
        let sides = JoinedSides {
            left: self.is_joined(-1, 0),
            up: self.is_joined(0, -1),
            down: self.is_joined(0, 1),
            right: self.is_joined(1, 0),
        };

        // A wreck or a clash has to show without colour too.
        let hatched = !self.palette.has_colour() && matches!(tone, Tone::Wreck | Tone::Alarm);
        for at in Rect::from(self.area.as_size()).positions() {
            if hatched {
                self.symbol(at.x, at.y, '▒', style);
            } else if self.area.height == 1 {
                self.draw_small_hull_at(at.x, sides, style);
            } else {
                self.draw_large_hull_at(at.x, at.y, sides, style);
            }
        }

        // Any other sign is drawn where the keel would be.
        if matches!(self.square.sign, Sign::Blank | Sign::Halo | Sign::Shaded) {
            self.draw_keel(sides, style);
        }
    }

    pub(super) fn hull_style(&self, tone: Tone) -> Style {
        match tone {
            Tone::Afloat if self.square.sign == Sign::Hit => self.palette.wound,
            Tone::Afloat if self.square.lit => self.palette.held,
            Tone::Wreck if self.square.lit => self.palette.wound,
            Tone::Afloat => self.palette.hull,
            Tone::Wreck => self.palette.wreck,
            Tone::Held => self.palette.held,
            Tone::Alarm => self.palette.wound,
        }
    }

    /// Whether the cell so many columns to the right and rows down belongs to the same ship.
    fn is_joined(&self, right: isize, down: isize) -> bool {
        let other = self.cell.offset(right, down).and_then(|cell| self.picture.at(cell).hull);
        other.is_some() && other == self.square.hull
    }

    /// Draws one character of a cell that is one row high. Only a cell of three columns has room
    /// to cut half a character off the ends of the ship.
    fn draw_small_hull_at(&mut self, x: u16, sides: JoinedSides, style: Style) {
        match (self.area.width, x) {
            (3, 0) if !sides.left => self.symbol(x, 0, '▐', outline(style)),
            (3, 2) if !sides.right => self.symbol(x, 0, '▌', outline(style)),
            _ => self.symbol(x, 0, ' ', style),
        }
    }

    /// Draws one character of a taller cell as two pixels, one above the other.
    fn draw_large_hull_at(&mut self, x: u16, y: u16, sides: JoinedSides, style: Style) {
        let top = self.covers_pixel(x, y * 2, sides);
        let bottom = self.covers_pixel(x, y * 2 + 1, sides);
        match (top, bottom) {
            (true, true) => self.symbol(x, y, ' ', style),
            (true, false) => self.symbol(x, y, '▀', outline(style)),
            (false, true) => self.symbol(x, y, '▄', outline(style)),
            (false, false) => {}
        }
    }

    /// Whether the hull covers a pixel of a large cell, which has two pixels to a row of text.
    fn covers_pixel(&self, x: u16, y: u16, sides: JoinedSides) -> bool {
        let width = self.area.width;
        let height = self.area.height * 2;
        let is_vertical = sides.up || sides.down;
        let is_horizontal = sides.left || sides.right;

        // A bow points right, or up if the ship is vertical. In the cell that has it, this is how
        // far the pixel is back from the tip, and how far in from the nearer side.
        let place_in_bow = if !is_vertical && !sides.right {
            Some((width - 1 - x, y.min(height - 1 - y)))
        } else if is_vertical && !is_horizontal && !sides.up {
            Some((y, x.min(width - 1 - x)))
        } else {
            None
        };

        // A cell of 4×4 pixels can spare only the two corners of the bow.
        if height == 4 {
            return place_in_bow != Some((0, 0));
        }
        if let Some((back @ (0 | 1), inward)) = place_in_bow {
            let taper = if is_vertical { 3 - back } else { 2 };
            return inward >= taper;
        }

        // The pixels at the edge of the cell are covered only where the ship goes on beyond it.
        let right = edge_direction(x, width);
        let down = edge_direction(y, height);
        self.is_joined(right, 0) && self.is_joined(0, down) && self.is_joined(right, down)
    }

    /// The keel shows which way a ship runs, and tells it from the ships that it touches.
    fn draw_keel(&mut self, sides: JoinedSides, style: Style) {
        if self.area.height == 2 {
            self.draw_two_rows(["▗▖", "▝▘"], style);
            return;
        }
        let JoinedSides { left, up, down, right } = sides;
        let (col, row) = self.middle();
        let index = usize::from(left)
            + 2 * usize::from(up)
            + 4 * usize::from(down)
            + 8 * usize::from(right);
        self.symbol(col, row, KEELS[index], style);
        for x in 0..self.area.width {
            if (left && x < col) || (right && x > col) {
                self.symbol(x, row, '━', style);
            }
        }
        for y in 0..self.area.height {
            if (up && y < row) || (down && y > row) {
                self.symbol(col, y, '┃', style);
            }
        }
    }
}

/// -1 for the first of `count` pixels, 1 for the last, and 0 for those between.
fn edge_direction(pixel: u16, count: u16) -> isize {
    if pixel == 0 {
        -1
    } else if pixel + 1 == count {
        1
    } else {
        0
    }
}
