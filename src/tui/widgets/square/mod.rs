//! One cell of a field, at any size.
//!
//! A cell is 7×3, 4×2, 3×1, 2×1 or 1×1 characters. It is drawn in layers: the background, the hull
//! of a ship, a sign such as a miss or a hit, and last the brackets that make it stand out.

mod emphasis;
mod hull;
mod sign;

use ratatui::layout::Rect;
use ratatui::style::Style;
use seabattle::rules::{Cell, Role};

use super::picture::{FieldPicture, Sign, Square};
use crate::tui::canvas::Canvas;
use crate::tui::palette::Palette;

/// The frames of the animation of a shot.
const SPLASH: [char; 3] = ['*', 'O', 'o'];

/// The symbol of a mine, a minesweeper or the submarine: hollow, or filled once it is struck.
pub fn role_symbol(role: Role, struck: bool) -> char {
    let [whole, hit] = match role {
        Role::Mine => ['○', '●'],
        Role::Sweeper => ['△', '▲'],
        _ => ['◇', '◆'],
    };
    if struck { hit } else { whole }
}

/// Draws one cell of a [`FieldPicture`].
pub struct CellPainter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    palette: &'b Palette,
    picture: &'a FieldPicture,
    cell: Cell,
    square: Square,
    area: Rect,
}

impl<'a, 'b> CellPainter<'a, 'b> {
    /// A painter of `cell`, which takes up `area` of the screen.
    pub fn new(
        canvas: &'a mut Canvas<'b>,
        picture: &'a FieldPicture,
        cell: Cell,
        area: Rect,
    ) -> Self {
        Self { palette: canvas.palette, canvas, picture, cell, square: picture.at(cell), area }
    }

    /// Draws every layer but the brackets, which [`Self::emphasise`] adds.
    pub fn paint(&mut self) {
        self.draw_background();
        if let Some((_, tone)) = self.square.hull {
            self.draw_hull(tone);
        }
        self.draw_sign();
    }

    /// Draws a character at a place counted from the cell's top left corner.
    fn symbol(&mut self, col: u16, row: u16, symbol: char, style: Style) {
        self.canvas.symbol(self.area.x + col, self.area.y + row, symbol, style);
    }

    /// Draws a sign of two rows, for the cell that is two rows high and so has no middle row.
    fn draw_two_rows(&mut self, rows: [&str; 2], style: Style) {
        let (col, _) = self.middle();
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (col..).zip(row.chars()) {
                self.symbol(x, y, symbol, style);
            }
        }
    }

    /// The column and the row of the cell's middle, rounded towards the top left.
    fn middle(&self) -> (u16, u16) {
        ((self.area.width - 1) / 2, (self.area.height - 1) / 2)
    }

    fn is_aimed(&self) -> bool {
        self.picture.aim == Some(self.cell)
    }

    /// The style that fills the whole cell in place of the sea, if one does.
    fn highlight(&self) -> Option<Style> {
        let palette = self.palette;
        let Square { sign, hull, lit, .. } = self.square;
        match sign {
            Sign::Heat { share, .. } => {
                // The power of 1.5 keeps the hottest colours for the few likeliest cells.
                let step = (share * share.sqrt() * palette.heat.len() as f64) as usize;
                Some(palette.heat[step.min(palette.heat.len() - 1)])
            }
            Sign::Hit | Sign::Struck(_) if hull.is_none() => Some(palette.wound),
            _ if self.is_aimed() && hull.is_none() => Some(palette.aim),
            Sign::Marked | Sign::Revealed if hull.is_none() => Some(palette.held),
            _ if lit => Some(palette.latest),
            _ => None,
        }
    }

    fn draw_background(&mut self) {
        if let Some(highlight) = self.highlight() {
            self.canvas.fill(self.area, highlight);
        } else {
            self.draw_sea_or_land();
        }

        // The shore is also a line, so that it shows without colour.
        let land_to_the_right =
            self.cell.offset(1, 0).is_some_and(|next| self.picture.at(next).land);
        if self.square.land && !land_to_the_right {
            self.draw_right_edge('│', self.palette.miss);
        }
    }

    /// Fills the cell as a square of a chessboard, with grid lines if the theme has them.
    fn draw_sea_or_land(&mut self) {
        let shades = if self.square.land { self.palette.land } else { self.palette.sea };
        self.canvas.fill(self.area, shades[(self.cell.col() + self.cell.row()) % 2]);
        if let Some(ruling) = self.palette.ruling
            && self.area.width > 1
        {
            let line = if self.canvas.is_ascii() { '|' } else { '▕' };
            self.draw_right_edge(line, ruling);
            self.tint_bottom_row(ruling.underlined());
        }
    }

    fn draw_right_edge(&mut self, symbol: char, style: Style) {
        for row in 0..self.area.height {
            self.symbol(self.area.width - 1, row, symbol, style);
        }
    }

    fn tint_bottom_row(&mut self, style: Style) {
        for x in self.area.left()..self.area.right() {
            self.canvas.tint(x, self.area.bottom() - 1, style);
        }
    }
}
