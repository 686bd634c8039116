//! How well a fleet was hidden, beside a random one.

use serde::{Deserialize, Serialize};

use crate::ai::analysis::{Hunt, hunt_work, hunts_for, hunts_for_random_fleets};
use crate::ai::{Seed, Stream};
use crate::rules::{Chart, Fleet};

/// The work of the hunts for one fleet.
const WORK: usize = 150_000_000;
/// With this many hunts, a figure is good to about a fifth of a shot.
const MOST_HUNTS: usize = 1000;
const FEWEST_HUNTS: usize = 40;

/// The mean shots that it takes to sink a fleet, one shot at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hiding {
    pub this_fleet: f64,
    pub random_fleet: f64,
}

impl Hiding {
    /// Measures a fleet, unless its rules make that too slow.
    pub fn of(fleet: &Fleet) -> Option<Self> {
        let rules = fleet.rules();
        let count = (WORK / hunt_work(&Chart::new(rules))).min(MOST_HUNTS);
        if count < FEWEST_HUNTS {
            return None;
        }
        let rng = &mut Seed(2).rng(Stream::Analysis(0));
        let random_fleet = mean_shots(&hunts_for_random_fleets(rules, count, rng))?;
        let this_fleet = mean_shots(&hunts_for(fleet, count, rng))?;
        Some(Self { this_fleet, random_fleet })
    }
}

fn mean_shots(hunts: &[Hunt]) -> Option<f64> {
    let shots: usize = hunts.iter().map(Vec::len).sum();
    (!hunts.is_empty()).then(|| shots as f64 / hunts.len() as f64)
}
