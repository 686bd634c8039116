//! Reasoning from volleys of which only the number of hits was told.

use rand::RngExt;

use super::Rng;
use super::bits::Bits;
use super::clues::Clues;
use super::deal::places_in;
use super::heat::Heat;
use super::style::Place;

const SCALING_ROUNDS: usize = 8;
const CHAINS: usize = 12;
/// What each hit that a fleet has too many or too few costs its odds, from a chain's start to its end.
const MISFIT_ODDS: [f64; 6] = [0.4, 0.2, 0.1, 0.05, 0.03, 0.03];
/// A ship with more places than this is thinned out, to bound the work under unusual rules.
const MOST_PLACES: usize = 2000;

struct Spot<B> {
    place: Place<B>,
    /// The volley that hit each of its cells that was fired at.
    hit_by: Vec<usize>,
}

/// Ships that have the same places open to them: those of a class afloat, or one that sank.
struct Squadron<B> {
    ships: usize,
    sunk: bool,
    spots: Vec<Spot<B>>,
}

impl<B> Squadron<B> {
    /// The ships expected at each place, where each hit of a volley is worth its `pull`.
    fn chances(&self, pull: &[f64]) -> impl Iterator<Item = (&Spot<B>, f64)> {
        let weight = |spot: &Spot<B>| spot.hit_by.iter().map(|&by| pull[by]).product::<f64>();
        let each = self.ships as f64 / self.spots.iter().map(weight).sum::<f64>();
        self.spots.iter().map(move |spot| (spot, each * weight(spot)))
    }
}

pub struct Tallies<B> {
    hits: Vec<usize>,
    squadrons: Vec<Squadron<B>>,
}

impl<B: Bits> Tallies<B> {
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
        let squadron = |size: usize, ships: usize, sunk_by: Option<usize>| {
            let kinds = grid.kinds.iter().enumerate().filter(|(_, kind)| kind.size == size);
            let places =
                kinds.flat_map(|(at, kind)| places_in(grid, at, clues.terrain.allow(kind, room)));
            let places =
                places.filter(|place| (place.cells & clues.open).any() == sunk_by.is_none());
            let spots = places.take(MOST_PLACES * 16).filter_map(|place| {
                let hit_by: Vec<_> = place.cells.indices().filter_map(|at| volley_at[at]).collect();
                let hits = |volley| hit_by.iter().filter(|&&by| by == volley).count();
                let fits = hit_by.iter().all(|&volley| hits(volley) <= tallies[volley].hits)
                    && sunk_by.is_none_or(|last| hit_by.iter().max() == Some(&last));
                fits.then_some(Spot { place, hit_by })
            });
            let spots: Vec<_> = spots.collect();
            let every = spots.len() / MOST_PLACES + 1;
            Squadron {
                ships,
                sunk: sunk_by.is_some(),
                spots: spots.into_iter().step_by(every).collect(),
            }
        };
        let sunk = tallies.iter().enumerate().flat_map(|(volley, tally)| {
            tally.sunk.iter().map(move |&size| (size, 1, Some(volley)))
        });
        let afloat = grid.kinds.iter().map(|kind| (kind.size, clues.left(kind), None));
        let all = sunk.chain(afloat).filter(|&(_, ships, _)| ships > 0);
        Self {
            hits: tallies.iter().map(|tally| tally.hits).collect(),
            squadrons: all.map(|(size, ships, sunk_by)| squadron(size, ships, sunk_by)).collect(),
        }
    }

    /// Each ship on its own, with the volleys weighted until their expected hits come out right.
    pub fn one_ship_at_a_time(&self) -> Vec<f64> {
        let mut pull = vec![1.0; self.hits.len()];
        for _ in 0..SCALING_ROUNDS {
            let mut expected = vec![0.0; self.hits.len()];
            for (spot, chance) in self.squadrons.iter().flat_map(|it| it.chances(&pull)) {
                spot.hit_by.iter().for_each(|&by| expected[by] += chance);
            }
            for ((pull, expected), &hits) in pull.iter_mut().zip(expected).zip(&self.hits) {
                *pull *= (hits as f64 / expected.max(1e-9)).clamp(0.1, 10.0).sqrt();
            }
        }
        // No halo is marked, so a cell loses by its chance of lying in a sunk ship's.
        let (mut ship, mut halo) = (vec![0.0; B::WORDS * 64], vec![0.0f64; B::WORDS * 64]);
        for squadron in &self.squadrons {
            for (Spot { place, .. }, chance) in squadron.chances(&pull) {
                let (sums, cells) =
                    if squadron.sunk { (&mut halo, place.berth) } else { (&mut ship, place.cells) };
                cells.indices().for_each(|at| sums[at] += chance);
            }
        }
        ship.iter().zip(halo).map(|(ship, halo)| ship * (1.0 - halo).max(0.01)).collect()
    }

    /// Whole fleets. Drawing one that meets every count at once is hopeless, so chains of fleets
    /// move one ship at a time, ever less willing to get a count wrong.
    pub fn whole_fleets(&self, work: usize, rng: &mut Rng) -> Vec<f64> {
        let ships: Vec<_> =
            self.squadrons.iter().flat_map(|it| std::iter::repeat_n(&it.spots, it.ships)).collect();
        let sweep_cost = ships.iter().map(|spots| spots.len() * B::WORDS).sum::<usize>() + 1;
        let sweeps = (work / (sweep_cost * CHAINS * MISFIT_ODDS.len())).clamp(1, 12);
        let (mut heat, mut total) = (Heat::new::<B>(), 0.0);
        for _ in 0..CHAINS {
            let unexplained = self.hits.iter().map(|&hits| hits as i32).collect();
            let mut chain = Chain { laid: vec![None; ships.len()], unexplained, odds: Vec::new() };
            for misfit_odds in MISFIT_ODDS.into_iter().flat_map(|odds| vec![odds; sweeps]) {
                for (ship, spots) in ships.iter().enumerate() {
                    chain.relay(ship, spots, misfit_odds, rng);
                    let misfits =
                        chain.unexplained.iter().map(|hits| hits.unsigned_abs()).sum::<u32>();
                    let weight = (0..misfits.min(20)).fold(1.0, |weight, _| weight * 0.2);
                    heat.add(chain.cells(|place| place.cells), weight);
                    total += weight;
                }
            }
        }
        heat.shares(total.max(f64::MIN_POSITIVE))
    }
}

