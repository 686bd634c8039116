//! One number that decides all the luck of a game.

use rand::rngs::{ChaCha8Rng, SysRng};
use rand::{Rng as _, RngExt, SeedableRng, TryRng};

use crate::rules::Seat;

/// ChaCha gives the same numbers on every platform and in every release of `rand`.
pub type Rng = ChaCha8Rng;

/// The number that all the random numbers of a game come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// What random numbers are for. Each purpose has its own generator, so drawing more for one never
/// changes the numbers of another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Drawing lots for the first move.
    Lot,
    /// Laying a seat's fleet.
    Deal { seat: Seat, number: usize },
    /// Choosing one of a seat's moves.
    Move { seat: Seat, number: usize },
    /// Which wounds the cadet notices.
    CadetAttention,
    /// The seed of one game in a series.
    Game(usize),
    /// Reviewing a game.
    Analysis(usize),
    /// The fleet of a daily challenge.
    Daily,
}

impl Seed {
    /// A new random seed. It has 32 bits, so that it is short enough to type and any JSON reader
    /// keeps it whole.
    pub fn fresh() -> Self {
        let clock = || jiff::Timestamp::now().subsec_nanosecond().unsigned_abs();
        Self(SysRng.try_next_u32().unwrap_or_else(|_| clock()).into())
    }

    /// A new random seed of 53 bits, which are the most that every JSON reader keeps whole.
    pub fn unguessable() -> Self {
        Self((Self::fresh().0 << 32 | Self::fresh().0) >> 11)
    }

    /// A generator that is the same for the same seed and stream.
    pub fn rng(self, stream: Stream) -> Rng {
        let (purpose, seat, number) = match stream {
            Stream::Lot => (0, 0, 0),
            Stream::Deal { seat, number } => (1, seat.0, number),
            Stream::Move { seat, number } => (2, seat.0, number),
            Stream::Game(number) => (3, 0, number),
            Stream::Analysis(number) => (4, 0, number),
            Stream::CadetAttention => (5, 0, 0),
            Stream::Daily => (6, 0, 0),
        };
        let words = [self.0, purpose, seat as u64, number as u64].map(u64::to_le_bytes);
        Rng::from_seed(std::array::from_fn(|byte| words[byte / 8][byte % 8]))
    }

    /// The seed of one game in a series.
    pub fn game(self, number: usize) -> Self {
        // 53 bits are the most that every JSON reader keeps whole.
        Self(self.rng(Stream::Game(number)).next_u64() >> 11)
    }

    /// Draws lots for who fires first.
    pub fn lot(self, seats: usize) -> Seat {
        Seat(self.rng(Stream::Lot).random_range(0..seats))
    }
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
pub fn stable_hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
