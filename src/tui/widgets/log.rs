//! The latest turns, a line each.

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Announcement, Event, Table};
use unicode_width::UnicodeWidthStr;

use crate::text::Text;
use crate::tui::canvas::{Canvas, take_rows};

/// Runs of moves by one player at one field, the latest first.
fn turns(table: &Table) -> impl Iterator<Item = &[Announcement]> {
    let same_field = |a: &Announcement, b: &Announcement| {
        a.event.target() == b.event.target() || b.event.target().is_none()
    };
    table.log().chunk_by(move |a, b| a.by == b.by && same_field(a, b)).rev()
}

/// As much of a turn as fits, from its end.
fn told(text: Text, turn: &[Announcement], room: usize) -> String {
    let mut moves: Vec<_> = turn.iter().map(|said| text.event(&said.event)).collect();
    if let [Announcement { event: Event::Salvo(_, shots), .. }] = turn
        && text.list(&moves).width() > room
    {
        moves =
            shots.iter().filter(|shot| shot.outcome.is_hit()).map(|shot| text.shot(shot)).collect();
        moves.extend(
            Some(shots.len() - moves.len())
                .filter(|&misses| misses > 0)
                .map(|misses| t!(text, "log-misses", misses = misses)),
        );
    }
    let endings = (0..moves.len())
        .map(|from| format!("{}{}", if from > 0 { "… " } else { "" }, text.list(&moves[from..])));
    endings
        .into_iter()
        .find(|line| line.width() <= room)
        .unwrap_or_else(|| moves.pop().unwrap_or_default())
}

/// Fills `area` with as many of the latest turns as it has rows.
pub fn draw_log(canvas: &mut Canvas, mut area: Rect, table: &Table, names: &[String]) {
    let (text, palette) = (canvas.text.for_width(table.rules().width()), canvas.palette);
    let heading = |turn: &[Announcement]| match turn[0].event.target().filter(|_| names.len() > 2) {
        Some(target) => format!("{} → {}", names[turn[0].by], names[target]),
        None => names[turn[0].by].clone(),
    };
    let turns: Vec<_> =
        turns(table).take(area.height.into()).map(|turn| (heading(turn), turn)).collect();
    let indent = turns.iter().map(|(heading, _)| canvas.width(heading) + 2).max().unwrap_or(0);
    for (age, (heading, turn)) in turns.into_iter().enumerate().rev() {
        let (name, body) =
            if age == 0 { (palette.strong, palette.page) } else { (palette.dim, palette.dim) };
        let gap = " ".repeat(usize::from(indent - canvas.width(&heading)));
        let line = told(text, turn, area.width.saturating_sub(indent).into());
        canvas.parts(
            take_rows(&mut area, 1),
            &[(heading + &gap, name), (line, body)],
            Alignment::Left,
        );
    }
}

/// Draws the log in the room `below` the fields, and gives the row that is left for a prompt.
/// Where that is the only row, the last turn takes the place of the title at the top of `whole`.
pub fn log_and_prompt(
    canvas: &mut Canvas,
    whole: Rect,
    mut below: Rect,
    table: &Table,
    names: &[String],
) -> Rect {
    let gap = u16::from(below.height >= 6);
    take_rows(&mut below, gap);
    let rows = below.height.saturating_sub(1 + gap);
    let mut log = take_rows(&mut below, rows);
    if log.height == 0 && !table.log().is_empty() {
        log = Rect { x: whole.x + 1, width: whole.width * 2 / 3, height: 1, ..whole };
        canvas.fill(log, canvas.palette.page);
    }
    draw_log(canvas, log, table, names);
    take_rows(&mut below, gap);
    below
}
