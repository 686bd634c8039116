//! Drawing a finished game: every fleet, the banner, the score and each player's figures.

use std::time::Instant;

use ratatui_core::layout::{Alignment, Rect, Size};

use super::Ending;
use super::banner::{Banner, Verdict};
use crate::picture::FieldPicture;
use crate::rules::{Fleet, Game, Seat};
use crate::session::{Session, Standings};
use crate::tui::canvas::{Canvas, StyledLine, centred, take_rows};
use crate::tui::widgets::fields::{Below, Beside, Fields, Panel};
use crate::tui::widgets::lettering::Lettering;
use crate::tui::widgets::move_list::{ListPosition, MoveList};

/// The rows that are wanted under the fields, each with the least height that can spare them.
const ROWS_BELOW: [(u16, u16); 3] = [(44, 12), (32, 10), (0, 8)];
/// The widest that a line of words may be.
const TEXT_WIDTH: u16 = 74;
/// What stands between two things on one line.
const GAP: &str = "   ";

/// How the battle was laid out. The ending follows it, so that the fields stay where they were.
pub struct BattleLayout {
    /// Whether the first field was the viewer's own, with its fleet.
    pub first_is_own: bool,
    pub below: Below,
    /// How many lines the move list is scrolled back from the latest.
    pub scrolled_back: usize,
}

