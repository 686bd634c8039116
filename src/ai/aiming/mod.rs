//! Where to fire, and how every level chooses a cell by its score.
//!
//! Each level takes the clues of one chart and gives the index of one open cell.

mod admiral;
mod long_hunt;
mod lower_levels;

pub use admiral::{admiral_shot, best_shot};
pub use lower_levels::{cadet_shot, captain_shot, lieutenant_shot};
use rand::RngExt;

use super::Rng;
use super::field::Bits;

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
    let weights: Vec<(usize, f64)> = among.indices().map(|index| (index, weight(index))).collect();
    let mut rest = rng.random::<f64>() * weights.iter().map(|(_, weight)| weight).sum::<f64>();
    for (index, weight) in weights {
        rest -= weight;
        if rest < 0.0 {
            return Some(index);
        }
    }
    None
}

/// A count for every cell. The counts are stored one binary digit at a time, so that a whole set
/// of cells is added in a few operations on bits.
pub struct CellCounts<B> {
    /// `planes[d]` holds the cells whose count has binary digit `d` set.
    planes: [B; 32],
    /// How many of the planes have been written to.
    used: usize,
}

impl<B: Bits> CellCounts<B> {
    /// Zero for every cell.
    pub fn new() -> Self {
        Self { planes: [B::EMPTY; 32], used: 0 }
    }

    /// Adds `amount` to the count of each of `cells`.
    pub fn add(&mut self, cells: B, mut amount: usize) {
        // Each set bit of the amount is added in turn, and carried as in long addition.
        while amount > 0 {
            let mut digit = amount.trailing_zeros() as usize;
            let mut carry = cells;
            while digit < self.planes.len() && carry.any() {
                let plane = self.planes[digit];
                self.planes[digit] = plane ^ carry;
                carry = plane & carry;
                digit += 1;
            }
            self.used = self.used.max(digit);
            amount &= amount - 1;
        }
    }

    /// The count of one cell.
    pub fn at(&self, index: usize) -> u32 {
        let digits = self.planes.iter().take(self.used).rev();
        digits.fold(0, |count, plane| count << 1 | u32::from(plane.has(index)))
    }

    /// Those of `among` that have the highest count, unless that count is zero.
    pub fn highest(&self, among: B) -> Option<B> {
        let mut leaders = None;
        for &plane in self.planes.iter().take(self.used).rev() {
            let with_digit = leaders.unwrap_or(among) & plane;
            if with_digit.any() {
                leaders = Some(with_digit);
            }
        }
        leaders
    }
}
