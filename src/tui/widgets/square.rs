//! One cell of a field, in text.
//!
//! A cell is drawn in layers: the water, the hull of a ship, a sign such as a miss or a hit, and
//! last the brackets that make it stand out. Outside ASCII, a cell of several rows takes only its
//! water and its numbers from here, and the rest from `pixels`.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use crate::picture::{EFFECT_FRAMES, Effect, FieldPicture, Sign, Square, Tone};
use crate::rules::{Cell, Role};
use crate::tui::canvas::Canvas;
use crate::tui::palette::{Palette, outline};

/// The middle of a keel, by the sides on which the ship goes on: the index is the sum of 1 for
/// left, 2 for up, 4 for down and 8 for right.
const KEELS: [char; 16] =
    ['▪', '╸', '╹', '┛', '╻', '┓', '┃', '┫', '╺', '━', '┗', '┻', '┏', '┳', '┣', '╋'];

// The frames of the effects. A narrow cell shows the middle character alone.
const SPLASH: [&str; EFFECT_FRAMES] = [" . ", " o ", "(o)", "(O)", "( )"];
const BLAST: [&str; EFFECT_FRAMES] = [" * ", "\\*/", ">*<", "*#*", " * "];

/// The symbol of a mine, a minesweeper or the submarine: hollow, or filled once it is struck.
pub fn role_symbol(role: Role, struck: bool) -> char {
    let [whole, hit] = match role {
        Role::Mine => ['○', '●'],
        Role::Sweeper => ['△', '▲'],
        _ => ['◇', '◆'],
    };
    if struck { hit } else { whole }
}

/// Draws one cell of a [`FieldPicture`].
pub struct CellPainter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    palette: &'b Palette,
    picture: &'a FieldPicture,
    cell: Cell,
    square: Square,
    area: Rect,
}

impl<'a, 'b> CellPainter<'a, 'b> {
    /// A painter of `cell`, which takes up `area` of the screen.
    pub fn new(
        canvas: &'a mut Canvas<'b>,
        picture: &'a FieldPicture,
        cell: Cell,
        area: Rect,
    ) -> Self {
        Self { palette: canvas.palette, canvas, picture, cell, square: picture.at(cell), area }
    }

    /// Draws every layer but the brackets, which [`Self::emphasise`] adds.
    pub fn paint(&mut self) {
        self.draw_water();
        self.draw_shore();
        if let Some((_, tone)) = self.square.hull {
            self.draw_hull(tone);
        }
        match self.square.effect {
            Some(effect) => self.draw_effect(effect),
            None => self.draw_sign(),
        }
    }

    /// Draws a character at a place counted from the cell's top left corner.
    fn symbol(&mut self, col: u16, row: u16, symbol: char, style: Style) {
        self.canvas.symbol(self.area.x + col, self.area.y + row, symbol, style);
    }

    /// The column and the row of the cell's middle, rounded towards the top left.
    fn middle(&self) -> (u16, u16) {
        ((self.area.width - 1) / 2, (self.area.height - 1) / 2)
    }

    fn is_aimed(&self) -> bool {
        self.picture.aim == Some(self.cell)
    }

    fn is_tall(&self) -> bool {
        self.area.height > 1
    }

    fn is_under_pixels(&self) -> bool {
        self.is_tall() && !self.canvas.is_ascii()
    }

    /// The style that fills the whole cell in place of the water, if one does.
    fn highlight(&self) -> Option<Style> {
        let palette = self.palette;
        let Square { sign, hull, lit, .. } = self.square;
        match sign {
            Sign::Heat { share, .. } | Sign::Ways { share: Some(share), .. } => {
                Some(palette.heat_at(share))
            }
            _ if self.is_under_pixels() => self.highlight_under_pixels(),
            Sign::Hit | Sign::Struck(_) if hull.is_none() => Some(palette.wound),
            _ if self.is_aimed() && hull.is_none() => Some(palette.aim),
            Sign::Marked | Sign::Revealed if hull.is_none() => Some(palette.held),
            _ if lit && !self.square.is_wreck() => Some(palette.latest),
            _ => None,
        }
    }

