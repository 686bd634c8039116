//! Choosing a cell by its score.

use crate::ai::Rng;
use crate::ai::field::Bits;

/// The cell with the highest score; of equals, a random one.
pub fn best_cell<B: Bits>(among: B, rng: &mut Rng, score: impl Fn(usize) -> f64) -> Option<usize> {
    // Sums of the same weights in another order differ in their last digits.
    const SAME: f64 = 1e-6;
    let (mut highest, mut equals) = (0.0, B::EMPTY);
    for index in among.indices() {
        let score = score(index).max(0.0);
        if score > highest * (1.0 + SAME) {
            (highest, equals) = (score, B::EMPTY);
        }
        if score >= highest * (1.0 - SAME) {
            equals = equals | B::bit(index);
        }
    }
    equals.choose(rng)
}
