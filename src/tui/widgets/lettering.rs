//! Words in large letters.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;

use super::art::Bitmap;
use crate::tui::canvas::{Canvas, centred};

const SPACE: &[&str] = &[".."];
/// The rows of pixels between two lines.
const LINE_GAP: usize = 2;
/// The height of a letter without an accent.
const LETTER_PIXELS: u16 = 6;
const LARGEST_SCALE: u16 = 4;

/// The rows of pixels of each character.
type Font = HashMap<char, Vec<&'static str>>;

/// Capital letters, digits and signs.
static FONT: LazyLock<Font> =
    LazyLock::new(|| read_font(include_str!("../../../assets/art/font.txt")));
/// Digits, a point and a dash, so narrow that a code of twelve fits 80 columns.
static NARROW_DIGITS: LazyLock<Font> =
    LazyLock::new(|| read_font(include_str!("../../../assets/art/narrow-digits.txt")));

/// A font is in sheets with a blank line between them. A sheet's first line names the characters
/// that each glyph serves, and the glyphs stand side by side under it, with `#` for ink.
fn read_font(file: &'static str) -> Font {
    let lines: Vec<_> = file.lines().collect();
    let mut font = Font::new();
    for sheet in lines.split(|line| line.is_empty()) {
        let Some((names, rows)) = sheet.split_first() else { continue };
        for row in rows {
            for (characters, pixels) in names.split_whitespace().zip(row.split_whitespace()) {
                for character in characters.chars() {
                    font.entry(character).or_default().push(pixels);
                }
            }
        }
    }
    font
}

/// A text set in the pixel font, at a size that fits the room that it was given.
pub struct Lettering {
    /// The rows of pixels, which are equally long.
    rows: Vec<String>,
    scale: u16,
    /// Without half blocks, a row of text holds one row of pixels instead of two.
    is_ascii: bool,
}

impl Lettering {
    /// The text as large as fits `room`, on one line or two. There is none if it is too long, or
    /// has a character that the font lacks.
    pub fn fit(canvas: &Canvas, text: &str, room: Size) -> Option<Self> {
        let text = text.to_uppercase();
        let mut settings = vec![set_line(&FONT, &text)?];
        for (space, _) in text.match_indices(' ') {
            let upper = set_line(&FONT, &text[..space])?;
            let lower = set_line(&FONT, &text[space + 1..])?;
            settings.push(stacked(&upper, &lower));
        }
        for scale in (1..=LARGEST_SCALE).rev() {
            for rows in &settings {
                let lettering = Self { rows: rows.clone(), scale, is_ascii: canvas.is_ascii() };
                let size = lettering.size();
                if size.width <= room.width && size.height <= room.height {
                    return Some(lettering);
                }
            }
        }
        None
    }

    /// The rows that the smallest letters take.
    pub fn least_height(canvas: &Canvas) -> u16 {
        if canvas.is_ascii() { LETTER_PIXELS } else { LETTER_PIXELS / 2 }
    }

    /// Narrow digits in half blocks, enlarged `scale` times. What the font lacks becomes a dash.
    pub fn digits(text: &str, scale: u16) -> Self {
        let text = text.replace(|sign| !NARROW_DIGITS.contains_key(&sign), "-");
        Self { rows: set_line(&NARROW_DIGITS, &text).unwrap_or_default(), scale, is_ascii: false }
    }

    /// The same in characters that this screen has.
    pub fn for_screen(self, canvas: &Canvas) -> Self {
        Self { is_ascii: canvas.is_ascii(), ..self }
    }

    /// The size in characters.
    pub fn size(&self) -> Size {
        let width = width_of(&self.rows) as u16 * self.scale;
        let rows = self.rows.len() as u16;
        let height = if self.is_ascii {
            rows * self.scale.div_ceil(2)
        } else {
            (rows * self.scale).div_ceil(2)
        };
        Size::new(width, height)
    }

