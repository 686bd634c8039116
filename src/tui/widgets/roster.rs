//! The list under a field of the pieces that are still to be found.

use std::collections::BTreeMap;

use seabattle::rules::{Chart, Role};

use super::square::role_symbol;
use crate::tui::canvas::{Canvas, StyledLine};

/// The pieces of one class of ship, or all the mines, minesweepers or submarines.
struct PieceGroup {
    /// What is drawn for each of a piece's cells until it is found.
    symbol: char,
    size: usize,
    count: usize,
    left: usize,
}

/// The lines of the list: a figure for each piece if that takes at most `max_lines`, or else one
/// line of counts.
pub fn roster(canvas: &Canvas, chart: &Chart, width: u16, max_lines: u16) -> Vec<StyledLine> {
    let lines = figure_lines(canvas, chart, width);
    if lines.len() <= max_lines.into() { lines } else { vec![count_line(canvas, chart, width)] }
}

fn ship_groups(chart: &Chart) -> impl Iterator<Item = PieceGroup> {
    let classes = chart.rules().classes().iter().zip(chart.afloat());
    classes.map(|(class, &left)| PieceGroup {
        symbol: '■',
        size: class.size,
        count: class.count,
        left,
    })
}

fn extra_groups(chart: &Chart) -> impl Iterator<Item = PieceGroup> {
    let groups = Role::EXTRAS.iter().map(|&role| PieceGroup {
        symbol: role_symbol(role, false),
        size: 1,
        count: chart.rules().count(role),
        left: chart.hidden(role),
    });
    groups.filter(|group| group.count > 0)
}

/// Such as `■■■ □□□ ■■ ○`, wrapped to `width`.
fn figure_lines(canvas: &Canvas, chart: &Chart, width: u16) -> Vec<StyledLine> {
    let mut lines: Vec<StyledLine> = Vec::new();
    let mut used = 0;
    for group in ship_groups(chart).chain(extra_groups(chart)) {
        for number in 0..group.count {
            let (figure, style) = if number < group.left {
                (group.symbol.to_string().repeat(group.size), canvas.palette.page)
            } else {
                ("□".repeat(group.size), canvas.palette.dim)
            };
            if let Some(line) = lines.last_mut()
                && used + group.size <= width.into()
            {
                line.push((format!(" {figure}"), style));
            } else {
                lines.push(vec![(figure, style)]);
                used = 0;
            }
            used += group.size + 1;
        }
    }
    lines
}

/// The longest of `3■×1 2■×3`, `3■1 2■3` and `■×4` that fits `width`, or else the last.
fn count_line(canvas: &Canvas, chart: &Chart, width: u16) -> StyledLine {
    let palette = canvas.palette;
    let counts = counts_left(chart);
    for times in ["×", ""] {
        let mut line = StyledLine::new();
        for (label, left) in &counts {
            let gap = if line.is_empty() { "" } else { " " };
            line.push((format!("{gap}{label}{times}"), palette.dim));
            line.push((left.to_string(), palette.strong));
        }
        if canvas.parts_width(&line) <= width {
            return line;
        }
    }
    vec![("■×".into(), palette.dim), (chart.ships_left().to_string(), palette.strong)]
}

/// A label and a count for each size of ship that is left, largest first, and then for the extras.
fn counts_left(chart: &Chart) -> Vec<(String, usize)> {
    let mut ships_by_size = BTreeMap::new();
    for group in ship_groups(chart) {
        *ships_by_size.entry(group.size).or_insert(0) += group.left;
    }
    let ships = ships_by_size.into_iter().rev().map(|(size, left)| (format!("{size}■"), left));
    let extras = extra_groups(chart).map(|group| (group.symbol.to_string(), group.left));
    ships.chain(extras).filter(|&(_, left)| left > 0).collect()
}
