//! Pictures in half blocks, and the sea behind them.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;

use super::bitmap::Bitmap;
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

    /// The size in characters, with each pixel enlarged `scale` times.
    pub fn size(self, scale: u16) -> Size {
        let width = self.0.lines().map(str::len).max().unwrap_or(0) as u16;
        Size::new(width * scale, (self.0.lines().count() as u16 * scale).div_ceil(2))
    }

    /// Draws the picture with its top left corner at `x`, `y`. The pixels `#` get the style `main`.
    pub fn draw(self, canvas: &mut Canvas, x: u16, y: u16, scale: u16, main: Style) {
        let rows: Vec<_> = self.0.lines().map(str::as_bytes).collect();
        let size = self.size(scale);
        let mut bitmap = Bitmap::new(Rect::new(x, y, size.width, size.height));
        bitmap.paint_enlarged(scale, |col, row| {
            pixel_style(*rows.get(row)?.get(col)?, main, canvas.palette)
        });
        bitmap.draw(canvas);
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
