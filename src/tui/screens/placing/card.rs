//! The card beside the field: what to do next, the fleet by name, and the tools.

use std::ops::Range;

use ratatui_core::layout::{Alignment, Rect};

use super::Placing;
use crate::rules::{Role, Shape, ShipClass};
use crate::tui::canvas::{Canvas, MouseTarget, shortened, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::page::{CARD_MARGIN, card, heading};
use crate::tui::widgets::square::role_symbol;

/// The rows that are kept for the status, so that nothing under it moves when it changes.
const STATUS_ROWS: u16 = 4;
/// The headings over the fleet and the tools, and a blank row between the two.
const HEADING_ROWS: u16 = 3;
/// The most columns that the name of a kind of piece may take.
const NAME_WIDTH: u16 = 17;
/// The columns before a name, for the mark of the kind in hand.
const MARK_WIDTH: u16 = 2;
/// The rows of a large figure, with a blank one under it.
const LARGE_FIGURE_ROWS: u16 = 3;
/// The columns between two tools in a row.
const TOOL_GAP: u16 = 2;

/// The pieces that share a name.
struct Kind {
    name: String,
    slots: Range<usize>,
}

impl Placing {
    /// Draws the card in the columns of `beside`. It is as tall as that, or taller within `area`.
    pub(super) fn draw_card(
        &self,
        canvas: &mut Canvas,
        beside: Rect,
        area: Rect,
        context: &Context,
    ) {
        let locale = canvas.locale.for_width(self.editor.rules().width());
        let palette = canvas.palette;
        let kinds = self.kinds(canvas);
        let tools = self.tools(context);
        let width = beside.width.saturating_sub(2 * CARD_MARGIN.horizontal);
        let small_rows = kinds.len() as u16;
        let large_rows = small_rows * LARGE_FIGURE_ROWS;
        let packed_rows = packed(canvas, &tools, width).len() as u16;
        let fixed_rows = 2 * CARD_MARGIN.vertical + STATUS_ROWS + HEADING_ROWS;

        let height = (fixed_rows + small_rows + packed_rows).max(beside.height).min(area.height);
        let y = beside.y.saturating_sub(height.saturating_sub(beside.height) / 2);
        let y = y.min(area.bottom() - height).max(area.y);
        let title = t!(locale, "placing-title");
        let mut inside =
            card(canvas, Rect { y, height, ..beside }, &title, palette.player(self.seat));

        let (status, style) = self.status(locale, palette);
        canvas.paragraph(&mut take_rows(&mut inside, STATUS_ROWS), &status, style, Alignment::Left);

        let has_headings = height >= fixed_rows + small_rows + packed_rows;
        let name_width = kinds.iter().map(|kind| canvas.width(&kind.name)).max().unwrap_or(0);
        let indent = MARK_WIDTH + name_width + 1;
        let fit =
            |canvas: &Canvas, kind, size| indent + self.figures_width(canvas, kind, size) <= width;
        let is_large = !canvas.is_ascii()
            && height >= fixed_rows + large_rows + packed_rows
            && kinds.iter().all(|kind| fit(canvas, kind, FigureSize::Large));
        if has_headings {
            let total = self.editor.arrangement.slots.len();
            let laid = self.editor.placed_pieces().count();
            let count = t!(locale, "placing-count", laid = laid, total = total);
            heading(canvas, &mut inside, &count, palette.strong);
        }
        for kind in &kinds {
            let (size, rows) = match (is_large, fit(canvas, kind, FigureSize::Small)) {
                (true, _) => (FigureSize::Large, LARGE_FIGURE_ROWS),
                (_, true) => (FigureSize::Small, 1),
                _ => (FigureSize::Dot, 1),
            };
            if inside.height >= rows {
                self.draw_kind(canvas, take_rows(&mut inside, rows), kind, indent, size);
            }
        }
        if inside.height > packed_rows {
            take_rows(&mut inside, 1);
        }
        if has_headings {
            heading(canvas, &mut inside, &t!(locale, "placing-keys"), palette.strong);
        }
        draw_tools(canvas, inside, &tools);
    }

    fn kinds(&self, canvas: &Canvas) -> Vec<Kind> {
        let locale = canvas.locale;
        let slots = &self.editor.arrangement.slots;
        let mut kinds = Vec::new();
        let mut first = 0;
        for alike in slots.chunk_by(|a, b| (a.role, a.class) == (b.role, b.class)) {
            let class = self.editor.class(first);
            let name =
                class.map_or_else(|| locale.role(alike[0].role), |class| locale.class(class));
            let name = shortened(&name, NAME_WIDTH.into());
            kinds.push(Kind { name, slots: first..first + alike.len() });
            first += alike.len();
        }
        kinds
    }

    fn whereabouts(&self, slot: usize) -> Whereabouts {
        if self.editor.held.is_some_and(|held| held.slot == slot) {
            Whereabouts::InHand
        } else if self.editor.arrangement.slots[slot].cells.is_some() {
            Whereabouts::Laid
        } else {
            Whereabouts::Waiting
        }
    }

    /// The rows of a piece's picture, which are equally long. Without colour, shading tells the
    /// piece in hand from those that are laid.
    fn figure(&self, canvas: &Canvas, slot: usize, size: FigureSize) -> Vec<String> {
        let role = self.editor.arrangement.slots[slot].role;
        let whereabouts = self.whereabouts(slot);
        let has_colour = canvas.palette.has_colour();
        let symbol = match whereabouts {
            Whereabouts::Waiting => '□',
            _ if role != Role::Ship => role_symbol(role, false),
            Whereabouts::InHand if !has_colour => '▒',
            _ => '■',
        };
        let rows = match (size, self.editor.class(slot)) {
            (FigureSize::Large, Some(class)) => match low_shape(class) {
                Some(shape) if shape.height() > 1 => seen_from_above(shape),
                _ => seen_from_the_side(class.size),
            },
            (FigureSize::Large, None) => return vec![" ".into(), symbol.into()],
            (FigureSize::Small, Some(class)) => return vec![symbol.to_string().repeat(class.size)],
            _ => return vec![symbol.into()],
        };
        let shade = match whereabouts {
            Whereabouts::Waiting => "░",
            Whereabouts::InHand if !has_colour => "▒",
            _ => return rows,
        };
        rows.iter().map(|row| row.replace('▄', " ").replace(['█', '▀'], shade)).collect()
    }

    /// The columns that a kind's figures take, with one between each two.
    fn figures_width(&self, canvas: &Canvas, kind: &Kind, size: FigureSize) -> u16 {
        let each = self.figure(canvas, kind.slots.start, size)[0].chars().count() + 1;
        (each * kind.slots.len() - 1).try_into().unwrap_or(u16::MAX / 2)
    }

    /// Draws a kind's name and, from the column `indent` on, a figure to click for each piece.
    fn draw_kind(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        kind: &Kind,
        indent: u16,
        size: FigureSize,
    ) {
        let palette = canvas.palette;
        let mut label = take_columns(&mut area, indent);
        if size == FigureSize::Large {
            take_rows(&mut label, 1);
        }
        if kind.slots.clone().any(|slot| self.whereabouts(slot) == Whereabouts::InHand) {
            canvas.left(label, &format!("▶ {}", kind.name), palette.accent);
        } else {
            canvas.left(label, &format!("  {}", kind.name), palette.page);
        }
        for slot in kind.slots.clone() {
            let rows = self.figure(canvas, slot, size);
            let width = rows[0].chars().count() as u16;
            if width > area.width {
                break;
            }
            let style = match self.whereabouts(slot) {
                Whereabouts::Waiting => palette.dim,
                Whereabouts::InHand => palette.accent,
                Whereabouts::Laid => palette.player(self.seat),
            };
            let mut place = take_columns(&mut area, width + 1);
            canvas.mouse_target(place, MouseTarget::Item(slot));
            for row in rows {
                canvas.left(take_rows(&mut place, 1), &row, style);
            }
        }
    }
}

fn tool_width(canvas: &Canvas, tool: &Binding) -> u16 {
    canvas.width(&tool.caption(canvas.locale)) + 1 + canvas.width(&t!(canvas.locale, tool.label))
}

/// The tools in as few rows of this width as their order allows.
fn packed<'a>(canvas: &Canvas, tools: &'a [Binding], width: u16) -> Vec<Vec<&'a Binding>> {
    let mut rows: Vec<Vec<_>> = Vec::new();
    let mut used = 0;
    for tool in tools {
        let needed = tool_width(canvas, tool);
        match rows.last_mut() {
            Some(row) if used + needed <= width => row.push(tool),
            _ => {
                rows.push(vec![tool]);
                used = 0;
            }
        }
        used += needed + TOOL_GAP;
    }
    // One tool alone on the last row looks lost, so the one before it joins it.
    if let [.., before, last] = &mut rows[..]
        && let ([_, _, .., moved], [alone]) = (&before[..], &last[..])
        && tool_width(canvas, moved) + TOOL_GAP + tool_width(canvas, alone) <= width
    {
        last.insert(0, moved);
        before.pop();
    }
    rows
}

