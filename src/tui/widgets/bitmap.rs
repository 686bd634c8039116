//! A picture of square pixels, two to a character, one above the other.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use crate::tui::canvas::Canvas;
use crate::tui::palette::Pixel;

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
