//! Reasoning from volleys of which only the number of hits was told.

use rand::RngExt;

use super::cell_sums::CellSums;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, Place, places_in};

const SCALING_ROUNDS: usize = 8;
const CHAINS: usize = 12;
/// What each hit that a fleet has too many or too few costs its odds, from a chain's start to its end.
const MISFIT_ODDS: [f64; 6] = [0.4, 0.2, 0.1, 0.05, 0.03, 0.03];
/// A ship with more places than this is thinned out, to bound the work under unusual rules.
const MOST_PLACES: usize = 2000;

struct Candidate<B> {
    place: Place<B>,
    /// The volley that hit each of its cells that was fired at.
    hit_by: Vec<usize>,
}

/// Ships that have the same places open to them: those of a class afloat, or one that sank.
struct ShipGroup<B> {
    ships: usize,
    sunk: bool,
    candidates: Vec<Candidate<B>>,
}

impl<B> ShipGroup<B> {
    /// The ships expected at each place, where each hit of a volley is worth its `hit_weights`.
    fn chances(&self, hit_weights: &[f64]) -> impl Iterator<Item = (&Candidate<B>, f64)> {
        let weight = |candidate: &Candidate<B>| {
            candidate.hit_by.iter().map(|&by| hit_weights[by]).product::<f64>()
        };
        let each = self.ships as f64 / self.candidates.iter().map(weight).sum::<f64>();
        self.candidates.iter().map(move |candidate| (candidate, each * weight(candidate)))
    }
}

pub struct VolleyCounts<B> {
    hits: Vec<usize>,
    groups: Vec<ShipGroup<B>>,
}

impl<B: Bits> VolleyCounts<B> {
    pub fn new(clues: &Clues<B>) -> Self {
        let (grid, tallies) = (clues.grid, clues.chart.tallies());
        let mut volley_at = vec![None; B::WORDS * 64];
        let mut room = grid.field;
        for (volley, tally) in tallies.iter().enumerate() {
            tally.cells.iter().for_each(|&cell| volley_at[grid.index(cell)] = Some(volley));
            if tally.hits == 0 {
                room = room.without(grid.bits(&tally.cells.iter().copied().collect()));
            }
        }
        // Only a sunk ship's size is told, so classes of one size are not told apart.
        let group = |size: usize, ships: usize, sunk_by: Option<usize>| {
            let kinds = grid.kinds.iter().enumerate().filter(|(_, kind)| kind.size == size);
            let places = kinds
                .flat_map(|(at, kind)| places_in(grid, at, clues.terrain.restrict(kind, room)));
            let places =
                places.filter(|place| (place.cells & clues.open).any() == sunk_by.is_none());
            let candidates = places.take(MOST_PLACES * 16).filter_map(|place| {
                let hit_by: Vec<_> = place.cells.indices().filter_map(|at| volley_at[at]).collect();
                let hits = |volley| hit_by.iter().filter(|&&by| by == volley).count();
                let fits = hit_by.iter().all(|&volley| hits(volley) <= tallies[volley].hits)
                    && sunk_by.is_none_or(|last| hit_by.iter().max() == Some(&last));
                fits.then_some(Candidate { place, hit_by })
            });
            let candidates: Vec<_> = candidates.collect();
            let every = candidates.len() / MOST_PLACES + 1;
            ShipGroup {
                ships,
                sunk: sunk_by.is_some(),
                candidates: candidates.into_iter().step_by(every).collect(),
            }
        };
        let sunk = tallies.iter().enumerate().flat_map(|(volley, tally)| {
            tally.sunk.iter().map(move |&size| (size, 1, Some(volley)))
        });
        let afloat = grid.kinds.iter().map(|kind| (kind.size, clues.left(kind), None));
        let all = sunk.chain(afloat).filter(|&(_, ships, _)| ships > 0);
        Self {
            hits: tallies.iter().map(|tally| tally.hits).collect(),
            groups: all.map(|(size, ships, sunk_by)| group(size, ships, sunk_by)).collect(),
        }
    }

