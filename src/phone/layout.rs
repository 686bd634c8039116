//! A fleet that is being laid on a phone. The page keeps it, and asks here what each change makes
//! of it, so a change that is lost or comes twice does no harm.

use serde::{Deserialize, Serialize};

use super::field::{cell_at, indices};
use crate::rules::{Cell, CellSet, Coast, Draft, Piece, Role, Rules, Shape, ShipClass};
use crate::session::Dealer;
use crate::text::{Locale, capitalised};

const ROLES: [(Role, &str); 4] = [
    (Role::Ship, "ship"),
    (Role::Mine, "mine"),
    (Role::Sweeper, "sweeper"),
    (Role::Submarine, "submarine"),
];

pub fn role_word(role: Role) -> &'static str {
    ROLES.iter().find(|(known, _)| *known == role).map_or("", |(_, word)| word)
}

#[derive(Serialize, Deserialize)]
pub struct Layout {
    pieces: Vec<LaidPiece>,
    /// The land cells in each row.
    coast: Vec<usize>,
    /// Why it can't be played yet.
    #[serde(skip_deserializing)]
    fault: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct LaidPiece {
    role: String,
    cells: Vec<usize>,
    #[serde(skip_deserializing)]
    name: String,
    #[serde(skip_deserializing)]
    is_wrong: bool,
    /// Whether it has shapes that turning can't make.
    #[serde(skip_deserializing)]
    can_bend: bool,
}

/// A piece is given by its index.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Only has the layout put into words again.
    Nothing,
    Deal,
    /// So many columns to the right, and rows down.
    Move(usize, i8, i8),
    Turn(usize),
    Bend(usize),
    /// Gives a row so many cells of land.
    Coast(usize, usize),
}

impl Layout {
    /// There is none if it has more pieces than a fleet, or one that is not on the field.
    pub fn draft(&self, rules: &Rules) -> Option<Draft> {
        if self.pieces.len() > rules.count(Role::Ship) + rules.extras() {
            return None;
        }
        let mut draft = Draft::default();
        draft.coast.clone_from(&self.coast);
        for piece in &self.pieces {
            let (role, _) = ROLES.iter().find(|(_, word)| *word == piece.role)?;
            let cells: Option<CellSet> =
                piece.cells.iter().map(|&index| cell_at(rules, index)).collect();
            draft.pieces.push(Piece::new(*role, cells.filter(|cells| !cells.is_empty())?));
        }
        Some(draft)
    }

    /// The layout after a change, as JSON.
    pub fn after(&self, change: Change, rules: &Rules, locale: Locale) -> Option<String> {
        let mut draft = match change {
            Change::Deal => Dealer::fresh(rules).deal()?.draft().clone(),
            _ => self.draft(rules)?,
        };
        match change {
            Change::Nothing | Change::Deal => {}
            Change::Move(piece, right, down) => {
                let piece = draft.pieces.get_mut(piece)?;
                put(piece, Shape::of(&piece.cells)?, [right.into(), down.into()], rules);
            }
            Change::Turn(piece) => {
                let piece = draft.pieces.get_mut(piece)?;
                put(piece, Shape::of(&piece.cells)?.turned(), [0, 0], rules);
            }
            Change::Bend(piece) => {
                let piece = draft.pieces.get_mut(piece)?;
                put(piece, next_figure(piece, rules)?, [0, 0], rules);
            }
            Change::Coast(row, land) => rules.coast()?.redraw(&mut draft.coast, row, land),
        }
        serde_json::to_string(&Self::of(&draft, rules, locale)).ok()
    }

    fn of(draft: &Draft, rules: &Rules, locale: Locale) -> Self {
        let land = Coast::land(&draft.coast);
        let laid = |(index, piece): (usize, &Piece)| {
            let mut others = draft.clone();
            others.pieces.remove(index);
            let stands = piece.role != Role::Ship
                || classes_of(piece, rules).any(|class| class.stands_on(&piece.cells, &land));
            LaidPiece {
                role: role_word(piece.role).into(),
                cells: indices(rules, piece.cells),
                name: locale.named_piece(rules, piece),
                is_wrong: !stands || others.check_room(rules, piece).is_err(),
                can_bend: next_figure(piece, rules).is_some(),
            }
        };
        let fault = draft.validate(rules).err();
        Self {
            pieces: draft.pieces.iter().enumerate().map(laid).collect(),
            coast: draft.coast.clone(),
            fault: fault.map(|fault| capitalised(&locale.fleet_error(rules, &fault))),
        }
    }
}

fn classes_of<'a>(piece: &'a Piece, rules: &'a Rules) -> impl Iterator<Item = &'a ShipClass> {
    rules.classes().iter().filter(|class| piece.role == Role::Ship && class.has_shape(&piece.cells))
}

/// The next shape of a ship's class that turning can't make of the one that it has.
fn next_figure(piece: &Piece, rules: &Rules) -> Option<Shape> {
    let figure = |shape: Shape| {
        std::iter::successors(Some(shape), |shape| Some(shape.turned())).take(4).min()
    };
    let own = figure(Shape::of(&piece.cells)?);
    let shapes = classes_of(piece, rules).flat_map(|class| &class.shapes);
    let others = shapes.map(|&shape| figure(shape)).filter(|&other| other != own);
    others.min_by_key(|&other| (other < own, other))?
}

/// Gives a piece a shape about the same middle, moves it, and keeps it on the field.
fn put(piece: &mut Piece, shape: Shape, [right, down]: [isize; 2], rules: &Rules) {
    let Some((first, last)) = piece.cells.bounds() else { return };
    let start = |from: usize, to: usize, length: usize, by: isize, side: usize| {
        let growth = length as isize - (to + 1 - from) as isize;
        Some(from.saturating_add_signed(by - growth / 2).min(side.checked_sub(length)?))
    };
    let col = start(first.col(), last.col(), shape.width(), right, rules.width());
    let row = start(first.row(), last.row(), shape.height(), down, rules.height());
    let corner = col.zip(row).and_then(|(col, row)| Cell::new(col, row));
    piece.cells = corner.and_then(|corner| shape.at(corner)).unwrap_or(piece.cells);
}
