//! Pictures in half blocks, and the sea behind them.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;

use crate::text::Language;
use crate::tui::canvas::Canvas;
use crate::tui::palette::{Palette, Pixel, outline};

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

/// The pixels of a part of the screen, which are all clear at first.
pub struct Bitmap {
    area: Rect,
    pixels: Vec<Pixel>,
}

impl Bitmap {
    pub fn new(area: Rect) -> Self {
        Self { area, pixels: vec![Pixel::Clear; area.area() as usize * 2] }
    }

    fn index(&self, x: usize, y: usize) -> Option<usize> {
        let width = usize::from(self.area.width);
        (x < width && y < usize::from(self.area.height) * 2).then(|| y * width + x)
    }

    /// The pixel so far from the top left corner. One outside the picture is clear.
    pub fn get(&self, x: usize, y: usize) -> Pixel {
        self.index(x, y).map_or(Pixel::Clear, |index| self.pixels[index])
    }

    /// Sets a pixel, unless it is outside the picture.
    pub fn set(&mut self, x: usize, y: usize, pixel: Pixel) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = pixel;
        }
    }

    /// Paints a drawing, with each of its pixels enlarged `scale` times. `style_at` gives the style
    /// for a column and a row of the drawing, or none where the background shows.
    pub fn paint_enlarged(&mut self, scale: u16, style_at: impl Fn(usize, usize) -> Option<Style>) {
        let scale = usize::from(scale);
        for y in 0..usize::from(self.area.height) * 2 {
            for x in 0..usize::from(self.area.width) {
                if let Some(style) = style_at(x / scale, y / scale) {
                    self.set(x, y, ink(style));
                }
            }
        }
    }

    /// Writes a symbol into the first character of `area` that is all one colour, in that colour.
    /// It doesn't spoil the picture, yet a screen reader finds it, and so does a copy of the text.
    pub fn label(&self, canvas: &mut Canvas, area: Rect, symbol: char) {
        for at in area.intersection(self.area).positions() {
            let (x, y) = (usize::from(at.x - self.area.x), usize::from(at.y - self.area.y) * 2);
            let style = match (self.get(x, y), self.get(x, y + 1)) {
                (Pixel::Of(top), Pixel::Of(bottom)) if top == bottom => {
                    Style::new().fg(top).bg(top)
                }
                (Pixel::Plain, Pixel::Plain) => Style::new().reversed(),
                _ => continue,
            };
            return canvas.symbol(at.x, at.y, symbol, style);
        }
    }

    /// Draws the pixels over what the screen has there.
    pub fn draw(&self, canvas: &mut Canvas) {
        let plain = Style::new();
        for at in Rect::from(self.area.as_size()).positions() {
            let (x, y) = (usize::from(at.x), usize::from(at.y) * 2);
            let (symbol, style) = match (self.get(x, y), self.get(x, y + 1)) {
                (Pixel::Clear, Pixel::Clear) => continue,
                (Pixel::Plain, Pixel::Plain) => ('█', plain),
                (Pixel::Plain, _) => ('▀', plain),
                (_, Pixel::Plain) => ('▄', plain),
                (Pixel::Hatched, _) | (_, Pixel::Hatched) => ('▒', plain),
                // A background fills its character in every font, and a block may leave seams.
                (Pixel::Of(top), Pixel::Of(bottom)) if top == bottom => (' ', plain.bg(top)),
                (Pixel::Of(top), Pixel::Of(bottom)) => ('▀', plain.fg(top).bg(bottom)),
                (Pixel::Of(top), Pixel::Clear) => ('▀', plain.fg(top)),
                (Pixel::Clear, Pixel::Of(bottom)) => ('▄', plain.fg(bottom)),
            };
            canvas.symbol(self.area.x + at.x, self.area.y + at.y, symbol, style);
        }
    }
}

/// A pixel in the colour that a style gives to text.
pub fn ink(style: Style) -> Pixel {
    style.fg.map_or(Pixel::Plain, Pixel::Of)
}
