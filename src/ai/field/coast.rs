//! What is known of a secret coast, and coasts that fit it.

use rand::RngExt;

use super::bits::Bits;
use super::grid::{Grid, PieceKind};
use crate::ai::Rng;
use crate::rules::{CellSet, Coast, Ground, Rules, Ship};

/// The fewest and the most land cells that each row can have. Without a coast there are no rows.
#[derive(Clone, Debug, PartialEq)]
pub struct CoastBounds {
    fewest: Vec<usize>,
    most: Vec<usize>,
    /// How far the coast may move from one row to the next.
    step: usize,
}

impl CoastBounds {
    /// The bounds that the rules and the wrecks set.
    pub fn new(rules: &Rules, wrecks: &[Ship]) -> Self {
        let Some(Coast { min, max, step, .. }) = rules.coast() else {
            return Self { fewest: Vec::new(), most: Vec::new(), step: 0 };
        };
        let rows = rules.height();
        let mut bounds = Self { fewest: vec![min; rows], most: vec![max; rows], step };
        for wreck in wrecks {
            bounds.note_wreck(rules.classes()[wreck.class].ground, &wreck.cells);
        }
        bounds
    }

    /// A wreck shows whether it stood on land or sea, and that bounds the rows near it too.
    pub fn note_wreck(&mut self, ground: Ground, cells: &CellSet) {
        for cell in cells.iter() {
            for (row, (fewest, most)) in self.fewest.iter_mut().zip(&mut self.most).enumerate() {
                let slack = self.step * row.abs_diff(cell.row());
                match ground {
                    Ground::Land => *fewest = (cell.col() + 1).saturating_sub(slack).max(*fewest),
                    Ground::Sea => *most = (cell.col() + slack).min(*most),
                    _ => {}
                }
            }
        }
    }

    /// A random coast within the bounds.
    pub fn draw(&self, rng: &mut Rng) -> Vec<usize> {
        let mut coast: Vec<usize> = Vec::with_capacity(self.most.len());
        for (mut fewest, mut most) in self.fewest.iter().copied().zip(self.most.iter().copied()) {
            if let Some(&above) = coast.last() {
                fewest = fewest.max(above.saturating_sub(self.step));
                most = most.min(above + self.step);
            }
            coast.push(rng.random_range(fewest..=most.max(fewest)));
        }
        coast
    }

    /// The terrain of a random coast within the bounds.
    #[inline(always)]
    pub fn draw_terrain<B: Bits>(&self, grid: &Grid<B>, rng: &mut Rng) -> Terrain<B> {
        if self.most.is_empty() {
            return Terrain { land: B::EMPTY, sea: grid.field };
        }
        terrain_of(grid, &self.draw(rng))
    }

    /// The cells that may be land, and those that may be sea.
    pub fn possible<B: Bits>(&self, grid: &Grid<B>) -> Terrain<B> {
        Terrain { land: terrain_of(grid, &self.most).land, sea: terrain_of(grid, &self.fewest).sea }
    }
}

/// The terrain of a coast, given as the number of land cells in each row.
pub fn terrain_of<B: Bits>(grid: &Grid<B>, coast: &[usize]) -> Terrain<B> {
    let land = if coast.is_empty() { B::EMPTY } else { grid.bits(&Coast::land(coast)) };
    Terrain { land, sea: grid.field.without(land) }
}

/// Where land pieces and sea pieces can stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terrain<B> {
    pub land: B,
    pub sea: B,
}

impl<B: Bits> Terrain<B> {
    /// The part of `room` that has the ground which a kind needs.
    #[inline(always)]
    pub fn restrict(&self, kind: &PieceKind<B>, room: B) -> B {
        match kind.ground {
            Ground::Land => room & self.land,
            Ground::Sea => room & self.sea,
            _ => room,
        }
    }
}
