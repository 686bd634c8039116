//! Draws whole fleets that fit a chart, by importance sampling.
//!
//! A fleet is drawn piece by piece among the places that the clues allow, and counts for as many
//! fleets as it had choices. That makes sums over the fleets unbiased under any prior.

use rand::Rng as _;

use super::prior::Prior;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, PieceKind, Place, Terrain};
use crate::ai::placing::{PlaceChoices, PlacementBias};
use crate::rules::Role;

/// Fleets drawn under each prior to see how much of the work it deserves.
const TRIAL_FLEETS: usize = 16;

/// The hidden pieces of one sampled fleet. It is reused, to keep allocation out of the loop.
pub struct DrawnFleet<B> {
    /// By kind: how many pieces are still to be laid.
    left: Vec<usize>,
    /// The pieces that were laid. A prior may have added the wrecks.
    pub places: Vec<Place<B>>,
    /// Where a further piece that keeps its distance could lie.
    pub room: B,
    /// Where a further piece that may touch anything could lie.
    vacant: B,
    /// The cells of the long ships, and of any ship that was laid over a known cell.
    pub ship_cells: B,
    /// What `room` was when those ships had been laid.
    pub clear_of_long: B,
    /// The other one-cell pieces.
    pub spreads: Vec<Spread<B>>,
}

/// One-cell pieces, shared out over all the cells that the last of them could have had. That is
/// less noisy than counting only the cells that they were given.
pub struct Spread<B> {
    pub role: Role,
    pub cells: B,
    /// The chance of such a piece in each of the cells.
    pub chance: f64,
}

impl<B: Bits> DrawnFleet<B> {
    #[inline(always)]
    fn reset(&mut self, clues: &Clues<B>) {
        self.left.copy_from_slice(&clues.hidden);
        self.places.clear();
        self.spreads.clear();
        self.room = clues.room;
        self.vacant = clues.vacant;
        self.ship_cells = B::EMPTY;
    }

    #[inline(always)]
    fn room_for(&self, kind: &PieceKind<B>, terrain: &Terrain<B>) -> B {
        terrain.restrict(kind, if kind.keeps_distance { self.room } else { self.vacant })
    }

    #[inline(always)]
    fn lay(&mut self, place: Place<B>) {
        self.room = self.room.without(place.with_halo);
        self.vacant = self.vacant.without(place.cells);
        self.left[place.kind] -= 1;
        self.places.push(place);
    }
}

/// A cell that is known to be a ship's, because it was wounded or revealed.
struct KnownCell<B> {
    index: usize,
    /// The places that cover it.
    places: Vec<Place<B>>,
}

/// Draws one fleet after another for the same clues.
pub struct Sampler<'a, B> {
    clues: &'a Clues<'a, B>,
    rng: &'a mut Rng,
    fractions: QuasiRandom,
    wrecks: Vec<Place<B>>,
    known_cells: Vec<KnownCell<B>>,
    choices: PlaceChoices<B>,
    fleet: DrawnFleet<B>,
}

impl<'a, B: Bits> Sampler<'a, B> {
    /// Works out once what all the draws have in common.
    pub fn new(clues: &'a Clues<'a, B>, rng: &'a mut Rng) -> Self {
        let grid = clues.grid;
        let wrecks = clues.chart.wrecks().iter().map(|wreck| grid.bits(&wreck.cells));
        let mut known_cells = Vec::new();
        for index in (clues.wounded | clues.revealed).indices() {
            let mut places = Vec::new();
            clues.for_each_place_meeting(B::bit(index), |place| places.push(place));
            known_cells.push(KnownCell { index, places });
        }
        let fleet = DrawnFleet {
            left: clues.hidden.clone(),
            places: Vec::new(),
            room: B::EMPTY,
            vacant: B::EMPTY,
            ship_cells: B::EMPTY,
            clear_of_long: B::EMPTY,
            spreads: Vec::new(),
        };
        Self {
            clues,
            fractions: QuasiRandom::new(clues.hidden.iter().sum(), rng),
            rng,
            wrecks: wrecks.filter_map(|cells| Place::find(grid, cells)).collect(),
            known_cells,
            choices: PlaceChoices::new(),
            fleet,
        }
    }

    /// The fleet of the latest draw.
    #[inline(always)]
    pub fn fleet(&self) -> &DrawnFleet<B> {
        &self.fleet
    }

    /// A rough chance, from a few draws, that the prior is true and gives these clues.
    pub fn estimate_evidence(&mut self, prior: &Prior<B>) -> f64 {
        if self.wrecks.iter().any(|wreck| prior.bias.weight(wreck) == 0.0) {
            return 0.0;
        }
        // Many wounds can make most draws fail. The uniform prior gets more tries, because it is
        // the one that is left when the clues rule out all others.
        let most = if prior.allows_all() { 64 * TRIAL_FLEETS } else { TRIAL_FLEETS };
        let mut sum = 0.0;
        for drawn in 1..=most {
            sum += self.draw(prior).unwrap_or(0.0);
            if drawn >= TRIAL_FLEETS && sum > 0.0 {
                return prior.belief * sum / drawn as f64;
            }
        }
        0.0
    }

    /// Draws a fleet and gives its weight, unless it ran out of room.
    pub fn draw(&mut self, prior: &Prior<B>) -> Option<f64> {
        let grid = self.clues.grid;
        let terrain = self.clues.coast_bounds.draw_terrain(grid, self.rng);
        self.fleet.reset(self.clues);
        let weight = self.cover_known_cells(&prior.bias, &terrain)?;
        let weight = self.lay_the_rest(&prior.bias, &terrain, weight)?;
        Some(weight * prior.chance_of(grid, &mut self.fleet.places, &self.wrecks))
    }

