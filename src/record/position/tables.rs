//! The layouts in which labels tell a mark's column: marks aligned under them, where cells may be
//! blank, and spreadsheets.

use std::ops::Range;

use super::SIDE;
use super::axis::{Axis, Heading, Label, labels_in};
use super::board::{Board, Row};
use super::line::{Line, is_filler};
use super::marks::BLANK;
use super::rows::{SEPARATORS, label_in, only_sign};
use crate::record::ReadError;

/// How far to the left of the first column a row's label may begin.
const LABEL_REACH: usize = 8;
/// The most lines that a row may take, with its rule.
const MOST_LINES_A_ROW: usize = 3;

/// The one field that stands under its labels, if there is one.
pub(super) fn find_aligned(lines: &[Line]) -> Result<Option<Board>, ReadError> {
    let mut fields = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let below = &lines[index + 1..];
        for heading in Heading::all_in(line) {
            // A field counts even if its rows can't be read, or the other would be taken in silence.
            let has_label = |line| label_before(line, heading.spans[0].start + 1).is_some();
            if below.iter().take(MOST_LINES_A_ROW).any(has_label) {
                fields.push((heading, below));
            }
        }
    }
    match &fields[..] {
        [] => Ok(None),
        [(heading, below)] => {
            Ok(rows_under(heading, below).map(|rows| Board { rows, across: heading.axis.clone() }))
        }
        _ => Err(ReadError::SeveralFields),
    }
}

fn rows_under(heading: &Heading, lines: &[Line]) -> Option<Vec<Row>> {
    let left = heading.spans[0].start;
    let mut rows = Vec::new();
    let mut lines_since_row = 0;
    for line in lines {
        lines_since_row += 1;
        if lines_since_row > MOST_LINES_A_ROW {
            break;
        }
        // The number ten may push the rest of its row one column to the right.
        let Some((label, span)) = label_before(line, left + 1) else { continue };
        let shifts: &[usize] = if label == Label::Number(SIDE) { &[0, 1] } else { &[0] };
        let signs = shifts.iter().find_map(|&shift| signs_under(heading, line, span.end, shift));
        match signs {
            Some(signs) => rows.push(Row { line: line.number, label: Some(label), signs }),
            None => break,
        }
        lines_since_row = 0;
        if rows.len() > SIDE {
            return None;
        }
    }
    (rows.len() == SIDE).then_some(rows)
}

/// The last label that begins before the field and ends by `end`, unless it is part of a word.
fn label_before(line: &Line, end: usize) -> Option<(Label, Range<usize>)> {
    let start = end.saturating_sub(LABEL_REACH + 1);
    let margin = Line::new(0, &(start..end).map(|column| line.at(column)).collect::<String>());
    let (label, span) =
        labels_in(&margin).into_iter().rfind(|(_, span)| start + span.start + 1 < end)?;
    let span = start + span.start..start + span.end;
    let is_in_word = line.at(span.end).is_alphabetic() && span.end + 1 < end
        || span.start > 0 && line.at(span.start - 1).is_alphabetic();
    (!is_in_word).then_some((label, span))
}

/// The character under each label, unless one from `start` on stands between or just past them.
fn signs_under(heading: &Heading, line: &Line, start: usize, shift: usize) -> Option<Vec<char>> {
    let spans = &heading.spans;
    let pitch = spans[1].start - spans[0].start;
    // In a wide cell a mark that is one column off is still nearest to its own label.
    let slack = usize::from(pitch > 2);
    let mut signs = vec![BLANK; SIDE];
    for column in start..=spans[SIDE - 1].start + pitch + shift {
        let sign = line.at(column);
        let ends_label = column == start && column < spans[0].start && ".:".contains(sign);
        if is_filler(sign) || ends_label {
            continue;
        }
        let place = column.checked_sub(shift)?;
        let is_over = |span: &Range<usize>| span.start <= place + slack && place < span.end + slack;
        let exact = spans.iter().position(|span| span.contains(&place));
        let index = exact.or_else(|| spans.iter().position(is_over))?;
        if signs[index] != BLANK {
            return None;
        }
        signs[index] = sign;
    }
    Some(signs)
}

/// The board under the first line that names ten columns, if ten rows follow it.
pub(super) fn find_spreadsheet(lines: &[Line]) -> Result<Option<Board>, ReadError> {
    for (index, line) in lines.iter().enumerate() {
        for separator in SEPARATORS {
            let fields = line.text.split(separator).enumerate();
            let (columns, labels): (Vec<_>, Vec<_>) =
                fields.filter_map(|(column, field)| Some((column, label_in(field)?))).unzip();
            if let Some(across) = Axis::of(&labels) {
                let rows = rows(&lines[index + 1..], separator, &columns)?;
                return Ok(rows.map(|rows| Board { rows, across }));
            }
        }
    }
    Ok(None)
}

/// The rows of the table in `lines`, with their cells in `columns`.
fn rows(lines: &[Line], separator: char, columns: &[usize]) -> Result<Option<Vec<Row>>, ReadError> {
    let mut table: Vec<(usize, Vec<&str>)> = Vec::new();
    for line in lines {
        let fields: Vec<_> = line.text.split(separator).collect();
        let is_whole = columns.iter().all(|&column| column < fields.len());
        if is_whole && fields.iter().any(|field| !field.trim().is_empty()) {
            table.push((line.number, fields));
        }
    }
    let labels_in = |column: usize| -> Option<Vec<Label>> {
        let labels = table.iter().map(|(_, fields)| label_in(fields.get(column)?));
        labels.collect::<Option<Vec<_>>>().filter(|labels| Axis::of(labels).is_some())
    };
    if table.len() != SIDE {
        return Ok(None);
    }
    let mut other_columns = (0..table[0].1.len()).filter(|column| !columns.contains(column));
    let Some(labels) = other_columns.find_map(labels_in) else { return Ok(None) };

    let mut rows = Vec::new();
    for (&(line, ref fields), label) in table.iter().zip(labels) {
        let mut signs = Vec::new();
        for &column in columns {
            let text = fields[column].trim();
            signs.push(only_sign(text).ok_or(ReadError::NotOneMark { line, text: text.into() })?);
        }
        rows.push(Row { line, label: Some(label), signs });
    }
    Ok(Some(rows))
}
