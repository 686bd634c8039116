//! Choosing a cell by its score.

use rand::RngExt;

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

/// Draws a cell, with its score to the power of `sharpness` as its weight.
pub fn good_cell<B: Bits>(
    among: B,
    sharpness: u32,
    rng: &mut Rng,
    score: impl Fn(usize) -> f64,
) -> Option<usize> {
    let highest = among.indices().map(&score).fold(f64::MIN_POSITIVE, f64::max);
    // The library's powers may differ between platforms in their last digit, but products don't.
    let weight =
        |index| std::iter::repeat_n(score(index) / highest, sharpness as usize).product::<f64>();
    let weights: Vec<(usize, f64)> = among.indices().map(|it| (it, weight(it))).collect();
    let mut rest = rng.random::<f64>() * weights.iter().map(|(_, weight)| weight).sum::<f64>();
    for (index, weight) in weights {
        rest -= weight;
        if rest < 0.0 {
            return Some(index);
        }
    }
    None
}
