//! Drawing that can't leave the screen, and that notes where the mouse means something.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Alignment, Position, Rect, Size};
use ratatui_core::style::Style;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::action::{Action, Gesture};
use super::context::Look;
use super::palette::Palette;
use crate::rules::{Cell, Seat};
use crate::store::settings::Symbols;
use crate::text::{Locale, printable, wrap};

/// What a part of the screen means to the mouse.
#[derive(Clone, Copy)]
pub enum MouseTarget {
    /// A click here is this action.
    Button(Action),
    /// The row of a list, or the point of a graph, with this index.
    Item(usize),
    /// A seat's field, with the size of its cells.
    Field(Seat, Size),
    /// A part that the wheel scrolls.
    Scrollable,
    /// The line of a list that tells of a shot at this cell of a seat's field. The wheel scrolls it.
    ListedShot(Seat, Cell),
}

/// What a drawing leaves behind for the input that follows it.
#[derive(Default)]
pub struct DrawReport {
    mouse_targets: Vec<(Rect, MouseTarget)>,
    /// The size that the screen would need, if it did not fit.
    pub needs: Option<Size>,
    /// Whether a field was left out or squeezed.
    pub cramped: bool,
    /// The size of a cell in the largest field, if there was a field.
    pub field_cell: Option<Size>,
    /// How many lines the page can be scrolled by.
    pub scroll_limit: usize,
    /// The selection or the aim. The terminal's cursor rests here, for screen readers to follow.
    pub cursor: Option<Position>,
    /// Text that was cut short.
    pub cut: Vec<String>,
}

impl DrawReport {
    /// What the mouse means at a place. Where spots overlap, the one drawn last counts.
    pub fn action_at(&self, at: Position, gesture: Gesture) -> Option<Action> {
        let &(area, mouse_target) =
            self.mouse_targets.iter().rev().find(|(area, _)| area.contains(at))?;
        match mouse_target {
            MouseTarget::Button(action) if gesture == Gesture::Press => Some(action),
            MouseTarget::Button(_) => None,
            MouseTarget::Item(index) => Some(Action::Item(index, gesture)),
            MouseTarget::ListedShot(seat, at) if gesture == Gesture::Press => {
                Some(Action::ListedShot(seat, at))
            }
            MouseTarget::Scrollable | MouseTarget::ListedShot(..) => match gesture {
                Gesture::WheelUp => Some(Action::Scroll(-1)),
                Gesture::WheelDown => Some(Action::Scroll(1)),
                _ => None,
            },
            MouseTarget::Field(seat, cell) => {
                let col = (at.x - area.x) / cell.width;
                let row = (at.y - area.y) / cell.height;
                Some(Action::Point(seat, Cell::new(col.into(), row.into())?, gesture))
            }
        }
    }
}

/// Pieces of one line, each in its style.
pub type StyledLine = Vec<(String, Style)>;

/// The screen during one drawing, with the colours and the language to draw in.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    look: &'a Look,
    pub palette: &'a Palette,
    pub locale: Locale,
    pub drawn: DrawReport,
}

impl<'a> Canvas<'a> {
    /// A canvas over `buffer`, which it blanks.
    pub fn new(buffer: &'a mut Buffer, look: &'a Look) -> Self {
        let mut canvas = Self {
            buffer,
            look,
            palette: &look.palette,
            locale: look.locale,
            drawn: DrawReport::default(),
        };
        canvas.fill(canvas.area(), look.palette.page);
        canvas
    }

    /// What `draw` makes of a blank `area` that is not on the screen.
    pub fn off_screen(&self, area: Rect, draw: impl FnOnce(&mut Canvas)) -> Buffer {
        let mut buffer = Buffer::empty(area);
        draw(&mut Canvas::new(&mut buffer, self.look));
        buffer
    }

    /// The whole screen.
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Whether half blocks are missing, so that pictures have to be drawn as they are in ASCII.
    pub fn is_ascii(&self) -> bool {
        self.look.symbols != Symbols::Unicode
    }

    /// The columns that a text takes on this screen.
    pub fn width(&self, text: &str) -> u16 {
        self.look.spell(text).width().try_into().unwrap_or(u16::MAX)
    }

    /// The columns that a line of parts takes on this screen.
    pub fn parts_width(&self, parts: &[(String, Style)]) -> u16 {
        parts.iter().fold(0, |width, (text, _)| width.saturating_add(self.width(text)))
    }

    /// Notes what `area` means to the mouse.
    pub fn mouse_target(&mut self, area: Rect, mouse_target: MouseTarget) {
        self.drawn.mouse_targets.push((area, mouse_target));
    }

