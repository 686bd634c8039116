//! Every move of a game, a line for each shot, in a card that scrolls.

use std::ops::Range;

use ratatui_core::layout::{Alignment, Margin, Rect};
use ratatui_core::style::Style;

use super::log::turn_heading;
use super::page::card;
use crate::rules::{Announcement, Cell, Event, Outcome, Rules, Seat, Shot};
use crate::text::Locale;
use crate::tui::canvas::{Canvas, MouseTarget, StyledLine, shortened, take_columns, take_rows};
use crate::tui::palette::Palette;

/// The columns that the words of a shot take at most, and those of a mine or a penalty.
const SHOT_WIDTH: u16 = 12;
const PENALTY_WIDTH: u16 = 15;
/// The columns of a move's number, and of a mark, each with its gap.
const NUMBER_WIDTH: u16 = 4;
const MARK_WIDTH: u16 = 3;
/// How far the shots stand in from a heading above them.
const INDENT: u16 = 2;

/// How many of a volley's cells go on one line.
const CELLS_IN_A_LINE: usize = 3;

/// Which part of the list is in sight.
#[derive(Clone, Copy)]
pub enum ListPosition {
    /// So many lines back from the latest. The wheel over the list asks to scroll it.
    Back(usize),
    /// Around the move with this index, or at the start. A click on a line chooses its move.
    At(Option<usize>),
    /// Around the shot at this cell of a seat's field, or at the end if there was none.
    AtShot(Seat, Cell),
}

/// Gives the sign of at most two characters that stands beside the move with an index.
pub type Marks<'a> = &'a dyn Fn(usize) -> Option<(String, Style)>;

/// The list of a game's moves.
pub struct MoveList<'a> {
    pub rules: &'a Rules,
    pub moves: &'a [Announcement],
    pub names: &'a [String],
    pub position: ListPosition,
    pub marks: Option<Marks<'a>>,
}

/// The widths of the list's columns. One that there is no room for has none.
#[derive(Clone, Copy)]
struct Columns {
    number: u16,
    /// None where each turn's heading has a line of its own.
    heading: Option<u16>,
    words: u16,
}

impl MoveList<'_> {
    /// Draws the card, and notes how far it can be scrolled.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let locale = canvas.locale;
        let mut inside = card(canvas, area, &t!(locale, "list-title"), canvas.palette.strong);
        let columns = self.columns(canvas, inside.width);
        let lines = lines_of(self.moves, columns.heading.is_none());
        let in_sight = self.in_sight(&lines, inside.height.into());
        if let ListPosition::Back(_) | ListPosition::AtShot(..) = self.position {
            canvas.drawn.scroll_limit = lines.len() - in_sight.len();
            canvas.mouse_target(area, MouseTarget::Scrollable);
        }
        if lines.is_empty() && inside.height > 0 {
            canvas.left(inside, &t!(locale, "list-empty"), canvas.palette.dim);
        }
        draw_scroll_bar(canvas, area, &in_sight, lines.len());
        let mut lines = lines[in_sight].to_vec();
        // The top line says whose turn it is in, though that began further up.
        if let [top, next, ..] = &mut lines[..] {
            top.opens_turn = true;
            if columns.heading.is_none() && !next.opens_turn {
                (top.part, top.opens_move) = (Part::Heading, false);
            }
        }
        for line in lines {
            self.draw_line(canvas, take_rows(&mut inside, 1), line, columns);
        }
    }

    /// The columns depend on the names and the rules, so they stay as the moves come.
    fn columns(&self, canvas: &Canvas, width: u16) -> Columns {
        let words = if self.rules.extras() > 0 { PENALTY_WIDTH } else { SHOT_WIDTH };
        let mark = if self.marks.is_some() { MARK_WIDTH } else { 0 };
        let spare = width.saturating_sub(words + mark);
        let name = self.names.iter().map(|name| canvas.width(name)).max().unwrap_or(0);
        let heading = if self.names.len() > 2 { 2 * name + canvas.width(" → ") } else { name };
        let heading = (heading < spare).then(|| spare.min(heading + 2));
        let has_numbers = heading.unwrap_or(INDENT) + NUMBER_WIDTH <= spare;
        Columns { number: if has_numbers { NUMBER_WIDTH } else { 0 }, heading, words }
    }

    fn in_sight(&self, lines: &[Line], height: usize) -> Range<usize> {
        let last_start = lines.len().saturating_sub(height);
        let start = match self.position {
            ListPosition::Back(back) => last_start.saturating_sub(back),
            ListPosition::At(None) => 0,
            ListPosition::At(Some(index)) => {
                let line = lines.partition_point(|line| line.index < index);
                line.saturating_sub(height / 2).min(last_start)
            }
            ListPosition::AtShot(..) => {
                let line = lines.iter().position(|&line| self.is_chosen(line));
                line.map_or(last_start, |line| line.saturating_sub(height / 2).min(last_start))
            }
        };
        start..lines.len().min(start + height)
    }

    fn draw_line(&self, canvas: &mut Canvas, whole: Rect, line: Line, columns: Columns) {
        let palette = canvas.palette;
        let announcement = &self.moves[line.index];
        let mut row = whole;
        let number = take_columns(&mut row, columns.number);
        if line.opens_move && columns.number > 0 {
            let text = format!("{} ", line.index + 1);
            canvas.parts(number, &[(text, palette.dim)], Alignment::Right);
        }
        if let ListPosition::At(_) = self.position {
            canvas.mouse_target(whole, MouseTarget::Item(line.index));
        } else if let Some((seat, at)) = line.shot(self.moves) {
            canvas.mouse_target(whole, MouseTarget::ListedShot(seat, at));
        }
        if line.part == Part::Heading {
            let heading = turn_heading(canvas, announcement, self.names);
            canvas.parts(row, &fitted(canvas, heading, row.width), Alignment::Left);
            return;
        }
        let heading = take_columns(&mut row, columns.heading.unwrap_or(INDENT));
        if line.opens_turn && columns.heading.is_some() {
            canvas.parts(heading, &turn_heading(canvas, announcement, self.names), Alignment::Left);
        }
        let is_latest = line.index + 1 == self.moves.len();
        let plain = match self.position {
            ListPosition::Back(_) if is_latest => palette.page,
            _ => palette.dim,
        };
        let wording =
            Wording { locale: canvas.locale.for_width(self.rules.width()), palette, plain };
        let words = wording.of(&announcement.event, line.part);
        canvas.parts(take_columns(&mut row, columns.words), &words, Alignment::Left);
        if let Some(mark) = self.marks.filter(|_| line.opens_move).and_then(|of| of(line.index)) {
            take_columns(&mut row, 1);
            canvas.parts(row, &[mark], Alignment::Left);
        }
        if self.is_chosen(line) {
            let is_alone = matches!(self.position, ListPosition::AtShot(..));
            highlight(canvas, whole, line.opens_move || is_alone);
        }
    }

    fn is_chosen(&self, line: Line) -> bool {
        match self.position {
            ListPosition::Back(_) => false,
            ListPosition::At(index) => index == Some(line.index),
            ListPosition::AtShot(seat, at) => line.shot(self.moves) == Some((seat, at)),
        }
    }
}

