//! The best response: a yardstick that studies many fleets of one player, and fires to match them.
//!
//! It lists the layouts of their long ships, and fits a [`Taste`] for those that it has not seen. For
//! the boats it fits a few habits, in each of which every boat has a part of the water to itself.

use std::collections::BTreeMap;

use rand::RngExt;

use super::aiming::{best_shot, captain_shot};
use super::field::{Bits, Clues, Grid, on_grid, places_of};
use super::odds::{BoatClues, BoatHabits, Book, CellOdds, Prior, sample_odds};
use super::placing::{FleetLayout, Taste, Traits, near_edge, side_strips};
use super::{FleetStyle, Rng, Seed, Stream};
use crate::rules::{Cell, Chart, Fleet, Rules, Seat};

/// Operations on words for the layouts that are not listed, at each shot.
const WORK: usize = 500_000;
/// The fleets that it studies are set beside twice as many uniform ones, within these limits.
const UNIFORM_FLEETS: [usize; 2] = [1_000, 20_000];
const HABITS: usize = 4;
const ROUNDS: usize = 40;
/// The orders of more boats than this are too many to go through, so no habits are fitted to them.
const MOST_BOATS: usize = 4;
/// The parts of the water: by twentieths from its rim to its middle, and by four kinds of depth.
const BANDS: usize = 20;
const PARTS: usize = BANDS * 4;

type Aim = dyn Fn(&Chart, &mut Rng) -> Option<Cell> + Send + Sync;

/// A shooter that has studied a sample of fleets.
pub struct Fitted(Box<Aim>);

impl Fitted {
    pub fn study(rules: &Rules, fleets: &[Fleet]) -> Self {
        on_grid!(rules, |grid| {
            let study = Study::of(grid, fleets);
            Self(Box::new(move |chart, rng| study.aim(chart, rng)))
        })
    }

    pub fn aim(&self, seed: Seed, chart: &Chart) -> Option<Cell> {
        self.0(chart, &mut seed.rng(Stream::Move { seat: Seat(0), number: chart.shot().len() }))
    }
}

struct Study<B> {
    grid: Grid<B>,
    book: Book<B>,
    /// For a layout that is not in the book. Its belief is the chance of that.
    unlisted: Prior<B>,
    habits: Habits,
}

impl<B: Bits> Study<B> {
    fn of(grid: Grid<B>, fleets: &[Fleet]) -> Self {
        let rng = &mut Seed(0).rng(Stream::Lot);
        let (mut layouts, mut traits, mut boats) = (BTreeMap::new(), Vec::new(), Vec::new());
        for fleet in fleets {
            let places = places_of(&grid, fleet);
            let [long, short] = [true, false].map(|is_long| {
                let of_size = places.iter().filter(|place| (place.cells.count() > 1) == is_long);
                of_size.fold(B::EMPTY, |all, place| all | place.cells)
            });
            *layouts.entry(grid.upright(long)).or_insert(0.0) += 1.0;
            traits.push(Traits::of(&grid, &places));
            boats.push(SeenBoats::among(&grid, long, short));
        }
        // The share of layouts that were seen only once is the chance of a new one (Good and Turing).
        let seen_once = layouts.values().filter(|&&count| count == 1.0).count();
        let new_share = (seen_once + 1) as f64 / (fleets.len() + 1) as f64;
        let all: Vec<_> = (0..(2 * fleets.len()).clamp(UNIFORM_FLEETS[0], UNIFORM_FLEETS[1]))
            .filter_map(|_| FleetLayout::in_style(&grid, FleetStyle::Uniform, rng).ok())
            .map(|layout| Traits::of(&grid, &layout.places))
            .collect();
        Self {
            book: Book::new(layouts.into_iter().collect()),
            unlisted: Prior::with_taste(&grid, Taste::fitted(&traits, &all), new_share),
            habits: Habits::fitted(&boats, rng),
            grid,
        }
    }

