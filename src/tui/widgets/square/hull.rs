//! The part of a ship that lies in one cell.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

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
        if self.is_tall() {
            return self.draw_outline(sides, hatched, style);
        }
        for x in 0..self.area.width {
            if hatched {
                self.symbol(x, 0, '▒', style);
            } else {
                self.draw_hull_at(x, sides, style);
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

    /// Draws a cell of several rows in ASCII, with a line on each side where the ship ends.
    fn draw_outline(&mut self, sides: JoinedSides, hatched: bool, style: Style) {
        let Rect { width, height, .. } = self.area;
        for row in 0..height {
            let (top, bottom) = (row == 0 && !sides.up, row + 1 == height && !sides.down);
            for col in 0..width {
                let (left, right) = (col == 0 && !sides.left, col + 1 == width && !sides.right);
                let symbol = match (left, right, top, bottom) {
                    (true, _, true, _) | (_, true, _, true) => '/',
                    (true, _, _, true) | (_, true, true, _) => '\\',
                    _ if left || right => '|',
                    _ if hatched => '▒',
                    _ if top => '-',
                    _ if bottom => '_',
                    _ => ' ',
                };
                self.symbol(col, row, symbol, style);
            }
        }
    }

    /// Draws one character of the hull. Only a cell of three columns has room to cut half a
    /// character off the ends of the ship.
    fn draw_hull_at(&mut self, x: u16, sides: JoinedSides, style: Style) {
        match (self.area.width, x) {
            (3, 0) if !sides.left => self.symbol(x, 0, '▐', outline(style)),
            (3, 2) if !sides.right => self.symbol(x, 0, '▌', outline(style)),
            _ => self.symbol(x, 0, ' ', style),
        }
    }

    /// The keel shows which way a ship runs, and tells it from the ships that it touches.
    fn draw_keel(&mut self, sides: JoinedSides, style: Style) {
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
    }
}