/// A finished game, and all that is told of it.
pub struct FinishedGame<'a> {
    pub session: &'a Session,
    pub game: &'a Game,
    pub names: &'a [String],
    /// Whose field comes first, as it did in the battle.
    pub viewer: Option<Seat>,
    pub layout: BattleLayout,
    /// What the opened sheets have shown, a sentence each.
    pub findings: Vec<String>,
    pub standings: Option<&'a Standings>,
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
        let seats: Vec<_> =
            self.session.rules().seats_from(self.viewer.unwrap_or_default()).collect();
        let focused = ending.focused_seat(self.session);
        let fields = Fields {
            panels: seats.iter().map(|&seat| self.panel(canvas, seat)).collect(),
            focus: seats.iter().position(|&seat| seat == focused).unwrap_or(0),
            beside: Beside::MoveList { first_is_own: self.layout.first_is_own },
            below: self.layout.below,
        };
        if fields.is_square(canvas, area) {
            self.draw_two_by_two(canvas, area, fields, &banner);
        } else {
            self.draw_in_a_row(canvas, area, fields, &banner);
        }
    }

    /// Leaves the fields where the battle had them, and gives the banner the move list's place.
    fn draw_two_by_two(&self, canvas: &mut Canvas, area: Rect, fields: Fields, banner: &Banner) {
        let Some(room) = fields.draw(canvas, area) else { return };
        let Some(list) = room.beside else { return self.draw_words(canvas, room.below, banner) };
        let result = self.result(canvas, banner, room.below.width);
        if result.len() > room.below.height.into() {
            return self.draw_words(canvas, list, banner);
        }
        self.draw_lines(canvas, room.below, None, &result);
        let mut lines = self.findings(canvas, list.width);
        lines.extend(self.standings(canvas, list.width));
        lines.extend(self.figures(canvas, list.width));
        self.draw_lines(canvas, list, Some(banner), &lines);
    }

    /// Draws the fields without their lists of ships, to leave the banner room under them.
    /// They move only where it would have no room otherwise.
    fn draw_in_a_row(&self, canvas: &mut Canvas, area: Rect, mut fields: Fields, banner: &Banner) {
        let width = area.width.saturating_sub(2).min(TEXT_WIDTH);
        let text_rows = self.result(canvas, banner, width).len()
            + self.findings(canvas, width).len()
            + self.standings(canvas, width).len()
            + self.figures(canvas, width).len();
        let may_go = if self.standings.is_some() { self.figures(canvas, width).len() } else { 0 };
        let least_rows = (text_rows - may_go) as u16 + Lettering::least_height(canvas);
        if let Some(room) = fields.draw_without_ships(canvas, area, least_rows) {
            if let Some(list) = room.beside {
                self.move_list().draw(canvas, list);
            }
            let below = centred(room.below, room.below.width.saturating_sub(4), room.below.height);
            return self.draw_words(canvas, below, banner);
        }
        let tallest = ROWS_BELOW.iter().find(|&&(least, _)| area.height >= least);
        let wanted = tallest.map_or(0, |&(_, rows)| rows);
        let fields = Fields {
            panels: fields.panels.into_iter().map(|panel| Panel { chart: None, ..panel }).collect(),
            focus: fields.focus,
            beside: Beside::Columns(0),
            below: Below::Between(2, wanted.max(text_rows as u16)),
        };
        if let Some(room) = fields.draw(canvas, area) {
            self.draw_words(canvas, room.below, banner);
        }
    }

    /// Draws as much of the banner, the result, the findings and the figures as `area` holds.
    fn draw_words(&self, canvas: &mut Canvas, area: Rect, banner: &Banner) {
        let width = area.width.min(TEXT_WIDTH);
        let result = self.result(canvas, banner, width);
        let figures = self.figures(canvas, width);
        // Where rows are short, the title bar tells the result, and the findings matter most.
        let mut lines = self.findings(canvas, width);
        let standings = self.standings(canvas, width);
        if lines.len() + standings.len() <= area.height.into() {
            lines.extend(standings);
        }
        if lines.len() + result.len() <= area.height.into() {
            lines.splice(0..0, result);
        }
        // The large letters come before the shots and hits, wherever a rank is told in their place.
        let spare = area.height.saturating_sub(lines.len() as u16);
        let has_letters = |spare| banner.height(canvas, room_for_letters(canvas, area, spare)) > 0;
        let left = spare.checked_sub(figures.len() as u16);
        if left.is_some_and(|left| {
            self.standings.is_none() || has_letters(left) || !has_letters(spare)
        }) {
            lines.extend(figures);
        }
        self.draw_lines(canvas, area, Some(banner), &lines);
    }

    /// Draws the lines, and over them the banner's large letters if there is room.
    fn draw_lines(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        banner: Option<&Banner>,
        lines: &[StyledLine],
    ) {
        let banner = banner.filter(|_| self.is_decided);
        let spare = area.height.saturating_sub(lines.len() as u16);
        let room = room_for_letters(canvas, area, spare);
        let letter_rows = banner.map_or(0, |banner| banner.height(canvas, room));
        let gap = u16::from(letter_rows > 0 && spare > letter_rows);
        take_rows(&mut area, (spare - letter_rows - gap).div_ceil(2));
        if let Some(banner) = banner {
            banner.draw_still(canvas, take_rows(&mut area, letter_rows));
        }
        take_rows(&mut area, gap);
        for line in lines {
            canvas.parts(take_rows(&mut area, 1), line, Alignment::Center);
        }
    }

    fn move_list(&self) -> MoveList<'_> {
        MoveList {
            rules: self.game.rules(),
            moves: self.game.table().log(),
            names: self.names,
            position: ListPosition::Back(self.layout.scrolled_back),
            marks: None,
        }
    }

    fn banner(&self, canvas: &Canvas) -> Banner {
        let palette = canvas.palette;
        if let Some(tournament) = self.session.tournament()
            && let Some(banner) = Banner::of_champions(canvas, &tournament)
        {
            return banner;
        }
        let verdict = Verdict::of(self.session);
        Banner {
            headlines: verdict.headlines(self.session, canvas.locale),
            sentence: verdict.sentence(self.session, self.names, canvas.locale),
            style: verdict.seat().map_or(palette.strong, |seat| palette.player(seat)),
            badge: verdict.seat().map_or(palette.selected, |seat| palette.badge(seat)),
            is_festive: verdict.is_celebrated(),
        }
    }

    fn panel(&self, canvas: &Canvas, seat: Seat) -> Panel<'_> {
        let table = self.game.table();
        let fleet = self.game.fleet(seat).map(Fleet::draft);
        let mut picture = FieldPicture::of(&table.charts()[seat], fleet);
        if let Some(last) = table.log().last().filter(|said| said.event.target() == Some(seat)) {
            picture.light(last.event.cells());
        }
        let title = t!(canvas.locale, "fleet-of", name = self.names[seat]);
        Panel { seat, title, picture, chart: Some(&table.charts()[seat]), active: false }
    }

    /// Who has won, and the score, once that is certain.
    fn result(&self, canvas: &Canvas, banner: &Banner, width: u16) -> Vec<StyledLine> {
        if !self.is_decided {
            return Vec::new();
        }
        let sentence = canvas.wrap(&banner.sentence, width.saturating_sub(2));
        let mut parts: StyledLine =
            sentence.iter().map(|line| (format!(" {line} "), banner.badge)).collect();
        let score = canvas.wrap(&canvas.locale.score(self.session, self.names), width);
        parts.extend(score.into_iter().map(|line| (line, canvas.palette.strong)));
        in_lines(canvas, parts, width)
    }

    fn findings(&self, canvas: &Canvas, width: u16) -> Vec<StyledLine> {
        if self.findings.is_empty() {
            return Vec::new();
        }
        let lines = canvas.wrap(&self.findings.join(" "), width);
        lines.into_iter().map(|line| vec![(line, canvas.palette.strong)]).collect()
    }

    /// Each person's figure and rank, or why the game has none.
    fn standings(&self, canvas: &Canvas, width: u16) -> Vec<StyledLine> {
        let people = self.standings.map(|standings| standings.of_each(self.session.humans()));
        let standings = canvas.locale.standings(&people.unwrap_or_default(), self.names);
        let lines = standings.iter().flat_map(|words| canvas.wrap(words, width));
        in_lines(canvas, lines.map(|line| (line, canvas.palette.strong)).collect(), width)
    }

    fn figures(&self, canvas: &Canvas, width: u16) -> Vec<StyledLine> {
        let figures = |seat| {
            let words = canvas.locale.shots_and_hits(self.game.table(), seat, &self.names[seat]);
            let style = canvas.palette.player(seat).not_bold();
            canvas.wrap(&words, width).into_iter().map(move |line| (line, style))
        };
        in_lines(canvas, self.session.seats().flat_map(figures).collect(), width)
    }
}

/// A blank row is left under the large letters, unless they would not fit then.
fn room_for_letters(canvas: &Canvas, area: Rect, spare_rows: u16) -> Size {
    let rows = spare_rows.saturating_sub(1).max(spare_rows.min(Lettering::least_height(canvas)));
    Size::new(area.width, rows)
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
