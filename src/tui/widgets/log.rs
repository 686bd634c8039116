//! The latest turns, a line each.

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Announcement, Event, Seat, Table};
use unicode_width::UnicodeWidthStr;

use crate::text::Locale;
use crate::tui::canvas::{Canvas, take_rows};

/// Runs of moves by one player at one field, the latest first.
fn turns(table: &Table) -> impl Iterator<Item = &[Announcement]> {
    let same_field = |a: &Announcement, b: &Announcement| {
        a.event.target() == b.event.target() || b.event.target().is_none()
    };
    table.log().chunk_by(move |a, b| a.by == b.by && same_field(a, b)).rev()
}

/// As much of a turn as fits, from its end.
fn describe_turn(locale: Locale, turn: &[Announcement], room: usize) -> String {
    let mut moves: Vec<_> = turn.iter().map(|said| locale.event(&said.event)).collect();
    if let [Announcement { event: Event::Salvo(_, shots), .. }] = turn
        && locale.list(&moves).width() > room
    {
        moves = shots
            .iter()
            .filter(|shot| shot.outcome.is_hit())
            .map(|shot| locale.shot(shot))
            .collect();
        moves.extend(
            Some(shots.len() - moves.len())
                .filter(|&misses| misses > 0)
                .map(|misses| t!(locale, "log-misses", misses = misses)),
        );
    }
    let endings = (0..moves.len())
        .map(|from| format!("{}{}", if from > 0 { "… " } else { "" }, locale.list(&moves[from..])));
    endings
        .into_iter()
        .find(|line| line.width() <= room)
        .unwrap_or_else(|| moves.pop().unwrap_or_default())
}

/// The latest turns of a game.
#[derive(Clone, Copy)]
pub struct MoveLog<'a> {
    pub table: &'a Table,
    pub names: &'a [String],
    /// Whose shots, and the shots at whom, must not be crowded out by those between others.
    pub reader: Option<Seat>,
}

impl MoveLog<'_> {
    /// Fills `area` with a turn to a row, after leaving out so many of the latest.
    fn draw_skipping(self, canvas: &mut Canvas, mut area: Rect, skipped: usize) {
        let Self { table, names, reader } = self;
        let (locale, palette) = (canvas.locale.for_width(table.rules().width()), canvas.palette);
        let heading = |first: &Announcement| match first.event.target().filter(|_| names.len() > 2)
        {
            Some(target) => format!("{} → {}", names[first.by], names[target]),
            None => names[first.by].clone(),
        };
        let concerns = |first: &Announcement, seat| {
            first.by == seat || first.event.target().is_none_or(|it| it == seat)
        };
        let turns = turns(table)
            .enumerate()
            .filter(|(age, turn)| *age == 0 || reader.is_none_or(|seat| concerns(&turn[0], seat)));
        let turns: Vec<_> = turns
            .skip(skipped)
            .take(area.height.into())
            .map(|(age, turn)| (age, heading(&turn[0]), turn))
            .collect();
        let indent =
            turns.iter().map(|(_, heading, _)| canvas.width(heading) + 2).max().unwrap_or(0);
        for (age, heading, turn) in turns.into_iter().rev() {
            let (name, body) =
                if age == 0 { (palette.strong, palette.page) } else { (palette.dim, palette.dim) };
            let gap = " ".repeat(usize::from(indent - canvas.width(&heading)));
            let line = describe_turn(locale, turn, area.width.saturating_sub(indent).into());
            canvas.parts(
                take_rows(&mut area, 1),
                &[(heading + &gap, name), (line, body)],
                Alignment::Left,
            );
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        self.draw_skipping(canvas, area, 0);
    }

    /// Draws in the room `below` the fields, and gives the row that is left for a prompt. Where
    /// that is the only row, two turns take the place of the title bar at the top of `whole`.
    pub fn draw_above_prompt(self, canvas: &mut Canvas, whole: Rect, mut below: Rect) -> Rect {
        let gap = u16::from(below.height >= 6);
        take_rows(&mut below, gap);
        let rows = below.height.saturating_sub(1 + gap);
        self.draw(canvas, take_rows(&mut below, rows));
        if rows == 0 && !self.table.log().is_empty() {
            let half = Rect { x: whole.x + 1, width: whole.width / 2 - 1, height: 1, ..whole };
            canvas.fill(Rect { height: 1, ..whole }, canvas.palette.page);
            self.draw_skipping(canvas, half, 1);
            self.draw(canvas, Rect { x: half.right() + 1, ..half });
        }
        take_rows(&mut below, gap);
        below
    }
}