    /// A picture shows most states itself, so fewer of them colour the water under it.
    fn highlight_under_pixels(&self) -> Option<Style> {
        let palette = self.palette;
        let Square { sign, hull, lit, .. } = self.square;
        let has_own_picture = (sign == Sign::Miss || self.square.is_wreck()) && !palette.is_ink();
        match (sign, hull) {
            _ if !palette.has_colour() => None,
            (Sign::Unstruck(_), Some((_, Tone::Held))) => Some(palette.held),
            (Sign::Unstruck(_), Some((_, Tone::Alarm))) => Some(palette.wound),
            _ if lit && !has_own_picture => Some(palette.latest),
            _ => None,
        }
    }

    /// The cell's square of the chessboard. What is closed sinks back, so that open water stands out.
    fn ground(&self) -> Style {
        let is_closed = self.square.closed || self.square.sign == Sign::Halo;
        let shade = (self.cell.col() + self.cell.row()) % 2;
        self.palette.ground(self.square.land, is_closed, shade)
    }

    /// Fills the cell, with grid lines if the theme has them.
    pub fn draw_water(&mut self) {
        if let Some(highlight) = self.highlight() {
            return self.canvas.fill(self.area, highlight);
        }
        self.canvas.fill(self.area, self.ground());
        if let Some(ruling) = self.palette.ruling
            && self.area.width > 1
        {
            let line = if self.canvas.is_ascii() { '|' } else { '▕' };
            self.draw_right_edge(line, ruling);
            self.tint_bottom_row(ruling.underlined());
        }
    }

    /// The shore is also a line, so that it shows without colour.
    fn draw_shore(&mut self) {
        let land_to_the_right =
            self.cell.offset(1, 0).is_some_and(|next| self.picture.at(next).land);
        if self.square.land && !land_to_the_right {
            self.draw_right_edge('│', self.palette.miss);
        }
    }

    fn draw_right_edge(&mut self, symbol: char, style: Style) {
        for row in 0..self.area.height {
            self.symbol(self.area.width - 1, row, symbol, style);
        }
    }

    fn tint_bottom_row(&mut self, style: Style) {
        for x in self.area.left()..self.area.right() {
            self.canvas.tint(x, self.area.bottom() - 1, style);
        }
    }
}

impl CellPainter<'_, '_> {
    /// Draws the cell's star and brackets, if it has any. A bracket may reach into the next cell,
    /// so call this after all the cells are painted.
    pub fn emphasise(&mut self) {
        if self.picture.best_cell == Some(self.cell) {
            self.draw_star();
        }
        // A lit cell needs brackets only where its background can't show that it is lit.
        let needs_brackets = !self.palette.has_colour() || self.square.sign.is_figure();
        if self.is_aimed() {
            self.draw_brackets(['[', ']'], self.palette.aim);
        } else if self.square.lit && needs_brackets {
            self.draw_brackets(['(', ')'], self.palette.latest);
        }
    }

    /// In a picture, brackets beside a number are clearer than pixels around it.
    pub fn draw_aim_at_figure(&mut self) {
        let (_, row) = self.middle();
        self.symbol(0, row, '[', self.palette.aim);
        self.symbol(self.area.width - 1, row, ']', self.palette.aim);
    }

    /// Marks the likeliest cell, beside its number or above or below it.
    pub fn draw_star(&mut self) {
        if self.square.sign == Sign::Blank && self.area.width > 2 {
            // Alone on the water, a small star would be lost.
            let (middle, row) = self.middle();
            for (col, symbol) in (middle - 1..).zip([' ', '*', ' ']) {
                self.symbol(col, row, symbol, self.palette.held.bold());
            }
            return;
        }
        let on_hull = self.square.hull.map(|(_, tone)| self.hull_style(tone));
        let style = on_hull.or(self.highlight()).unwrap_or(self.palette.accent).bold();
        let (col, row) = match self.area.height {
            1 => (0, 0),
            2 => (2, 1),
            _ => (3, 0),
        };
        self.symbol(col, row, '*', style);
    }

