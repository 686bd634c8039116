//! The symbol or the number in the middle of a cell.

use ratatui_core::style::Style;

use super::{CellPainter, role_symbol};
use crate::tui::widgets::picture::{EFFECT_FRAMES, Effect, Sign, Tone};

// The frames of the effects. A narrow cell shows the middle character alone.
const SPLASH: [&str; EFFECT_FRAMES] = [" . ", " o ", "(o)", "(O)", "( )"];
const BLAST: [&str; EFFECT_FRAMES] = [" * ", "\\*/", ">*<", "*#*", " * "];

impl CellPainter<'_, '_> {
    /// Draws the sign, if the cell has one.
    pub fn draw_sign(&mut self) {
        let palette = self.palette;
        let width = self.area.width;
        let ink = |own| self.sign_style(own);
        let (text, style): (String, Style) = match self.square.sign {
            Sign::Blank => return,
            Sign::Halo | Sign::Shaded if self.square.hull.is_some() => return,
            Sign::Hit => {
                self.draw_hit();
                return;
            }
            // These quarter blocks meet in the middle of a cell that has no middle column.
            Sign::Miss if self.is_under_pixels() && self.area.height == 2 => {
                ("▗▖".into(), ink(palette.miss))
            }
            Sign::Miss if self.is_under_pixels() => ("●".into(), ink(palette.miss)),
            Sign::Miss => ("•".into(), ink(palette.miss)),
            // A full stop sits low in its row, which is the middle of a cell of two rows.
            Sign::Halo if self.area.height == 2 => (".".into(), ink(palette.halo)),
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
            Sign::Doubted => ("?".into(), ink(palette.accent).bold()),
            Sign::ShipGuess => ("■".into(), ink(palette.good)),
            Sign::WaterGuess => ("~".into(), ink(palette.good)),
            Sign::Heat { chance, share } => (heat_text(chance, share, width), ink(palette.page)),
        };
        self.draw_centred(&text, style);
    }

    /// A sign takes the style of a hull or a highlight under it, where its own might not be legible.
    fn sign_style(&self, own: Style) -> Style {
        match (self.square.hull, self.highlight()) {
            (Some((_, tone)), None) => self.hull_style(tone),
            (Some((_, tone)), _) if !self.is_under_pixels() || tone == Tone::Wreck => {
                self.hull_style(tone)
            }
            (_, Some(highlight)) => highlight,
            // The colour of a pixel may be under the sign, so the water is put back.
            (None, None) => self.ground().patch(own),
        }
    }

    fn draw_hit(&mut self) {
        if self.is_under_pixels() && !self.square.is_wreck() {
            return self.draw_large_cross();
        }
        let mut style = self.sign_style(self.palette.bad).bold();
        if self.square.is_wreck() && self.square.lit {
            // The shot that sank it shows, and the wreck stays as dark as any other.
            style = style.patch(self.palette.strong);
        }
        let symbol = match self.area.width {
            // The cross would hide the whole of a narrow wreck, which would then look merely wounded.
            1 if self.square.is_wreck() => "#",
            _ if !self.is_tall() || self.is_under_pixels() => "╳",
            _ if self.square.is_wreck() => "XX",
            _ => "xx",
        };
        self.draw_centred(symbol, style);
    }

    /// A wound as a pen draws it, on a patch of bare water so that it shows on a ship too.
    fn draw_large_cross(&mut self) {
        let rows: &[&str] = if self.area.height == 2 {
            &["╲╱", "╱╲"]
        } else {
            &["╲ ╱", " ╳ ", "╱ ╲"]
        };
        let style = self.highlight().unwrap_or(self.ground()).patch(self.palette.bad).bold();
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (1..).zip(row.chars()) {
                self.symbol(x, y, symbol, style);
            }
        }
    }

    pub(super) fn draw_effect(&mut self, effect: Effect) {
        let palette = self.palette;
        let (symbols, style) = match effect {
            Effect::Splash(frame) => (SPLASH[frame % EFFECT_FRAMES], palette.latest),
            Effect::Blast(frame @ (0 | 1)) => (BLAST[frame], palette.aim),
            Effect::Blast(frame) => (BLAST[frame % EFFECT_FRAMES], palette.wound),
        };
        self.canvas.fill(self.area, style);
        let is_narrow = self.area.width < 3;
        self.draw_centred(if is_narrow { &symbols[1..2] } else { symbols }, style);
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
