//! Guesses at how the opponent lays a fleet.

use super::sample_odds;
use crate::ai::field::{Bits, Clues, Grid, Place};
use crate::ai::placing::{FleetStyle, PlacementBias, Taste};
use crate::ai::{Seed, Stream};
use crate::rules::Chart;

/// Operations on words to estimate the weight of all fleets under a taste.
const WORK_FOR_TOTAL: usize = 1_000_000;

/// The legal classic fleets, times the 2!·3!·4! orders in which equal ships can be laid.
const ORDERED_CLASSIC_FLEETS: f64 = 1_855_545_978_831_780.0 * 288.0;

/// One guess at how the opponent lays a fleet, which gives each fleet a chance.
#[derive(Clone, Debug)]
pub struct Prior<B> {
    pub bias: PlacementBias<B>,
    /// How likely the guess is before the first shot, compared with the other priors.
    pub belief: f64,
    model: Model,
}

#[derive(Clone, Debug)]
enum Model {
    /// Every legal fleet is equally likely.
    Uniform,
    /// The ships are laid one by one. Even without a bias, that favours some fleets.
    OneByOne,
    /// A fleet's chance is its weight under a taste, divided by that of all fleets.
    ByTaste(Taste, f64),
}

impl<B: Bits> Prior<B> {
    /// Every legal fleet is equally likely.
    pub fn uniform(belief: f64) -> Self {
        Self { bias: PlacementBias::none(), belief, model: Model::Uniform }
    }

    /// The ships are laid one by one with a bias.
    pub fn with_bias(bias: PlacementBias<B>, belief: f64) -> Self {
        Self { bias, belief, model: Model::OneByOne }
    }

    /// The fleets are as likely as a taste likes them.
    pub fn with_taste(grid: &Grid<B>, taste: Taste, belief: f64) -> Self {
        let with_total = |total, belief| Self {
            bias: PlacementBias::none(),
            belief,
            model: Model::ByTaste(taste.clone(), total),
        };
        let (blank, rng) = (Chart::new(&grid.rules), &mut Seed(0).rng(Stream::Lot));
        let all =
            sample_odds(&Clues::new(grid, &blank), &[with_total(1.0, 1.0)], WORK_FOR_TOTAL, rng);
        with_total(all.map_or(1.0, |odds| odds.evidence), belief)
    }

    /// The priors for an opponent about whom nothing has been learnt. Only classic fleets have styles.
    pub fn for_unknown_opponent(grid: &Grid<B>) -> Vec<Self> {
        if !B::IS_NARROW || !grid.classic {
            return vec![Self::uniform(1.0)];
        }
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

    /// Whether it gives every legal fleet some chance.
    pub fn allows_all(&self) -> bool {
        !matches!(self.model, Model::OneByOne)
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
        match &self.model {
            // Other rules don't weigh this prior against another, so any constant serves them.
            Model::Uniform => 1.0 / ORDERED_CLASSIC_FLEETS,
            Model::ByTaste(taste, total) => taste.weight(grid, afloat.iter().chain(wrecks)) / total,
            Model::OneByOne => {
                afloat.extend_from_slice(wrecks);
                afloat.sort_by_key(|place| place.kind);
                self.bias.chance_of(grid, afloat)
            }
        }
    }
}
