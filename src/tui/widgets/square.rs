//! One cell of a field, at any size.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use seabattle::rules::{Cell, Role};

use super::picture::{FieldPicture, Sign, Square, Tone};
use crate::tui::canvas::Canvas;
use crate::tui::palette::{Palette, outline};

pub const SPLASH: [char; 3] = ['*', 'O', 'o'];

pub fn role_symbol(role: Role, struck: bool) -> char {
    let [whole, hit] = match role {
        Role::Mine => ['○', '●'],
        Role::Sweeper => ['△', '▲'],
        _ => ['◇', '◆'],
    };
    if struck { hit } else { whole }
}

pub struct CellPainter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    palette: &'b Palette,
    picture: &'a FieldPicture,
    cell: Cell,
    square: Square,
    area: Rect,
}

impl<'a, 'b> CellPainter<'a, 'b> {
    pub fn new(
        canvas: &'a mut Canvas<'b>,
        picture: &'a FieldPicture,
        cell: Cell,
        area: Rect,
    ) -> Self {
        Self { palette: canvas.palette, canvas, picture, cell, square: picture.at(cell), area }
    }

    pub fn paint(&mut self) {
        self.draw_background();
        if let Some((_, tone)) = self.square.hull {
            self.draw_hull(tone);
        }
        self.draw_sign();
    }

    fn symbol(&mut self, col: u16, row: u16, symbol: char, style: Style) {
        self.canvas.symbol(self.area.x + col, self.area.y + row, symbol, style);
    }

    fn middle(&self) -> (u16, u16) {
        ((self.area.width - 1) / 2, (self.area.height - 1) / 2)
    }

    fn is_aimed(&self) -> bool {
        self.picture.aim == Some(self.cell)
    }

    /// The style that fills the whole cell in place of the sea, if one does.
    fn highlight(&self) -> Option<Style> {
        let (palette, Square { sign, hull, lit, .. }) = (self.palette, self.square);
        match sign {
            Sign::Heat { share, .. } => {
                Some(palette.heat[((share * share.sqrt() * 6.0) as usize).min(5)])
            }
            Sign::Hit | Sign::Struck(_) if hull.is_none() => Some(palette.wound),
            _ if self.is_aimed() && hull.is_none() => Some(palette.aim),
            Sign::Marked | Sign::Revealed if hull.is_none() => Some(palette.held),
            _ => lit.then_some(palette.latest),
        }
    }

    fn draw_background(&mut self) {
        let (palette, (width, height)) = (self.palette, (self.area.width, self.area.height));
        let ground = if self.square.land { palette.land } else { palette.sea };
        let highlight = self.highlight();
        self.canvas
            .fill(self.area, highlight.unwrap_or(ground[(self.cell.col() + self.cell.row()) % 2]));
        if let Some(ruling) = palette.ruling.filter(|_| highlight.is_none() && width > 1) {
            (0..height).for_each(|row| {
                self.symbol(width - 1, row, if self.canvas.is_ascii() { '|' } else { '▕' }, ruling)
            });
            (0..width).for_each(|col| {
                self.canvas.tint(self.area.x + col, self.area.bottom() - 1, ruling.underlined())
            });
        }
        // Without colour, or to eyes that miss it, the shore is a line.
        let inland = self.cell.offset(1, 0).is_some_and(|next| self.picture.at(next).land);
        if self.square.land && !inland {
            (0..height).for_each(|row| self.symbol(width - 1, row, '│', palette.miss));
        }
    }

    fn is_joined(&self, right: isize, down: isize) -> bool {
        let other = self.cell.offset(right, down).and_then(|cell| self.picture.at(cell).hull);
        other.is_some() && other == self.square.hull
    }

    fn hull_style(&self, tone: Tone) -> Style {
        match tone {
            Tone::Sound if self.square.sign == Sign::Hit => self.palette.wound,
            Tone::Sound if self.square.lit => self.palette.held,
            Tone::Wreck if self.square.lit => self.palette.wound,
            Tone::Sound => self.palette.hull,
            Tone::Wreck => self.palette.wreck,
            Tone::Held => self.palette.held,
            Tone::Alarm => self.palette.wound,
        }
    }

