//! The odds of each cell, summed over a sample of whole fleets.

use super::cell_sums::CellSums;
use super::prior::Prior;
use super::sampler::{DrawnFleet, Sampler, Spread};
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
}

/// Samples the fleets that fit the clues, with about `work` operations on words. The priors share
/// the work by how well each explains the clues. There are no odds if too few fleets are found.
pub fn sample_odds<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    work: usize,
    rng: &mut Rng,
) -> Option<CellOdds> {
    let grid = clues.grid;
    let cost: usize = grid.kinds.iter().map(|kind| clues.left(kind) * grid.cost(kind)).sum();
    let fleets = work / (cost + 64 * B::WORDS);
    if fleets < FEWEST_FLEETS {
        return None;
    }
    let mut sampler = Sampler::new(clues, rng);
    let evidence: Vec<_> = priors.iter().map(|prior| sampler.estimate_evidence(prior)).collect();
    let all_evidence: f64 = evidence.iter().sum();
    if all_evidence.is_nan() || all_evidence <= 0.0 {
        return None;
    }
    let mut sums = OddsSums::new::<B>();
    for (prior, evidence) in priors.iter().zip(evidence) {
        let share = (fleets as f64 * evidence / all_evidence).round();
        // The sums are kept in single precision, so the weights are scaled to add up to about 1.
        let scale = prior.belief / (share * all_evidence);
        pulp::Arch::new().dispatch(SamplingLoop {
            sampler: &mut sampler,
            sums: &mut sums,
            prior,
            fleets: share as usize,
            scale,
        });
    }
    sums.into_odds()
}

/// The hot loop, compiled again for processors that count bits in one instruction.
struct SamplingLoop<'a, 'b, B> {
    sampler: &'a mut Sampler<'b, B>,
    sums: &'a mut OddsSums,
    prior: &'a Prior<B>,
    fleets: usize,
    scale: f64,
}

impl<B: Bits> pulp::WithSimd for SamplingLoop<'_, '_, B> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) {
        for _ in 0..self.fleets {
            if let Some(weight) = self.sampler.draw(self.prior) {
                self.sums.add(self.sampler.fleet(), weight * self.scale);
            }
        }
    }
}

/// The weighted sums that become [`CellOdds`] when they are divided by `total`.
struct OddsSums {
    long_ship: CellSums,
    boat: CellSums,
    hazard: CellSums,
    clear_of_long: CellSums,
    open_water: CellSums,
    total: f64,
}

impl OddsSums {
    fn new<B: Bits>() -> Self {
        Self {
            long_ship: CellSums::new::<B>(),
            boat: CellSums::new::<B>(),
            hazard: CellSums::new::<B>(),
            clear_of_long: CellSums::new::<B>(),
            open_water: CellSums::new::<B>(),
            total: 0.0,
        }
    }

    #[inline(always)]
    fn add<B: Bits>(&mut self, drawn: &DrawnFleet<B>, weight: f64) {
        self.total += weight;
        self.long_ship.add(drawn.ship_cells, weight);
        self.clear_of_long.add(drawn.clear_of_long, weight);
        self.open_water.add(drawn.room, weight);
        for &Spread { role, cells, chance } in &drawn.spreads {
            let sums = if role.floats() { &mut self.boat } else { &mut self.hazard };
            sums.add(cells, weight * chance);
        }
    }

    fn into_odds(self) -> Option<CellOdds> {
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
