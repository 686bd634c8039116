//! A way of laying long ships that a few numbers describe. Given the long ships, the boats lie
//! anywhere in the water.

use serde::{Deserialize, Serialize};

use crate::ai::field::{Bits, Grid, Place};

/// Ships of two to five cells. Longer ones count as five.
const SIZES: usize = 4;
/// From touching the edge to three or more cells away from it.
const GAPS: usize = 4;
pub const PLACE_CLASSES: usize = SIZES * GAPS * GAPS;

/// How much each layout of the long ships is liked. No turn or mirror of the field changes that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Taste {
    /// Each cell that lies clear of the long ships and the cells round them multiplies by this.
    pub water: f64,
    /// Each ship multiplies by the entry for its [class of place](class_of).
    pub places: Vec<f64>,
}

/// The class of a long ship's place: by its size, the gap at its end, and the gap along its side.
#[inline(always)]
pub fn class_of<B: Bits>(grid: &Grid<B>, place: &Place<B>) -> usize {
    let (end, side) = grid.gaps(place);
    let size = grid.kinds[place.kind].size.clamp(2, SIZES + 1) - 2;
    (size * GAPS + end.min(GAPS - 1)) * GAPS + side.min(GAPS - 1)
}

/// What a taste goes by in a layout.
#[derive(Clone)]
pub struct Traits {
    /// The cells that the long ships and the cells round them take from the water.
    pub taken: u32,
    pub classes: Vec<usize>,
}

impl Traits {
    pub fn of<B: Bits>(grid: &Grid<B>, places: &[Place<B>]) -> Self {
        let long = || places.iter().filter(|place| grid.kinds[place.kind].size > 1);
        let cells = long().fold(B::EMPTY, |all, place| all | place.cells);
        let classes = long().map(|place| class_of(grid, place)).collect();
        Self { taken: grid.surrounded(cells).count(), classes }
    }
}

impl Default for Taste {
    /// Likes every layout alike.
    fn default() -> Self {
        Self { water: 1.0, places: vec![1.0; PLACE_CLASSES] }
    }
}

impl Taste {
    /// How much a layout is liked, compared with others under the same rules.
    #[inline(always)]
    pub fn weight<'p, B: Bits>(
        &self,
        grid: &Grid<B>,
        places: impl Iterator<Item = &'p Place<B>>,
    ) -> f64 {
        let (mut weight, mut cells) = (1.0, B::EMPTY);
        for place in places.filter(|place| grid.kinds[place.kind].size > 1) {
            weight *= self.places[class_of(grid, place)];
            cells = cells | place.cells;
        }
        weight / power(self.water, grid.surrounded(cells).count())
    }

    /// The same, for a layout whose traits are known.
    pub fn weight_of(&self, traits: &Traits) -> f64 {
        let places: f64 = traits.classes.iter().map(|&class| self.places[class]).product();
        places / power(self.water, traits.taken)
    }

    /// The taste under which `sample` is likeliest. `all` is a sample of every layout alike.
    pub fn fitted(sample: &[Traits], all: &[Traits]) -> Self {
        const ROUNDS: usize = 150;
        // A class that is seldom seen stays near to the others.
        const BENEFIT_OF_DOUBT: f64 = 0.002;
        // The sampler would seldom come upon the layouts that a stronger taste likes.
        const STRONGEST_WATER: f64 = 1.3;
        const STRONGEST_PLACE: f64 = 5.0;
        let seen = Averages::of(sample.iter().map(|traits| (traits, 1.0)));
        let mut taste = Self::default();
        for _ in 0..ROUNDS {
            let due = Averages::of(all.iter().map(|traits| (traits, taste.weight_of(traits))));
            for (class, weight) in taste.places.iter_mut().enumerate() {
                let [seen, due] =
                    [&seen, &due].map(|averages| averages.ships[class] + BENEFIT_OF_DOUBT);
                let better = *weight * (seen / due).sqrt().sqrt();
                *weight = better.clamp(1.0 / STRONGEST_PLACE, STRONGEST_PLACE);
            }
            taste.water *= 1.0 + ((due.taken - seen.taken) / 100.0).clamp(-0.02, 0.02);
            taste.water = taste.water.clamp(1.0 / STRONGEST_WATER, STRONGEST_WATER);
        }
        taste
    }
}

/// The traits of an average layout.
struct Averages {
    taken: f64,
    /// By class of place.
    ships: [f64; PLACE_CLASSES],
}

impl Averages {
    fn of<'t>(layouts: impl Iterator<Item = (&'t Traits, f64)>) -> Self {
        let (mut total, mut taken, mut ships) = (0.0, 0.0, [0.0; PLACE_CLASSES]);
        for (traits, weight) in layouts {
            total += weight;
            taken += weight * f64::from(traits.taken);
            for &class in &traits.classes {
                ships[class] += weight;
            }
        }
        Self { taken: taken / total, ships: ships.map(|sum| sum / total) }
    }
}

/// The library's powers may differ between platforms in their last digit, but products don't.
#[inline(always)]
pub fn power(mut base: f64, mut exponent: u32) -> f64 {
    let mut product = 1.0;
    while exponent > 0 {
        if exponent % 2 == 1 {
            product *= base;
        }
        base *= base;
        exponent /= 2;
    }
    product
}
