//! Drawing a finished game: every fleet, the banner, the score and each player's figures.

use std::time::Instant;

use ratatui::layout::{Alignment, Rect, Size};
use seabattle::rules::{Fleet, PartialGame, Seat};

use super::Ending;
use super::banner::Banner;
use super::verdict::Verdict;
use crate::session::Session;
use crate::tui::canvas::{Canvas, StyledLine, take_rows};
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::picture::{FieldPicture, SHOT_FRAMES};

/// The rows that are wanted under the fields, each with the least height that can spare them.
const ROWS_BELOW: [(u16, u16); 3] = [(44, 12), (32, 10), (0, 8)];
/// The widest that a line of words may be.
const TEXT_WIDTH: u16 = 74;
/// What stands between two things on one line.
const GAP: &str = "   ";

/// A finished game, and all that is told of it.
pub struct FinishedGame<'a> {
    pub session: &'a Session,
    pub game: &'a PartialGame,
    pub names: &'a [String],
    /// Whose field comes first, as it did in the battle.
    pub viewer: Option<Seat>,
    /// What the opened sheets have shown, a sentence each.
    pub findings: Vec<String>,
    /// False while a sheet that could change the result is on its way.
    pub is_decided: bool,
}

impl FinishedGame<'_> {
    /// Draws the game as it is at this moment of its ending.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, ending: Ending, now: Instant) {
        let banner = self.banner(canvas);
        if let Some(frame) = ending.fireworks.frame(now) {
            return banner.draw_fireworks(canvas, area, frame);
        }
        let shot_frame = ending.last_shot.frame(now);
        let mut seats: Vec<_> = self.session.seats().collect();
        seats.rotate_left(self.viewer.unwrap_or(0));
        let focused = ending.focused_seat(self.session);

        let width = area.width.saturating_sub(2).min(TEXT_WIDTH);
        let result = if self.is_decided { self.result(canvas, &banner, width) } else { Vec::new() };
        let findings = self.findings(canvas, width);
        let figures = self.figures(canvas, width);
        let text_rows = (result.len() + findings.len() + figures.len()) as u16;
        let wanted =
            ROWS_BELOW.iter().find(|&&(least, _)| area.height >= least).map_or(0, |it| it.1);
        let fields = Fields {
            panels: seats.iter().map(|&seat| self.panel(canvas, seat, shot_frame)).collect(),
            focus: seats.iter().position(|&seat| seat == focused).unwrap_or(0),
            below: 2..=wanted.max(text_rows),
            beside: 0,
        };
        let Some(below) = fields.draw(canvas, area).map(|rest| rest.below) else { return };
        // The result is not told before the last shot has landed.
        if shot_frame.is_some() {
            return;
        }

        // Where rows are short, the title bar tells the result, and the findings matter most.
        let mut lines = findings;
        if lines.len() + result.len() <= below.height.into() {
            lines.splice(0..0, result);
        }
        if lines.len() + figures.len() <= below.height.into() {
            lines.extend(figures);
        }
        self.draw_below(canvas, below, &banner, &lines);
    }

    /// Draws the lines, and over them the large letters if there is room.
    fn draw_below(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        banner: &Banner,
        lines: &[StyledLine],
    ) {
        let spare = area.height.saturating_sub(lines.len() as u16);
        let room = Size::new(area.width, spare.saturating_sub(1).max(spare.min(3)));
        let letter_rows = if self.is_decided { banner.height(canvas, room) } else { 0 };
        let gap = u16::from(letter_rows > 0 && spare > letter_rows);
        take_rows(&mut area, (spare - letter_rows - gap).div_ceil(2));
        banner.draw_still(canvas, take_rows(&mut area, letter_rows));
        take_rows(&mut area, gap);
        for line in lines {
            canvas.parts(take_rows(&mut area, 1), line, Alignment::Center);
        }
    }

    fn banner(&self, canvas: &Canvas) -> Banner {
        let palette = canvas.palette;
        let verdict = Verdict::of(self.session);
        Banner {
            headlines: verdict.headlines(self.session, canvas.locale),
            sentence: verdict.sentence(self.game.table(), self.names, canvas.locale),
            style: verdict.seat().map_or(palette.strong, |seat| palette.player(seat)),
            badge: verdict.seat().map_or(palette.selected, |seat| palette.badge(seat)),
            is_festive: verdict.is_celebrated(),
        }
    }

    fn panel(&self, canvas: &Canvas, seat: Seat, shot_frame: Option<usize>) -> Panel<'_> {
        let table = self.game.table();
        let fleet = self.game.fleet(seat).map(Fleet::draft);
        let mut picture = FieldPicture::of(&table.charts()[seat], fleet);
        if let Some(last) = table.log().last().filter(|said| said.event.target() == Some(seat)) {
            picture.light(last.event.cells());
            if let Some(frame) = shot_frame.filter(|&frame| frame < SHOT_FRAMES as usize) {
                picture.animate(&last.event, frame);
            }
        }
        let title = t!(canvas.locale, "fleet-of", name = self.names[seat]);
        Panel { seat, title, picture, chart: None, active: false }
    }

    /// Who has won, and the score.
    fn result(&self, canvas: &Canvas, banner: &Banner, width: u16) -> Vec<StyledLine> {
        let sentence = canvas.wrap(&banner.sentence, width.saturating_sub(2));
        let mut parts: StyledLine =
            sentence.iter().map(|line| (format!(" {line} "), banner.badge)).collect();
        let score = canvas.locale.score(self.session.rules(), &self.session.score());
        parts.push((score, canvas.palette.strong));
        in_lines(canvas, parts, width)
    }

    fn findings(&self, canvas: &Canvas, width: u16) -> Vec<StyledLine> {
        if self.findings.is_empty() {
            return Vec::new();
        }
        let lines = canvas.wrap(&self.findings.join(" "), width);
        lines.into_iter().map(|line| vec![(line, canvas.palette.strong)]).collect()
    }

    fn figures(&self, canvas: &Canvas, width: u16) -> Vec<StyledLine> {
        let figures = |seat| {
            let words = canvas.locale.shots_and_hits(self.game.table(), seat, &self.names[seat]);
            (words, canvas.palette.player(seat).not_bold())
        };
        in_lines(canvas, self.session.seats().map(figures).collect(), width)
    }
}

/// Sets parts side by side, and starts a new line where the next would pass `width`.
fn in_lines(canvas: &Canvas, parts: StyledLine, width: u16) -> Vec<StyledLine> {
    let mut lines: Vec<StyledLine> = Vec::new();
    for part in parts {
        let added = canvas.width(GAP) + canvas.width(&part.0);
        match lines.last_mut() {
            Some(line) if canvas.parts_width(line) + added <= width => {
                line.extend([(GAP.into(), canvas.palette.page), part]);
            }
            _ => lines.push(vec![part]),
        }
    }
    lines
}