struct Chain<'a, B> {
    laid: Vec<Option<&'a Spot<B>>>,
    /// For each volley, the hits that were told less those of the fleet.
    unexplained: Vec<i32>,
    odds: Vec<f64>,
}

impl<'a, B: Bits> Chain<'a, B> {
    fn cells(&self, part: impl Fn(&Place<B>) -> B) -> B {
        self.laid.iter().flatten().fold(B::EMPTY, |cells, spot| cells | part(&spot.place))
    }

    fn shift(&mut self, spot: Option<&Spot<B>>, by: i32) {
        spot.iter().flat_map(|spot| &spot.hit_by).for_each(|&at| self.unexplained[at] += by);
    }

    fn relay(&mut self, ship: usize, spots: &'a [Spot<B>], misfit_odds: f64, rng: &mut Rng) {
        let lifted = self.laid[ship].take();
        self.shift(lifted, 1);
        let barred = self.cells(|place| place.berth);
        let (mut total, fit_odds) = (0.0, 1.0 / misfit_odds);
        self.odds.clear();
        for spot in spots {
            // Touching is only unlikely, so that a ship can push another out of its true place.
            let mut odds = if (spot.place.cells & barred).any() {
                misfit_odds * misfit_odds * misfit_odds
            } else {
                1.0
            };
            for (index, volley) in spot.hit_by.iter().enumerate() {
                let earlier = spot.hit_by[..index].iter().filter(|&by| by == volley).count();
                odds *=
                    if self.unexplained[*volley] > earlier as i32 { fit_odds } else { misfit_odds };
            }
            total += odds;
            self.odds.push(total);
        }
        let die = rng.random::<f64>() * total;
        self.laid[ship] = spots.get(self.odds.partition_point(|&sum| sum <= die));
        self.shift(self.laid[ship], -1);
    }
}