    /// Lays a ship over each known cell, and gives the weight of those choices.
    #[inline(always)]
    fn cover_known_cells(&mut self, bias: &PlacementBias<B>, terrain: &Terrain<B>) -> Option<f64> {
        let grid = self.clues.grid;
        let fleet = &mut self.fleet;
        let mut weight = 1.0;
        for known in &self.known_cells {
            if fleet.ship_cells.has(known.index) {
                continue;
            }
            let odds = |place: &Place<B>| {
                let fits = place.cells.within(fleet.room_for(&grid.kinds[place.kind], terrain));
                if fits { fleet.left[place.kind] as f64 * bias.weight(place) } else { 0.0 }
            };
            let total: f64 = known.places.iter().map(odds).sum();
            if total <= 0.0 {
                return None;
            }
            let mut rest = total * self.fractions.next(fleet.places.len());
            let place = *known.places.iter().find(|place| {
                rest -= odds(place);
                rest < 0.0
            })?;
            weight *= total / bias.weight(&place);
            fleet.ship_cells = fleet.ship_cells | place.cells;
            fleet.lay(place);
        }
        Some(weight)
    }

    /// Lays the remaining pieces, largest first, and multiplies `weight` by that of each choice.
    #[inline(always)]
    fn lay_the_rest(
        &mut self,
        bias: &PlacementBias<B>,
        terrain: &Terrain<B>,
        mut weight: f64,
    ) -> Option<f64> {
        let grid = self.clues.grid;
        let fleet = &mut self.fleet;
        fleet.clear_of_long = fleet.room;
        for (index, kind) in grid.kinds.iter().enumerate() {
            let count = fleet.left[index];
            for laid in 1..=count {
                self.choices.gather(grid, bias, index, fleet.room_for(kind, terrain));
                let place = self.choices.pick(grid, self.fractions.next(fleet.places.len()))?;
                weight *= self.choices.total / bias.weight(&place);
                fleet.lay(place);
                if kind.size > 1 {
                    fleet.ship_cells = fleet.ship_cells | place.cells;
                    fleet.clear_of_long = fleet.room;
                } else if laid == count {
                    let each = count as f64 / self.choices.total;
                    fleet.spreads.extend(self.choices.groups.iter().map(|group| Spread {
                        role: kind.role,
                        cells: group.anchors,
                        chance: group.weight * each,
                    }));
                }
            }
        }
        Some(weight)
    }
}

/// The work of drawing one fleet, in operations on words.
pub fn work_per_fleet<B: Bits>(clues: &Clues<B>) -> usize {
    let grid = clues.grid;
    let laying: usize = grid.kinds.iter().map(|kind| clues.left(kind) * grid.cost(kind)).sum();
    laying + 64 * B::WORDS
}

/// Draws about so many fleets that fit the clues, and visits each with its weight. The priors share
/// the draws by how well each explains the clues. It gives what the weights were divided by.
pub fn sample_fleets<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    fleets: usize,
    rng: &mut Rng,
    mut visit: impl FnMut(&DrawnFleet<B>, f64),
) -> f64 {
    let mut sampler = Sampler::new(clues, rng);
    let evidence: Vec<_> = priors.iter().map(|prior| sampler.estimate_evidence(prior)).collect();
    let all_evidence: f64 = evidence.iter().sum();
    if all_evidence.is_nan() || all_evidence <= 0.0 {
        return 0.0;
    }
    for (prior, evidence) in priors.iter().zip(evidence) {
        let share = (fleets as f64 * evidence / all_evidence).round();
        // Sums are kept in single precision, so the weights are scaled to add up to about 1.
        let scale = prior.belief / (share * all_evidence);
        for _ in 0..share as usize {
            if let Some(weight) = sampler.draw(prior) {
                visit(sampler.fleet(), weight * scale);
            }
        }
    }
    all_evidence
}

/// For each piece, a sequence of numbers that covers 0 to 1 evenly over successive fleets. Random
/// numbers would clump, and so make the sample noisier.
pub struct QuasiRandom {
    sequences: Vec<Sequence>,
}

/// Steps round the range of `u64`, which stands for 0 to 1.
struct Sequence {
    position: u64,
    /// The fractional part of the square root of a prime. Each sequence has its own prime, so no
    /// two move in step.
    step: u64,
}

impl QuasiRandom {
    /// Starts each piece's sequence at a random position.
    pub fn new(pieces: usize, rng: &mut Rng) -> Self {
        let primes = (2u32..).filter(|&n| (2..=n.isqrt()).all(|factor| n % factor != 0));
        let mut sequences = Vec::with_capacity(pieces);
        for prime in primes.take(pieces) {
            let step = (f64::from(prime).sqrt().fract() * u64::MAX as f64) as u64;
            sequences.push(Sequence { position: rng.next_u64(), step });
        }
        Self { sequences }
    }

    /// The next number for a piece: at least 0, and less than 1.
    #[inline(always)]
    pub fn next(&mut self, piece: usize) -> f64 {
        let Sequence { position, step } = &mut self.sequences[piece];
        *position = position.wrapping_add(*step);
        f64::from((*position >> 32) as u32) / 4_294_967_296.0
    }
}
