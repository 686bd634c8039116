//! Numbers that are spread more evenly than random ones.

use rand::Rng as _;

use crate::ai::Rng;

/// For each piece, a sequence of numbers that covers 0 to 1 evenly over successive fleets. Random
/// numbers would clump, and so make the sample noisier.
pub struct QuasiRandom {
    sequences: Vec<Sequence>,
}

/// Steps round the range of `u64`, which stands for 0 to 1.
struct Sequence {
    position: u64,
    /// The fractional part of the square root of a prime. Each sequence has its own prime, so no
    /// two move in step.
    step: u64,
}

impl QuasiRandom {
    /// Starts each piece's sequence at a random position.
    pub fn new(pieces: usize, rng: &mut Rng) -> Self {
        let primes = (2u32..).filter(|&n| (2..=n.isqrt()).all(|factor| n % factor != 0));
        let mut sequences = Vec::with_capacity(pieces);
        for prime in primes.take(pieces) {
            let step = (f64::from(prime).sqrt().fract() * u64::MAX as f64) as u64;
            sequences.push(Sequence { position: rng.next_u64(), step });
        }
        Self { sequences }
    }

    /// The next number for a piece: at least 0, and less than 1.
    #[inline(always)]
    pub fn next(&mut self, piece: usize) -> f64 {
        let Sequence { position, step } = &mut self.sequences[piece];
        *position = position.wrapping_add(*step);
        f64::from((*position >> 32) as u32) / 4_294_967_296.0
    }
}
