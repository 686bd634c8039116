//! The four counts of a block, and sums of them on the vector unit.
//!
//! The counts are floats, because vector units multiply those quickly. They are still exact: a
//! count that is part of any whole fleet is at most the number of fleets, which is below 2^53.
//! The release is built for size, and then the compiler makes no vector code by itself.

use pulp::Simd;

/// By the number of two-cell ships left.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Block(pub [f64; 4]);

impl Block {
    /// The same counts, each with one two-cell ship more left.
    #[inline(always)]
    pub fn shifted_up(self) -> Self {
        let [none, one, two, _] = self.0;
        Self([0.0, none, one, two])
    }

    /// The same counts, each with one two-cell ship fewer left.
    #[inline(always)]
    pub fn shifted_down(self) -> Self {
        let [_, one, two, three] = self.0;
        Self([one, two, three, 0.0])
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        self.add_product(simd, other, &Self([1.0; 4]));
    }

    /// Adds the product of each count of `a` and the same count of `b`.
    #[inline(always)]
    pub fn add_product<S: Simd>(&mut self, simd: S, a: &Self, b: &Self) {
        const { assert!(S::F64_LANES <= 4, "a vector must not be wider than a block") };
        let (sums, _) = S::as_mut_simd_f64s(&mut self.0);
        let (a, _) = S::as_simd_f64s(&a.0);
        let (b, _) = S::as_simd_f64s(&b.0);
        for index in 0..sums.len() {
            sums[index] = simd.add_f64s(sums[index], simd.mul_f64s(a[index], b[index]));
        }
    }
}
