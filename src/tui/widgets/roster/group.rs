//! The kinds of piece in a fleet, and how many of each are left by the announcements.

use crate::rules::{Chart, Role, Shape, ShipClass};
use crate::tui::canvas::{Canvas, StyledLine};
use crate::tui::widgets::square::role_symbol;

/// The pieces of one class of ship, or all the mines, minesweepers or submarines.
pub struct PieceGroup<'a> {
    /// None for the pieces that are not ships.
    pub class: Option<&'a ShipClass>,
    role: Role,
    /// What is drawn for each piece until it is found.
    pub figure: String,
    count: usize,
    pub left: usize,
}

impl<'a> PieceGroup<'a> {
    /// The classes of ship, and then the other pieces that the rules have.
    pub fn all(chart: &'a Chart, ascii: bool) -> Vec<Self> {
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
    pub fn name(&self, canvas: &Canvas) -> String {
        match self.class {
            Some(class) => canvas.locale.class_in_roster(class),
            None => canvas.locale.role_in_roster(self.role, self.count),
        }
    }

    /// A figure for each piece. One that was found is hollow, and as wide as it was before.
    pub fn figures(&self, canvas: &Canvas) -> StyledLine {
        let hollow = "□".repeat(self.figure.chars().count());
        let mut figures = vec![(self.figure.clone(), canvas.palette.page); self.left];
        figures.resize(self.count, (hollow, canvas.palette.dim));
        figures
    }
}

/// The one shape of a class, lying flat, if it is two cells high and so fits a row of half blocks.
pub fn drawn_shape(class: &ShipClass) -> Option<Shape> {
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