/// Lists the tools as buttons: one to a row if there is room, and otherwise packed.
fn draw_tools(canvas: &mut Canvas, mut area: Rect, tools: &[Binding]) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let (rows, caption_width) = if usize::from(area.height) >= tools.len() {
        let widest = tools.iter().map(|tool| tool.caption(locale).chars().count()).max();
        (tools.iter().map(|tool| vec![tool]).collect(), widest.unwrap_or(0) + 1)
    } else {
        (packed(canvas, tools, area.width), 0)
    };
    for tools in rows.into_iter().take(area.height.into()) {
        let mut row = take_rows(&mut area, 1);
        for tool in tools {
            let parts = [
                (format!("{:caption_width$} ", tool.caption(locale)), palette.accent),
                (t!(locale, tool.label), palette.dim),
            ];
            let taken = canvas.parts(row, &parts, Alignment::Left);
            if let Some(action) = tool.action() {
                canvas.mouse_target(taken, MouseTarget::Button(action));
            }
            take_columns(&mut row, taken.width + TOOL_GAP);
        }
    }
}

/// Where a piece is.
#[derive(Clone, Copy, PartialEq)]
enum Whereabouts {
    Waiting,
    InHand,
    Laid,
}

/// How much room the figures get.
#[derive(Clone, Copy, PartialEq)]
enum FigureSize {
    /// Two rows, for a ship seen from the side.
    Large,
    /// One row, with a character for each cell.
    Small,
    /// One character.
    Dot,
}

/// The lowest of a class's shapes, if it fits in two rows.
fn low_shape(class: &ShipClass) -> Option<Shape> {
    let lowest = class.shapes.iter().copied().min_by_key(|shape| shape.height());
    lowest.filter(|shape| shape.height() <= 2)
}

fn seen_from_above(shape: Shape) -> Vec<String> {
    let cell =
        |col, row| if shape.offsets().any(|offset| offset == (col, row)) { "██" } else { "  " };
    (0..2).map(|row| (0..shape.width()).map(|col| cell(col, row)).collect()).collect()
}

/// A hull with a bridge, and a turret for each further cell.
fn seen_from_the_side(cells: usize) -> Vec<String> {
    let bridge = (cells - 1) / 2;
    let deck: String = (0..cells).map(|cell| if cell == bridge { "▄█ " } else { "▄▄ " }).collect();
    vec![format!(" {deck}"), format!("▀{}▀", "█".repeat(cells * 3 - 1))]
}
