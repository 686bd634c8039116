//! The symbol or the number in the middle of a cell.

use ratatui::style::Style;

use super::{CellPainter, SPLASH, role_symbol};
use crate::tui::widgets::picture::{Sign, Tone};

impl CellPainter<'_, '_> {
    pub(super) fn draw_sign(&mut self) {
        let palette = self.palette;
        let width = self.area.width;
        let is_largest = self.area.height == 3;
        let ink = |own| self.sign_style(own);
        let (text, style): (String, Style) = match self.square.sign {
            Sign::Blank => return,
            Sign::Halo | Sign::Shaded if self.square.hull.is_some() => return,
            Sign::Hit => {
                self.draw_hit();
                return;
            }
            Sign::Miss if is_largest => ("( • )".into(), ink(palette.miss)),
            Sign::Miss => ("•".into(), ink(palette.miss)),
            Sign::Halo if is_largest => ("•".into(), ink(palette.halo)),
            Sign::Halo => ("·".into(), ink(palette.halo)),
            Sign::Shaded => ("░".repeat(width.min(3).into()), ink(palette.halo)),
            Sign::Revealed => ("!".into(), ink(palette.accent).bold()),
            Sign::Unstruck(role) => (role_symbol(role, false).into(), ink(palette.accent).bold()),
            Sign::Struck(role) => (role_symbol(role, true).into(), ink(palette.bad)),
            Sign::GivenMine => ("⊙".into(), ink(palette.bad)),
            Sign::Volley { number, hits } => {
                let own = if hits == 0 { palette.halo } else { palette.accent };
                (volley_text(number, hits, width), ink(own))
            }
            Sign::Marked => ("+".into(), ink(palette.accent).bold()),
            Sign::ShipGuess => ("■".into(), ink(palette.good)),
            Sign::WaterGuess => ("~".into(), ink(palette.good)),
            Sign::Heat { chance, share } => (heat_text(chance, share, width), ink(palette.page)),
            Sign::Splash(frame) => (SPLASH[frame % SPLASH.len()].into(), ink(palette.miss).bold()),
        };
        self.draw_centred(&text, style);
    }

    /// A sign takes the style of a hull or a highlight under it, where its own might not be legible.
    fn sign_style(&self, own: Style) -> Style {
        match self.square.hull {
            Some((_, tone)) => self.hull_style(tone),
            None => self.highlight().unwrap_or(own),
        }
    }

    /// Draws a cross, as large as the cell allows.
    fn draw_hit(&mut self) {
        let style = self.sign_style(self.palette.bad);
        let is_sunk = matches!(self.square.hull, Some((_, Tone::Wreck)));
        if self.area.height == 2 {
            self.draw_two_rows(["╲╱", "╱╲"], style);
        } else if self.area.height == 3 && self.square.hull.is_none() {
            let (col, _) = self.middle();
            self.symbol(col - 1, 0, '╲', style);
            self.symbol(col + 1, 0, '╱', style);
            self.symbol(col, 1, '╳', style);
            self.symbol(col - 1, 2, '╱', style);
            self.symbol(col + 1, 2, '╲', style);
        } else if is_sunk && self.area.width == 1 {
            // The cross would hide the whole wreck, which would then look merely wounded.
            self.draw_centred("#", style);
        } else {
            self.draw_centred("╳", style.bold());
        }
    }

    fn draw_centred(&mut self, text: &str, style: Style) {
        let (col, row) = self.middle();
        let width = self.area.width;
        let length = text.chars().count() as u16;
        let start = if length == 1 { col } else { width.saturating_sub(length).div_ceil(2) };
        for (x, symbol) in (start..width).zip(text.chars()) {
            self.symbol(x, row, symbol, style);
        }
    }
}

/// The volley's number with its hits as a superscript, or only the hits in a narrow cell.
fn volley_text(number: usize, hits: usize, width: u16) -> String {
    let superscript = ["", "¹", "²", "³"].get(hits).unwrap_or(&"⁺");
    match (width, hits) {
        (1 | 2, 0) => "•".into(),
        (1 | 2, _) => hits.min(9).to_string(),
        _ => format!("{:>2}{superscript:1}", number % 100),
    }
}

/// A percentage, or where there is no room for one, a digit for ninths of the highest chance.
fn heat_text(chance: f64, share: f64, width: u16) -> String {
    let percent = (chance * 100.0).round();
    match width {
        1 | 2 => (share * 9.0).round().to_string(),
        3 | 4 if percent >= 100.0 => "!!".into(),
        3 | 4 => format!("{percent:>2}"),
        _ => format!("{percent:>2}%"),
    }
}
