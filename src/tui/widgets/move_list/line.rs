//! The lines of the move list. Listing them is cheap, and only those in sight are put into words.

use ratatui_core::style::Style;

use crate::rules::{Announcement, Cell, Event, Outcome, Seat, Shot};
use crate::text::Locale;
use crate::tui::canvas::StyledLine;
use crate::tui::palette::Palette;

/// How many of a volley's cells go on one line.
const CELLS_IN_A_LINE: usize = 3;

/// What one line tells of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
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
pub struct Line {
    /// The index of its move.
    pub index: usize,
    pub part: Part,
    /// Whether it is the first line of its move, not counting a heading.
    pub opens_move: bool,
    /// Whether it is the first line of a run of moves by one player at one field.
    pub opens_turn: bool,
}

impl Line {
    /// The field and the cell of the one shot that it tells of, among these moves.
    pub fn shot(self, moves: &[Announcement]) -> Option<(Seat, Cell)> {
        match (self.part, &moves[self.index].event) {
            (Part::Shot(index), event) => Some((event.target()?, event.shots()[index].at)),
            (Part::Whole, &Event::Wasted(target, at)) => Some((target, at)),
            _ => None,
        }
    }
}

/// The lines of all the moves, with or without a line of its own for the heading of each turn.
pub fn lines_of(moves: &[Announcement], with_headings: bool) -> Vec<Line> {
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
pub struct Wording<'a> {
    pub locale: Locale,
    pub palette: &'a Palette,
    /// The style of what is not worth a second look, such as a miss.
    pub plain: Style,
}

impl Wording<'_> {
    /// A part of a move, without who made it.
    pub fn of(&self, event: &Event, part: Part) -> StyledLine {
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
        assert_eq!(text(Event::Shot(1, Shot::new(at, Outcome::Miss))), "E5  miss");
        assert_eq!(text(Event::Wasted(1, at)), "E5  wasted");
    }
}