    fn aim(&self, chart: &Chart, rng: &mut Rng) -> Option<Cell> {
        let clues = Clues::new(&self.grid, chart);
        let listed = self.book.odds(&clues, &self.habits, rng);
        let work = if clues.long_cells_afloat() > 0 || listed.is_none() { WORK } else { 0 };
        let unlisted = sample_odds(&clues, std::slice::from_ref(&self.unlisted), work, rng);
        let Some(odds) = CellOdds::blend(unlisted, listed, 1.0 - self.unlisted.belief) else {
            return captain_shot(&clues, rng).map(|index| self.grid.cell(index));
        };
        best_shot(&clues, &odds, rng).map(|index| self.grid.cell(index))
    }
}

/// The cells of each part of the water.
fn parts_of<B: Bits>(grid: &Grid<B>, water: B) -> [B; PARTS] {
    let [left, top, right, bottom] = side_strips(grid, 1);
    let depths = [(left | right) & (top | bottom), near_edge(grid, 1), near_edge(grid, 2)];
    let openness = |index| {
        let near = grid.surrounded(B::bit(index));
        (near & water).count() + (grid.surrounded(near) & water).count()
    };
    let mut rim_first: Vec<_> = water.indices().map(|index| (openness(index), index)).collect();
    rim_first.sort_unstable();
    let mut parts = [B::EMPTY; PARTS];
    let mut before = 0;
    for equals in rim_first.chunk_by(|a, b| a.0 == b.0) {
        let band = (before + equals.len() / 2) * BANDS / rim_first.len();
        before += equals.len();
        for &(_, index) in equals {
            let depth = depths.iter().take_while(|cells| !cells.has(index)).count();
            parts[depth * BANDS + band] = parts[depth * BANDS + band] | B::bit(index);
        }
    }
    parts
}

/// The boats of one fleet that is studied.
struct SeenBoats {
    /// The number of cells in each part of its water.
    sizes: [f64; PARTS],
    /// The part that each boat lay in.
    parts: Vec<usize>,
}

impl SeenBoats {
    fn among<B: Bits>(grid: &Grid<B>, long_ships: B, boats: B) -> Self {
        let parts = parts_of(grid, grid.field.without(grid.with_halo(long_ships)));
        Self { sizes: sizes_of(&parts, grid.field), parts: parts_with(&parts, boats) }
    }
}

fn sizes_of<B: Bits>(parts: &[B; PARTS], within: B) -> [f64; PARTS] {
    parts.map(|cells| f64::from((cells & within).count()))
}

fn parts_with<B: Bits>(parts: &[B; PARTS], boats: B) -> Vec<usize> {
    boats.indices().filter_map(|boat| parts.iter().position(|cells| cells.has(boat))).collect()
}

/// How much one boat likes a cell in each part of the water.
type Liking = [f64; PARTS];

fn total(liking: &Liking, sizes: &[f64; PARTS]) -> f64 {
    liking.iter().zip(sizes).map(|(liking, size)| liking * size).sum()
}

/// Ways of hiding boats: each with its share, and a liking for each boat. There are none if the
/// rules have no boats, or too many.
struct Habits(Vec<(f64, Vec<Liking>)>);