/// A heading whose names are cut evenly, if it is wider than `width`.
fn fitted(canvas: &Canvas, mut heading: StyledLine, width: u16) -> StyledLine {
    if canvas.parts_width(&heading) > width {
        let each = if heading.len() > 1 { width.saturating_sub(3) / 2 } else { width };
        for (text, _) in &mut heading {
            *text = shortened(text, each.into());
        }
    }
    heading
}

/// Marks a row of the current move, out to the card's edges.
fn highlight(canvas: &mut Canvas, row: Rect, has_pointer: bool) {
    let style = canvas.palette.selected;
    for x in row.x - 1..=row.right() {
        canvas.tint(x, row.y, style);
    }
    if has_pointer {
        canvas.symbol(row.x - 1, row.y, '▸', style);
    }
}

/// Thickens the part of the card's right edge that stands for the lines in sight.
fn draw_scroll_bar(canvas: &mut Canvas, card: Rect, in_sight: &Range<usize>, count: usize) {
    let hidden = count - in_sight.len();
    let track = card.inner(Margin::new(0, 1));
    if hidden == 0 || track.is_empty() {
        return;
    }
    let height = usize::from(track.height);
    let length = (height * in_sight.len() / count).max(1);
    let top = (height - length) * in_sight.start / hidden;
    for row in top..top + length {
        canvas.symbol(track.right() - 1, track.y + row as u16, '┃', canvas.palette.strong);
    }
}

/// What one line tells of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// Who moves, where the list is too narrow to have that beside the shots.
    Heading,
    /// The shot with this index in the move.
    Shot(usize),
    /// Some cells of a volley, from the one with this index.
    VolleyCells(usize),
    VolleyHits,
    /// A ship of this size that a volley sank.
    VolleyKill(usize),
    /// A move that is told in one phrase, such as a penalty.
    Whole,
}

/// One line of the list.
#[derive(Clone, Copy)]
struct Line {
    /// The index of its move.
    index: usize,
    part: Part,
    /// Whether it is the first line of its move, not counting a heading.
    opens_move: bool,
    /// Whether it is the first line of a run of moves by one player at one field.
    opens_turn: bool,
}

impl Line {
    /// The field and the cell of the one shot that it tells of, among these moves.
    fn shot(self, moves: &[Announcement]) -> Option<(Seat, Cell)> {
        match (self.part, &moves[self.index].event) {
            (Part::Shot(index), event) => Some((event.target()?, event.shots()[index].at)),
            (Part::Whole, &Event::Wasted(target, at)) => Some((target, at)),
            _ => None,
        }
    }
}

