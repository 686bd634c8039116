//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;

use crate::tui::canvas::Canvas;

/// The light modules around a code: as many as the standard asks for, or the fewest that cameras read.
const MARGINS: [u16; 2] = [4, 2];

pub struct Qr(QrCode);

/// One way to draw a code.
#[derive(Clone, Copy)]
pub struct QrFit {
    pub size: Size,
    margin: u16,
    /// Whether a module is two whole characters, and not half of one.
    is_large: bool,
}

impl Qr {
    pub fn of(link: &str) -> Option<Self> {
        QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Self)
    }

    /// The best way that fits the room, if any does.
    pub fn fit(&self, canvas: &Canvas, room: Size) -> Option<QrFit> {
        let way = |is_large, margin| {
            let side = self.0.size() as u16 + 2 * margin;
            let size = if is_large {
                Size::new(2 * side, side)
            } else {
                Size::new(side, side.div_ceil(2))
            };
            QrFit { size, margin, is_large }
        };
        let ways = [true, false].map(|is_large| MARGINS.map(|margin| way(is_large, margin)));
        let mut ways = ways.into_iter().flatten().filter(|way| way.is_large || !canvas.is_ascii());
        ways.find(|way| way.size.width <= room.width && way.size.height <= room.height)
    }

    /// Draws it from the top left corner of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, fit: QrFit) {
        let [dark, light] = canvas.palette.code;
        let colour = |col: u16, row: u16| {
            let [x, y] = [col, row].map(|module| i32::from(module) - i32::from(fit.margin));
            if self.0.get_module(x, y) { dark } else { light }
        };
        for at in Rect::new(0, 0, fit.size.width, fit.size.height).positions() {
            let [upper, lower] = if fit.is_large {
                [colour(at.x / 2, at.y); 2]
            } else {
                [colour(at.x, 2 * at.y), colour(at.x, 2 * at.y + 1)]
            };
            // A background fills its whole cell, where a block of a font may leave a seam.
            let symbol = if upper == lower { ' ' } else { '▀' };
            canvas.symbol(area.x + at.x, area.y + at.y, symbol, Style::new().fg(upper).bg(lower));
        }
    }
}