    /// Draws the brackets, or whatever stands for them where they would hide the cell's sign.
    fn draw_brackets(&mut self, [open, close]: [char; 2], style: Style) {
        let is_aimed = self.is_aimed();
        let is_blank = self.square.sign == Sign::Blank && self.square.hull.is_none();
        let shows_number =
            self.square.sign.is_figure() || matches!(self.square.sign, Sign::Volley { .. });
        match self.area.width {
            1 if is_blank && is_aimed => self.symbol(0, 0, '+', style),
            1 => self.tint_bottom_row(style.underlined()),
            2 if is_blank => self.draw_at_both_sides([open, close], style),
            2 if is_aimed => self.symbol(1, 0, '◂', style),
            2 if !shows_number => self.symbol(1, 0, close, style),
            3 if self.square.sign.is_figure() => {
                // The percentage fills the last two columns, so the bracket goes in the next cell.
                self.symbol(0, 0, open, style);
                self.symbol(3, 0, close, style);
            }
            2 | 3 if shows_number && !is_aimed => self.tint_bottom_row(Style::new().underlined()),
            _ => self.draw_at_both_sides([open, close], style),
        }
    }

    fn draw_at_both_sides(&mut self, [left, right]: [char; 2], style: Style) {
        for row in 0..self.area.height {
            self.symbol(0, row, left, style);
            self.symbol(self.area.width - 1, row, right, style);
        }
    }

    /// Draws the sign, if the cell has one.
    pub fn draw_sign(&mut self) {
        let palette = self.palette;
        let width = self.area.width;
        let ink = |own| self.sign_style(own);
        let (text, style): (String, Style) = match self.square.sign {
            Sign::Blank => return,
            Sign::Halo | Sign::Shaded if self.square.hull.is_some() => return,
            Sign::Hit => return self.draw_hit(),
            // These quarter blocks meet in the middle of a cell that has no middle column.
            Sign::Miss if self.is_under_pixels() && self.area.height == 2 => {
                ("▗▖".into(), ink(palette.miss))
            }
            Sign::Miss if self.is_under_pixels() => ("●".into(), ink(palette.miss)),
            // A dot would be taken for a halo's.
            Sign::Miss => ("o".into(), ink(palette.miss)),
            Sign::Halo if self.is_under_pixels() && self.area.height == 2 => {
                ("..".into(), ink(palette.halo))
            }
            // A full stop sits low in its row, which is the middle of a cell of two rows.
            Sign::Halo if self.area.height == 2 => (".".into(), ink(palette.halo)),
            Sign::Halo => ("·".into(), ink(palette.halo)),
            Sign::Shaded => ("░".repeat(width.min(3).into()), ink(palette.halo)),
            Sign::Revealed => ("!".into(), ink(palette.accent).bold()),
            Sign::Unstruck(role) => (role_symbol(role, false).into(), ink(palette.accent).bold()),
            Sign::Struck(role) => (role_symbol(role, true).into(), ink(palette.bad)),
            Sign::GivenMine => ("⊙".into(), ink(palette.bad)),
            Sign::Volley { number, hits } => {
                let own = if hits == 0 { palette.halo } else { palette.accent };
                (volley_text(number, hits, width), ink(own))
            }
            Sign::Marked => ("+".into(), ink(palette.accent).bold()),
            Sign::Doubted => ("?".into(), ink(palette.accent).bold()),
            Sign::ShipGuess => ("■".into(), ink(palette.good)),
            Sign::WaterGuess => ("~".into(), ink(palette.good)),
            Sign::Ways { count, .. } if width < 3 => (count.min(9).to_string(), ink(palette.miss)),
            Sign::Ways { count, .. } => {
                (format!("{:>2}", count.min(99)), ink(palette.miss).not_bold())
            }
            Sign::Heat { chance, share } => (heat_text(chance, share, width), ink(palette.page)),
        };
        self.draw_centred(&text, style);
    }

