//! The latest turns, a line each or in sentences.

use ratatui_core::layout::{Alignment, Margin, Rect};
use unicode_width::UnicodeWidthStr;

use crate::rules::{Announcement, Event, Seat, Table};
use crate::text::{Locale, Recap, turns, turns_since};
use crate::tui::canvas::{Canvas, StyledLine, pad, shortened, take_rows};

/// The latest turns of a game.
#[derive(Clone, Copy)]
pub struct MoveLog<'a> {
    pub table: &'a Table,
    pub names: &'a [String],
    /// The seat of the player who reads the log. All that was fired since their last move stands
    /// out, and gets what room there is.
    pub reader: Option<Seat>,
}

/// A turn that has a line in the log.
struct ListedTurn<'a> {
    /// Who moved, and against whom.
    heading: StyledLine,
    moves: &'a [Announcement],
    /// Whether it is news to the reader.
    is_fresh: bool,
}

impl<'a> MoveLog<'a> {
    /// Fills `area` with a turn to a row, the latest last.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        self.draw_skipping(canvas, area, 0);
    }

    /// Draws in the room `below` the fields, and gives the row that is left for a prompt. Where
    /// that is the only row, two turns take the place of the title bar at the top of `whole`.
    pub fn draw_above_prompt(self, canvas: &mut Canvas, whole: Rect, mut below: Rect) -> Rect {
        let rows = below.height.saturating_sub(1);
        let mut log = take_rows(&mut below, rows);
        // The blank rows around the log give way to fresh turns.
        if usize::from(rows) >= 2 + self.fresh_turns().max(3) {
            log = log.inner(Margin::new(0, 1));
        }
        self.draw(canvas, log);
        if rows == 0 && !self.table.log().is_empty() {
            self.draw_side_by_side(canvas, Rect { height: 1, ..whole });
        }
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
        let fresh_turns = self.fresh_turns().max(1);
        let latest_first = turns(self.table.log()).rev().enumerate();
        let listed = |(age, moves): (usize, &'a [Announcement])| ListedTurn {
            heading: turn_heading(canvas, &moves[0], self.names),
            moves,
            is_fresh: age < fresh_turns,
        };
        let turns: Vec<_> =
            latest_first.skip(skipped).take(area.height.into()).map(listed).collect();
        let indent =
            turns.iter().map(|turn| canvas.parts_width(&turn.heading) + 2).max().unwrap_or(0);
        for turn in turns.into_iter().rev() {
            let padding = " ".repeat(usize::from(indent - canvas.parts_width(&turn.heading)));
            let moves = describe_turn(locale, turn.moves, area.width.saturating_sub(indent).into());
            let mut line = turn.heading;
            line.push((padding + &moves, if turn.is_fresh { palette.page } else { palette.dim }));
            canvas.parts(take_rows(&mut area, 1), &line, Alignment::Left);
        }
    }

    /// How many turns the others have made since the reader's last.
    fn fresh_turns(self) -> usize {
        self.reader.map_or(0, |reader| turns_since(self.table.log(), reader))
    }
}

/// The name of the player who moved, and of the target where there is a choice of targets, each in
/// that player's colour.
pub fn turn_heading(canvas: &Canvas, announcement: &Announcement, names: &[String]) -> StyledLine {
    let name = |seat: Seat| (names[seat].clone(), canvas.palette.player(seat));
    match announcement.event.target() {
        Some(target) if names.len() > 2 => {
            vec![name(announcement.by), (" → ".into(), canvas.palette.dim), name(target)]
        }
        _ => vec![name(announcement.by)],
    }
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

/// Tells `moves` in `area`. The earliest turns are left out if they don't all fit.
pub fn draw_recap(canvas: &mut Canvas, area: Rect, recap: Recap, moves: &[Announcement]) {
    let rows = usize::from(area.height);
    let mut text = String::new();
    for turn in turns(moves).rev() {
        let longer = format!("{} {text}", recap.sentence(turn));
        if !text.is_empty() && canvas.wrap(&longer, area.width).len() > rows {
            break;
        }
        text = longer;
    }
    draw_within(canvas, area, &text);
}

/// Wraps a text into `area`, and ends it with a mark if it is too long.
pub fn draw_within(canvas: &mut Canvas, mut area: Rect, text: &str) {
    let rows = usize::from(area.height);
    let lines = canvas.wrap(text, area.width);
    pad(&mut area, lines.len() as u16);
    for (row, line) in lines.iter().enumerate().take(rows) {
        // The last row takes all that is left, so that it ends in a mark where it is cut.
        let line = if row + 1 == rows { &lines[row..].join(" ") } else { line };
        let line = shortened(line, area.width.into());
        canvas.left(take_rows(&mut area, 1), &line, canvas.palette.page);
    }
}
