//! What makes a cell stand out: brackets for the aim and for lit cells, and a star for the best.

use ratatui_core::style::Style;

use super::CellPainter;
use crate::tui::widgets::picture::Sign;

impl CellPainter<'_, '_> {
    /// Draws the cell's star and brackets, if it has any. A bracket may reach into the next cell,
    /// so call this after all the cells are painted.
    pub fn emphasise(&mut self) {
        if self.picture.best_cell == Some(self.cell) {
            self.draw_star();
        }
        // A lit cell needs brackets only where its background can't show that it is lit.
        let needs_brackets = !self.palette.has_colour() || self.shows_heat();
        if self.is_aimed() {
            self.draw_brackets(['[', ']'], self.palette.aim);
        } else if self.square.lit && needs_brackets {
            self.draw_brackets(['(', ')'], self.palette.latest);
        }
    }

    fn shows_heat(&self) -> bool {
        matches!(self.square.sign, Sign::Heat { .. })
    }

    /// Marks the likeliest cell, beside its number or above or below it.
    pub fn draw_star(&mut self) {
        let style = self.highlight().unwrap_or(self.palette.accent).bold();
        let (col, row) = match self.area.height {
            1 => (0, 0),
            2 => (2, 1),
            _ => (3, 0),
        };
        self.symbol(col, row, '*', style);
    }

    /// Draws the brackets, or whatever stands for them where they would hide the cell's sign.
    fn draw_brackets(&mut self, [open, close]: [char; 2], style: Style) {
        let is_aimed = self.is_aimed();
        let is_blank = self.square.sign == Sign::Blank && self.square.hull.is_none();
        let shows_number = matches!(self.square.sign, Sign::Heat { .. } | Sign::Volley { .. });
        match self.area.width {
            1 if is_blank && is_aimed => self.symbol(0, 0, '+', style),
            1 => self.tint_bottom_row(style.underlined()),
            2 if is_blank => self.draw_at_both_sides([open, close], style),
            2 if is_aimed => self.symbol(1, 0, '◂', style),
            2 if !shows_number => self.symbol(1, 0, close, style),
            3 if self.shows_heat() => {
                // The percentage fills the last two columns, so the bracket goes in the next cell.
                self.symbol(0, 0, open, style);
                self.symbol(3, 0, close, style);
            }
            2 | 3 if shows_number && !is_aimed => self.tint_bottom_row(Style::new().underlined()),
            _ => self.draw_at_both_sides([open, close], style),
        }
    }

    fn draw_at_both_sides(&mut self, [left, right]: [char; 2], style: Style) {
        for row in 0..self.area.height {
            self.symbol(0, row, left, style);
            self.symbol(self.area.width - 1, row, right, style);
        }
    }
}