    /// A sign takes the style of a hull or a highlight under it, where its own might not be legible.
    fn sign_style(&self, own: Style) -> Style {
        match (self.square.hull, self.highlight()) {
            (Some((_, tone)), None) => self.hull_style(tone),
            (Some((_, tone)), _) if !self.is_under_pixels() || tone == Tone::Wreck => {
                self.hull_style(tone)
            }
            (_, Some(highlight)) => highlight,
            // The colour of a pixel may be under the sign, so the water is put back.
            (None, None) => self.ground().patch(own),
        }
    }

    fn draw_hit(&mut self) {
        let is_small_wreck = self.area.height == 2 && !self.palette.is_ink();
        if self.is_under_pixels() && (!self.square.is_wreck() || is_small_wreck) {
            return self.draw_large_cross();
        }
        let mut style = self.sign_style(self.palette.bad).bold();
        if self.square.is_wreck() && self.square.lit {
            // The shot that sank it shows, and the wreck stays as dark as any other.
            style = style.patch(self.palette.strong);
        }
        let symbol = match self.area.width {
            // The cross would hide the whole of a narrow wreck, which would then look merely wounded.
            1 if self.square.is_wreck() => "#",
            _ if !self.is_tall() || self.is_under_pixels() => "╳",
            _ if self.square.is_wreck() => "XX",
            _ => "xx",
        };
        self.draw_centred(symbol, style);
    }

    /// A wound as a pen draws it, on a patch of bare water so that it shows on a ship too.
    fn draw_large_cross(&mut self) {
        let rows: &[&str] = if self.area.height == 2 {
            &["╲╱", "╱╲"]
        } else {
            &["╲ ╱", " ╳ ", "╱ ╲"]
        };
        let on_water = self.highlight().unwrap_or(self.ground()).patch(self.palette.bad);
        let style = if self.square.is_wreck() { self.hull_style(Tone::Wreck) } else { on_water };
        self.draw_rows(rows, style.bold());
    }

    /// The hull of a wreck in a cell of two rows, with its corners cut where the ship ends.
    pub fn draw_small_wreck(&mut self) {
        let style = self.hull_style(Tone::Wreck);
        self.draw_rows(&["  ", "  "], style);
        for (col, right, [half, low, high]) in [(0, -1, ['▐', '▗', '▝']), (3, 1, ['▌', '▖', '▘'])]
        {
            for (row, down, corner) in [(0, -1, low), (1, 1, high)] {
                match (self.is_joined(right, 0), self.is_joined(0, down)) {
                    (true, _) => self.symbol(col, row, ' ', style),
                    (false, true) => self.symbol(col, row, half, outline(style)),
                    (false, false) => self.symbol(col, row, corner, outline(style)),
                }
            }
        }
    }

    /// Draws rows of characters from the cell's second column on.
    fn draw_rows(&mut self, rows: &[&str], style: Style) {
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (1..).zip(row.chars()) {
                self.symbol(x, y, symbol, style);
            }
        }
    }

    fn draw_effect(&mut self, effect: Effect) {
        let palette = self.palette;
        let (symbols, style) = match effect {
            Effect::Splash(frame) => (SPLASH[frame % EFFECT_FRAMES], palette.latest),
            Effect::Blast(frame @ (0 | 1)) => (BLAST[frame], palette.aim),
            Effect::Blast(frame) => (BLAST[frame % EFFECT_FRAMES], palette.wound),
        };
        self.canvas.fill(self.area, style);
        let is_narrow = self.area.width < 3;
        self.draw_centred(if is_narrow { &symbols[1..2] } else { symbols }, style);
    }

    fn draw_centred(&mut self, text: &str, style: Style) {
        let (col, row) = self.middle();
        let width = self.area.width;
        let length = text.chars().count() as u16;
        let start = if length == 1 { col } else { width.saturating_sub(length).div_ceil(2) };
        for (x, symbol) in (start..width).zip(text.chars()) {
            self.symbol(x, row, symbol, style);
        }
    }
}

/// The sides of a cell on which the same ship goes on.
#[derive(Clone, Copy)]
struct JoinedSides {
    left: bool,
    up: bool,
    down: bool,
    right: bool,
}