    /// Blanks an area, with nothing left of the styles that were there.
    pub fn fill(&mut self, area: Rect, style: Style) {
        for at in area.intersection(self.area()).positions() {
            self.buffer[at].reset();
            self.buffer[at].set_style(self.palette.page.patch(style));
        }
    }

    /// Draws one character, on the background that is there unless the style has its own.
    pub fn symbol(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        let mut bytes = [0; 4];
        let symbol = self.look.spell(symbol.encode_utf8(&mut bytes));
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.modifier = Default::default();
            cell.set_char(symbol.chars().next().unwrap_or(' ')).set_style(style);
        }
    }

    /// Restyles one character and keeps its symbol.
    pub fn tint(&mut self, x: u16, y: u16, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_style(style);
        }
    }

    /// Draws a text from `x`, `y`, and returns the column after it.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if !self.area().contains(Position::new(x, y)) {
            return x;
        }
        let text = printable(text);
        let (next_x, _) = self.buffer.set_stringn(x, y, self.look.spell(&text), usize::MAX, style);
        next_x
    }

    /// Draws one line at the top of `area`, cut short if it must be. Returns the place that it
    /// took.
    pub fn parts(&mut self, area: Rect, parts: &[(String, Style)], alignment: Alignment) -> Rect {
        let width = self.parts_width(parts);
        if width > area.width || (area.height == 0 && width > 0) {
            self.drawn.cut.push(parts.iter().map(|(text, _)| text.as_str()).collect());
        }
        let spare = area.width.saturating_sub(width);
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        let start = area.x + indent;
        if area.height == 0 {
            return Rect::new(start, area.y, 0, 1);
        }
        let mut x = start;
        for (text, style) in parts {
            let text = shortened(&self.look.spell(text), area.right().saturating_sub(x).into());
            x = self.put(x, area.y, &text, *style);
        }
        Rect::new(start, area.y, x - start, 1)
    }

    /// [`Self::parts`] for one text, aligned left.
    pub fn left(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.parts(area, &[(text.into(), style)], Alignment::Left)
    }

    /// [`Self::parts`] for one text, centred.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.parts(area, &[(text.into(), style)], Alignment::Center)
    }

    /// Breaks a text into lines of at most `width` columns.
    pub fn wrap(&self, text: &str, width: u16) -> Vec<String> {
        wrap(&self.look.spell(text), usize::from(width.max(1)))
    }

    /// Wraps text into the top of `area`, and takes those rows off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style, alignment: Alignment) {
        for line in self.wrap(text, area.width) {
            self.parts(take_rows(area, 1), &[(line, style)], alignment);
        }
    }

    /// Draws a single or a double line along the inside edge of `area`.
    pub fn frame(&mut self, area: Rect, double: bool, style: Style) {
        let [across, down, top_left, top_right, bottom_left, bottom_right] = if double {
            ['═', '║', '╔', '╗', '╚', '╝']
        } else {
            ['─', '│', '╭', '╮', '╰', '╯']
        };
        let right = area.right().saturating_sub(1);
        let bottom = area.bottom().saturating_sub(1);
        for x in area.x..right {
            self.symbol(x, area.y, across, style);
            self.symbol(x, bottom, across, style);
        }
        for y in area.y..bottom {
            self.symbol(area.x, y, down, style);
            self.symbol(right, y, down, style);
        }
        self.symbol(area.x, area.y, top_left, style);
        self.symbol(right, area.y, top_right, style);
        self.symbol(area.x, bottom, bottom_left, style);
        self.symbol(right, bottom, bottom_right, style);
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
pub fn shortened(text: &str, max_width: usize) -> String {
    if text.width() <= max_width {
        return text.into();
    }
    if max_width == 0 {
        return String::new();
    }
    let mut kept = String::new();
    // One column is set aside for the mark.
    let mut used = 1;
    for grapheme in text.graphemes(true) {
        used += grapheme.width();
        if used > max_width {
            break;
        }
        kept.push_str(grapheme);
    }
    kept + "…"
}

/// Takes rows off the top of an area, as far as it has them.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Leaves the top row blank, if the area has more rows than it needs.
pub fn pad(area: &mut Rect, needed: u16) {
    if area.height > needed {
        take_rows(area, 1);
    }
}

/// Takes columns off the left of an area, as far as it has them.
pub fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: left.right(), width: area.width - left.width, ..*area };
    left
}

/// The middle of an area, at most this large.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
