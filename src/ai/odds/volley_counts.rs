//! Reasoning from volleys of which only the number of hits was told.

use rand::RngExt;

use super::cell_odds::CellSums;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, Place, places_in};

/// How many times the weights of the volleys are corrected.
const SCALING_ROUNDS: usize = 8;
/// How many independent chains of fleets are run.
const CHAINS: usize = 12;
/// The factor by which each hit too many or too few lowers a fleet's odds, from the start of a
/// chain to its end.
const MISFIT_ODDS: [f64; 6] = [0.4, 0.2, 0.1, 0.05, 0.03, 0.03];
/// A ship with more places than this is thinned out, to bound the work under unusual rules.
const MOST_PLACES: usize = 2000;

/// A place where a ship may lie.
struct Candidate<B> {
    place: Place<B>,
    /// For each of its cells that was fired at, the number of that volley.
    hit_by: Vec<usize>,
}

/// Ships that have the same places open to them: those of a class afloat, or one that sank.
struct ShipGroup<B> {
    ships: usize,
    sunk: bool,
    candidates: Vec<Candidate<B>>,
}

impl<B> ShipGroup<B> {
    /// The number of ships expected at each place, if each hit by a volley multiplies a place's
    /// odds by that volley's weight.
    fn chances(&self, hit_weights: &[f64]) -> impl Iterator<Item = (&Candidate<B>, f64)> {
        let weight = |candidate: &Candidate<B>| -> f64 {
            candidate.hit_by.iter().map(|&volley| hit_weights[volley]).product()
        };
        let each = self.ships as f64 / self.candidates.iter().map(weight).sum::<f64>();
        self.candidates.iter().map(move |candidate| (candidate, each * weight(candidate)))
    }
}

/// Finds the places that agree with each volley taken alone.
struct CandidateFinder<'a, B> {
    clues: &'a Clues<'a, B>,
    /// By cell: the volley that fired at it.
    volley_at: Vec<Option<usize>>,
    /// The field without the volleys that hit nothing.
    room: B,
}

impl<'a, B: Bits> CandidateFinder<'a, B> {
    fn new(clues: &'a Clues<'a, B>) -> Self {
        let grid = clues.grid;
        let mut volley_at = vec![None; B::WORDS * 64];
        let mut room = grid.field;
        for (volley, tally) in clues.chart.tallies().iter().enumerate() {
            for &cell in &tally.cells {
                volley_at[grid.index(cell)] = Some(volley);
            }
            if tally.hits == 0 {
                room = room.without(grid.bits(&tally.cells.iter().copied().collect()));
            }
        }
        Self { clues, volley_at, room }
    }

    /// The places of a ship that the volley `sunk_by` sank, or of one afloat. Only a sunk ship's
    /// size is told, so classes of one size are not told apart.
    fn find(&self, size: usize, sunk_by: Option<usize>) -> Vec<Candidate<B>> {
        let clues = self.clues;
        let kinds = clues.grid.kinds.iter().enumerate().filter(|(_, kind)| kind.size == size);
        let places = kinds.flat_map(|(index, kind)| {
            places_in(clues.grid, index, clues.terrain.restrict(kind, self.room))
        });
        // A ship afloat has a cell that was not fired at, and a sunk one has none.
        let afloat = sunk_by.is_none();
        let places = places.filter(|place| (place.cells & clues.open).any() == afloat);
        let mut candidates = Vec::new();
        for place in places.take(MOST_PLACES * 16) {
            let hit_by: Vec<_> =
                place.cells.indices().filter_map(|at| self.volley_at[at]).collect();
            if self.agrees_with_counts(&hit_by, sunk_by) {
                candidates.push(Candidate { place, hit_by });
            }
        }
        let step = candidates.len() / MOST_PLACES + 1;
        candidates.into_iter().step_by(step).collect()
    }