    fn draw_hull(&mut self, tone: Tone) {
        let (hull_style, (width, height)) =
            (self.hull_style(tone), (self.area.width, self.area.height));
        let [left, up, down, right] =
            [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(x, y)| self.is_joined(x, y));
        // A wreck or a clash has to show without colour too.
        let hatched = !self.palette.has_colour() && matches!(tone, Tone::Wreck | Tone::Alarm);
        let (solid, edge) = (if hatched { '▒' } else { ' ' }, outline(hull_style));
        for at in Rect::new(0, 0, width, height).positions() {
            let (symbol, style) =
                match [0, 1].map(|half| height == 1 || self.covers_pixel(at.x, at.y * 2 + half)) {
                    _ if hatched => (solid, hull_style),
                    _ if height == 1 && width == 3 && at.x == 0 && !left => ('▐', edge),
                    _ if height == 1 && width == 3 && at.x == 2 && !right => ('▌', edge),
                    [true, true] => (solid, hull_style),
                    [true, false] => ('▀', edge),
                    [false, true] => ('▄', edge),
                    [false, false] => continue,
                };
            self.symbol(at.x, at.y, symbol, style);
        }
        if !matches!(self.square.sign, Sign::Blank | Sign::Halo | Sign::Shaded) {
            return;
        }
        let (col, row) = self.middle();
        if height == 2 {
            self.draw_two_rows(["▗▖", "▝▘"], hull_style);
        } else {
            // The keel shows which way a ship runs, and parts it from those that it touches.
            const KEELS: [char; 16] =
                ['▪', '╸', '╹', '┛', '╻', '┓', '┃', '┫', '╺', '━', '┗', '┻', '┏', '┳', '┣', '╋'];
            let joined =
                [right, down, up, left].into_iter().fold(0, |bits, it| bits * 2 + usize::from(it));
            self.symbol(col, row, KEELS[joined], hull_style);
            (0..width)
                .filter(|&x| x < col && left || x > col && right)
                .for_each(|x| self.symbol(x, row, '━', hull_style));
            (0..height)
                .filter(|&y| y < row && up || y > row && down)
                .for_each(|y| self.symbol(col, y, '┃', hull_style));
        }
    }

    /// Whether a hull covers a pixel of a large cell, which has two pixels to a row of text.
    fn covers_pixel(&self, x: u16, y: u16) -> bool {
        let (width, height) = (self.area.width, self.area.height * 2);
        let side = |at: u16, size: u16| isize::from(at + 1 == size) - isize::from(at == 0);
        let (across, down) = (side(x, width), side(y, height));
        let lies_down = self.is_joined(0, -1) || self.is_joined(0, 1);
        let lies_across = self.is_joined(-1, 0) || self.is_joined(1, 0);
        // How far back from the tip of a bow it is, and how far in from the nearer side.
        let bow = match (lies_across, lies_down) {
            (_, false) if !self.is_joined(1, 0) => Some((width - 1 - x, y.min(height - 1 - y))),
            (false, true) if !self.is_joined(0, -1) => Some((y, x.min(width - 1 - x))),
            _ => None,
        };
        match bow {
            _ if height == 4 => bow != Some((0, 0)),
            Some((back @ (0 | 1), inward)) => inward >= if lies_down { 3 - back } else { 2 },
            _ => {
                self.is_joined(across, 0) && self.is_joined(0, down) && self.is_joined(across, down)
            }
        }
    }

    /// A sign of two rows, for cells that have no middle.
    fn draw_two_rows(&mut self, rows: [&str; 2], style: Style) {
        let col = self.middle().0;
        for (y, row) in (0..).zip(rows) {
            (col..).zip(row.chars()).for_each(|(x, symbol)| self.symbol(x, y, symbol, style));
        }
    }

