//! Guesses at how the opponent lays a fleet.

use crate::ai::field::{Bits, Grid, Place};
use crate::ai::placing::{FleetStyle, PlacementBias};

/// The legal classic fleets, times the 2!·3!·4! orders in which equal ships can be laid.
const ORDERED_CLASSIC_FLEETS: f64 = 1_855_545_978_831_780.0 * 288.0;

/// One guess at how the opponent lays a fleet, which gives each fleet a chance.
#[derive(Clone, Debug)]
pub struct Prior<B> {
    pub bias: PlacementBias<B>,
    /// How likely the guess is before the first shot, compared with the other priors.
    pub belief: f64,
    /// Whether every legal fleet is equally likely. Laying ships one by one without a bias is not
    /// the same, since it favours some fleets.
    uniform: bool,
}

impl<B: Bits> Prior<B> {
    /// Every legal fleet is equally likely.
    pub fn uniform(belief: f64) -> Self {
        Self { bias: PlacementBias::none(), belief, uniform: true }
    }

    /// The ships are laid one by one with a bias.
    pub fn with_bias(bias: PlacementBias<B>, belief: f64) -> Self {
        Self { bias, belief, uniform: false }
    }

    /// The priors for the classic fleet of an opponent about whom nothing has been learnt.
    pub fn for_unknown_opponent(grid: &Grid<B>) -> Vec<Self> {
        let mut priors = vec![Self::uniform(0.86)];
        // A style gives itself away within a few kills, so a small belief is enough to catch it,
        // and a larger one only costs shots against the rest.
        for (style, belief) in [
            (FleetStyle::Sequential, 0.115),
            (FleetStyle::Coast, 0.003),
            (FleetStyle::Inland, 0.007),
            (FleetStyle::Packed, 0.015),
        ] {
            let regions = style.regions(grid);
            let each = belief / regions.len() as f64;
            for region in regions {
                priors.push(Self::with_bias(PlacementBias::for_region(grid, region), each));
            }
        }
        priors
    }

    /// Whether every legal fleet is equally likely.
    pub fn is_uniform(&self) -> bool {
        self.uniform
    }

    /// The chance of the fleet made of `afloat` and `wrecks`. To save an allocation, it may add the
    /// wrecks to `afloat` and sort it.
    #[inline(always)]
    pub fn chance_of(
        &self,
        grid: &Grid<B>,
        afloat: &mut Vec<Place<B>>,
        wrecks: &[Place<B>],
    ) -> f64 {
        if self.uniform {
            // Other rules have no other prior to compare with, so any constant serves them.
            return 1.0 / ORDERED_CLASSIC_FLEETS;
        }
        afloat.extend_from_slice(wrecks);
        afloat.sort_by_key(|place| place.kind);
        self.bias.chance_of(grid, afloat)
    }
}