impl CellPainter<'_, '_> {
    fn draw_hull(&mut self, tone: Tone) {
        let style = self.hull_style(tone);
        let sides = JoinedSides {
            left: self.is_joined(-1, 0),
            up: self.is_joined(0, -1),
            down: self.is_joined(0, 1),
            right: self.is_joined(1, 0),
        };

        // A wreck or a clash has to show without colour too.
        let hatched = !self.palette.has_colour() && matches!(tone, Tone::Wreck | Tone::Alarm);
        if self.is_tall() {
            return self.draw_outline(sides, hatched, style);
        }
        for x in 0..self.area.width {
            if hatched {
                self.symbol(x, 0, '▒', style);
            } else {
                self.draw_hull_at(x, sides, style);
            }
        }

        // Any other sign is drawn where the keel would be.
        if matches!(self.square.sign, Sign::Blank | Sign::Halo | Sign::Shaded) {
            self.draw_keel(sides, style);
        }
    }

    fn hull_style(&self, tone: Tone) -> Style {
        match tone {
            Tone::Afloat if self.square.sign == Sign::Hit => self.palette.wound,
            Tone::Afloat if self.square.lit => self.palette.held,
            Tone::Afloat => self.palette.hull,
            Tone::Wreck
                if self.is_under_pixels()
                    && !self.palette.is_ink()
                    && self.picture.is_fresh_wreck(self.cell) =>
            {
                self.palette.wound
            }
            Tone::Wreck => self.palette.wreck,
            Tone::Held => self.palette.held,
            Tone::Alarm => self.palette.wound,
        }
    }

    /// Whether the cell so many columns to the right and rows down belongs to the same ship.
    fn is_joined(&self, right: isize, down: isize) -> bool {
        let other = self.cell.offset(right, down).and_then(|cell| self.picture.at(cell).hull);
        other.is_some() && other == self.square.hull
    }

    /// Draws a cell of several rows in ASCII, with a line on each side where the ship ends.
    fn draw_outline(&mut self, sides: JoinedSides, hatched: bool, style: Style) {
        let Rect { width, height, .. } = self.area;
        for row in 0..height {
            let (top, bottom) = (row == 0 && !sides.up, row + 1 == height && !sides.down);
            for col in 0..width {
                let (left, right) = (col == 0 && !sides.left, col + 1 == width && !sides.right);
                let symbol = match (left, right, top, bottom) {
                    (true, _, true, _) | (_, true, _, true) => '/',
                    (true, _, _, true) | (_, true, true, _) => '\\',
                    _ if left || right => '|',
                    _ if hatched => '▒',
                    _ if top => '-',
                    _ if bottom => '_',
                    _ => ' ',
                };
                self.symbol(col, row, symbol, style);
            }
        }
    }

    /// Draws one character of the hull. Only a cell of three columns has room to cut half a
    /// character off the ends of the ship.
    fn draw_hull_at(&mut self, x: u16, sides: JoinedSides, style: Style) {
        match (self.area.width, x) {
            (3, 0) if !sides.left => self.symbol(x, 0, '▐', outline(style)),
            (3, 2) if !sides.right => self.symbol(x, 0, '▌', outline(style)),
            _ => self.symbol(x, 0, ' ', style),
        }
    }

    /// The keel shows which way a ship runs, and tells it from the ships that it touches.
    fn draw_keel(&mut self, sides: JoinedSides, style: Style) {
        let JoinedSides { left, up, down, right } = sides;
        let (col, row) = self.middle();
        let index = usize::from(left)
            + 2 * usize::from(up)
            + 4 * usize::from(down)
            + 8 * usize::from(right);
        self.symbol(col, row, KEELS[index], style);
        for x in 0..self.area.width {
            if (left && x < col) || (right && x > col) {
                self.symbol(x, row, '━', style);
            }
        }
    }
}

/// The volley's number with its hits as a superscript, or only the hits in a narrow cell.
fn volley_text(number: usize, hits: usize, width: u16) -> String {
    let superscript = ["", "¹", "²", "³"].get(hits).unwrap_or(&"⁺");
    match (width, hits) {
        (1 | 2, 0) => "•".into(),
        (1 | 2, _) => hits.min(9).to_string(),
        _ => format!("{:>2}{superscript:1}", number % 100),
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
