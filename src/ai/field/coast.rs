//! What is known of a secret coast, and coasts that fit it.

use rand::RngExt;
use seabattle::rules::{Coast, Ground, Rules, Ship};

use super::bits::Bits;
use super::grid::Grid;
use super::piece_kind::PieceKind;
use crate::ai::Rng;

/// The fewest and the most land cells that each row can have. Without a coast there are no rows.
pub struct CoastBounds {
    fewest: Vec<usize>,
    most: Vec<usize>,
    step: usize,
}

impl CoastBounds {
    /// A sunk figure shows what it stood on, and that bounds the rows near it too.
    pub fn new(rules: &Rules, wrecks: &[Ship]) -> Self {
        let Some(Coast { min, max, step, .. }) = rules.coast() else {
            return Self { fewest: Vec::new(), most: Vec::new(), step: 0 };
        };
        let (mut fewest, mut most) = (vec![min; rules.height()], vec![max; rules.height()]);
        for wreck in wrecks {
            for cell in wreck.cells.iter() {
                for (row, (fewest, most)) in fewest.iter_mut().zip(&mut most).enumerate() {
                    let slack = step * row.abs_diff(cell.row());
                    match rules.classes()[wreck.class].ground {
                        Ground::Land => {
                            *fewest = (*fewest).max((cell.col() + 1).saturating_sub(slack))
                        }
                        Ground::Sea => *most = (*most).min(cell.col() + slack),
                        _ => {}
                    }
                }
            }
        }
        Self { fewest, most, step }
    }

    /// A random coast within the bounds.
    pub fn draw(&self, rng: &mut Rng) -> Vec<usize> {
        let mut coast: Vec<usize> = Vec::with_capacity(self.most.len());
        for (&fewest, &most) in self.fewest.iter().zip(&self.most) {
            let (fewest, most) = coast.last().map_or((fewest, most), |above| {
                (fewest.max(above.saturating_sub(self.step)), most.min(above + self.step))
            });
            coast.push(rng.random_range(fewest..=most.max(fewest)));
        }
        coast
    }

    /// The cells that may be land, and those that may be sea.
    pub fn possible<B: Bits>(&self, grid: &Grid<B>) -> Terrain<B> {
        Terrain { land: terrain_of(grid, &self.most).land, sea: terrain_of(grid, &self.fewest).sea }
    }
}

pub fn terrain_of<B: Bits>(grid: &Grid<B>, coast: &[usize]) -> Terrain<B> {
    let land = if coast.is_empty() { B::EMPTY } else { grid.bits(&Coast::land(coast)) };
    Terrain { land, sea: grid.field.without(land) }
}

/// Where land figures and sea figures can stand.
#[derive(Clone, Copy, Debug)]
pub struct Terrain<B> {
    pub land: B,
    pub sea: B,
}

impl<B: Bits> Terrain<B> {
    #[inline(always)]
    pub fn restrict(&self, kind: &PieceKind<B>, room: B) -> B {
        match kind.ground {
            Ground::Land => room & self.land,
            Ground::Sea => room & self.sea,
            _ => room,
        }
    }
}
