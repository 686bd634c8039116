use seabattle::rules::{Cell, CellSet, Rules};

/// The chance of a ship in each cell of a field.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    width: usize,
    cells: Vec<f64>,
}

impl Chances {
    pub fn new(rules: &Rules, chance: impl Fn(Cell) -> f64) -> Self {
        Self { width: rules.width(), cells: rules.field().iter().map(chance).collect() }
    }

    pub fn at(&self, cell: Cell) -> f64 {
        let chance = self.cells.get(cell.row() * self.width + cell.col());
        chance.filter(|_| cell.col() < self.width).copied().unwrap_or(0.0)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.cells.chunks(self.width)
    }

    /// The likeliest of some cells; of equals, the first in reading order.
    pub fn likeliest(&self, among: &CellSet) -> Option<Cell> {
        among.iter().reduce(|best, cell| if self.at(cell) > self.at(best) { cell } else { best })
    }
}
