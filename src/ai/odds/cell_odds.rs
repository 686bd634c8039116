//! The odds of each cell, summed over a sample of whole fleets.

use super::cell_sums::CellSums;
use super::prior::Prior;
use super::sampler::Sampler;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};

/// With fewer fleets than this, the noise is worse than a count of one ship at a time.
const FEWEST_FLEETS: usize = 40;

/// The chance of each thing in each cell, by the cell's index.
pub struct CellOdds {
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
    pub fn ship(&self, index: usize) -> f64 {
        self.long_ship[index] + self.boat[index]
    }
}

/// Surveys a chart with about `work` operations on words, unless that finds too few fleets.
pub fn sample_odds<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    work: usize,
    rng: &mut Rng,
) -> Option<CellOdds> {
    let grid = clues.grid;
    let cost: usize = grid.kinds.iter().map(|kind| clues.left(kind) * grid.cost(kind)).sum();
    let fleets = Some(work / (cost + 64 * B::WORDS)).filter(|&fleets| fleets >= FEWEST_FLEETS)?;
    let mut sampler = Sampler::new(clues, rng);
    let evidence: Vec<_> = priors.iter().map(|prior| sampler.estimate_evidence(prior)).collect();
    let all_evidence = Some(evidence.iter().sum::<f64>()).filter(|&sum| sum > 0.0)?;
    let mut sums = OddsSums::new::<B>();
    for (prior, evidence) in priors.iter().zip(evidence) {
        let share = (fleets as f64 * evidence / all_evidence).round();
        // Scaled to be near 1 in all, since the sums are kept in single precision.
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
                self.sums.add(self.sampler, weight * self.scale);
            }
        }
    }
}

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
        let [long_ship, boat, hazard, clear_of_long, open_water] =
            [(); 5].map(|()| CellSums::new::<B>());
        Self { long_ship, boat, hazard, clear_of_long, open_water, total: 0.0 }
    }

    #[inline(always)]
    fn add<B: Bits>(&mut self, drawn: &Sampler<B>, weight: f64) {
        self.total += weight;
        self.long_ship.add(drawn.ship_cells, weight);
        self.clear_of_long.add(drawn.clear_of_long, weight);
        self.open_water.add(drawn.room, weight);
        for &(role, cells, each) in &drawn.spreads {
            let sums = if role.floats() { &mut self.boat } else { &mut self.hazard };
            sums.add(cells, weight * each);
        }
    }

    fn into_odds(self) -> Option<CellOdds> {
        (self.total > 0.0).then(|| CellOdds {
            long_ship: self.long_ship.shares(self.total),
            boat: self.boat.shares(self.total),
            hazard: self.hazard.shares(self.total),
            clear_of_long: self.clear_of_long.shares(self.total),
            open_water: self.open_water.shares(self.total),
        })
    }
}
