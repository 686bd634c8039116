//! A whole-number count for every cell.

use crate::ai::field::Bits;

/// A count for every cell, one binary digit a plane, so that a whole field is added at once.
pub struct CellCounts<B> {
    planes: [B; 32],
    used: usize,
}

impl<B: Bits> CellCounts<B> {
    pub fn new() -> Self {
        Self { planes: [B::EMPTY; 32], used: 0 }
    }

    pub fn add(&mut self, cells: B, mut times: usize) {
        while times > 0 {
            let (mut digit, mut carry) = (times.trailing_zeros() as usize, cells);
            while let Some(plane) = self.planes.get_mut(digit).filter(|_| carry.any()) {
                (*plane, carry) = (*plane ^ carry, *plane & carry);
                digit += 1;
            }
            self.used = self.used.max(digit);
            times &= times - 1;
        }
    }

    pub fn at(&self, index: usize) -> u32 {
        let digits = self.planes.iter().take(self.used).rev();
        digits.fold(0, |count, plane| count << 1 | u32::from(plane.has(index)))
    }

    /// The cells with the highest count, unless that is zero.
    pub fn highest(&self, among: B) -> Option<B> {
        self.planes.iter().take(self.used).rev().fold(None, |best, &plane| {
            Some(best.unwrap_or(among) & plane).filter(|higher| higher.any()).or(best)
        })
    }
}
