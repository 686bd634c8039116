//! Writes each frame to the terminal, as the changes since the one before.
//!
//! The terminal library would send the 16 basic colours in the form for 256, which a terminal that
//! has only 16 does not know.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// Each kind of emphasis, with the number that turns it on.
const EMPHASES: [(Modifier, u8); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];
/// The numbers of the first basic colour, for text and for the background.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// A cell in the style that a terminal starts in, and is left in after each frame.
static PLAIN: Cell = Cell::EMPTY;

/// Knows what the terminal shows.
#[derive(Default)]
pub struct Painter {
    shown: Buffer,
}

impl Painter {
    /// Makes the next frame be written whole, since something else has had the screen.
    pub fn forget_screen(&mut self) {
        self.shown = Buffer::empty(Rect::ZERO);
    }

    /// The bytes that make the terminal show `frame`, with its hidden cursor at `cursor`.
    pub fn changes(&mut self, frame: Buffer, cursor: Option<Position>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.shown.area != frame.area {
            queue!(bytes, Hide, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        let mut before = &PLAIN;
        let mut next_place = None;
        let mut covered = None;
        for (x, y, cell) in self.shown.diff_iter(&frame) {
            if covered == Some((x, y)) {
                continue;
            }
            if next_place != Some((x, y)) {
                queue!(bytes, MoveTo(x, y))?;
            }
            change_style(&mut bytes, before, cell)?;
            // Terminals differ on the width of a symbol of several characters, such as a red heart.
            // So both of its cells are blanked first, and the next symbol is given its place anew.
            let is_single = cell.symbol().chars().nth(1).is_none();
            if !is_single && cell.symbol().width() == 2 {
                bytes.extend_from_slice(b"  ");
                queue!(bytes, MoveTo(x, y))?;
                covered = Some((x + 1, y));
            }
            bytes.extend_from_slice(cell.symbol().as_bytes());
            before = cell;
            next_place = is_single.then_some((x + 1, y));
        }
        change_style(&mut bytes, before, &PLAIN)?;
        if let Some(Position { x, y }) = cursor {
            queue!(bytes, MoveTo(x, y))?;
        }
        self.shown = frame;
        Ok(bytes)
    }
}

/// Writes what turns one cell's style into the next one's.
fn change_style(bytes: &mut Vec<u8>, before: &Cell, cell: &Cell) -> io::Result<()> {
    let mut codes = Vec::new();
    let mut before = before;
    // The oldest terminals can turn an emphasis off only by turning everything off.
    if !cell.modifier.contains(before.modifier) {
        codes.push("0".into());
        before = &PLAIN;
    }
    for (emphasis, code) in EMPHASES {
        if (cell.modifier - before.modifier).contains(emphasis) {
            codes.push(code.to_string());
        }
    }
    if cell.fg != before.fg {
        codes.push(colour_code(cell.fg, FOREGROUND));
    }
    if cell.bg != before.bg {
        codes.push(colour_code(cell.bg, BACKGROUND));
    }
    if codes.is_empty() { Ok(()) } else { write!(bytes, "\x1b[{}m", codes.join(";")) }
}

fn colour_code(colour: Color, first: u8) -> String {
    let offset = match colour {
        Color::Rgb(red, green, blue) => return format!("{};2;{red};{green};{blue}", first + 8),
        Color::Indexed(index) => return format!("{};5;{index}", first + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    (first + offset).to_string()
}

#[cfg(test)]
mod tests {
    use ratatui_core::style::Style;

    use super::*;

    #[test]
    fn what_follows_a_heart_is_put_in_its_own_place_however_wide_the_terminal_draws_it() {
        let mut painter = Painter::default();
        let mut frame = Buffer::empty(Rect::new(0, 0, 8, 1));
        frame.set_string(0, 0, "wxyz", Style::new());
        painter.changes(frame.clone(), None).unwrap();
        frame.set_string(0, 0, "❤️ab", Style::new());
        let written = String::from_utf8(painter.changes(frame, None).unwrap()).unwrap();
        assert_eq!(written, "\x1b[1;1H  \x1b[1;1H❤️\x1b[1;3Hab");
    }

    #[test]
    fn a_terminal_ends_up_with_each_frame_and_an_unchanged_one_writes_nothing() {
        let mut terminal = vt100::Parser::new(2, 8, 0);
        let mut painter = Painter::default();
        let mut frame = Buffer::empty(Rect::new(0, 0, 8, 2));
        frame.set_string(0, 0, "海b", Style::new().fg(Color::LightRed).bg(Color::Blue).bold());
        frame.set_string(3, 0, "c", Style::new().fg(Color::Indexed(200)).reversed());
        let first = painter.changes(frame.clone(), None).unwrap();
        assert!(String::from_utf8_lossy(&first).contains("\x1b[1;91;44m海"));
        frame.set_string(7, 1, "d", Style::new().bg(Color::Rgb(1, 2, 3)));
        terminal.process(&first);
        terminal.process(&painter.changes(frame.clone(), Some(Position::new(2, 1))).unwrap());

        let screen = terminal.screen();
        assert_eq!(screen.contents(), "海bc\n       d");
        assert_eq!(screen.cursor_position(), (1, 2));
        let [b, c, d] = [(0, 2), (0, 3), (1, 7)].map(|(row, col)| screen.cell(row, col).unwrap());
        assert_eq!((b.fgcolor(), b.bold()), (vt100::Color::Idx(9), true));
        assert_eq!((c.bgcolor(), c.bold(), c.inverse()), (vt100::Color::Default, false, true));
        assert_eq!((d.bgcolor(), d.inverse()), (vt100::Color::Rgb(1, 2, 3), false));
        assert_eq!(painter.changes(frame, None).unwrap(), b"");
    }
}
