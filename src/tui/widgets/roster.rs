//! The list beside a field of the pieces that are still to be found. It is made from the chart
//! alone, so it can tell nothing that was not announced.

use std::collections::BTreeMap;

use ratatui_core::layout::Size;
use ratatui_core::style::Style;

use super::square::role_symbol;
use crate::rules::{Chart, Role, Rules, Shape, ShipClass};
use crate::tui::canvas::{Canvas, StyledLine};

/// The columns between two columns of names.
const COLUMN_GAP: u16 = 3;

/// The lines of the fullest list that fits `room`: by name, as bare figures, or as counts.
pub fn roster(canvas: &Canvas, chart: &Chart, room: Size) -> Vec<StyledLine> {
    let groups = PieceGroup::all(chart, canvas.is_ascii());
    let fits = |lines: &Vec<StyledLine>| {
        lines.len() <= room.height.into()
            && lines.iter().all(|line| canvas.parts_width(line) <= room.width)
    };
    // Figures in half blocks would run into those on the next line.
    let spaced = |lines| if has_shapes(&groups) { double_spaced(lines) } else { lines };
    let entries: Vec<_> = groups.iter().map(|group| NamedEntry::new(canvas, group)).collect();
    let most_rows = entries.len().min(room.height.into());
    let mut tables = (1..=most_rows).map(|rows| spaced(in_columns(canvas, &entries, rows)));
    if let Some(lines) = tables.find(fits) {
        return lines;
    }
    let figures = groups.iter().flat_map(|group| group.figures(canvas)).map(|part| vec![part]);
    let shorter = [figures.collect(), counts(canvas, &groups, "×"), counts(canvas, &groups, "")];
    let total = vec![
        ("■×".into(), canvas.palette.dim),
        (chart.ships_left().to_string(), canvas.palette.strong),
    ];
    let lists = shorter.map(|items| wrapped(canvas, items, room.width));
    // Where rows are short, figures that touch still tell more than a bare total.
    lists.clone().map(spaced).into_iter().chain(lists).find(fits).unwrap_or(vec![total])
}

/// The rows that the list takes in `room`. They stay the same all through a game.
pub fn roster_rows(canvas: &Canvas, rules: &Rules, room: Size) -> u16 {
    (roster(canvas, &Chart::new(rules), room).len() as u16).max(1)
}

fn has_shapes(groups: &[PieceGroup]) -> bool {
    groups.iter().any(|group| group.class.and_then(drawn_shape).is_some())
}

fn double_spaced(lines: Vec<StyledLine>) -> Vec<StyledLine> {
    lines.into_iter().flat_map(|line| [StyledLine::new(), line]).skip(1).collect()
}

/// Such as `cruisers ■■■ □□□`.
struct NamedEntry {
    name: (String, Style),
    figures: StyledLine,
}

impl NamedEntry {
    fn new(canvas: &Canvas, group: &PieceGroup) -> Self {
        let style = if group.left > 0 { canvas.palette.page } else { canvas.palette.dim };
        let spaced = |(figure, style)| (format!(" {figure}"), style);
        Self {
            name: (group.name(canvas), style),
            figures: group.figures(canvas).into_iter().map(spaced).collect(),
        }
    }
}

/// A table of the entries with so many rows, read down each column. Its lines are equally wide.
fn in_columns(canvas: &Canvas, entries: &[NamedEntry], rows: usize) -> Vec<StyledLine> {
    let mut lines = vec![StyledLine::new(); rows];
    let mut start = 0;
    for column in entries.chunks(rows) {
        let names_width = column.iter().map(|entry| canvas.width(&entry.name.0)).max().unwrap_or(0);
        for (line, entry) in lines.iter_mut().zip(column) {
            pad_to(canvas, line, start);
            line.push(entry.name.clone());
            pad_to(canvas, line, start.saturating_add(names_width));
            line.extend(entry.figures.iter().cloned());
        }
        let end = lines.iter().map(|line| canvas.parts_width(line)).max().unwrap_or(0);
        for line in &mut lines {
            pad_to(canvas, line, end);
        }
        start = end.saturating_add(COLUMN_GAP);
    }
    lines
}

fn pad_to(canvas: &Canvas, line: &mut StyledLine, width: u16) {
    let missing = width.saturating_sub(canvas.parts_width(line));
    line.push((" ".repeat(missing.into()), Style::new()));
}

