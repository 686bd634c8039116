//! The four counts of a block.
//!
//! The counts are floats, because vector units multiply those quickly. They are still exact: a
//! count that is part of any whole fleet is at most the number of fleets, which is below 2^53.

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
    pub fn add(&mut self, other: &Self) {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        self.0 = [a + e, b + f, c + g, d + h];
    }

    /// Adds the product of each count of `a` and the same count of `b`.
    #[inline(always)]
    pub fn add_product(&mut self, a: &Self, b: &Self) {
        let (a, b) = (a.0, b.0);
        self.add(&Self([a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]]));
    }
}