    /// No volley hits a ship more often than it hit in all, and the last to hit it sinks it.
    fn agrees_with_counts(&self, hit_by: &[usize], sunk_by: Option<usize>) -> bool {
        let tallies = self.clues.chart.tallies();
        let hits = |volley| hit_by.iter().filter(|&&by| by == volley).count();
        hit_by.iter().all(|&volley| hits(volley) <= tallies[volley].hits)
            && sunk_by.is_none_or(|last| hit_by.iter().max() == Some(&last))
    }
}

/// The number of hits of each volley, and the places that those leave open to each ship.
pub struct VolleyCounts<B> {
    hits: Vec<usize>,
    groups: Vec<ShipGroup<B>>,
}

impl<B: Bits> VolleyCounts<B> {
    /// Reads the volleys from the clues' chart.
    pub fn new(clues: &Clues<B>) -> Self {
        let tallies = clues.chart.tallies();
        let finder = CandidateFinder::new(clues);
        let mut groups = Vec::new();
        for (volley, tally) in tallies.iter().enumerate() {
            for &size in &tally.sunk {
                let candidates = finder.find(size, Some(volley));
                groups.push(ShipGroup { ships: 1, sunk: true, candidates });
            }
        }
        for kind in &clues.grid.kinds {
            let ships = clues.left(kind);
            if ships > 0 {
                let candidates = finder.find(kind.size, None);
                groups.push(ShipGroup { ships, sunk: false, candidates });
            }
        }
        Self { hits: tallies.iter().map(|tally| tally.hits).collect(), groups }
    }

    /// The work that [`whole_fleets`](Self::whole_fleets) may take, however little it is given.
    pub fn least_work(clues: &Clues<B>) -> usize {
        let cells = clues.grid.field.count() as usize;
        let kinds = clues.grid.kinds.iter();
        let places: usize =
            kinds.map(|kind| kind.count * (kind.orientations.len() * cells).min(MOST_PLACES)).sum();
        places * B::WORDS * CHAINS * MISFIT_ODDS.len()
    }

    /// A score for each cell, by its index, with each ship taken on its own.
    pub fn one_ship_at_a_time(&self) -> Vec<f64> {
        let hit_weights = self.fit_hit_weights();
        let mut ship = vec![0.0; B::WORDS * 64];
        let mut halo = vec![0.0f64; B::WORDS * 64];
        for group in &self.groups {
            let sums = if group.sunk { &mut halo } else { &mut ship };
            for (Candidate { place, .. }, chance) in group.chances(&hit_weights) {
                let cells = if group.sunk { place.with_halo } else { place.cells };
                for index in cells.indices() {
                    sums[index] += chance;
                }
            }
        }
        // No halo is marked, so a cell loses by its chance of lying in a sunk ship's.
        ship.iter().zip(halo).map(|(ship, halo)| ship * (1.0 - halo).max(0.01)).collect()
    }

    /// A weight for each volley, scaled until its expected hits come near those that were told.
    fn fit_hit_weights(&self) -> Vec<f64> {
        let mut hit_weights = vec![1.0; self.hits.len()];
        for _ in 0..SCALING_ROUNDS {
            let mut expected = vec![0.0f64; self.hits.len()];
            for group in &self.groups {
                for (candidate, chance) in group.chances(&hit_weights) {
                    for &volley in &candidate.hit_by {
                        expected[volley] += chance;
                    }
                }
            }
            for (volley, weight) in hit_weights.iter_mut().enumerate() {
                let ratio = self.hits[volley] as f64 / expected[volley].max(1e-9);
                *weight *= ratio.clamp(0.1, 10.0).sqrt();
            }
        }
        hit_weights
    }

