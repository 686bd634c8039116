//! What makes a cell stand out.

use ratatui::style::{Modifier, Style};

use super::CellPainter;
use crate::tui::widgets::picture::Sign;

impl CellPainter<'_, '_> {
    /// Brackets that may reach into the next cell, so they are drawn after all the cells.
    pub fn emphasise(&mut self) {
        let (palette, width, (_, row)) = (self.palette, self.area.width, self.middle());
        let figure = matches!(self.square.sign, Sign::Heat { .. } | Sign::Volley { .. });
        if self.picture.star == Some(self.cell) {
            let style = self.highlight().unwrap_or(palette.accent).bold();
            self.symbol(0, if width == 7 { 0 } else { row }, '*', style);
        }
        let (open, close, style) = match (self.is_aimed(), self.square.lit) {
            (true, _) => ('[', ']', palette.aim),
            (_, true) if !palette.has_colour() || matches!(self.square.sign, Sign::Heat { .. }) => {
                ('(', ')', palette.latest)
            }
            _ => return,
        };
        let is_blank = self.square.sign == Sign::Blank && self.square.hull.is_none();
        match width {
            1 if is_blank && self.is_aimed() => self.symbol(0, 0, '+', style),
            1 => {
                self.canvas.tint(self.area.x, self.area.y, style.add_modifier(Modifier::UNDERLINED))
            }
            2 if is_blank => [open, close]
                .into_iter()
                .zip(0..)
                .for_each(|(symbol, x)| self.symbol(x, 0, symbol, style)),
            2 if !figure || self.is_aimed() => {
                self.symbol(1, 0, if self.is_aimed() { '◂' } else { close }, style)
            }
            3 if matches!(self.square.sign, Sign::Heat { .. }) => {
                self.symbol(0, 0, open, style);
                self.symbol(3, 0, close, style);
            }
            2 | 3 if figure && !self.is_aimed() => {
                (0..width).for_each(|x| {
                    self.canvas.tint(self.area.x + x, self.area.y, Style::new().underlined())
                });
            }
            _ => {
                for y in 0..self.area.height {
                    let [open, close] = match (self.is_aimed(), self.area.height, y) {
                        (false, ..) | (_, 1, _) => [open, close],
                        (_, _, 0) => ['┏', '┓'],
                        (_, 3, 1) => ['┃', '┃'],
                        _ => ['┗', '┛'],
                    };
                    self.symbol(0, y, open, style);
                    self.symbol(width - 1, y, close, style);
                }
            }
        }
    }
}
