//! A game as a GIF, drawn with the screen's own sprites and large letters.

mod reel;

use std::io;

use ratatui_core::style::{Color, Style};

use self::reel::Reel;
use super::palette::{Palette, Pixel};
use super::widgets::lettering::in_pixels;
use super::widgets::pixels::{SpriteSet, field_in_pixels};
use crate::picture::FieldPicture;
use crate::record::Record;
use crate::rules::{Event, Fleet, Game, Seat, Table};
use crate::store::settings::{Colours, Theme};
use crate::text::Locale;

/// The sprites are enlarged as far as a row of fields stays within so many pixels.
const WIDEST_FIELDS: usize = 800;
const LEAST_SCALE: usize = 2;
const MOST_SCALE: usize = 8;
// These are in pixels: the room left of a field and above it, and the band for the latest move.
const LEFT_MARGIN: usize = 40;
const TOP_MARGIN: usize = 64;
const BAND: usize = 56;
const NAME_SCALE: usize = 3;
const LETTER_HEIGHT: usize = 6;

/// The frames of a shot's animation that are shown.
const EFFECT_FRAMES: [usize; 2] = [1, 3];
/// A longer game has no time for them.
const MOST_ANIMATED_MOVES: usize = 500;
// These are in hundredths of a second.
const TIME_OF_CAPTION: u16 = 3;
const TIME_OF_EFFECT: u16 = 7;
const TIME_OF_MISS: u16 = 14;
const TIME_OF_HIT: u16 = 32;
const TIME_OF_START: u16 = 100;
const TIME_OF_END: u16 = 400;

/// The GIF of a game. It shows the fleets only if the game has a result.
pub fn film(record: &Record, game: &Game, locale: Locale) -> io::Result<Vec<u8>> {
    let conclusion = record.conclusion(Some(game));
    let fleet = |seat| game.fleet(seat).filter(|_| conclusion.is_decided());
    let mut film = Film::new(record, record.seats().map(fleet).collect(), locale);
    let is_animated = game.table().log().len() <= MOST_ANIMATED_MOVES;
    game.table().for_each_move(|table, _| film.show(table, is_animated));
    film.show(game.table(), is_animated);

    let winner = conclusion.winners().first();
    let style = winner.map_or(film.palette.selected, |&seat| film.palette.badge(seat));
    film.caption(&locale.conclusion(&conclusion, &film.names), style, 5);
    film.reel.hold(TIME_OF_END);
    film.reel.finish()
}

struct Film<'a> {
    reel: Reel,
    palette: Palette,
    locale: Locale,
    names: Vec<String>,
    /// By seat, those that may be shown.
    fleets: Vec<Option<&'a Fleet>>,
    /// How many fields stand in a row.
    columns: usize,
    /// The pixels across one of a sprite's.
    scale: usize,
    /// The width and the height of a field.
    field: [usize; 2],
    band_top: usize,
}

impl<'a> Film<'a> {
    fn new(record: &Record, fleets: Vec<Option<&'a Fleet>>, locale: Locale) -> Self {
        let (rules, side) = (record.rules(), SpriteSet::largest().side);
        let columns = if rules.seats() == 3 { 3 } else { 2 };
        let longest = rules.width().max(rules.height());
        let scale = (WIDEST_FIELDS / (columns * longest * side)).clamp(LEAST_SCALE, MOST_SCALE);
        let field = [rules.width(), rules.height()].map(|cells| cells * side * scale);
        let band_top = rules.seats().div_ceil(columns) * (TOP_MARGIN + field[1]) + LEFT_MARGIN / 2;
        // Messengers turn a GIF into a video, which needs even sides.
        let size = [columns * (LEFT_MARGIN + field[0]) + LEFT_MARGIN / 2, band_top + BAND];
        let mut reel = Reel::new(size[0], size[1]);
        let palette = Palette::new(Theme::Sea, Colours::True);
        reel.fill([0, 0], size, colour(palette.page.bg));
        let names = record.names();
        let locale = locale.for_width(rules.width());
        Self { reel, palette, locale, names, fleets, columns, scale, field, band_top }
    }

    /// The top left corner of a seat's field.
    fn corner(&self, seat: Seat) -> [usize; 2] {
        let (column, row) = (seat.0 % self.columns, seat.0 / self.columns);
        [
            LEFT_MARGIN + column * (LEFT_MARGIN + self.field[0]),
            TOP_MARGIN + row * (TOP_MARGIN + self.field[1]),
        ]
    }