    /// The chance of a ship in each cell, by its index, over whole fleets. Drawing a fleet that
    /// meets every count at once is hopeless. So each chain moves one ship at a time, and grows
    /// ever less willing to get a count wrong (Gibbs sampling with annealing).
    pub fn whole_fleets(&self, work: usize, rng: &mut Rng) -> Vec<f64> {
        let mut by_ship = Vec::new();
        for group in &self.groups {
            by_ship.extend(std::iter::repeat_n(&group.candidates, group.ships));
        }
        let all_candidates: usize = by_ship.iter().map(|candidates| candidates.len()).sum();
        let sweep_cost = all_candidates * B::WORDS + 1;
        let sweeps = (work / (sweep_cost * CHAINS * MISFIT_ODDS.len())).clamp(1, 12);
        let schedule: Vec<_> =
            MISFIT_ODDS.into_iter().flat_map(|odds| vec![odds; sweeps]).collect();

        let mut sums = CellSums::new::<B>();
        let mut total = 0.0;
        for _ in 0..CHAINS {
            let mut chain = Chain::new(by_ship.len(), &self.hits);
            for &misfit_odds in &schedule {
                for (ship, candidates) in by_ship.iter().enumerate() {
                    chain.move_ship(ship, candidates, misfit_odds, rng);
                    let weight = chain.weight();
                    sums.add(chain.cells(|place| place.cells), weight);
                    total += weight;
                }
            }
        }
        sums.shares(total.max(f64::MIN_POSITIVE))
    }
}

/// A fleet that changes one ship at a time, and need not agree with the counts yet.
struct Chain<'a, B> {
    /// By ship: where it lies, once it has been laid.
    laid: Vec<Option<&'a Candidate<B>>>,
    /// For each volley, the hits that were told less those of the fleet.
    unexplained: Vec<i32>,
    /// The running total of the candidates' odds. It is kept here to save an allocation a move.
    running_odds: Vec<f64>,
}

impl<'a, B: Bits> Chain<'a, B> {
    fn new(ships: usize, hits: &[usize]) -> Self {
        let unexplained = hits.iter().map(|&hits| hits as i32).collect();
        Self { laid: vec![None; ships], unexplained, running_odds: Vec::new() }
    }

    /// The union of one part of every ship's place.
    fn cells(&self, part: impl Fn(&Place<B>) -> B) -> B {
        self.laid.iter().flatten().fold(B::EMPTY, |cells, ship| cells | part(&ship.place))
    }

    /// How much the fleet counts for: a fifth as much for each hit too many or too few.
    fn weight(&self) -> f64 {
        let misfits: u32 = self.unexplained.iter().map(|hits| hits.unsigned_abs()).sum();
        // `powi` may round differently from one platform to another.
        (0..misfits.min(20)).fold(1.0, |weight, _| weight * 0.2)
    }

    fn lift(&mut self, ship: usize) {
        if let Some(candidate) = self.laid[ship].take() {
            for &volley in &candidate.hit_by {
                self.unexplained[volley] += 1;
            }
        }
    }

    fn lay(&mut self, ship: usize, candidate: &'a Candidate<B>) {
        self.laid[ship] = Some(candidate);
        for &volley in &candidate.hit_by {
            self.unexplained[volley] -= 1;
        }
    }

    /// Lays a ship afresh at a random candidate, and prefers those that explain more hits.
    fn move_ship(
        &mut self,
        ship: usize,
        candidates: &'a [Candidate<B>],
        misfit_odds: f64,
        rng: &mut Rng,
    ) {
        self.lift(ship);
        let barred = self.cells(|place| place.with_halo);
        let fit_odds = 1.0 / misfit_odds;
        // Touching is only unlikely, so that a ship can push another out of its true place.
        let touching_odds = misfit_odds * misfit_odds * misfit_odds;
        let mut total = 0.0;
        self.running_odds.clear();
        for candidate in candidates {
            let mut odds = if (candidate.place.cells & barred).any() { touching_odds } else { 1.0 };
            for (index, volley) in candidate.hit_by.iter().enumerate() {
                let earlier = candidate.hit_by[..index].iter().filter(|&by| by == volley).count();
                let explains_a_hit = self.unexplained[*volley] > earlier as i32;
                odds *= if explains_a_hit { fit_odds } else { misfit_odds };
            }
            total += odds;
            self.running_odds.push(total);
        }
        let drawn = rng.random::<f64>() * total;
        let chosen = self.running_odds.partition_point(|&sum| sum <= drawn);
        if let Some(candidate) = candidates.get(chosen) {
            self.lay(ship, candidate);
        }
    }
}
