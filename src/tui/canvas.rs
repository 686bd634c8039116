//! Drawing that can't leave the screen, and that notes where the mouse means something.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;
use seabattle::rules::{Cell, Seat};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::action::{Action, Gesture};
use super::look::Look;
use super::palette::Palette;
use crate::text::{Locale, printable};

#[derive(Clone, Copy)]
pub enum Spot {
    Button(Action),
    Item(usize),
    /// A seat's field, with the size of its cells.
    Field(Seat, Size),
}

/// What a drawing leaves behind for the input that follows it.
#[derive(Default)]
pub struct Drawn {
    spots: Vec<(Rect, Spot)>,
    /// The size that the screen would need, if it did not fit.
    pub needs: Option<Size>,
    /// Whether a field was left out or squeezed.
    pub cramped: bool,
    /// How many lines the page can be scrolled by.
    pub scroll_limit: usize,
    /// Text that was cut short.
    pub cut: Vec<String>,
}

impl Drawn {
    pub fn action_at(&self, at: Position, gesture: Gesture) -> Option<Action> {
        let &(area, spot) = self.spots.iter().rev().find(|(area, _)| area.contains(at))?;
        match spot {
            Spot::Button(action) => (gesture == Gesture::Press).then_some(action),
            Spot::Item(index) => Some(Action::Item(index, gesture)),
            Spot::Field(seat, cell) => {
                let (col, row) = ((at.x - area.x) / cell.width, (at.y - area.y) / cell.height);
                Some(Action::Point(seat, Cell::new(col.into(), row.into())?, gesture))
            }
        }
    }
}

/// Pieces of one line, each in its style.
pub type Parts = Vec<(String, Style)>;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    look: &'a Look,
    pub palette: &'a Palette,
    pub locale: Locale,
    pub drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: &'a Look) -> Self {
        let mut canvas = Self {
            buffer,
            look,
            palette: &look.palette,
            locale: look.locale,
            drawn: Drawn::default(),
        };
        canvas.fill(canvas.area(), look.palette.page);
        canvas
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn is_ascii(&self) -> bool {
        self.look.ascii
    }

    pub fn width(&self, text: &str) -> u16 {
        self.look.spell(text).width().try_into().unwrap_or(u16::MAX)
    }

    pub fn parts_width(&self, parts: &[(String, Style)]) -> u16 {
        parts.iter().fold(0, |width, (text, _)| width.saturating_add(self.width(text)))
    }

    pub fn spot(&mut self, area: Rect, spot: Spot) {
        self.drawn.spots.push((area, spot));
    }

    /// Blanks an area, with nothing left of the styles that were there.
    pub fn fill(&mut self, area: Rect, style: Style) {
        for at in area.intersection(self.area()).positions() {
            self.buffer[at].reset();
            self.buffer[at].set_style(self.palette.page.patch(style));
        }
    }

    /// One column, on the background that is there unless the style has its own.
    pub fn symbol(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        let mut bytes = [0; 4];
        let symbol = self.look.spell(symbol.encode_utf8(&mut bytes));
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.modifier = Default::default();
            cell.set_char(symbol.chars().next().unwrap_or(' ')).set_style(style);
        }
    }

    /// Restyles one column and keeps its symbol.
    pub fn tint(&mut self, x: u16, y: u16, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_style(style);
        }
    }

    /// Gives the column after the text.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if !self.area().contains(Position::new(x, y)) {
            return x;
        }
        self.buffer.set_stringn(x, y, self.look.spell(&printable(text)), usize::MAX, style).0
    }

    /// One line at the top of `area`, cut short if it must be. Gives the place that it took.
    pub fn parts(&mut self, area: Rect, parts: &[(String, Style)], alignment: Alignment) -> Rect {
        let width = self.parts_width(parts);
        if width > area.width || (area.height == 0 && width > 0) {
            self.drawn.cut.push(parts.iter().map(|(text, _)| text.as_str()).collect());
        }
        let spare = area.width.saturating_sub(width);
        let start = area.x
            + match alignment {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            };
        let mut x = start;
        for (text, style) in parts.iter().filter(|_| area.height > 0) {
            let text = shortened(&self.look.spell(text), area.right().saturating_sub(x).into());
            x = self.put(x, area.y, &text, *style);
        }
        Rect::new(start, area.y, x - start, 1)
    }

    pub fn left(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.parts(area, &[(text.into(), style)], Alignment::Left)
    }

    pub fn centre(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.parts(area, &[(text.into(), style)], Alignment::Center)
    }

    pub fn wrap(&self, text: &str, width: u16) -> Vec<String> {
        textwrap::wrap(&self.look.spell(text), usize::from(width.max(1)))
            .into_iter()
            .map(String::from)
            .collect()
    }

    /// Wraps text into the top of `area`, and takes those rows off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style, alignment: Alignment) {
        for line in self.wrap(text, area.width) {
            self.parts(take_rows(area, 1), &[(line, style)], alignment);
        }
    }

    pub fn frame(&mut self, area: Rect, double: bool, style: Style) {
        let [across, down, corners @ ..] = if double {
            ['═', '║', '╔', '╗', '╚', '╝']
        } else {
            ['─', '│', '╭', '╮', '╰', '╯']
        };
        let (right, bottom) = (area.right().saturating_sub(1), area.bottom().saturating_sub(1));
        for (x, y) in (area.x..right).flat_map(|x| [(x, area.y), (x, bottom)]) {
            self.symbol(x, y, across, style);
        }
        for (x, y) in (area.y..bottom).flat_map(|y| [(area.x, y), (right, y)]) {
            self.symbol(x, y, down, style);
        }
        for ((x, y), corner) in
            [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)]
                .into_iter()
                .zip(corners)
        {
            self.symbol(x, y, corner, style);
        }
    }

    /// Asks for a screen on which `area` would have this size.
    pub fn needs(&mut self, area: Rect, size: Size) {
        let screen = self.area();
        let width = screen.width.saturating_add(size.width.saturating_sub(area.width));
        let height = screen.height.saturating_add(size.height.saturating_sub(area.height));
        self.drawn.needs = Some(Size::new(width, height));
    }
}

/// At most so many columns of a text, with a mark where it is cut.
pub fn shortened(text: &str, most: usize) -> String {
    if text.width() <= most {
        return text.into();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used <= most
    });
    kept.chain((most > 0).then_some("…")).collect()
}

/// Takes rows off the top of an area, as far as it has them.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Leaves the top row blank, if the area has more rows than it needs.
pub fn pad(area: &mut Rect, needed: u16) {
    let spare = area.height > needed;
    take_rows(area, spare.into());
}

/// Takes columns off the left of an area, as far as it has them.
pub fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: left.right(), width: area.width - left.width, ..*area };
    left
}

/// The middle of an area, at most this large.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
