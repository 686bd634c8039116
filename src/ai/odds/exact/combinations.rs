//! The combinations of ships that may be left to lay.
//!
//! Those that differ only in their two-cell ships make a *block*. A block has four counts, for none
//! to three such ships, which is as many as a vector unit adds at once. Laying a two-cell ship moves
//! a count within its block, and laying any other moves the whole block.

use std::ops::Range;

/// Blocks are numbered in mixed radix: 5 numbers of boats, by 3 of three-cell ships, by 2 of
/// four-cell ones.
pub const BLOCKS: usize = 30;

/// A bit for each block.
pub type BlockSet = u32;

/// What laying a ship does to the combinations left.
#[derive(Clone, Copy)]
pub struct Laying {
    /// The blocks that have such a ship to lay.
    pub blocks: BlockSet,
    /// How far it lowers the number of a block.
    pub block_step: u32,
    /// Whether it takes one of the two-cell ships.
    pub is_two_cells: bool,
}

impl Laying {
    /// A length of 0 stands for water, which changes nothing.
    pub fn of_length(length: usize) -> Self {
        let (block_step, radix) = match length {
            1 => (1, 5),
            3 => (5, 3),
            4 => (15, 2),
            _ => return Self { blocks: BlockSet::MAX, block_step: 0, is_two_cells: length == 2 },
        };
        let with_ship = (0..BLOCKS as u32).filter(|block| block / block_step % radix > 0);
        let blocks = with_ship.fold(0, |blocks, block| blocks | 1 << block);
        Self { blocks, block_step, is_two_cells: false }
    }
}

/// A set of combinations: the blocks with no two-cell ship left in the lowest 32 bits, those with
/// one in the next 32, and so on.
#[derive(Clone, Copy, Default)]
pub struct Combinations(u128);

impl Combinations {
    /// The one combination of so many ships of each length, from the boats up.
    pub fn only([boats, twos, threes, fours]: [usize; 4]) -> Self {
        Self(1 << (32 * twos + boats + 5 * threes + 15 * fours))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// What is left of each combination that has the ship, once it is laid.
    #[inline(always)]
    pub fn after(self, laying: Laying) -> Self {
        let twice = u128::from(u64::from(laying.blocks) << 32 | u64::from(laying.blocks));
        let step = if laying.is_two_cells { 32 } else { laying.block_step };
        Self((self.0 & (twice << 64 | twice)) >> step)
    }

    /// The blocks that have any of these combinations.
    pub fn blocks(self) -> BlockSet {
        (self.0 | self.0 >> 32 | self.0 >> 64 | self.0 >> 96) as BlockSet
    }
}

/// The runs of blocks with consecutive numbers in a set, lowest first.
#[inline(always)]
pub fn runs(mut blocks: BlockSet) -> impl Iterator<Item = Range<u32>> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if blocks == 0 {
                return None;
            }
            let start = blocks.trailing_zeros();
            // The carry clears the lowest run, and sets the bit after it.
            let carried = blocks + (1 << start);
            blocks &= carried;
            Some(start..carried.trailing_zeros())
        },
    )
}
