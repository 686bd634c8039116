//! Numbers that are spread more evenly than random ones.

use rand::Rng as _;

use crate::ai::Rng;

/// Dice that cover 0 to 1 evenly over successive fleets, where random ones would clump.
pub struct QuasiRandom {
    /// For each piece: where its die stands, and the irrational stride that it moves by.
    dice: Vec<(u64, u64)>,
}

impl QuasiRandom {
    pub fn new(pieces: usize, rng: &mut Rng) -> Self {
        let primes = (2u32..).filter(|&n| (2..=n.isqrt()).all(|factor| n % factor != 0));
        let stride = |prime| (f64::from(prime).sqrt().fract() * u64::MAX as f64) as u64;
        Self { dice: primes.take(pieces).map(|prime| (rng.next_u64(), stride(prime))).collect() }
    }

    #[inline(always)]
    pub fn roll(&mut self, piece: usize) -> f64 {
        let (die, stride) = &mut self.dice[piece];
        *die = die.wrapping_add(*stride);
        f64::from((*die >> 32) as u32) / 4_294_967_296.0
    }
}