    fn draw_sign(&mut self) {
        let (palette, (col, row), width) = (self.palette, self.middle(), self.area.width);
        let beneath = self.square.hull.map(|(_, tone)| self.hull_style(tone)).or(self.highlight());
        let ink = |own: Style| beneath.unwrap_or(own);
        let is_sunk = matches!(self.square.hull, Some((_, Tone::Wreck)));
        let (figure, style): (String, _) = match self.square.sign {
            Sign::Blank => return,
            Sign::Halo | Sign::Shaded if self.square.hull.is_some() => return,
            Sign::Hit if self.area.height == 2 => {
                return self.draw_two_rows(["╲╱", "╱╲"], ink(palette.bad));
            }

            Sign::Hit if self.area.height == 3 && self.square.hull.is_none() => {
                [(col - 1, 0, '╲'), (col + 1, 0, '╱'), (col - 1, 2, '╱'), (col + 1, 2, '╲')]
                    .into_iter()
                    .for_each(|(x, y, stroke)| self.symbol(x, y, stroke, ink(palette.bad)));
                ("╳".into(), ink(palette.bad))
            }
            Sign::Hit if is_sunk && width == 1 => ("#".into(), ink(palette.bad)),
            Sign::Hit => ("╳".into(), ink(palette.bad).bold()),
            Sign::Miss => {
                (["•", "•", "( • )"][usize::from(self.area.height - 1)].into(), ink(palette.miss))
            }
            Sign::Halo => {
                ((if self.area.height == 3 { '•' } else { '·' }).into(), ink(palette.halo))
            }
            Sign::Shaded => ("░".repeat(width.min(3).into()), ink(palette.halo)),
            Sign::Revealed => ("!".into(), ink(palette.accent).bold()),
            Sign::Unstruck(role) => (role_symbol(role, false).into(), ink(palette.accent).bold()),
            Sign::Struck(role) => (role_symbol(role, true).into(), ink(palette.bad)),
            Sign::GivenMine => ("⊙".into(), ink(palette.bad)),
            Sign::Volley { number, hits } => (
                volley_text(number, hits, width),
                ink(if hits == 0 { palette.halo } else { palette.accent }),
            ),
            Sign::Marked => ("+".into(), ink(palette.accent).bold()),
            Sign::ShipGuess => ("■".into(), ink(palette.good)),
            Sign::WaterGuess => ("~".into(), ink(palette.good)),
            Sign::Heat { chance, share } => (heat_text(chance, share, width), ink(palette.page)),
            Sign::Splash(frame) => (SPLASH[frame % SPLASH.len()].into(), ink(palette.miss).bold()),
        };
        let length = figure.chars().count() as u16;
        let start = if length == 1 { col } else { width.saturating_sub(length).div_ceil(2) };
        (start..width)
            .zip(figure.chars())
            .for_each(|(x, symbol)| self.symbol(x, row, symbol, style));
    }

    /// Brackets that may reach into the next cell, so they are drawn after all the cells.
    pub fn emphasise(&mut self) {
        let (palette, width, (_, row)) = (self.palette, self.area.width, self.middle());
        let figure = matches!(self.square.sign, Sign::Heat { .. } | Sign::Volley { .. });
        if self.picture.star == Some(self.cell) {
            let style = self.highlight().unwrap_or(palette.accent).bold();
            self.symbol(0, if width == 7 { 0 } else { row }, '*', style);
        }
        let (open, close, style) = match (self.is_aimed(), self.square.lit) {
            (true, _) => ('[', ']', palette.aim),
            (_, true) if !palette.has_colour() || matches!(self.square.sign, Sign::Heat { .. }) => {
                ('(', ')', palette.latest)
            }
            _ => return,
        };
        let is_blank = self.square.sign == Sign::Blank && self.square.hull.is_none();
        match width {
            1 if is_blank && self.is_aimed() => self.symbol(0, 0, '+', style),
            1 => {
                self.canvas.tint(self.area.x, self.area.y, style.add_modifier(Modifier::UNDERLINED))
            }
            2 if is_blank => [open, close]
                .into_iter()
                .zip(0..)
                .for_each(|(symbol, x)| self.symbol(x, 0, symbol, style)),
            2 if !figure || self.is_aimed() => {
                self.symbol(1, 0, if self.is_aimed() { '◂' } else { close }, style)
            }
            3 if matches!(self.square.sign, Sign::Heat { .. }) => {
                self.symbol(0, 0, open, style);
                self.symbol(3, 0, close, style);
            }
            2 | 3 if figure && !self.is_aimed() => {
                (0..width).for_each(|x| {
                    self.canvas.tint(self.area.x + x, self.area.y, Style::new().underlined())
                });
            }
            _ => {
                for y in 0..self.area.height {
                    let [open, close] = match (self.is_aimed(), self.area.height, y) {
                        (false, ..) | (_, 1, _) => [open, close],
                        (_, _, 0) => ['┏', '┓'],
                        (_, 3, 1) => ['┃', '┃'],
                        _ => ['┗', '┛'],
                    };
                    self.symbol(0, y, open, style);
                    self.symbol(width - 1, y, close, style);
                }
            }
        }
    }
}

/// The volley's number, with its hits raised.
fn volley_text(number: usize, hits: usize, width: u16) -> String {
    let raised = ["", "¹", "²", "³"].get(hits).unwrap_or(&"⁺");
    match (width, hits) {
        (1 | 2, 0) => "•".into(),
        (1 | 2, _) => hits.min(9).to_string(),
        _ => format!("{:>2}{raised:1}", number % 100),
    }
}

/// A percentage, or where there is no room for one, a digit for ninths of the highest chance.
fn heat_text(chance: f64, share: f64, width: u16) -> String {
    let percent = (chance * 100.0).round();
    match width {
        1 | 2 => (share * 9.0).round().to_string(),
        3 | 4 if percent >= 100.0 => "!!".into(),
        3 | 4 => format!("{percent:>2}"),
        _ => format!("{percent:>2}%"),
    }
}
