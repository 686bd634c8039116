//! The places that are open to the next piece, and a weighted choice among them.

use rand::RngExt;

use super::bias::PlacementBias;
use crate::ai::Rng;
use crate::ai::field::{Bits, Grid, Place};

/// Anchors of one orientation that are equally likely.
pub struct AnchorGroup<B> {
    orientation: usize,
    count: u32,
    pub anchors: B,
    /// The weight of each one of them.
    pub weight: f64,
}

/// The places open to one piece. It is reused, to keep allocation out of the sampling loop.
pub struct PlaceChoices<B> {
    kind: usize,
    pub groups: Vec<AnchorGroup<B>>,
    /// The sum of the weights of all the places.
    pub total: f64,
}

impl<B: Bits> PlaceChoices<B> {
    /// No places, until `gather` is called.
    pub fn new() -> Self {
        Self { kind: 0, groups: Vec::new(), total: 0.0 }
    }

    /// Replaces the choices with the places of a kind that lie in `room`.
    #[inline(always)]
    pub fn gather(&mut self, grid: &Grid<B>, bias: &PlacementBias<B>, kind: usize, room: B) {
        self.groups.clear();
        self.kind = kind;
        self.total = 0.0;
        bias.for_each_group(grid, kind, room, |orientation, anchors, weight| {
            let count = anchors.count();
            if count > 0 {
                self.total += f64::from(count) * weight;
                self.groups.push(AnchorGroup { orientation, count, anchors, weight });
            }
        });
    }

    /// The place that lies `fraction` of the way through the total weight, where `fraction` is from
    /// 0 to 1.
    #[inline(always)]
    pub fn pick(&self, grid: &Grid<B>, fraction: f64) -> Option<Place<B>> {
        let (last, others) = self.groups.split_last()?;
        let mut rest = fraction * self.total;
        let mut chosen = last;
        for group in others {
            let group_weight = f64::from(group.count) * group.weight;
            if rest < group_weight {
                chosen = group;
                break;
            }
            rest -= group_weight;
        }
        let rank = ((rest / chosen.weight) as u32).min(chosen.count - 1);
        Some(Place::new(grid, self.kind, chosen.orientation, chosen.anchors.nth(rank)))
    }

    /// A random place, chosen by weight.
    pub fn draw(&self, grid: &Grid<B>, rng: &mut Rng) -> Option<Place<B>> {
        self.pick(grid, rng.random())
    }
}
