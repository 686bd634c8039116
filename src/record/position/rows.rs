//! Layouts in which a line tells its own cells: marks in a row, or a table.

use super::SIDE;
use super::axis::{Heading, Label};
use super::board::Row;
use super::line::{Line, is_bar, is_filler};
use super::marks::{BLANK, is_known};
use crate::record::ReadError;

/// What rules between rows, and the edges of frames, are drawn with.
const RULE_SIGNS: &str = "-–—=_+*#~:";
/// Marks and the like that also serve as the sides of a frame.
const SIDE_SIGNS: &str = "#*+!:";
/// What may follow a row's label.
const AFTER_LABEL: [char; 3] = ['.', ':', ')'];
/// What a spreadsheet saves between cells.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Whether each row begins with its number or letter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Labelling {
    Labelled,
    Bare,
}

/// Reads a line as a row of one layout.
type Layout = fn(&Line, Labelling) -> Option<Row>;

/// The ten rows, in the first layout that has just so many.
pub(super) fn find(lines: &[Line]) -> Option<Vec<Row>> {
    let lines = without_headings(lines);
    for labelling in [Labelling::Labelled, Labelling::Bare] {
        for layout in [marks_in_a_row as Layout, table_row, framed_row] {
            let mut rows = rows_in(&lines, layout, labelling);
            rows.retain(|row| row.signs.len() == SIDE);
            drop_ornaments(&mut rows);
            if rows.len() == SIDE {
                return Some(rows);
            }
        }
    }
    None
}

/// What is wrong with the layout that comes nearest to a field, if any comes near.
pub(super) fn fault(lines: &[Line]) -> Option<ReadError> {
    let lines = without_headings(lines);
    let mut nearest = None;
    let mut most_whole = 0;
    for labelling in [Labelling::Labelled, Labelling::Bare] {
        for layout in [marks_in_a_row as Layout, table_row] {
            let mut rows = rows_in(&lines, layout, labelling);
            rows.retain(|row| !row.signs.iter().all(|&sign| "-=+".contains(sign)));
            let whole = rows.iter().filter(|row| row.signs.len() == SIDE).count();
            if rows.len() >= SIDE / 2 && (nearest.is_none() || whole > most_whole) {
                most_whole = whole;
                nearest = Some(rows);
            }
        }
    }
    let rows = nearest?;
    match rows.iter().find(|row| row.signs.len() != SIDE) {
        Some(row) => Some(ReadError::RowLength { line: row.line, found: row.signs.len() }),
        None if rows.len() == SIDE => None,
        None => Some(ReadError::RowCount(rows.len())),
    }
}

fn without_headings(lines: &[Line]) -> Vec<&Line> {
    lines.iter().filter(|line| Heading::all_in(line).is_empty()).collect()
}

/// The lines that are rows of any likely length, and not words.
fn rows_in(lines: &[&Line], layout: Layout, labelling: Labelling) -> Vec<Row> {
    let is_row = |row: &Row| {
        let letters = row.signs.iter().filter(|&&sign| sign.is_alphabetic() && !is_known(sign));
        row.signs.len() >= SIDE / 2 && letters.count() * 2 <= row.signs.len()
    };
    lines.iter().filter_map(|line| layout(line, labelling)).filter(is_row).collect()
}

/// Where there are too many rows, drops the titles and rules that happen to be ten signs long.
fn drop_ornaments(rows: &mut Vec<Row>) {
    if rows.len() > SIDE {
        rows.retain(|row| {
            let marks = row.signs.iter().filter(|&&sign| is_known(sign)).count();
            row.label.is_some() || marks * 2 > SIDE
        });
    }
    for rule in RULE_SIGNS.chars() {
        let is_rule = |row: &Row| row.label.is_none() && row.signs.iter().all(|&sign| sign == rule);
        let is_mark = rows.iter().any(|row| row.signs.contains(&rule) && !is_rule(row));
        if rows.len() > SIDE && !is_mark {
            rows.retain(|row| !is_rule(row));
        }
    }
}

/// The label that a line begins with, as it is written too, and the rest of the line.
fn split_label(text: &str, labelling: Labelling) -> Option<(Option<Label>, &str, &str)> {
    if labelling == Labelling::Bare {
        return Some((None, "", text));
    }
    let text = text.trim_start_matches(|c| is_filler(c) || SIDE_SIGNS.contains(c));
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (written, rest) = text.split_at(digits.max(text.chars().next()?.len_utf8()));
    Some((Some(Label::parse(written)?), written, rest))
}

