//! One cell of a field, at any size.

mod emphasis;
mod hull;
mod sign;

use ratatui::layout::Rect;
use ratatui::style::Style;
use seabattle::rules::{Cell, Role};

use super::picture::{FieldPicture, Sign, Square};
use crate::tui::canvas::Canvas;
use crate::tui::palette::Palette;

pub const SPLASH: [char; 3] = ['*', 'O', 'o'];

pub fn role_symbol(role: Role, struck: bool) -> char {
    let [whole, hit] = match role {
        Role::Mine => ['○', '●'],
        Role::Sweeper => ['△', '▲'],
        _ => ['◇', '◆'],
    };
    if struck { hit } else { whole }
}

pub struct CellPainter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    palette: &'b Palette,
    picture: &'a FieldPicture,
    cell: Cell,
    square: Square,
    area: Rect,
}

impl<'a, 'b> CellPainter<'a, 'b> {
    pub fn new(
        canvas: &'a mut Canvas<'b>,
        picture: &'a FieldPicture,
        cell: Cell,
        area: Rect,
    ) -> Self {
        Self { palette: canvas.palette, canvas, picture, cell, square: picture.at(cell), area }
    }

    pub fn paint(&mut self) {
        self.draw_background();
        if let Some((_, tone)) = self.square.hull {
            self.draw_hull(tone);
        }
        self.draw_sign();
    }

    fn symbol(&mut self, col: u16, row: u16, symbol: char, style: Style) {
        self.canvas.symbol(self.area.x + col, self.area.y + row, symbol, style);
    }

    fn middle(&self) -> (u16, u16) {
        ((self.area.width - 1) / 2, (self.area.height - 1) / 2)
    }

    fn is_aimed(&self) -> bool {
        self.picture.aim == Some(self.cell)
    }

    /// The style that fills the whole cell in place of the sea, if one does.
    fn highlight(&self) -> Option<Style> {
        let (palette, Square { sign, hull, lit, .. }) = (self.palette, self.square);
        match sign {
            Sign::Heat { share, .. } => {
                Some(palette.heat[((share * share.sqrt() * 6.0) as usize).min(5)])
            }
            Sign::Hit | Sign::Struck(_) if hull.is_none() => Some(palette.wound),
            _ if self.is_aimed() && hull.is_none() => Some(palette.aim),
            Sign::Marked | Sign::Revealed if hull.is_none() => Some(palette.held),
            _ => lit.then_some(palette.latest),
        }
    }

    fn draw_background(&mut self) {
        let (palette, (width, height)) = (self.palette, (self.area.width, self.area.height));
        let ground = if self.square.land { palette.land } else { palette.sea };
        let highlight = self.highlight();
        self.canvas
            .fill(self.area, highlight.unwrap_or(ground[(self.cell.col() + self.cell.row()) % 2]));
        if let Some(ruling) = palette.ruling.filter(|_| highlight.is_none() && width > 1) {
            (0..height).for_each(|row| {
                self.symbol(width - 1, row, if self.canvas.is_ascii() { '|' } else { '▕' }, ruling)
            });
            (0..width).for_each(|col| {
                self.canvas.tint(self.area.x + col, self.area.bottom() - 1, ruling.underlined())
            });
        }
        // Without colour, or to eyes that miss it, the shore is a line.
        let inland = self.cell.offset(1, 0).is_some_and(|next| self.picture.at(next).land);
        if self.square.land && !inland {
            (0..height).for_each(|row| self.symbol(width - 1, row, '│', palette.miss));
        }
    }

    /// A sign of two rows, for cells that have no middle.
    fn draw_two_rows(&mut self, rows: [&str; 2], style: Style) {
        let col = self.middle().0;
        for (y, row) in (0..).zip(rows) {
            (col..).zip(row.chars()).for_each(|(x, symbol)| self.symbol(x, y, symbol, style));
        }
    }
}
