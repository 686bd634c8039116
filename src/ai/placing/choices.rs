//! The places that are open to the next piece, and a weighted choice among them.

use rand::RngExt;

use super::bias::PlacementBias;
use crate::ai::Rng;
use crate::ai::field::{Bits, Grid, Place};

/// Anchors of one stencil that are equally likely.
pub struct AnchorGroup<B> {
    orientation: usize,
    count: u32,
    pub anchors: B,
    pub weight: f64,
}

/// The places open to one piece. It is reused, to keep allocation out of the sampling loop.
pub struct PlaceChoices<B> {
    kind: usize,
    pub groups: Vec<AnchorGroup<B>>,
    pub total: f64,
}

impl<B: Bits> PlaceChoices<B> {
    pub fn new() -> Self {
        Self { kind: 0, groups: Vec::new(), total: 0.0 }
    }

    #[inline(always)]
    pub fn gather(&mut self, grid: &Grid<B>, bias: &PlacementBias<B>, kind: usize, room: B) {
        self.groups.clear();
        (self.kind, self.total) = (kind, 0.0);
        bias.groups(grid, kind, room, |orientation, anchors, weight| {
            let count = anchors.count();
            if count > 0 {
                self.total += f64::from(count) * weight;
                self.groups.push(AnchorGroup { orientation, count, anchors, weight });
            }
        });
    }

    /// The place that a die of 0 to 1 falls on.
    #[inline(always)]
    pub fn pick(&self, grid: &Grid<B>, die: f64) -> Option<Place<B>> {
        let (last, others) = self.groups.split_last()?;
        let (mut rest, mut chosen) = (die * self.total, last);
        for group in others {
            let mass = f64::from(group.count) * group.weight;
            if rest < mass {
                chosen = group;
                break;
            }
            rest -= mass;
        }
        let rank = ((rest / chosen.weight) as u32).min(chosen.count - 1);
        Some(Place::new(grid, self.kind, chosen.orientation, chosen.anchors.nth(rank)))
    }

    pub fn draw(&self, grid: &Grid<B>, rng: &mut Rng) -> Option<Place<B>> {
        self.pick(grid, rng.random())
    }
}
