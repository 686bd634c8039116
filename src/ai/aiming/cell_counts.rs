//! A whole-number count for every cell.

use crate::ai::field::Bits;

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
