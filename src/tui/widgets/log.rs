//! The latest turns, a line each.

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Announcement, Event, Seat, Table};
use unicode_width::UnicodeWidthStr;

use crate::text::Locale;
use crate::tui::canvas::{Canvas, take_rows};

/// The latest turns of a game.
#[derive(Clone, Copy)]
pub struct MoveLog<'a> {
    pub table: &'a Table,
    pub names: &'a [String],
    /// The seat of the player who reads the log. Turns between other players are left out, except
    /// for the latest, so that they don't crowd out this player's.
    pub reader: Option<Seat>,
}

/// A turn that has a line in the log.
struct ListedTurn<'a> {
    /// Who moved, and against whom.
    heading: String,
    moves: &'a [Announcement],
    is_latest: bool,
}

impl<'a> MoveLog<'a> {
    /// Fills `area` with a turn to a row, the latest last.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        self.draw_skipping(canvas, area, 0);
    }

    /// Draws in the room `below` the fields, and gives the row that is left for a prompt. Where
    /// that is the only row, two turns take the place of the title bar at the top of `whole`.
    pub fn draw_above_prompt(self, canvas: &mut Canvas, whole: Rect, mut below: Rect) -> Rect {
        let gap = if below.height >= 6 { 1 } else { 0 };
        take_rows(&mut below, gap);
        let rows = below.height.saturating_sub(1 + gap);
        self.draw(canvas, take_rows(&mut below, rows));
        if rows == 0 && !self.table.log().is_empty() {
            self.draw_side_by_side(canvas, Rect { height: 1, ..whole });
        }
        take_rows(&mut below, gap);
        below
    }

    /// Draws the last two turns over whatever is in `row`.
    fn draw_side_by_side(self, canvas: &mut Canvas, row: Rect) {
        let left = Rect { x: row.x + 1, width: row.width / 2 - 1, ..row };
        let right = Rect { x: left.right() + 1, ..left };
        canvas.fill(row, canvas.palette.page);
        self.draw_skipping(canvas, left, 1);
        self.draw(canvas, right);
    }

    /// Fills `area` with a turn to a row, after leaving out so many of the latest.
    fn draw_skipping(self, canvas: &mut Canvas, mut area: Rect, skipped: usize) {
        let locale = canvas.locale.for_width(self.table.rules().width());
        let palette = canvas.palette;
        let turns: Vec<_> = self.listed_turns().skip(skipped).take(area.height.into()).collect();
        let indent = turns.iter().map(|turn| canvas.width(&turn.heading) + 2).max().unwrap_or(0);
        for turn in turns.into_iter().rev() {
            let heading_style = if turn.is_latest { palette.strong } else { palette.dim };
            let moves_style = if turn.is_latest { palette.page } else { palette.dim };
            let padding = " ".repeat(usize::from(indent - canvas.width(&turn.heading)));
            let moves = describe_turn(locale, turn.moves, area.width.saturating_sub(indent).into());
            let line = [(turn.heading + &padding, heading_style), (moves, moves_style)];
            canvas.parts(take_rows(&mut area, 1), &line, Alignment::Left);
        }
    }

    /// The turns that the reader is shown, the latest first.
    fn listed_turns(self) -> impl Iterator<Item = ListedTurn<'a>> {
        turns(self.table)
            .enumerate()
            .filter(move |(age, moves)| *age == 0 || self.concerns_reader(&moves[0]))
            .map(move |(age, moves)| ListedTurn {
                heading: self.heading(&moves[0]),
                moves,
                is_latest: age == 0,
            })
    }

    fn concerns_reader(self, announcement: &Announcement) -> bool {
        let Some(reader) = self.reader else { return true };
        announcement.by == reader || announcement.event.target().is_none_or(|seat| seat == reader)
    }

    /// The name of the player who moved, and of the target where there is a choice of targets.
    fn heading(self, announcement: &Announcement) -> String {
        let player = &self.names[announcement.by];
        match announcement.event.target() {
            Some(target) if self.names.len() > 2 => format!("{player} → {}", self.names[target]),
            _ => player.clone(),
        }
    }
}

/// Runs of moves by one player at one field, the latest first.
fn turns(table: &Table) -> impl Iterator<Item = &[Announcement]> {
    let same_field = |a: &Announcement, b: &Announcement| {
        a.event.target() == b.event.target() || b.event.target().is_none()
    };
    table.log().chunk_by(move |a, b| a.by == b.by && same_field(a, b)).rev()
}

/// A turn's moves in `width` columns. The earliest are left out if they don't all fit.
fn describe_turn(locale: Locale, turn: &[Announcement], width: usize) -> String {
    let mut moves: Vec<_> = turn.iter().map(|said| locale.event(&said.event)).collect();
    // A salvo is a single move, so it is shortened to its hits and a count of its misses.
    if let [Announcement { event: Event::Salvo(_, shots), .. }] = turn
        && locale.list(&moves).width() > width
    {
        let hits = shots.iter().filter(|shot| shot.outcome.is_hit());
        moves = hits.map(|shot| locale.shot(shot)).collect();
        let misses = shots.len() - moves.len();
        if misses > 0 {
            moves.push(t!(locale, "log-misses", misses = misses));
        }
    }
    for first in 0..moves.len() {
        let ellipsis = if first > 0 { "… " } else { "" };
        let line = format!("{ellipsis}{}", locale.list(&moves[first..]));
        if line.width() <= width {
            return line;
        }
    }
    moves.pop().unwrap_or_default()
}
