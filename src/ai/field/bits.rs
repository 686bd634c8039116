//! A field as one wide integer, so that a shift moves a whole shape.

use std::fmt::Debug;
use std::hint::select_unpredictable;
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
pub type Bits704 = Uint<704, MOST_WORDS>;

/// The width of the widest set, in 64-bit words.
pub const MOST_WORDS: usize = 11;

/// A set of cells, with one bit for each. Code is generic over it so that a small field does not
/// pay for the width of a large one.
pub trait Bits:
    Copy
    + Debug
    + Ord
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
    /// Whether it is the width of the classic field. Code that serves only such fields asks this
    /// first, so that it is not compiled for the wider sets too.
    const IS_NARROW: bool = Self::WORDS <= 2;

    /// The set made of these 64-bit words, lowest first. Those beyond its width are left out.
    fn from_words(words: &[u64; MOST_WORDS]) -> Self;

    /// One 64-bit word, counted from the lowest.
    fn word(&self, index: usize) -> u64;

    /// The set of one cell.
    fn bit(index: usize) -> Self;

    /// The set, together with itself moved up and down by `step` bits, which is from 1 to 63.
    fn spread(self, step: usize) -> Self;

    /// Whether a cell is in the set.
    #[inline(always)]
    fn has(self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 == 1
    }

    /// Whether the set has any cell.
    #[inline(always)]
    fn any(self) -> bool {
        (0..Self::WORDS).any(|index| self.word(index) != 0)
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
        let mut found = 0;
        for index in 0..Self::WORDS - 1 {
            // There is no branch here, since a random rank would mispredict half of them.
            let count = self.word(index).count_ones();
            let is_beyond = (found == index) & (count <= rank);
            rank -= select_unpredictable(is_beyond, count, 0);
            found += usize::from(is_beyond);
        }
        found * 64 + nth_in_word(self.word(found), rank)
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

/// The index of the set bit that has `rank` others below it. The sampler spends most of its time
/// waiting for this, so all eight bytes are counted and compared at once.
#[inline(always)]
fn nth_in_word(word: u64, rank: u32) -> usize {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const TOP_BITS: u64 = EACH_BYTE * 0x80;
    let in_pairs = word - (word >> 1 & (EACH_BYTE * 0x55));
    let in_fours = (in_pairs & (EACH_BYTE * 0x33)) + (in_pairs >> 2 & (EACH_BYTE * 0x33));
    let in_bytes = (in_fours + (in_fours >> 4)) & (EACH_BYTE * 0x0f);
    let up_to_each = in_bytes.wrapping_mul(EACH_BYTE);
    // A byte loses its top bit if the count up to it is more than the rank.
    let compared = ((u64::from(rank) * EACH_BYTE) | TOP_BITS) - up_to_each;
    let shift = (!compared & TOP_BITS).trailing_zeros() & 56;
    let rank_in_byte = rank - u32::from((up_to_each << 8 >> shift) as u8);
    let byte = (word >> shift) as u8;
    shift as usize + usize::from(NTH_IN_BYTE[usize::from(byte)][rank_in_byte as usize % 8])
}

/// For each byte, the indices of its set bits.
static NTH_IN_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry: usize = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
        }
        entry += 1;
    }
    table
};

impl Bits for u128 {
    const EMPTY: Self = 0;
    const WORDS: usize = 2;

    #[inline(always)]
    fn from_words(words: &[u64; MOST_WORDS]) -> Self {
        Self::from(words[1]) << 64 | Self::from(words[0])
    }

    #[inline(always)]
    fn bit(index: usize) -> Self {
        1 << index
    }

    #[inline(always)]
    fn spread(self, step: usize) -> Self {
        self << step | self | self >> step
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != 0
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
    fn from_words(words: &[u64; MOST_WORDS]) -> Self {
        Self::from_limbs_slice(&words[..WORDS])
    }

    #[inline(always)]
    fn bit(index: usize) -> Self {
        let mut bits = Self::ZERO;
        bits.set_bit(index, true);
        bits
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        let mut words = *self.as_limbs();
        for (index, word) in words.iter_mut().enumerate() {
            *word &= !other.word(index);
        }
        Self::from_limbs(words)
    }

    /// Most sets that are spread are one piece, so this passes over the empty words.
    #[inline(always)]
    fn spread(self, step: usize) -> Self {
        let mut spread = *self.as_limbs();
        for (index, &word) in self.as_limbs().iter().enumerate() {
            if word == 0 {
                continue;
            }
            spread[index] |= word << step | word >> step;
            if index > 0 {
                spread[index - 1] |= word << (64 - step);
            }
            if index + 1 < WORDS {
                spread[index + 1] |= word >> (64 - step);
            }
        }
        Self::from_limbs(spread)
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
    fn a_wide_set_spreads_as_its_shifts_do() {
        let indices = [0, 5, 63, 64, 130, 320, 321, 690, 703];
        let bits = indices.iter().fold(Bits704::EMPTY, |bits, &index| bits | Bits704::ONE << index);
        for step in [1, 11, 27, 63] {
            assert_eq!(bits.spread(step), bits << step | bits | bits >> step, "{step}");
        }
    }

    #[test]
    fn bits_are_found_across_words() {
        ranks_agree_with_iteration::<Bits128>(&[0, 1, 31, 32, 63, 64, 127]);
        ranks_agree_with_iteration::<Bits704>(&[5, 63, 320, 321, 703]);
        for step in 1..70 {
            ranks_agree_with_iteration::<Bits128>(&Vec::from_iter((0..128).step_by(step)));
            ranks_agree_with_iteration::<Bits704>(&Vec::from_iter((3..704).step_by(step)));
        }
    }
}
