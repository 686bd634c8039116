//! The odds of each cell, summed over a sample of whole fleets.

use super::cell_sums::CellSums;
use super::prior::Prior;
use super::sample::{sample_fleets, work_per_fleet};
use super::sampler::{DrawnFleet, Spread};
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};

/// With fewer fleets than this, the noise is worse than a count of one ship at a time.
const FEWEST_FLEETS: usize = 40;

/// The chance of each thing in each cell, by the cell's index.
pub struct CellOdds {
    /// A ship of more than one cell.
    pub long_ship: Vec<f64>,
    /// A one-cell ship or the submarine.
    pub boat: Vec<f64>,
    /// A mine or a minesweeper.
    pub hazard: Vec<f64>,
    /// Outside every long ship and its halo.
    pub clear_of_long: Vec<f64>,
    /// Outside every piece and its halo.
    pub open_water: Vec<f64>,
}

impl CellOdds {
    /// The chance of a hit in a cell.
    pub fn ship(&self, index: usize) -> f64 {
        self.long_ship[index] + self.boat[index]
    }

    /// The chance that a cell lies in the halo of a long ship.
    pub fn long_halo(&self, index: usize) -> f64 {
        (1.0 - self.long_ship[index] - self.clear_of_long[index]).max(0.0)
    }

    /// The chance that a cell lies in the halo of a one-cell piece, and of no long ship.
    pub fn boat_halo(&self, index: usize) -> f64 {
        (self.clear_of_long[index] - self.boat[index] - self.open_water[index]).max(0.0)
    }
}

/// Samples the fleets that fit the clues, with about `work` operations on words. There are no odds
/// if too few fleets are found.
pub fn sample_odds<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    work: usize,
    rng: &mut Rng,
) -> Option<CellOdds> {
    let fleets = work / work_per_fleet(clues);
    if fleets < FEWEST_FLEETS {
        return None;
    }
    let mut sums = OddsSums::new::<B>();
    sample_fleets(
        clues,
        priors,
        fleets,
        rng,
        #[inline(always)]
        |drawn, weight| sums.add(drawn, weight),
    );
    sums.into_odds()
}

/// The weighted sums that become [`CellOdds`] when they are divided by `total`.
pub struct OddsSums {
    long_ship: CellSums,
    boat: CellSums,
    hazard: CellSums,
    clear_of_long: CellSums,
    open_water: CellSums,
    total: f64,
}

impl OddsSums {
    /// The sums of no fleets.
    pub fn new<B: Bits>() -> Self {
        Self {
            long_ship: CellSums::new::<B>(),
            boat: CellSums::new::<B>(),
            hazard: CellSums::new::<B>(),
            clear_of_long: CellSums::new::<B>(),
            open_water: CellSums::new::<B>(),
            total: 0.0,
        }
    }

    /// Counts a fleet with its weight.
    #[inline(always)]
    pub fn add<B: Bits>(&mut self, drawn: &DrawnFleet<B>, weight: f64) {
        self.total += weight;
        self.long_ship.add(drawn.ship_cells, weight);
        self.clear_of_long.add(drawn.clear_of_long, weight);
        self.open_water.add(drawn.room, weight);
        for &Spread { role, cells, chance } in &drawn.spreads {
            let sums = if role.floats() { &mut self.boat } else { &mut self.hazard };
            sums.add(cells, weight * chance);
        }
    }

    /// The odds, unless no fleet was counted.
    pub fn into_odds(self) -> Option<CellOdds> {
        if self.total.is_nan() || self.total <= 0.0 {
            return None;
        }
        Some(CellOdds {
            long_ship: self.long_ship.shares(self.total),
            boat: self.boat.shares(self.total),
            hazard: self.hazard.shares(self.total),
            clear_of_long: self.clear_of_long.shares(self.total),
            open_water: self.open_water.shares(self.total),
        })
    }
}
