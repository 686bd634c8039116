//! A fleet written on one line.

use super::letters::Letters;
use super::line::{Line, WrittenCell};
use super::words::is_one_of;
use crate::rules::{Cell, CellSet, Draft, Piece, Role, Rules};

/// More ships than any fleet has. A longer list is not read to its end.
const MOST_SHIPS: usize = 100;

/// The ships from this token to the end of the line, if it has nothing else.
pub(super) fn read(line: &Line, mut at: usize, letters: Letters) -> Option<Draft> {
    let mut draft = Draft::default();
    let mut role = Role::Ship;
    loop {
        at = line.after_signs(at);
        if at == line.len() {
            return Some(draft);
        }
        if draft.pieces.len() == MOST_SHIPS {
            return None;
        }
        let follows_a_ship = !draft.pieces.is_empty();
        if follows_a_ship && is_one_of(line.token(at), &["coast", "берег"]) {
            let numbers = (at + 1..line.len()).filter(|&at| line.sign(at).is_none());
            draft.coast = numbers.map(|at| line.digits(at)?.parse().ok()).collect::<Option<_>>()?;
            return Some(draft);
        }
        if draft.pieces.len() > 1 && is_one_of(line.token(at), &["submarine", "подлодка"]) {
            (role, at) = (Role::Submarine, line.after_signs(at + 1));
        }
        let (cells, end) = ship(line, at, letters)?;
        draft.pieces.push(Piece::new(role, cells));
        at = end;
    }
}

/// Whether a line's cells are a whole fleet, and can't be meant as a row of shots.
pub(super) fn has_whole_fleet(line: &Line, letters: Letters, rules: &Rules) -> bool {
    let first_cell = (0..line.len()).find(|&at| line.cell(at).is_some());
    let draft = first_cell.and_then(|at| read(line, at, letters));
    draft.is_some_and(|draft| has_long_ship(&draft) && draft.validate(rules).is_ok())
}

pub(super) fn has_long_ship(draft: &Draft) -> bool {
    draft.pieces.iter().any(|piece| piece.cells.len() > 1)
}

/// The ship that starts here, and the index of the token after it: `J1`, `A1-D1`, `A1:D1`,
/// `A1..D1`, `J1-4`, `A1+B1+C1` or `A1B1C1`.
pub(super) fn ship(line: &Line, at: usize, letters: Letters) -> Option<(CellSet, usize)> {
    let mut written = line.cell(at)?;
    let mut cells: Vec<Cell> = vec![letters.cell(written).ok()?];
    let mut is_range = false;
    loop {
        let mut next = written.end;
        while line.has_sign(next, "-+:…") || line.has_sign(next, ".") && line.is_joined(next + 1)
        {
            next += 1;
        }
        let has_link = next > written.end;
        written = match (line.cell(next), line.digits(next)) {
            (Some(cell), _) if has_link || line.is_joined(next) => cell,
            (_, Some(digits)) if has_link => WrittenCell { digits, end: next + 1, ..written },
            _ => break,
        };
        is_range = has_link && !line.has_sign(next - 1, "+");
        cells.push(letters.cell(written).ok()?);
    }
    let cells = match cells[..] {
        [first, last] if is_range => CellSet::rectangle(first, last),
        _ => cells.into_iter().collect(),
    };
    Some((cells, written.end))
}