/// Such as `3■×2` for each kind that is left. A fleet with drawn shapes is counted by figure, since
/// a size would not tell a tank from a battleship.
fn counts(canvas: &Canvas, groups: &[PieceGroup], times: &str) -> Vec<StyledLine> {
    let has_shapes = has_shapes(groups);
    let mut ships_by_size = BTreeMap::new();
    let mut by_figure = Vec::new();
    for group in groups.iter().filter(|group| group.left > 0) {
        match group.class {
            Some(class) if !has_shapes => {
                *ships_by_size.entry(class.size).or_insert(0) += group.left;
            }
            _ => by_figure.push((group.figure.clone(), group.left)),
        }
    }
    // The taller figures come last, so that few of them stand on another.
    by_figure.sort_by_key(|(figure, _)| !figure.starts_with('■'));
    let by_size = ships_by_size.into_iter().rev().map(|(size, left)| (format!("{size}■"), left));
    let item = |(label, left): (String, usize)| {
        vec![(label + times, canvas.palette.dim), (left.to_string(), canvas.palette.strong)]
    };
    by_size.chain(by_figure).map(item).collect()
}

/// The items with spaces between them, in lines of at most `width`.
fn wrapped(canvas: &Canvas, items: Vec<StyledLine>, width: u16) -> Vec<StyledLine> {
    let mut lines: Vec<StyledLine> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if canvas.parts_width(line) + canvas.parts_width(&item) < width => {
                line.push((" ".into(), Style::new()));
                line.extend(item);
            }
            _ => lines.push(item),
        }
    }
    lines
}

/// The pieces of one class of ship, or all the mines, minesweepers or submarines.
struct PieceGroup<'a> {
    /// None for the pieces that are not ships.
    class: Option<&'a ShipClass>,
    role: Role,
    /// What is drawn for each piece until it is found.
    figure: String,
    count: usize,
    left: usize,
}

impl<'a> PieceGroup<'a> {
    /// The classes of ship, and then the other pieces that the rules have.
    fn all(chart: &'a Chart, ascii: bool) -> Vec<Self> {
        let rules = chart.rules();
        let mut groups = Vec::new();
        for (class, &left) in rules.classes().iter().zip(chart.afloat()) {
            let figure = match drawn_shape(class) {
                Some(shape) => in_half_blocks(shape, ascii),
                None => "■".repeat(class.size),
            };
            let count = class.count;
            groups.push(Self { class: Some(class), role: Role::Ship, figure, count, left });
        }
        for &role in Role::EXTRAS.iter() {
            let figure = role_symbol(role, false).into();
            let (count, left) = (rules.count(role), chart.hidden(role));
            groups.push(Self { class: None, role, figure, count, left });
        }
        groups.retain(|group| group.count > 0);
        groups
    }

    /// Such as "cruisers".
    fn name(&self, canvas: &Canvas) -> String {
        match self.class {
            Some(class) => canvas.locale.class_in_roster(class),
            None => canvas.locale.role_in_roster(self.role, self.count),
        }
    }

    /// A figure for each piece. One that was found is hollow, and as wide as it was before.
    fn figures(&self, canvas: &Canvas) -> StyledLine {
        let hollow = "□".repeat(self.figure.chars().count());
        let mut figures = vec![(self.figure.clone(), canvas.palette.page); self.left];
        figures.resize(self.count, (hollow, canvas.palette.dim));
        figures
    }
}

/// The one shape of a class, lying flat, if it is two cells high and so fits a row of half blocks.
fn drawn_shape(class: &ShipClass) -> Option<Shape> {
    let orientations = class.shapes.first()?.orientations();
    if !class.shapes.iter().all(|shape| orientations.contains(shape)) {
        return None;
    }
    let cells_on_top = |shape: &Shape| shape.offsets().filter(|&(_, row)| row == 0).count();
    let flat = orientations.into_iter().filter(|shape| shape.height() == 2 && shape.width() >= 2);
    let leans_left = |shape: &Shape| shape.offsets().any(|offset| offset == (0, 1));
    flat.max_by_key(|shape| (cells_on_top(shape), leans_left(shape)))
}

fn in_half_blocks(shape: Shape, ascii: bool) -> String {
    let has = |col, row| shape.offsets().any(|offset| offset == (col, row));
    let column = |col| match (has(col, 0), has(col, 1)) {
        (true, true) => '█',
        (true, false) if ascii => '"',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    (0..shape.width()).map(column).collect()
}