    /// Shows a table as its latest move has left it.
    fn show(&mut self, table: &Table, is_animated: bool) {
        let Some(said) = table.log().last() else { return self.show_start(table) };
        let words = format!("{}: {}", self.names[said.by], self.locale.event(&said.event));
        self.caption(&words, self.palette.sea[0].patch(self.palette.player(said.by)), NAME_SCALE);
        // A frame is one rectangle, so two small ones are far less work than one round both changes.
        self.reel.hold(TIME_OF_CAPTION);
        // A penalty shows on the field of whoever pays it.
        let seat = said.event.target().unwrap_or(said.by);
        for frame in EFFECT_FRAMES.into_iter().filter(|_| is_animated) {
            self.draw_field(table, seat, Some((&said.event, frame)));
            self.reel.hold(TIME_OF_EFFECT);
        }
        self.draw_field(table, seat, None);
        // A volley takes as long to read as its shots would one by one.
        let (shots, hits) = (said.event.cells().len().max(1) as u16, said.event.hits() as u16);
        self.reel.hold(hits * TIME_OF_HIT + shots.saturating_sub(hits) * TIME_OF_MISS);
    }

    fn show_start(&mut self, table: &Table) {
        let rules = table.rules();
        let cell = self.field[0] / rules.width();
        let label_scale = if cell >= 24 { 2 } else { 1 };
        let (dim, label_height) = (self.palette.dim, LETTER_HEIGHT * label_scale);
        for seat in rules.each_seat() {
            let ([x, y], name) = (self.corner(seat), self.names[seat].clone());
            self.write(&name, [x, y - 34], self.field[0], NAME_SCALE, self.palette.player(seat));
            for col in 0..rules.width() {
                let letter = self.locale.labels.letter(col).to_string();
                let place = [x + col * cell, y - 4 - label_height / 2];
                self.write(&letter, place, cell, label_scale, dim);
            }
            for row in 0..rules.height() {
                let place = [x - LEFT_MARGIN + 8, y + row * cell + cell / 2];
                self.write(&(row + 1).to_string(), place, LEFT_MARGIN - 8, label_scale, dim);
            }
            self.draw_field(table, seat, None);
        }
        let style = self.palette.sea[0].patch(self.palette.accent);
        self.caption(&t!(self.locale, "game-name"), style, 5);
        self.reel.hold(TIME_OF_START);
    }

    fn draw_field(&mut self, table: &Table, seat: Seat, landing: Option<(&Event, usize)>) {
        let mut picture =
            FieldPicture::of(&table.charts()[seat], self.fleets[seat].map(Fleet::draft));
        if let Some((event, frame)) = landing {
            picture.animate(event, frame);
        }
        let bitmap = field_in_pixels(&picture, &self.palette, seat);
        let ([left, top], scale) = (self.corner(seat), self.scale);
        for y in 0..self.field[1] / scale {
            let row: Vec<_> = (0..self.field[0] / scale).map(|x| bitmap.get(x, y)).collect();
            let mut x = left;
            for run in row.chunk_by(|one, next| one == next) {
                if let Pixel::Of(colour) = run[0] {
                    self.reel.fill([x, top + y * scale], [run.len() * scale, scale], colour);
                }
                x += run.len() * scale;
            }
        }
    }

    fn caption(&mut self, text: &str, style: Style, scale: usize) {
        let (top, width) = (self.band_top, self.reel.width);
        self.reel.fill([0, top], [width, BAND], colour(style.bg));
        self.write(text, [8, top + BAND / 2], width - 16, scale, style);
    }

    /// Writes a text in the middle of so many pixels from `left`, with the middle of its letters at
    /// `middle`. It is made smaller if it must be, and then cut.
    fn write(
        &mut self,
        text: &str,
        [left, middle]: [usize; 2],
        room: usize,
        most_scale: usize,
        style: Style,
    ) {
        let rows = in_pixels(text);
        let length = rows.first().map_or(1, String::len);
        let scale = (room / length).clamp(1, most_scale);
        let left = left + room.saturating_sub(length * scale) / 2;
        let top = middle + LETTER_HEIGHT * scale / 2 - rows.len() * scale;
        for (y, row) in rows.iter().enumerate() {
            for (x, _) in row.match_indices('#').filter(|(x, _)| x * scale < room) {
                self.reel.fill([left + x * scale, top + y * scale], [scale; 2], colour(style.fg));
            }
        }
    }
}

/// The sea theme gives a colour to every style that is used here.
fn colour(of_style: Option<Color>) -> Color {
    of_style.unwrap_or(Color::Black)
}
