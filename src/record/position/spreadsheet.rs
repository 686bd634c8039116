//! A table whose first row names its columns. The rows' labels may be in any column, and other
//! columns are left out.

use super::SIDE;
use super::axis::{Axis, Label};
use super::board::{Board, Row};
use super::line::Line;
use super::rows::{SEPARATORS, label_in, only_sign};
use crate::record::ReadError;

/// The board under the first line that names ten columns, if ten rows follow it.
pub(super) fn find(lines: &[Line]) -> Result<Option<Board>, ReadError> {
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
