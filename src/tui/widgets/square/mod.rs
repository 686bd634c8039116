//! One cell of a field, in text.
//!
//! A cell is drawn in layers: the water, the hull of a ship, a sign such as a miss or a hit, and
//! last the brackets that make it stand out. Outside ASCII, a cell of several rows takes only its
//! water and its numbers from here, and the rest from `pixels`.

mod emphasis;
mod hull;
mod sign;

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::picture::{FieldPicture, Sign, Square, Tone};
use crate::rules::{Cell, Role};
use crate::tui::canvas::Canvas;
use crate::tui::palette::Palette;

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
        self.draw_water();
        self.draw_shore();
        if let Some((_, tone)) = self.square.hull {
            self.draw_hull(tone);
        }
        match self.square.effect {
            Some(effect) => self.draw_effect(effect),
            None => self.draw_sign(),
        }
    }

    /// Draws a character at a place counted from the cell's top left corner.
    fn symbol(&mut self, col: u16, row: u16, symbol: char, style: Style) {
        self.canvas.symbol(self.area.x + col, self.area.y + row, symbol, style);
    }

    /// The column and the row of the cell's middle, rounded towards the top left.
    fn middle(&self) -> (u16, u16) {
        ((self.area.width - 1) / 2, (self.area.height - 1) / 2)
    }

    fn is_aimed(&self) -> bool {
        self.picture.aim == Some(self.cell)
    }

    fn is_tall(&self) -> bool {
        self.area.height > 1
    }

    fn is_under_pixels(&self) -> bool {
        self.is_tall() && !self.canvas.is_ascii()
    }

    /// The style that fills the whole cell in place of the water, if one does.
    fn highlight(&self) -> Option<Style> {
        let palette = self.palette;
        let Square { sign, hull, lit, .. } = self.square;
        match sign {
            Sign::Heat { share, .. } => Some(palette.heat_at(share)),
            _ if self.is_under_pixels() => self.highlight_under_pixels(),
            Sign::Hit | Sign::Struck(_) if hull.is_none() => Some(palette.wound),
            _ if self.is_aimed() && hull.is_none() => Some(palette.aim),
            Sign::Marked | Sign::Revealed if hull.is_none() => Some(palette.held),
            _ if lit && !self.square.is_wreck() => Some(palette.latest),
            _ => None,
        }
    }

    /// A picture shows most states itself, so fewer of them colour the water under it.
    fn highlight_under_pixels(&self) -> Option<Style> {
        let palette = self.palette;
        let Square { sign, hull, lit, .. } = self.square;
        let has_own_picture = (sign == Sign::Miss || self.square.is_wreck()) && !palette.is_ink();
        match (sign, hull) {
            _ if !palette.has_colour() => None,
            (Sign::Unstruck(_), Some((_, Tone::Held))) => Some(palette.held),
            (Sign::Unstruck(_), Some((_, Tone::Alarm))) => Some(palette.wound),
            _ if lit && !has_own_picture => Some(palette.latest),
            _ => None,
        }
    }

    /// The cell's square of the chessboard. What is closed sinks back, so that open water stands out.
    fn ground(&self) -> Style {
        let is_closed = self.square.closed || self.square.sign == Sign::Halo;
        let shade = (self.cell.col() + self.cell.row()) % 2;
        match (self.square.land, is_closed) {
            (true, true) => self.palette.closed_land,
            (true, false) => self.palette.land[shade],
            (false, true) => self.palette.closed_water[shade],
            (false, false) => self.palette.open_water[shade],
        }
    }

    /// Fills the cell, with grid lines if the theme has them.
    pub fn draw_water(&mut self) {
        if let Some(highlight) = self.highlight() {
            return self.canvas.fill(self.area, highlight);
        }
        self.canvas.fill(self.area, self.ground());
        if let Some(ruling) = self.palette.ruling
            && self.area.width > 1
        {
            let line = if self.canvas.is_ascii() { '|' } else { '▕' };
            self.draw_right_edge(line, ruling);
            self.tint_bottom_row(ruling.underlined());
        }
    }

    /// The shore is also a line, so that it shows without colour.
    fn draw_shore(&mut self) {
        let land_to_the_right =
            self.cell.offset(1, 0).is_some_and(|next| self.picture.at(next).land);
        if self.square.land && !land_to_the_right {
            self.draw_right_edge('│', self.palette.miss);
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
