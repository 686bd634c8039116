//! The top and bottom lines of a screen.

use ratatui_core::layout::{Alignment, Margin, Rect};
use ratatui_core::style::Style;

use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, MouseTarget, shortened, take_rows};
use crate::tui::keys::Binding;

// The columns between two entries of the key bar.
const NARROW_GAP: u16 = 2;
const WIDE_GAP: u16 = 3;

/// Takes the top row of `area` for the game's name, a subject, and a status on the right.
pub fn title_bar(
    canvas: &mut Canvas,
    area: &mut Rect,
    subject: &str,
    status: Option<(String, Style)>,
) {
    let mut row = take_rows(area, 1).inner(Margin::new(1, 0));
    if let Some(status) = status {
        let taken = canvas.parts(row, &[status], Alignment::Right);
        row.width = row.width.saturating_sub(taken.width + 1);
    }
    let name = t!(canvas.locale, "game-name");
    let room = usize::from(row.width.saturating_sub(canvas.width(&name)));
    let parts = [
        (name, canvas.palette.strong),
        (shortened(&format!(" · {subject}"), room), canvas.palette.dim),
    ];
    canvas.parts(row, &parts, Alignment::Left);
}

/// A key as the key bar lists it.
struct KeyBarEntry {
    /// The name of the key.
    cap: String,
    /// What the key does, after a space.
    label: String,
    on_click: Option<Action>,
}

/// Lists the keys in `row`, as many as fit. A click on an entry does what its key does.
pub fn key_bar(canvas: &mut Canvas, row: Rect, bindings: &[Binding]) {
    let locale = canvas.locale;
    let mut entries: Vec<_> = bindings
        .iter()
        .filter(|binding| binding.is_on_bar(canvas.drawn.cramped))
        .map(|binding| KeyBarEntry {
            cap: binding.caption(locale),
            label: format!(" {}", t!(locale, binding.label)),
            on_click: binding.action(),
        })
        .collect();

    // The last two entries always stay: they are the way out, and the help that lists the rest.
    while entries_width(canvas, &entries, NARROW_GAP) + 1 > row.width && entries.len() > 2 {
        let dropped = entries.remove(entries.len() - 3);
        canvas.drawn.cut.push(dropped.label);
    }
    let is_roomy = entries_width(canvas, &entries, WIDE_GAP) + 2 <= row.width;
    let gap = if is_roomy { WIDE_GAP } else { NARROW_GAP };
    let margin = (row.width.saturating_sub(entries_width(canvas, &entries, gap)) / 2).max(1);

    canvas.fill(row, canvas.palette.sea[0]);
    let mut x = row.x + margin;
    for entry in entries {
        let parts = [(entry.cap, canvas.palette.accent), (entry.label, Style::new())];
        let rest_of_row = Rect { x, width: row.right().saturating_sub(x), ..row };
        let taken = canvas.parts(rest_of_row, &parts, Alignment::Left);
        if let Some(action) = entry.on_click {
            canvas.mouse_target(taken, MouseTarget::Button(action));
        }
        x = taken.right() + gap;
    }
}

/// The columns that the entries take, with `gap` between each two.
fn entries_width(canvas: &Canvas, entries: &[KeyBarEntry], gap: u16) -> u16 {
    let widths =
        entries.iter().map(|entry| canvas.width(&entry.cap) + canvas.width(&entry.label) + gap);
    widths.sum::<u16>().saturating_sub(gap)
}
