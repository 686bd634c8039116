//! The top and bottom lines of a screen.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;

use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, Spot, shortened, take_rows};
use crate::tui::keys::Binding;

/// Takes the top row of `area` for the game's name, a subject, and a status on the right.
pub fn title_bar(
    canvas: &mut Canvas,
    area: &mut Rect,
    subject: &str,
    status: Option<(String, Style)>,
) {
    let mut row = take_rows(area, 1).inner(Margin::new(1, 0));
    if let Some(status) = status {
        row.width =
            row.width.saturating_sub(canvas.parts(row, &[status], Alignment::Right).width + 1);
    }
    let name = t!(canvas.locale, "game-name");
    let room = usize::from(row.width.saturating_sub(canvas.width(&name)));
    let parts = [
        (name, canvas.palette.strong),
        (shortened(&format!(" · {subject}"), room), canvas.palette.dim),
    ];
    canvas.parts(row, &parts, Alignment::Left);
}

pub fn key_bar(canvas: &mut Canvas, row: Rect, bindings: &[Binding]) {
    let locale = canvas.locale;
    let entry = |binding: &Binding| {
        (binding.cap(locale), format!(" {}", t!(locale, binding.label)), binding.action())
    };
    let cramped = canvas.drawn.cramped;
    let mut entries: Vec<_> =
        bindings.iter().filter(|binding| binding.is_on_bar(cramped)).map(entry).collect();
    let width = |entries: &[(String, String, Option<Action>)], gap: u16| {
        let widths =
            entries.iter().map(|(cap, label, _)| canvas.width(cap) + canvas.width(label) + gap);
        widths.sum::<u16>().saturating_sub(gap)
    };
    // The last two are the help and the way out, which tell of all the rest.
    let mut dropped = Vec::new();
    while width(&entries, 2) + 1 > row.width && entries.len() > 2 {
        dropped.push(entries.remove(entries.len() - 3).1);
    }
    let gap = if width(&entries, 3) + 2 <= row.width { 3 } else { 2 };
    let mut x = row.x + (row.width.saturating_sub(width(&entries, gap)) / 2).max(1);
    canvas.drawn.cut.extend(dropped);
    canvas.fill(row, canvas.palette.sea[0]);
    for (cap, label, action) in entries {
        let parts = [(cap, canvas.palette.accent), (label, Style::new())];
        let taken = canvas.parts(
            Rect { x, width: row.right().saturating_sub(x), ..row },
            &parts,
            Alignment::Left,
        );
        if let Some(action) = action {
            canvas.spot(taken, Spot::Button(action));
        }
        x = taken.right() + gap;
    }
}