/// A row with a mark in every cell, and any spacing between them.
fn marks_in_a_row(line: &Line, labelling: Labelling) -> Option<Row> {
    let (label, written, rest) = split_label(&line.text, labelling)?;
    let rest = rest.replace(is_filler, "");
    let is_too_long = |text: &str| text.chars().count() > SIDE;
    let mut rest = rest.as_str();
    if is_too_long(rest) {
        rest = rest.strip_suffix(written).unwrap_or(rest);
    }
    for side in SIDE_SIGNS.chars() {
        let inside = rest.strip_prefix(side).and_then(|rest| rest.strip_suffix(side));
        let is_edge = rest.chars().all(|sign| sign == side);
        if let Some(inside) = inside.filter(|inside| inside.chars().count() == SIDE && !is_edge) {
            rest = inside;
        }
    }
    if label.is_some() && is_too_long(rest) {
        rest = rest.strip_prefix(AFTER_LABEL).unwrap_or(rest);
    }
    Some(Row { line: line.number, label, signs: rest.chars().collect() })
}

/// A row whose cells are parted by bars, brackets, commas, semicolons or tabs, and may be empty.
fn table_row(line: &Line, labelling: Labelling) -> Option<Row> {
    let barred = line.text.replace("] [", "|").replace("][", "|");
    let barred = barred.replace(|c| is_bar(c) || c == '[' || c == ']', "|");
    let parts_cells = |text: &str, separator| text.matches(separator).count() >= SIDE - 1;
    let separator = SEPARATORS.into_iter().find(|&sign| parts_cells(&line.text, sign));
    let mut fields: Vec<_> = match separator {
        Some(separator) => line.text.trim_matches(['[', ']', ' ']).split(separator).collect(),
        None if parts_cells(&barred, '|') => fields_between_bars(&barred),
        None => return None,
    };
    let mut label = None;
    if labelling == Labelling::Labelled {
        let index = fields.iter().position(|field| !field.trim_matches(is_filler).is_empty())?;
        label = Some(label_in(fields[index])?);
        fields.drain(..=index);
    }
    // A spreadsheet may save empty columns after the last, and the label may be given again.
    while fields.len() > SIDE
        && let Some(last) = fields.last()
        && ((separator.is_some() && last.trim().is_empty())
            || (label.is_some() && label_in(last) == label))
    {
        fields.pop();
    }
    let signs = fields.into_iter().map(only_sign).collect::<Option<_>>()?;
    Some(Row { line: line.number, label, signs })
}

fn fields_between_bars(text: &str) -> Vec<&str> {
    let text = text.trim();
    let text = text.strip_prefix('|').unwrap_or(text);
    let mut fields: Vec<_> = text.strip_suffix('|').unwrap_or(text).split('|').collect();
    // Among cells that have a width, two bars together are a double line and not a cell.
    if fields.iter().filter(|field| !field.is_empty()).count() >= SIDE && text.contains(' ') {
        fields.retain(|field| !field.is_empty());
    }
    fields
}

/// The label in a field of a table, which Markdown may have in bold.
pub(super) fn label_in(field: &str) -> Option<Label> {
    Label::parse(field.trim_matches(|c| is_filler(c) || c == '*' || AFTER_LABEL.contains(&c)))
}

/// The character in a cell, unless it has several.
pub(super) fn only_sign(cell: &str) -> Option<char> {
    let mut signs = cell.chars().filter(|&c| !is_filler(c) && c != '\\');
    let sign = signs.next().unwrap_or(BLANK);
    signs.next().is_none().then_some(sign)
}

/// A row of cells of one width between the two sides of a frame. They may be empty.
fn framed_row(line: &Line, labelling: Labelling) -> Option<Row> {
    let is_side = |c: &char| is_bar(*c) || "[]".contains(*c);
    let [before, inside, after] = line.columns.split(is_side).collect::<Vec<_>>()[..] else {
        return None;
    };
    let label = label_in(&String::from_iter(before));
    let is_clear = |text: &[char]| text.iter().all(|&c| c == ' ');
    let has_right_label = match labelling {
        Labelling::Labelled => label.is_some(),
        Labelling::Bare => is_clear(before),
    };
    let width = inside.len() / SIDE;
    let (cells, margin) = inside.split_at(width * SIDE);
    if !has_right_label || width == 0 || margin.len() > 1 || !is_clear(margin) || !is_clear(after) {
        return None;
    }
    let signs = cells.chunks(width).map(|cell| only_sign(&String::from_iter(cell)));
    Some(Row { line: line.number, label, signs: signs.collect::<Option<_>>()? })
}
