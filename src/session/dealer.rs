//! The random fleets that a person is offered.

use seabattle::rules::{Fleet, Rules, Seat};

use crate::ai::{FleetStyle, Seed, Stream, deal};

/// Deals one seat's fleets. The same seed deals the same fleets in the same order.
pub struct Dealer {
    rules: Rules,
    seed: Seed,
    seat: Seat,
    dealt: usize,
}

impl Dealer {
    pub(super) fn new(rules: &Rules, seed: Seed, seat: Seat) -> Self {
        Self { rules: rules.clone(), seed, seat, dealt: 0 }
    }

    /// The next fleet, unless the rules leave no room for one.
    pub fn deal(&mut self) -> Option<Fleet> {
        let mut rng = self.seed.rng(Stream::Deal { seat: self.seat, number: self.dealt });
        self.dealt += 1;
        deal(&self.rules, FleetStyle::Uniform, &mut rng).ok()
    }
}
