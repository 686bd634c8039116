//! Pictures in half blocks, and the sea behind them.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::text::Language;
use crate::tui::canvas::Canvas;
use crate::tui::palette::outline;

/// Rows of pixels, with a dot for none.
#[derive(Clone, Copy)]
pub struct Art(&'static str);

impl Art {
    pub const SHIP: Self = Self(include_str!("../../../assets/art/ship.txt"));

    pub fn title(language: Language) -> Self {
        Self(match language {
            Language::English => include_str!("../../../assets/art/title-en.txt"),
            Language::Russian => include_str!("../../../assets/art/title-ru.txt"),
        })
    }

    pub fn size(self, scale: u16) -> Size {
        let width = self.0.lines().map(str::len).max().unwrap_or(0) as u16;
        Size::new(width * scale, (self.0.lines().count() as u16 * scale).div_ceil(2))
    }

    /// `main` is the ink of `#`.
    pub fn draw(self, canvas: &mut Canvas, x: u16, y: u16, scale: u16, main: Style) {
        let (rows, palette): (Vec<_>, _) =
            (self.0.lines().map(str::as_bytes).collect(), canvas.palette);
        let ink = |col: u16, row: u16| match rows
            .get(usize::from(row / scale))?
            .get(usize::from(col / scale))?
        {
            b'#' => Some(main),
            b'=' => Some(palette.dim),
            b'!' => Some(outline(palette.wound)),
            b'o' => Some(palette.accent).filter(|_| palette.has_colour()),
            _ => None,
        };
        for at in Rect::from(self.size(scale)).positions() {
            let (symbol, front, back) = match (ink(at.x, at.y * 2), ink(at.x, at.y * 2 + 1)) {
                (None, None) => continue,
                (Some(top), Some(bottom)) if top.fg == bottom.fg => ('█', top, None),
                (Some(top), bottom) => ('▀', top, bottom.and_then(|bottom| bottom.fg)),
                (None, Some(bottom)) => ('▄', bottom, None),
            };
            canvas.symbol(
                x + at.x,
                y + at.y,
                symbol,
                Style { fg: front.fg, bg: back, ..Style::new() },
            );
        }
    }
}

/// Open sea with a scatter of waves, the same every time.
pub fn waves(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, canvas.palette.sea[0]);
    for at in area.positions() {
        let drift = u32::from(at.y) * u32::from(at.y) * 7 + u32::from(at.y) * 11;
        if (u32::from(at.x) + drift) % 23 < 2 {
            canvas.symbol(at.x, at.y, '~', canvas.palette.halo);
        }
    }
}
