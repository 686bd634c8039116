//! Weighs whole fleets that fit a chart.
//!
//! A fleet is drawn piece by piece among the places that the clues allow, and counts for as many
//! fleets as it had choices. That makes the sums unbiased for whatever theory gives the prior.

use rand::Rng as _;
use seabattle::rules::Role;

use super::Rng;
use super::bits::Bits;
use super::clues::Clues;
use super::heat::CellSums;
use super::shore::terrain_of;
use super::style::{Place, PlaceChoices};
use super::theory::Prior;

/// Fleets drawn under each theory to see how much of the work it deserves.
const TRIAL_FLEETS: usize = 16;
/// With fewer fleets than this, the noise is worse than a count of one ship at a time.
const FEWEST_FLEETS: usize = 40;

/// The chance of each thing in each cell, by the cell's index.
pub struct CellOdds {
    pub long_ship: Vec<f64>,
    /// A one-cell ship or the submarine.
    pub boat: Vec<f64>,
    /// A mine or a minesweeper.
    pub hazard: Vec<f64>,
    /// Outside every long ship and its halo.
    pub clear_of_long: Vec<f64>,
    /// Outside every piece and its halo.
    pub open_water: Vec<f64>,
}

impl CellOdds {
    pub fn ship(&self, index: usize) -> f64 {
        self.long_ship[index] + self.boat[index]
    }
}

/// Surveys a chart with about `work` operations on words, unless that finds too few fleets.
pub fn sample_odds<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    work: usize,
    rng: &mut Rng,
) -> Option<CellOdds> {
    let grid = clues.grid;
    let cost: usize = grid.kinds.iter().map(|kind| clues.left(kind) * grid.cost(kind)).sum();
    let fleets = Some(work / (cost + 64 * B::WORDS)).filter(|&fleets| fleets >= FEWEST_FLEETS)?;
    let mut sampler = Sampler::new(clues, rng);
    let evidence: Vec<_> = priors.iter().map(|prior| sampler.estimate_evidence(prior)).collect();
    let all_evidence = Some(evidence.iter().sum::<f64>()).filter(|&sum| sum > 0.0)?;
    let mut sums = OddsSums::new::<B>();
    for (prior, evidence) in priors.iter().zip(evidence) {
        let share = (fleets as f64 * evidence / all_evidence).round();
        // Scaled to be near 1 in all, since the sums are kept in single precision.
        let scale = prior.belief / (share * all_evidence);
        pulp::Arch::new().dispatch(SamplingLoop {
            sampler: &mut sampler,
            sums: &mut sums,
            prior,
            fleets: share as usize,
            scale,
        });
    }
    sums.into_odds()
}

/// The hot loop, compiled again for processors that count bits in one instruction.
struct SamplingLoop<'a, 'b, B> {
    sampler: &'a mut Sampler<'b, B>,
    sums: &'a mut OddsSums,
    prior: &'a Prior<B>,
    fleets: usize,
    scale: f64,
}

impl<B: Bits> pulp::WithSimd for SamplingLoop<'_, '_, B> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) {
        for _ in 0..self.fleets {
            if let Some(weight) = self.sampler.draw(self.prior) {
                self.sums.add(self.sampler, weight * self.scale);
            }
        }
    }
}

struct OddsSums {
    long_ship: CellSums,
    boat: CellSums,
    hazard: CellSums,
    clear_of_long: CellSums,
    open_water: CellSums,
    total: f64,
}

impl OddsSums {
    fn new<B: Bits>() -> Self {
        let [long_ship, boat, hazard, clear_of_long, open_water] =
            [(); 5].map(|()| CellSums::new::<B>());
        Self { long_ship, boat, hazard, clear_of_long, open_water, total: 0.0 }
    }

    #[inline(always)]
    fn add<B: Bits>(&mut self, drawn: &Sampler<B>, weight: f64) {
        self.total += weight;
        self.long_ship.add(drawn.ship_cells, weight);
        self.clear_of_long.add(drawn.clear_of_long, weight);
        self.open_water.add(drawn.room, weight);
        for &(role, cells, each) in &drawn.spreads {
            let sums = if role.floats() { &mut self.boat } else { &mut self.hazard };
            sums.add(cells, weight * each);
        }
    }

    fn into_odds(self) -> Option<CellOdds> {
        (self.total > 0.0).then(|| CellOdds {
            long_ship: self.long_ship.shares(self.total),
            boat: self.boat.shares(self.total),
            hazard: self.hazard.shares(self.total),
            clear_of_long: self.clear_of_long.shares(self.total),
            open_water: self.open_water.shares(self.total),
        })
    }
}

/// Dice that cover 0 to 1 evenly over successive fleets, where random ones would clump.
struct QuasiRandom {
    /// For each piece: where its die stands, and the irrational stride that it moves by.
    dice: Vec<(u64, u64)>,
}

impl QuasiRandom {
    fn new(pieces: usize, rng: &mut Rng) -> Self {
        let primes = (2u32..).filter(|&n| (2..=n.isqrt()).all(|factor| n % factor != 0));
        let stride = |prime| (f64::from(prime).sqrt().fract() * u64::MAX as f64) as u64;
        Self { dice: primes.take(pieces).map(|prime| (rng.next_u64(), stride(prime))).collect() }
    }

    #[inline(always)]
    fn roll(&mut self, piece: usize) -> f64 {
        let (die, stride) = &mut self.dice[piece];
        *die = die.wrapping_add(*stride);
        f64::from((*die >> 32) as u32) / 4_294_967_296.0
    }
}

struct Sampler<'a, B> {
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
    room: B,
    vacant: B,
    ship_cells: B,
    clear_of_long: B,
    /// One-cell pieces, shared out over all the cells that the last of them could have had.
    spreads: Vec<(Role, B, f64)>,
}

impl<'a, B: Bits> Sampler<'a, B> {
    fn new(clues: &'a Clues<'a, B>, rng: &'a mut Rng) -> Self {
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
    fn estimate_evidence(&mut self, prior: &Prior<B>) -> f64 {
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
    fn draw(&mut self, prior: &Prior<B>) -> Option<f64> {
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
