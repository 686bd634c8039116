//! Where a game's random fleets come from.

use rand::{Rng as _, SeedableRng};

use crate::ai::{FleetStyle, MissingPiece, Rng, Seed, Stream, deal, deal_rest};
use crate::rules::{Draft, Fleet, Piece, Rules, Seat};

/// What decides this machine's fleets and the computer's choices.
#[derive(Clone, Copy)]
pub enum Luck {
    /// The record holds it, so the game can be played again.
    Seeded(Seed),
    /// An opponent on another machine could search all seeds for the one that fits the answers,
    /// so a shared game has 256 bits that no record holds.
    Secret([u8; 32]),
}

impl Luck {
    /// The random numbers for a seat's first fleet, its second, and so on.
    pub(super) fn for_fleet(self, seat: Seat, number: usize) -> Rng {
        match self {
            Self::Seeded(seed) => seed.rng(Stream::Deal { seat, number }),
            Self::Secret(secret) => {
                let mut rng = Rng::from_seed(secret);
                // Stream 0 is for the moves.
                rng.set_stream((seat.number() as u64) << 32 | number as u64);
                rng
            }
        }
    }

    /// The seed of the computer's moves.
    pub(super) fn for_moves(self) -> Seed {
        match self {
            Self::Seeded(seed) => seed,
            Self::Secret(secret) => Seed(Rng::from_seed(secret).next_u64()),
        }
    }
}

/// Deals one seat's fleets. The same luck deals the same fleets in the same order.
pub struct Dealer {
    rules: Rules,
    luck: Luck,
    seat: Seat,
    dealt: usize,
}

impl Dealer {
    pub(super) fn new(rules: &Rules, luck: Luck, seat: Seat) -> Self {
        Self { rules: rules.clone(), luck, seat, dealt: 0 }
    }

    /// A dealer whose fleets tell nothing of any game's luck.
    pub fn fresh(rules: &Rules) -> Self {
        Self::new(rules, Luck::Seeded(Seed::unguessable()), Seat(0))
    }

    /// The next fleet, unless the rules leave no room for one.
    pub fn deal(&mut self) -> Option<Fleet> {
        let mut rng = self.next_rng();
        deal(&self.rules, FleetStyle::Uniform, &mut rng).ok()
    }

    /// A place for each missing piece beside those that are laid, unless they leave no room.
    pub fn deal_rest(&mut self, laid: &Draft, missing: &[MissingPiece]) -> Option<Vec<Piece>> {
        let mut rng = self.next_rng();
        deal_rest(&self.rules, laid, missing, &mut rng).ok()
    }

    fn next_rng(&mut self) -> Rng {
        let rng = self.luck.for_fleet(self.seat, self.dealt);
        self.dealt += 1;
        rng
    }
}