/// The lines of all the moves, with or without a line of its own for the heading of each turn.
fn lines_of(moves: &[Announcement], with_headings: bool) -> Vec<Line> {
    let mut lines = Vec::with_capacity(2 * moves.len());
    let mut index = 0;
    for turn in crate::text::turns(moves) {
        let turn_start = lines.len();
        if with_headings {
            lines.push(Line { index, part: Part::Heading, opens_move: false, opens_turn: true });
        }
        for announcement in turn {
            for (number, part) in parts_of(&announcement.event).into_iter().enumerate() {
                let opens_turn = lines.len() == turn_start;
                lines.push(Line { index, part, opens_move: number == 0, opens_turn });
            }
            index += 1;
        }
    }
    lines
}

fn parts_of(event: &Event) -> Vec<Part> {
    match event {
        Event::Shot(..) | Event::Salvo(..) => (0..event.shots().len()).map(Part::Shot).collect(),
        Event::Volley(_, tally) => {
            let cells = (0..tally.cells.len()).step_by(CELLS_IN_A_LINE).map(Part::VolleyCells);
            let kills = tally.sunk.iter().map(|&size| Part::VolleyKill(size));
            cells.chain([Part::VolleyHits]).chain(kills).collect()
        }
        _ => vec![Part::Whole],
    }
}

/// Puts the parts of moves into words.
struct Wording<'a> {
    locale: Locale,
    palette: &'a Palette,
    /// The style of what is not worth a second look, such as a miss.
    plain: Style,
}

impl Wording<'_> {
    /// A part of a move, without who made it.
    fn of(&self, event: &Event, part: Part) -> StyledLine {
        let Self { locale, palette, plain } = *self;
        match part {
            Part::Heading => Vec::new(),
            Part::Shot(index) => self.shot(&event.shots()[index]),
            Part::VolleyCells(first) => {
                let cells = event.cells().into_iter().skip(first).take(CELLS_IN_A_LINE);
                let names: Vec<_> = cells.map(|cell| locale.cell(cell)).collect();
                vec![(names.join(" "), plain)]
            }
            Part::VolleyHits => {
                let style = if event.hits() > 0 { self.hit_style() } else { plain };
                vec![(t!(locale, "list-hits", hits = event.hits()), style)]
            }
            Part::VolleyKill(size) => {
                vec![(t!(locale, "list-volley-kill", size = size), palette.bad.bold())]
            }
            Part::Whole => vec![self.whole(event)],
        }
    }

    /// On paper the accent is the same red pen that marks a kill, so a hit keeps to the blue one.
    fn hit_style(&self) -> Style {
        if self.palette.is_ink() { self.palette.strong } else { self.palette.accent }
    }

    fn shot(&self, shot: &Shot) -> StyledLine {
        let palette = self.palette;
        let (cell_style, style) = match shot.outcome {
            Outcome::Miss => (self.plain, self.plain),
            Outcome::Wounded => (palette.strong, self.hit_style()),
            Outcome::Killed | Outcome::Submarine => (palette.strong, palette.bad.bold()),
            _ => (palette.strong, palette.strong),
        };
        let mut outcome = self.locale.outcome(shot.outcome);
        // Capitals set a kill apart from a wound where there is no colour.
        if shot.outcome == Outcome::Killed {
            outcome = outcome.to_uppercase();
        }
        vec![(format!("{:<4}", self.locale.cell(shot.at)), cell_style), (outcome, style)]
    }

    fn whole(&self, event: &Event) -> (String, Style) {
        let locale = self.locale;
        let words = match *event {
            Event::ShipRevealed(at) => t!(locale, "list-ship-revealed", cell = locale.cell(at)),
            Event::MineRevealed(at) => t!(locale, "list-mine-revealed", cell = locale.cell(at)),
            Event::Wasted(_, at) => format!("{:<4}{}", locale.cell(at), t!(locale, "list-wasted")),
            Event::Skip => t!(locale, "list-skip"),
            _ => locale.event(event),
        };
        (words, self.palette.page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wasted_shot_keeps_to_the_columns_of_the_others() {
        let palette = Palette::default();
        let wording = Wording { locale: Locale::default(), palette: &palette, plain: Style::new() };
        let text = |event: Event| {
            let parts = wording.of(&event, parts_of(&event)[0]);
            parts.into_iter().map(|(text, _)| text).collect::<String>()
        };
        let at = "E5".parse().unwrap();
        assert_eq!(text(Event::Shot(Seat(1), Shot::new(at, Outcome::Miss))), "E5  miss");
        assert_eq!(text(Event::Wasted(Seat(1), at)), "E5  wasted");
    }
}
