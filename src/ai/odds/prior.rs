//! Guesses at how the opponent lays a fleet.

use crate::ai::field::{Bits, Grid, Place};
use crate::ai::placing::{FleetStyle, PlacementBias};

/// The legal classic fleets, times the 2!·3!·4! orders in which equal ships can be laid.
const ORDERED_CLASSIC_FLEETS: f64 = 1_855_545_978_831_780.0 * 288.0;

#[derive(Clone, Debug)]
pub struct Prior<B> {
    pub bias: PlacementBias<B>,
    /// How likely it is before the first shot, beside the others.
    pub belief: f64,
    uniform: bool,
}

impl<B: Bits> Prior<B> {
    /// Every legal fleet is equally likely.
    pub fn uniform(belief: f64) -> Self {
        Self { bias: PlacementBias::none(), belief, uniform: true }
    }

    pub fn with_bias(bias: PlacementBias<B>, belief: f64) -> Self {
        Self { bias, belief, uniform: false }
    }

    /// What is believed of a stranger's classic fleet.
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
            let biases = regions.into_iter().map(|region| PlacementBias::for_region(grid, region));
            priors.extend(biases.map(|bias| Self::with_bias(bias, each)));
        }
        priors
    }

    pub fn is_uniform(&self) -> bool {
        self.uniform
    }

    /// The chance of the fleet made of `afloat` and `wrecks`. It sorts them all into `afloat`.
    #[inline(always)]
    pub fn chance_of(
        &self,
        grid: &Grid<B>,
        afloat: &mut Vec<Place<B>>,
        wrecks: &[Place<B>],
    ) -> f64 {
        if self.uniform {
            // Other rules have no other theory to compare with, so any constant serves them.
            return 1.0 / ORDERED_CLASSIC_FLEETS;
        }
        afloat.extend_from_slice(wrecks);
        afloat.sort_by_key(|place| place.kind);
        self.bias.chance_of(grid, afloat)
    }
}