    /// Draws it in the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style) {
        let size = self.size();
        let place = centred(area, size.width, size.height);
        if self.is_ascii {
            for at in place.positions() {
                let col = (at.x - place.x) / self.scale;
                let row = (at.y - place.y) / self.scale.div_ceil(2);
                if self.is_inked(col.into(), row.into()) {
                    canvas.symbol(at.x, at.y, '#', style);
                }
            }
        } else {
            let mut bitmap = Bitmap::new(place);
            bitmap.paint_enlarged(self.scale, |col, row| self.is_inked(col, row).then_some(style));
            bitmap.draw(canvas);
        }
    }

    fn is_inked(&self, col: usize, row: usize) -> bool {
        let pixels = self.rows.get(row);
        pixels.is_some_and(|pixels| pixels.as_bytes().get(col) == Some(&b'#'))
    }
}

/// Any text as rows of `#` and `.`. A letter that the font lacks is spelt in Latin ones, and any
/// other sign becomes a space.
pub fn in_pixels(text: &str) -> Vec<String> {
    let mut spelt = String::new();
    for character in text.to_uppercase().chars() {
        if FONT.contains_key(&character) {
            spelt.push(character);
        } else {
            let latin = deunicode::deunicode_char(character).unwrap_or("?").to_uppercase();
            spelt.push_str(&latin.replace(|sign| !FONT.contains_key(&sign), " "));
        }
    }
    set_line(&FONT, &spelt).unwrap_or_default()
}

fn width_of(rows: &[String]) -> usize {
    rows.first().map_or(0, String::len)
}

/// The pixels of one line of capitals. All stand on the bottom row, so an accent rises above the rest.
fn set_line(font: &Font, text: &str) -> Option<Vec<String>> {
    let glyph = |character: char| {
        if character.is_whitespace() {
            Some(SPACE)
        } else {
            font.get(&character).map(Vec::as_slice)
        }
    };
    let glyphs: Vec<_> = text.chars().map(glyph).collect::<Option<_>>()?;
    let height = glyphs.iter().map(|glyph| glyph.len()).max()?;
    let mut rows = Vec::new();
    for from_bottom in (0..height).rev() {
        let pixels = |glyph: &&[&str]| match glyph.iter().rev().nth(from_bottom) {
            Some(pixels) => pixels.to_string(),
            None => ".".repeat(glyph[0].len()),
        };
        rows.push(glyphs.iter().map(pixels).collect::<Vec<_>>().join("."));
    }
    Some(rows)
}

/// Two lines, one centred over the other.
fn stacked(upper: &[String], lower: &[String]) -> Vec<String> {
    let width = width_of(upper).max(width_of(lower));
    let gap = vec![String::new(); LINE_GAP];
    [upper, &gap, lower].concat().iter().map(|row| format!("{row:.^width$}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_has_an_even_glyph_for_both_alphabets_and_the_digits() {
        for character in ('A'..='Z').chain('А'..='Я').chain('0'..='9').chain(['Ё', '!', '-']) {
            assert!(FONT.contains_key(&character), "{character}");
        }
        for (character, glyph) in FONT.iter() {
            assert!(matches!(glyph.len(), 6 | 8), "{character}");
            assert!(glyph.iter().all(|row| row.len() == glyph[0].len()), "{character}");
        }
    }

    #[test]
    fn a_code_is_set_in_narrow_digits() {
        assert_eq!(Lettering::digits("0123-4567-8901", 1).size(), Size::new(55, 3));
        assert_eq!(Lettering::digits("1 7", 1).rows[2], ".#..###...#");
        assert_eq!(Lettering::digits("1,7", 1).rows[4], "###.#...#");
    }

    #[test]
    fn a_space_that_does_not_break_is_set_as_any_other() {
        assert_eq!(set_line(&FONT, "A\u{a0}1").unwrap(), set_line(&FONT, "A 1").unwrap());
    }

    #[test]
    fn an_accent_rises_above_the_line() {
        let rows = set_line(&FONT, "IЁ").unwrap();
        assert_eq!([&rows[0], &rows[2], &rows[7]], [".....##.##", "####.#####", "####.#####"]);
    }
}