    /// Each ship on its own, with the volleys weighted until their expected hits come out right.
    pub fn one_ship_at_a_time(&self) -> Vec<f64> {
        let mut hit_weights = vec![1.0; self.hits.len()];
        for _ in 0..SCALING_ROUNDS {
            let mut expected = vec![0.0; self.hits.len()];
            for (candidate, chance) in self.groups.iter().flat_map(|it| it.chances(&hit_weights)) {
                candidate.hit_by.iter().for_each(|&by| expected[by] += chance);
            }
            for ((hit_weights, expected), &hits) in
                hit_weights.iter_mut().zip(expected).zip(&self.hits)
            {
                *hit_weights *= (hits as f64 / expected.max(1e-9)).clamp(0.1, 10.0).sqrt();
            }
        }
        // No halo is marked, so a cell loses by its chance of lying in a sunk ship's.
        let (mut ship, mut halo) = (vec![0.0; B::WORDS * 64], vec![0.0f64; B::WORDS * 64]);
        for group in &self.groups {
            for (Candidate { place, .. }, chance) in group.chances(&hit_weights) {
                let (sums, cells) = if group.sunk {
                    (&mut halo, place.with_halo)
                } else {
                    (&mut ship, place.cells)
                };
                cells.indices().for_each(|at| sums[at] += chance);
            }
        }
        ship.iter().zip(halo).map(|(ship, halo)| ship * (1.0 - halo).max(0.01)).collect()
    }

    /// Whole fleets. Drawing one that meets every count at once is hopeless, so chains of fleets
    /// move one ship at a time, ever less willing to get a count wrong.
    pub fn whole_fleets(&self, work: usize, rng: &mut Rng) -> Vec<f64> {
        let ships: Vec<_> = self
            .groups
            .iter()
            .flat_map(|it| std::iter::repeat_n(&it.candidates, it.ships))
            .collect();
        let sweep_cost =
            ships.iter().map(|candidates| candidates.len() * B::WORDS).sum::<usize>() + 1;
        let sweeps = (work / (sweep_cost * CHAINS * MISFIT_ODDS.len())).clamp(1, 12);
        let (mut sums, mut total) = (CellSums::new::<B>(), 0.0);
        for _ in 0..CHAINS {
            let unexplained = self.hits.iter().map(|&hits| hits as i32).collect();
            let mut chain = Chain { laid: vec![None; ships.len()], unexplained, odds: Vec::new() };
            for misfit_odds in MISFIT_ODDS.into_iter().flat_map(|odds| vec![odds; sweeps]) {
                for (ship, candidates) in ships.iter().enumerate() {
                    chain.move_ship(ship, candidates, misfit_odds, rng);
                    let misfits =
                        chain.unexplained.iter().map(|hits| hits.unsigned_abs()).sum::<u32>();
                    let weight = (0..misfits.min(20)).fold(1.0, |weight, _| weight * 0.2);
                    sums.add(chain.cells(|place| place.cells), weight);
                    total += weight;
                }
            }
        }
        sums.shares(total.max(f64::MIN_POSITIVE))
    }
}

struct Chain<'a, B> {
    laid: Vec<Option<&'a Candidate<B>>>,
    /// For each volley, the hits that were told less those of the fleet.
    unexplained: Vec<i32>,
    odds: Vec<f64>,
}

impl<'a, B: Bits> Chain<'a, B> {
    fn cells(&self, part: impl Fn(&Place<B>) -> B) -> B {
        self.laid.iter().flatten().fold(B::EMPTY, |cells, candidate| cells | part(&candidate.place))
    }

    fn shift(&mut self, candidate: Option<&Candidate<B>>, by: i32) {
        candidate
            .iter()
            .flat_map(|candidate| &candidate.hit_by)
            .for_each(|&at| self.unexplained[at] += by);
    }

    fn move_ship(
        &mut self,
        ship: usize,
        candidates: &'a [Candidate<B>],
        misfit_odds: f64,
        rng: &mut Rng,
    ) {
        let lifted = self.laid[ship].take();
        self.shift(lifted, 1);
        let barred = self.cells(|place| place.with_halo);
        let (mut total, fit_odds) = (0.0, 1.0 / misfit_odds);
        self.odds.clear();
        for candidate in candidates {
            // Touching is only unlikely, so that a ship can push another out of its true place.
            let mut odds = if (candidate.place.cells & barred).any() {
                misfit_odds * misfit_odds * misfit_odds
            } else {
                1.0
            };
            for (index, volley) in candidate.hit_by.iter().enumerate() {
                let earlier = candidate.hit_by[..index].iter().filter(|&by| by == volley).count();
                odds *=
                    if self.unexplained[*volley] > earlier as i32 { fit_odds } else { misfit_odds };
            }
            total += odds;
            self.odds.push(total);
        }
        let die = rng.random::<f64>() * total;
        self.laid[ship] = candidates.get(self.odds.partition_point(|&sum| sum <= die));
        self.shift(self.laid[ship], -1);
    }
}
