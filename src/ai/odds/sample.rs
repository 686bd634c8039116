//! A sample of many fleets, shared out among the priors.

use super::prior::Prior;
use super::sampler::{DrawnFleet, Sampler};
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};

/// The work of drawing one fleet, in operations on words.
pub fn work_per_fleet<B: Bits>(clues: &Clues<B>) -> usize {
    let grid = clues.grid;
    let laying: usize = grid.kinds.iter().map(|kind| clues.left(kind) * grid.cost(kind)).sum();
    laying + 64 * B::WORDS
}

/// Draws about so many fleets that fit the clues, and visits each with its weight. The priors share
/// the draws by how well each explains the clues.
pub fn sample_fleets<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    fleets: usize,
    rng: &mut Rng,
    mut visit: impl FnMut(&DrawnFleet<B>, f64),
) {
    let mut sampler = Sampler::new(clues, rng);
    let evidence: Vec<_> = priors.iter().map(|prior| sampler.estimate_evidence(prior)).collect();
    let all_evidence: f64 = evidence.iter().sum();
    if all_evidence.is_nan() || all_evidence <= 0.0 {
        return;
    }
    for (prior, evidence) in priors.iter().zip(evidence) {
        let share = (fleets as f64 * evidence / all_evidence).round();
        // Sums are kept in single precision, so the weights are scaled to add up to about 1.
        let scale = prior.belief / (share * all_evidence);
        for _ in 0..share as usize {
            if let Some(weight) = sampler.draw(prior) {
                visit(sampler.fleet(), weight * scale);
            }
        }
    }
}
