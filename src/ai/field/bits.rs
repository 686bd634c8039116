//! A field as one wide integer, so that a shift moves a whole shape.

use std::fmt::Debug;
use std::iter;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use rand::RngExt;
use ruint::Uint;

use crate::ai::Rng;

/// Enough bits for the classic field.
pub type Bits128 = u128;
/// Enough bits for a field of 19 by 19.
pub type Bits384 = Uint<384, 6>;
/// Enough bits for the largest field.
pub type Bits704 = Uint<704, 11>;

/// A set of cells, with one bit for each. Code is generic over it so that a small field does not
/// pay for the width of a large one.
pub trait Bits:
    Copy
    + Debug
    + Eq
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// The set with no cells.
    const EMPTY: Self;
    /// The width in 64-bit words.
    const WORDS: usize;

    /// The set whose lowest 64 bits are `word`.
    fn from_word(word: u64) -> Self;

    /// One 64-bit word, counted from the lowest.
    fn word(&self, index: usize) -> u64;

    /// The set of one cell.
    #[inline(always)]
    fn bit(index: usize) -> Self {
        Self::from_word(1) << index
    }

    /// Whether a cell is in the set.
    #[inline(always)]
    fn has(self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 == 1
    }

    /// Whether the set has any cell.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    /// The cells that are not in `other`.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    /// Whether every cell is also in `other`.
    #[inline(always)]
    fn within(self, other: Self) -> bool {
        !self.without(other).any()
    }

    /// The number of cells.
    #[inline(always)]
    fn count(self) -> u32 {
        (0..Self::WORDS).map(|index| self.word(index).count_ones()).sum()
    }

    /// The index of the set bit that has `rank` others below it.
    #[inline(always)]
    fn nth(self, mut rank: u32) -> usize {
        let mut index = 0;
        while index + 1 < Self::WORDS && self.word(index).count_ones() <= rank {
            rank -= self.word(index).count_ones();
            index += 1;
        }
        let mut word = self.word(index);
        let mut found = index * 64;
        for half in [32, 16, 8, 4, 2, 1] {
            // This binary search has no branches, since a random rank would mispredict half.
            let below = (word & ((1 << half) - 1)).count_ones();
            let upper = u32::from(below <= rank);
            rank -= below * upper;
            word >>= half * upper;
            found += (half * upper) as usize;
        }
        found
    }

    /// The index of each cell, lowest first.
    #[inline(always)]
    fn indices(self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        let mut word = self.word(0);
        iter::from_fn(move || {
            while word == 0 {
                index += 1;
                if index >= Self::WORDS {
                    return None;
                }
                word = self.word(index);
            }
            let low = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + low)
        })
    }

    /// A random cell. An empty set draws no random number.
    fn choose(self, rng: &mut Rng) -> Option<usize> {
        if !self.any() {
            return None;
        }
        Some(self.nth(rng.random_range(0..self.count())))
    }
}

impl Bits for u128 {
    const EMPTY: Self = 0;
    const WORDS: usize = 2;

    #[inline(always)]
    fn from_word(word: u64) -> Self {
        word.into()
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        if index == 0 { *self as u64 } else { (self >> 64) as u64 }
    }
}

impl<const BITS: usize, const WORDS: usize> Bits for Uint<BITS, WORDS> {
    const EMPTY: Self = Self::ZERO;
    const WORDS: usize = WORDS;

    #[inline(always)]
    fn from_word(word: u64) -> Self {
        Self::from_limbs(std::array::from_fn(|index| if index == 0 { word } else { 0 }))
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        self.as_limbs()[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranks_agree_with_iteration<B: Bits>(indices: &[usize]) {
        let bits = indices.iter().fold(B::EMPTY, |bits, &index| bits | B::bit(index));
        assert_eq!(bits.indices().collect::<Vec<_>>(), indices);
        assert_eq!((0..bits.count()).map(|rank| bits.nth(rank)).collect::<Vec<_>>(), indices);
    }

    #[test]
    fn bits_are_found_across_words() {
        ranks_agree_with_iteration::<Bits128>(&[0, 1, 31, 32, 63, 64, 127]);
        ranks_agree_with_iteration::<Bits704>(&[5, 63, 320, 321, 703]);
    }
}
