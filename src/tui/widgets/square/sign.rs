//! The symbol or the number in the middle of a cell.

use ratatui::style::Style;

use super::{CellPainter, SPLASH, role_symbol};
use crate::tui::widgets::picture::{Sign, Tone};

impl CellPainter<'_, '_> {
    pub(super) fn draw_sign(&mut self) {
        let (palette, (col, row), width) = (self.palette, self.middle(), self.area.width);
        let beneath = self.square.hull.map(|(_, tone)| self.hull_style(tone)).or(self.highlight());
        let ink = |own: Style| beneath.unwrap_or(own);
        let is_sunk = matches!(self.square.hull, Some((_, Tone::Wreck)));
        let (figure, style): (String, _) = match self.square.sign {
            Sign::Blank => return,
            Sign::Halo | Sign::Shaded if self.square.hull.is_some() => return,
            Sign::Hit if self.area.height == 2 => {
                return self.draw_two_rows(["╲╱", "╱╲"], ink(palette.bad));
            }

            Sign::Hit if self.area.height == 3 && self.square.hull.is_none() => {
                [(col - 1, 0, '╲'), (col + 1, 0, '╱'), (col - 1, 2, '╱'), (col + 1, 2, '╲')]
                    .into_iter()
                    .for_each(|(x, y, stroke)| self.symbol(x, y, stroke, ink(palette.bad)));
                ("╳".into(), ink(palette.bad))
            }
            Sign::Hit if is_sunk && width == 1 => ("#".into(), ink(palette.bad)),
            Sign::Hit => ("╳".into(), ink(palette.bad).bold()),
            Sign::Miss => {
                (["•", "•", "( • )"][usize::from(self.area.height - 1)].into(), ink(palette.miss))
            }
            Sign::Halo => {
                ((if self.area.height == 3 { '•' } else { '·' }).into(), ink(palette.halo))
            }
            Sign::Shaded => ("░".repeat(width.min(3).into()), ink(palette.halo)),
            Sign::Revealed => ("!".into(), ink(palette.accent).bold()),
            Sign::Unstruck(role) => (role_symbol(role, false).into(), ink(palette.accent).bold()),
            Sign::Struck(role) => (role_symbol(role, true).into(), ink(palette.bad)),
            Sign::GivenMine => ("⊙".into(), ink(palette.bad)),
            Sign::Volley { number, hits } => (
                volley_text(number, hits, width),
                ink(if hits == 0 { palette.halo } else { palette.accent }),
            ),
            Sign::Marked => ("+".into(), ink(palette.accent).bold()),
            Sign::ShipGuess => ("■".into(), ink(palette.good)),
            Sign::WaterGuess => ("~".into(), ink(palette.good)),
            Sign::Heat { chance, share } => (heat_text(chance, share, width), ink(palette.page)),
            Sign::Splash(frame) => (SPLASH[frame % SPLASH.len()].into(), ink(palette.miss).bold()),
        };
        let length = figure.chars().count() as u16;
        let start = if length == 1 { col } else { width.saturating_sub(length).div_ceil(2) };
        (start..width)
            .zip(figure.chars())
            .for_each(|(x, symbol)| self.symbol(x, row, symbol, style));
    }
}

/// The volley's number, with its hits raised.
fn volley_text(number: usize, hits: usize, width: u16) -> String {
    let raised = ["", "¹", "²", "³"].get(hits).unwrap_or(&"⁺");
    match (width, hits) {
        (1 | 2, 0) => "•".into(),
        (1 | 2, _) => hits.min(9).to_string(),
        _ => format!("{:>2}{raised:1}", number % 100),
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
