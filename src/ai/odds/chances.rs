//! The chance of a ship in each cell, in the form that code outside `ai` uses.

use crate::rules::{Cell, CellSet, Rules};

/// The chance of a ship in each cell of a field.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    width: usize,
    cells: Vec<f64>,
}

impl Chances {
    /// Asks `chance` about every cell of the field.
    pub fn new(rules: &Rules, chance: impl Fn(Cell) -> f64) -> Self {
        Self { width: rules.width(), cells: rules.field().iter().map(chance).collect() }
    }

    /// The chance in one cell, which is 0 off the field.
    pub fn at(&self, cell: Cell) -> f64 {
        if cell.col() >= self.width {
            return 0.0;
        }
        self.cells.get(cell.row() * self.width + cell.col()).copied().unwrap_or(0.0)
    }

    /// The chances row by row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.cells.chunks(self.width)
    }

    /// The likeliest of some cells. A tie goes to the first in reading order.
    pub fn likeliest(&self, among: &CellSet) -> Option<Cell> {
        among.iter().reduce(|best, cell| if self.at(cell) > self.at(best) { cell } else { best })
    }
}
