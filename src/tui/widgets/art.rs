//! Pictures in half blocks, and the sea behind them.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::text::Language;
use crate::tui::canvas::Canvas;
use crate::tui::palette::{Palette, outline};

/// A picture as rows of pixels, with a character for the colour of each and a dot for none. Two
/// rows of pixels make one row of text.
#[derive(Clone, Copy)]
pub struct Art(&'static str);

impl Art {
    /// The ship on the menu.
    pub const SHIP: Self = Self(include_str!("../../../assets/art/ship.txt"));

    /// The game's name in large letters.
    pub fn title(language: Language) -> Self {
        Self(match language {
            Language::English => include_str!("../../../assets/art/title-en.txt"),
            Language::Russian => include_str!("../../../assets/art/title-ru.txt"),
        })
    }

    /// A digit of a code, or else its dash, three pixels wide and five high.
    pub fn code_sign(sign: char) -> Self {
        Self(match sign {
            '0' => "###\n#.#\n#.#\n#.#\n###",
            '1' => ".#.\n##.\n.#.\n.#.\n###",
            '2' => "###\n..#\n###\n#..\n###",
            '3' => "###\n..#\n###\n..#\n###",
            '4' => "#.#\n#.#\n###\n..#\n..#",
            '5' => "###\n#..\n###\n..#\n###",
            '6' => "###\n#..\n###\n#.#\n###",
            '7' => "###\n..#\n..#\n..#\n..#",
            '8' => "###\n#.#\n###\n#.#\n###",
            '9' => "###\n#.#\n###\n..#\n###",
            _ => "...\n...\n###\n...\n...",
        })
    }

    /// The size in characters, with each pixel enlarged `scale` times.
    pub fn size(self, scale: u16) -> Size {
        let width = self.0.lines().map(str::len).max().unwrap_or(0) as u16;
        Size::new(width * scale, (self.0.lines().count() as u16 * scale).div_ceil(2))
    }

    /// Draws the picture with its top left corner at `x`, `y`. The pixels `#` get the style `main`.
    pub fn draw(self, canvas: &mut Canvas, x: u16, y: u16, scale: u16, main: Style) {
        let palette = canvas.palette;
        let rows: Vec<_> = self.0.lines().map(str::as_bytes).collect();
        let ink = |col: u16, row: u16| {
            let pixels = rows.get(usize::from(row / scale))?;
            let pixel = pixels.get(usize::from(col / scale))?;
            pixel_style(*pixel, main, palette)
        };
        for at in Rect::from(self.size(scale)).positions() {
            let (symbol, front, back) = match (ink(at.x, at.y * 2), ink(at.x, at.y * 2 + 1)) {
                (None, None) => continue,
                (Some(top), Some(bottom)) if top.fg == bottom.fg => ('█', top, None),
                (Some(top), bottom) => ('▀', top, bottom.and_then(|bottom| bottom.fg)),
                (None, Some(bottom)) => ('▄', bottom, None),
            };
            let style = Style { fg: front.fg, bg: back, ..Style::new() };
            canvas.symbol(x + at.x, y + at.y, symbol, style);
        }
    }
}

/// The style that a character of a picture stands for, or none where the background shows.
fn pixel_style(pixel: u8, main: Style, palette: &Palette) -> Option<Style> {
    match pixel {
        b'#' => Some(main),
        b'=' => Some(palette.dim),
        b'!' => Some(outline(palette.wound)),
        b'o' if palette.has_colour() => Some(palette.accent),
        _ => None,
    }
}

/// Fills `area` with open sea and a scatter of waves, the same every time.
pub fn waves(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, canvas.palette.sea[0]);
    for at in area.positions() {
        // The square of the row keeps the waves from lining up in diagonals.
        let drift = u32::from(at.y) * u32::from(at.y) * 7 + u32::from(at.y) * 11;
        if (u32::from(at.x) + drift) % 23 < 2 {
            canvas.symbol(at.x, at.y, '~', canvas.palette.halo);
        }
    }
}
