//! The part of a ship that lies in one cell.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::CellPainter;
use crate::tui::palette::outline;
use crate::tui::widgets::picture::{Sign, Tone};

impl CellPainter<'_, '_> {
    fn is_joined(&self, right: isize, down: isize) -> bool {
        let other = self.cell.offset(right, down).and_then(|cell| self.picture.at(cell).hull);
        other.is_some() && other == self.square.hull
    }

    pub(super) fn hull_style(&self, tone: Tone) -> Style {
        match tone {
            Tone::Sound if self.square.sign == Sign::Hit => self.palette.wound,
            Tone::Sound if self.square.lit => self.palette.held,
            Tone::Wreck if self.square.lit => self.palette.wound,
            Tone::Sound => self.palette.hull,
            Tone::Wreck => self.palette.wreck,
            Tone::Held => self.palette.held,
            Tone::Alarm => self.palette.wound,
        }
    }

    pub(super) fn draw_hull(&mut self, tone: Tone) {
        let (hull_style, (width, height)) =
            (self.hull_style(tone), (self.area.width, self.area.height));
        let [left, up, down, right] =
            [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(x, y)| self.is_joined(x, y));
        // A wreck or a clash has to show without colour too.
        let hatched = !self.palette.has_colour() && matches!(tone, Tone::Wreck | Tone::Alarm);
        let (solid, edge) = (if hatched { '▒' } else { ' ' }, outline(hull_style));
        for at in Rect::new(0, 0, width, height).positions() {
            let (symbol, style) =
                match [0, 1].map(|half| height == 1 || self.covers_pixel(at.x, at.y * 2 + half)) {
                    _ if hatched => (solid, hull_style),
                    _ if height == 1 && width == 3 && at.x == 0 && !left => ('▐', edge),
                    _ if height == 1 && width == 3 && at.x == 2 && !right => ('▌', edge),
                    [true, true] => (solid, hull_style),
                    [true, false] => ('▀', edge),
                    [false, true] => ('▄', edge),
                    [false, false] => continue,
                };
            self.symbol(at.x, at.y, symbol, style);
        }
        if !matches!(self.square.sign, Sign::Blank | Sign::Halo | Sign::Shaded) {
            return;
        }
        let (col, row) = self.middle();
        if height == 2 {
            self.draw_two_rows(["▗▖", "▝▘"], hull_style);
        } else {
            // The keel shows which way a ship runs, and parts it from those that it touches.
            const KEELS: [char; 16] =
                ['▪', '╸', '╹', '┛', '╻', '┓', '┃', '┫', '╺', '━', '┗', '┻', '┏', '┳', '┣', '╋'];
            let joined =
                [right, down, up, left].into_iter().fold(0, |bits, it| bits * 2 + usize::from(it));
            self.symbol(col, row, KEELS[joined], hull_style);
            (0..width)
                .filter(|&x| x < col && left || x > col && right)
                .for_each(|x| self.symbol(x, row, '━', hull_style));
            (0..height)
                .filter(|&y| y < row && up || y > row && down)
                .for_each(|y| self.symbol(col, y, '┃', hull_style));
        }
    }

    /// Whether a hull covers a pixel of a large cell, which has two pixels to a row of text.
    fn covers_pixel(&self, x: u16, y: u16) -> bool {
        let (width, height) = (self.area.width, self.area.height * 2);
        let side = |at: u16, size: u16| isize::from(at + 1 == size) - isize::from(at == 0);
        let (across, down) = (side(x, width), side(y, height));
        let lies_down = self.is_joined(0, -1) || self.is_joined(0, 1);
        let lies_across = self.is_joined(-1, 0) || self.is_joined(1, 0);
        // How far back from the tip of a bow it is, and how far in from the nearer side.
        let bow = match (lies_across, lies_down) {
            (_, false) if !self.is_joined(1, 0) => Some((width - 1 - x, y.min(height - 1 - y))),
            (false, true) if !self.is_joined(0, -1) => Some((y, x.min(width - 1 - x))),
            _ => None,
        };
        match bow {
            _ if height == 4 => bow != Some((0, 0)),
            Some((back @ (0 | 1), inward)) => inward >= if lies_down { 3 - back } else { 2 },
            _ => {
                self.is_joined(across, 0) && self.is_joined(0, down) && self.is_joined(across, down)
            }
        }
    }
}
