//! Weights summed for each cell.

use crate::ai::field::Bits;

/// Sums weights over sets of cells. A set costs one addition a byte rather than one a cell.
pub struct CellSums {
    /// For each byte of the field, the weight that was added with each of its 256 values.
    by_byte: Vec<[f32; 256]>,
}

impl CellSums {
    /// Zero for every cell.
    pub fn new<B: Bits>() -> Self {
        Self { by_byte: vec![[0.0; 256]; B::WORDS * 8] }
    }

    /// Adds `weight` to the sum of each of `cells`.
    #[inline(always)]
    pub fn add<B: Bits>(&mut self, cells: B, weight: f64) {
        for (index, tables) in self.by_byte.chunks_exact_mut(8).take(B::WORDS).enumerate() {
            let word = cells.word(index);
            if word == 0 {
                continue;
            }
            for (table, byte) in tables.iter_mut().zip(word.to_le_bytes()) {
                table[usize::from(byte)] += weight as f32;
            }
        }
    }

    /// Each cell's sum divided by `total`, by the cell's index.
    pub fn shares(mut self, total: f64) -> Vec<f64> {
        let mut shares = vec![0.0; self.by_byte.len() * 8];
        for (table, shares) in self.by_byte.iter_mut().zip(shares.chunks_exact_mut(8)) {
            // The first entry stands for no cell, and on a large field many tables have no other.
            if table[1..].iter().all(|&weight| weight == 0.0) {
                continue;
            }
            // The upper half of a table has the top bit set. Once it is summed, it is folded into
            // the lower half, which leaves a table for the remaining bits.
            for (bit, share) in shares.iter_mut().enumerate().rev() {
                let (clear, set) = table[..2 << bit].split_at_mut(1 << bit);
                *share = f64::from(set.iter().sum::<f32>()) / total;
                for (clear, set) in clear.iter_mut().zip(set) {
                    *clear += *set;
                }
            }
        }
        shares
    }
}