impl Habits {
    /// By expectation and maximisation: it shares out each boat that was seen among the likings
    /// that could have put it there, and then makes each liking match its share.
    fn fitted(sample: &[SeenBoats], rng: &mut Rng) -> Self {
        let boats = sample.first().map_or(0, |seen| seen.parts.len());
        if !(1..=MOST_BOATS).contains(&boats) {
            return Self(Vec::new());
        }
        let mut guess =
            || (0..boats).map(|_| [(); PARTS].map(|()| 0.1 + rng.random::<f64>())).collect();
        let mut habits = Self((0..HABITS).map(|_| (1.0, guess())).collect());
        let orders = orders(boats, boats);
        for _ in 0..ROUNDS {
            // The first boat in each part is given, so that none is ruled out.
            let mut shares = [1.0; HABITS];
            let mut seen = vec![vec![[1.0; PARTS]; boats]; HABITS];
            let mut due = seen.clone();
            for fleet in sample.iter().filter(|fleet| fleet.parts.len() == boats) {
                let ways = habits.ways(&fleet.sizes, &fleet.parts, &fleet.sizes, &orders);
                let all: f64 = ways.iter().flatten().sum();
                for (habit, chances) in ways.iter().enumerate() {
                    for (order, chance) in orders.iter().zip(chances) {
                        for (&boat, &part) in order.iter().zip(&fleet.parts) {
                            seen[habit][boat][part] += chance / all;
                        }
                    }
                    let share = chances.iter().sum::<f64>() / all;
                    shares[habit] += share;
                    for (liking, due) in habits.0[habit].1.iter().zip(&mut due[habit]) {
                        let each = share / total(liking, &fleet.sizes);
                        for part in 0..PARTS {
                            due[part] += each * liking[part] * fleet.sizes[part];
                        }
                    }
                }
            }
            for (habit, (share, likings)) in habits.0.iter_mut().enumerate() {
                *share = shares[habit] / shares.iter().sum::<f64>();
                for (boat, liking) in likings.iter_mut().enumerate() {
                    for part in 0..PARTS {
                        liking[part] *= seen[habit][boat][part] / due[habit][boat][part];
                    }
                }
            }
        }
        habits
    }

    /// For each habit, and each order that says which boats are the `sunk` ones: the chance that
    /// those lie where they do, and the others in cells that are still `open`.
    fn ways(
        &self,
        sizes: &[f64; PARTS],
        sunk: &[usize],
        open: &[f64; PARTS],
        orders: &[Vec<usize>],
    ) -> Vec<Vec<f64>> {
        let of_habit = |(share, likings): &(f64, Vec<Liking>)| {
            let totals: Vec<_> = likings.iter().map(|liking| total(liking, sizes)).collect();
            let in_open: Vec<_> = likings.iter().map(|liking| total(liking, open)).collect();
            let of_boat = |order: &[usize], boat: usize| {
                let found = order.iter().position(|&other| other == boat);
                found.map_or(in_open[boat], |at| likings[boat][sunk[at]]) / totals[boat]
            };
            let of_order =
                |order: &Vec<_>| (0..likings.len()).map(|boat| of_boat(order, boat)).product();
            orders.iter().map(of_order).map(|chance: f64| share * chance).collect()
        };
        self.0.iter().map(of_habit).collect()
    }
}

/// Every way to choose so many of the boats in an order.
fn orders(chosen: usize, boats: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for _ in 0..chosen {
        let longer = |order: &Vec<usize>| -> Vec<Vec<usize>> {
            let others = (0..boats).filter(|boat| !order.contains(boat));
            others.map(|boat| [&order[..], &[boat]].concat()).collect()
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    orders
}

impl<B: Bits> BoatHabits<B> for Habits {
    fn chance_of(&self, grid: &Grid<B>, boats: &BoatClues<B>, note: &mut Vec<(B, f64)>) -> f64 {
        let Some((_, first)) = self.0.first() else {
            return super::odds::Anywhere.chance_of(grid, boats, note);
        };
        let parts = parts_of(grid, boats.water);
        let [sizes, open] = [boats.water, boats.open].map(|cells| sizes_of(&parts, cells));
        let sunk = parts_with(&parts, boats.sunk);
        let orders = orders(sunk.len(), first.len());
        let ways = self.ways(&sizes, &sunk, &open, &orders);
        let all: f64 = ways.iter().flatten().sum();
        let mut by_part = [0.0; PARTS];
        for ((_, likings), chances) in self.0.iter().zip(ways) {
            for (boat, liking) in likings.iter().enumerate() {
                let afloat =
                    orders.iter().zip(&chances).filter(|(order, _)| !order.contains(&boat));
                let each =
                    afloat.map(|(_, chance)| chance / all).sum::<f64>() / total(liking, &open);
                for part in 0..PARTS {
                    by_part[part] += each * liking[part];
                }
            }
        }
        note.extend(parts.iter().zip(by_part).map(|(&cells, chance)| (cells & boats.open, chance)));
        all
    }
}
