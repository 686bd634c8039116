//! Choosing a cell by its score.

use crate::ai::Rng;
use crate::ai::field::Bits;

/// The cell with the highest score. A tie is broken at random.
pub fn best_cell<B: Bits>(among: B, rng: &mut Rng, score: impl Fn(usize) -> f64) -> Option<usize> {
    // Sums of the same weights in another order differ in their last digits.
    const TOLERANCE: f64 = 1e-6;
    let mut highest = 0.0;
    let mut tied = B::EMPTY;
    for index in among.indices() {
        let score = score(index).max(0.0);
        if score > highest * (1.0 + TOLERANCE) {
            highest = score;
            tied = B::EMPTY;
        }
        if score >= highest * (1.0 - TOLERANCE) {
            tied = tied | B::bit(index);
        }
    }
    tied.choose(rng)
}
