//! Weighs whole fleets that fit a chart.
//!
//! A fleet is drawn piece by piece among the places that the clues allow, and counts for as many
//! fleets as it had choices. That makes the sums unbiased for whatever theory gives the prior.

use seabattle::rules::Role;

use super::prior::Prior;
use super::quasi_random::QuasiRandom;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, Place, terrain_of};
use crate::ai::placing::PlaceChoices;

/// Fleets drawn under each theory to see how much of the work it deserves.
const TRIAL_FLEETS: usize = 16;

pub struct Sampler<'a, B> {
    clues: &'a Clues<'a, B>,
    rng: &'a mut Rng,
    dice: QuasiRandom,
    wrecks: Vec<Place<B>>,
    hidden: Vec<usize>,
    /// Each cell known to be a ship's, with the places that have it.
    covers: Vec<(usize, Vec<Place<B>>)>,
    choices: PlaceChoices<B>,
    // The rest describes the fleet being drawn.
    left: Vec<usize>,
    places: Vec<Place<B>>,
    pub room: B,
    vacant: B,
    pub ship_cells: B,
    pub clear_of_long: B,
    /// One-cell pieces, shared out over all the cells that the last of them could have had.
    pub spreads: Vec<(Role, B, f64)>,
}

impl<'a, B: Bits> Sampler<'a, B> {
    pub fn new(clues: &'a Clues<'a, B>, rng: &'a mut Rng) -> Self {
        let grid = clues.grid;
        let hidden: Vec<_> = grid.kinds.iter().map(|kind| clues.left(kind)).collect();
        let wrecks = clues.chart.wrecks().iter().map(|wreck| grid.bits(&wreck.cells));
        let known = (clues.wounded | clues.revealed).indices();
        Self {
            clues,
            dice: QuasiRandom::new(hidden.iter().sum(), rng),
            rng,
            wrecks: wrecks.filter_map(|cells| Place::find(grid, cells)).collect(),
            covers: known.map(|at| (at, clues.places_meeting(B::bit(at)).collect())).collect(),
            choices: PlaceChoices::new(),
            left: hidden.clone(),
            hidden,
            places: Vec::new(),
            room: B::EMPTY,
            vacant: B::EMPTY,
            ship_cells: B::EMPTY,
            clear_of_long: B::EMPTY,
            spreads: Vec::new(),
        }
    }

    /// A rough chance of the theory and the clues together.
    pub fn estimate_evidence(&mut self, prior: &Prior<B>) -> f64 {
        if self.wrecks.iter().any(|wreck| prior.bias.weight(wreck) == 0.0) {
            return 0.0;
        }
        let mut sum = 0.0;
        // Many wounds can make most draws fail, and the last theory standing must not be lost.
        let most = if prior.is_uniform() { 64 * TRIAL_FLEETS } else { TRIAL_FLEETS };
        for drawn in 1..=most {
            sum += self.draw(prior).unwrap_or(0.0);
            if drawn >= TRIAL_FLEETS && sum > 0.0 {
                return prior.belief * sum / drawn as f64;
            }
        }
        0.0
    }

    /// Draws a fleet and gives its weight, unless it ran out of room.
    #[inline(always)]
    pub fn draw(&mut self, prior: &Prior<B>) -> Option<f64> {
        let (clues, grid) = (self.clues, self.clues.grid);
        let terrain = terrain_of(grid, &clues.coast_bounds.draw(self.rng));
        self.left.copy_from_slice(&self.hidden);
        self.places.clear();
        self.spreads.clear();
        (self.room, self.vacant, self.ship_cells) = (clues.room, clues.vacant, B::EMPTY);
        let mut weight = 1.0;
        for known in 0..self.covers.len() {
            let (at, places) = &self.covers[known];
            if self.ship_cells.has(*at) {
                continue;
            }
            let mass = |place: &Place<B>| {
                let kind = &grid.kinds[place.kind];
                let room = if kind.keeps_distance { self.room } else { self.vacant };
                let fits = place.cells.within(terrain.restrict(kind, room));
                if fits { self.left[place.kind] as f64 * prior.bias.weight(place) } else { 0.0 }
            };
            let total = Some(places.iter().map(mass).sum::<f64>()).filter(|&total| total > 0.0)?;
            let mut rest = total * self.dice.roll(self.places.len());
            let place = *places.iter().find(|place| {
                rest -= mass(place);
                rest < 0.0
            })?;
            weight *= total / prior.bias.weight(&place);
            self.ship_cells = self.ship_cells | place.cells;
            self.lay(place);
        }
        self.clear_of_long = self.room;
        for (index, kind) in grid.kinds.iter().enumerate() {
            let count = self.left[index];
            for laid in 1..=count {
                let room = if kind.keeps_distance { self.room } else { self.vacant };
                self.choices.gather(grid, &prior.bias, index, terrain.restrict(kind, room));
                let place = self.choices.pick(grid, self.dice.roll(self.places.len()))?;
                weight *= self.choices.total / prior.bias.weight(&place);
                self.lay(place);
                if kind.size > 1 {
                    (self.ship_cells, self.clear_of_long) =
                        (self.ship_cells | place.cells, self.room);
                } else if laid == count {
                    let each = count as f64 / self.choices.total;
                    let groups = self.choices.groups.iter();
                    self.spreads.extend(groups.map(|it| (kind.role, it.anchors, it.weight * each)));
                }
            }
        }
        Some(weight * prior.chance_of(grid, &mut self.places, &self.wrecks))
    }

    #[inline(always)]
    fn lay(&mut self, place: Place<B>) {
        self.room = self.room.without(place.with_halo);
        self.vacant = self.vacant.without(place.cells);
        self.left[place.kind] -= 1;
        self.places.push(place);
    }
}
