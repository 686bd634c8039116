//! The search for the one fleet that lasts longest against a level, which it knows only by playing.
//!
//! It lets the level hunt fleets with their smallest ships left out. Such hunts show how many shots
//! the other ships waste, and in what order the water is searched. The small ships are then laid
//! together where they would have made the hunts longest. Each round keeps fewer fleets and hunts
//! each more often.

use std::collections::{HashMap, HashSet};

use rand::seq::IndexedRandom;

use crate::ai::{Computer, Level, NoRoom, Rng, Seed, Stream, awkward_fleet};
use crate::pool::on_all_cores;
use crate::rules::{Cell, CellSet, Chart, Fleet, Outcome, Piece, Role, Rules, Seat, Shape, Shot};

const STARTS: usize = 3000;
/// The shots that one more spot for the small ships adds to a classic hunt.
const SHOTS_PER_SPOT: f64 = 0.7;
/// No more of the smallest ships than this are left out.
const MOST_LEFT_OUT: usize = 4;
/// The places for them are sought from so many random beginnings.
const CLIMBS: usize = 6;

/// The first rounds judge by the large ships alone: so many hunts each, and so many fleets kept.
const HEATS: [(usize, usize); 3] = [(4, 250), (16, 70), (40, 20)];
/// The later ones lay the small ships by so many more hunts, and judge by as many whole games.
const FINALS: [(usize, usize); 2] = [(60, 6), (200, 2)];
/// At last each small ship in turn is left out alone, and laid again by so many hunts.
const POLISHING_HUNTS: usize = 400;

/// The fleet that lasted longest against the level, which learns nothing meanwhile.
pub fn hardest_fleet(level: Level, rules: &Rules, seed: Seed) -> Result<Fleet, NoRoom> {
    let shooter = Computer::new(level, rules);
    let start =
        |number| awkward_fleet(rules, &mut seed.rng(Stream::Deal { seat: Seat(0), number }));
    let starts = on_all_cores(STARTS, start).into_iter();
    let mut candidates =
        starts.map(|fleet| fleet.map(Candidate::new)).collect::<Result<Vec<_>, _>>()?;
    let mut seen = HashSet::new();
    candidates.retain(|candidate| seen.insert(candidate.likeness()));
    for (number, (hunts, kept)) in HEATS.into_iter().chain(FINALS).enumerate() {
        let round =
            if number < HEATS.len() { Candidate::after_heat } else { Candidate::after_final };
        let seed = seed.game(number);
        let after_round =
            |index: usize| round(&candidates[index], &shooter, hunts, seed.game(index));
        candidates = on_all_cores(candidates.len(), after_round);
        candidates.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        candidates.truncate(kept);
    }
    let seed = seed.game(HEATS.len() + FINALS.len());
    let polished = |index: usize| candidates[index].polished(&shooter, seed.game(index));
    let finalists = on_all_cores(candidates.len(), polished).into_iter();
    finalists.max_by(|a, b| a.rating.total_cmp(&b.rating)).map(|best| best.fleet).ok_or(NoRoom)
}

/// Every way in which the smallest ship can be turned.
fn smallest_shapes(fleet: &Fleet) -> Vec<Shape> {
    let smallest = fleet.ships().iter().min_by_key(|ship| ship.cells.len());
    smallest.and_then(|ship| Shape::of(&ship.cells)).map(Shape::orientations).unwrap_or_default()
}

/// A place for a small ship.
#[derive(Clone)]
struct Spot {
    cells: CellSet,
    /// The cells with their halo.
    berth: CellSet,
}

/// A fleet, and what the search has learnt of it.
#[derive(Clone)]
struct Candidate {
    fleet: Fleet,
    /// The indices of the pieces that are left out, and every place for one of them.
    small: Vec<usize>,
    spots: Vec<Spot>,
    hunts: Vec<Hunt>,
    rating: f64,
}

impl Candidate {
    fn new(fleet: Fleet) -> Self {
        let (pieces, shapes) = (&fleet.draft().pieces, smallest_shapes(&fleet));
        let is_small = |piece: &Piece| {
            piece.role == Role::Ship
                && Shape::of(&piece.cells).is_some_and(|shape| shapes.contains(&shape))
        };
        let small = (0..pieces.len()).filter(|&index| is_small(&pieces[index]));
        let small = small.take(MOST_LEFT_OUT).collect();
        Self::leaving_out(fleet, small)
    }

    fn leaving_out(fleet: Fleet, small: Vec<usize>) -> Self {
        let (rules, pieces, shapes) =
            (fleet.rules(), &fleet.draft().pieces, smallest_shapes(&fleet));
        let mut water = rules.field();
        for (_, piece) in pieces.iter().enumerate().filter(|(index, _)| !small.contains(index)) {
            water = water - piece.cells - rules.halo(piece);
        }
        let mut spots = Vec::new();
        for corner in rules.field().iter() {
            let places = shapes.iter().filter_map(|shape| shape.at(corner));
            let spot = |cells| Spot { cells, berth: rules.contact().berth(&cells) };
            spots.extend(places.filter(|cells| water.covers(cells)).map(spot));
        }
        Self { fleet, small, spots, hunts: Vec::new(), rating: 0.0 }
    }

    /// Is the same for fleets whose large ships differ only by a turn or a mirror.
    fn likeness(&self) -> Vec<(usize, usize)> {
        let (rules, large) = (self.fleet.rules(), self.fleet.cells(Role::Ship) - self.absent());
        let turned = |turn: usize| {
            let mut cells = Vec::new();
            for cell in large.iter() {
                let col = if turn & 1 == 0 { cell.col() } else { rules.width() - 1 - cell.col() };
                let row = if turn & 2 == 0 { cell.row() } else { rules.height() - 1 - cell.row() };
                cells.push(if turn & 4 == 0 { (col, row) } else { (row, col) });
            }
            cells.sort_unstable();
            cells
        };
        (0..8).map(turned).min().unwrap_or_default()
    }

    fn absent(&self) -> CellSet {
        let pieces = &self.fleet.draft().pieces;
        self.small.iter().fold(CellSet::EMPTY, |all, &index| all | pieces[index].cells)
    }

    /// Rates it by the shots that are wasted on the way to the large ships, and by its spots.
    fn after_heat(&self, shooter: &Computer, hunts: usize, seed: Seed) -> Self {
        let water = self.spots.iter().fold(CellSet::EMPTY, |all, spot| all | spot.cells);
        let size = self.spots.first().map_or(1, |spot| spot.cells.len());
        let length = |number| {
            let (shots, _) = self.shots(shooter, &[], seed.game(number));
            // A hunt for a longer ship passes over most of the water, so any miss may be wasted.
            shots.iter().filter(|&&at| size > 1 || !water.contains(at)).count()
        };
        let mean = (0..hunts).map(length).sum::<usize>() as f64 / hunts as f64;
        Self { rating: mean + SHOTS_PER_SPOT * (water.len() / size) as f64, ..self.clone() }
    }

    fn after_final(&self, shooter: &Computer, hunts: usize, seed: Seed) -> Self {
        self.relaid(shooter, hunts, seed).rated(shooter, hunts, seed.game(hunts))
    }

    /// A level may search in another order once it has found some of the small ships.
    fn polished(&self, shooter: &Computer, seed: Seed) -> Self {
        let mut next = self.clone();
        for &piece in &self.small {
            let alone = Self::leaving_out(next.fleet, vec![piece]);
            next = alone.relaid(shooter, POLISHING_HUNTS, seed.game(piece));
        }
        next.rated(shooter, POLISHING_HUNTS, seed)
    }

    fn rated(self, shooter: &Computer, games: usize, seed: Seed) -> Self {
        let shots: usize =
            (0..games).map(|number| shooter.hunt(seed.game(number), &self.fleet).len()).sum();
        Self { rating: shots as f64 / games as f64, ..self }
    }

    /// Hunts it so many more times, and moves the small ships to where they would have lasted longest.
    fn relaid(&self, shooter: &Computer, hunts: usize, seed: Seed) -> Self {
        let mut next = self.clone();
        for number in 0..hunts {
            let (shots, to_sink) = self.shots(shooter, &self.spots, seed.game(number));
            next.hunts.push(Hunt::new(&shots, to_sink, &self.spots));
        }
        let rng = &mut seed.rng(Stream::Lot);
        let climbs = (0..CLIMBS).map(|_| next.climb(next.random_spots(rng)));
        if let Some((spots, _)) = climbs.max_by(|a, b| a.1.total_cmp(&b.1)) {
            let mut draft = self.fleet.draft().clone();
            for (&piece, spot) in self.small.iter().zip(spots) {
                draft.pieces[piece].cells = self.spots[spot].cells;
            }
            // A coast may forbid the places, and then the ships stay.
            next.fleet = draft.validate(self.fleet.rules()).unwrap_or(next.fleet);
        }
        next
    }

    /// Lets the level fire until only the small ships are afloat, and it has tried each of `spots`.
    /// It gives the shots, and how many of them sank the large ships.
    fn shots(&self, shooter: &Computer, spots: &[Spot], seed: Seed) -> (Vec<Cell>, usize) {
        let absent = self.absent();
        let mut chart = Chart::new(self.fleet.rules());
        let (mut shots, mut to_sink) = (Vec::new(), 0);
        let is_untried = |chart: &Chart| spots.iter().any(|spot| !spot.cells.meets(&chart.shot()));
        while chart.ships_left() > self.small.len() || is_untried(&chart) {
            let Some(at) = shooter.aim(seed, &chart) else { break };
            let answer = self.fleet.answer(at, &chart.shot());
            let shot = if absent.contains(at) { Shot::new(at, Outcome::Miss) } else { answer };
            if chart.note(&shot).is_err() {
                break;
            }
            shots.push(at);
            to_sink = if shot.outcome.is_hit() { shots.len() } else { to_sink };
        }
        (shots, to_sink)
    }

    /// The spots that are clear of those that are taken.
    fn free_spots(&self, taken: &[usize]) -> Vec<usize> {
        let berths = taken.iter().fold(CellSet::EMPTY, |all, &spot| all | self.spots[spot].berth);
        (0..self.spots.len()).filter(|&spot| !self.spots[spot].cells.meets(&berths)).collect()
    }

    fn random_spots(&self, rng: &mut Rng) -> Vec<usize> {
        let mut spots = Vec::new();
        for _ in &self.small {
            spots.extend(self.free_spots(&spots).choose(rng));
        }
        spots
    }

    fn mean_length(&self, spots: &[usize]) -> f64 {
        let total: usize = self.hunts.iter().map(|hunt| hunt.length_with(spots)).sum();
        total as f64 / self.hunts.len() as f64
    }

    /// Moves each small ship to its best spot, twice over, and gives the mean length of the hunts.
    fn climb(&self, mut spots: Vec<usize>) -> (Vec<usize>, f64) {
        for _ in 0..2 * spots.len() {
            spots.remove(0);
            let rated = |spot| (spot, self.mean_length(&[&spots[..], &[spot]].concat()));
            let choices = self.free_spots(&spots).into_iter().map(rated);
            spots.extend(choices.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(best, _)| best));
        }
        let length = self.mean_length(&spots);
        (spots, length)
    }
}

/// What one hunt shows of each spot. Shots are counted from 1.
#[derive(Clone)]
struct Hunt {
    /// How many shots it took to sink the ships that were there.
    to_sink: usize,
    /// The first shot at each spot, and the later ones that a ship there would have spared.
    finds: Vec<(usize, Vec<usize>)>,
}

impl Hunt {
    fn new(shots: &[Cell], to_sink: usize, spots: &[Spot]) -> Self {
        let numbers: HashMap<_, _> = shots.iter().zip(1..).collect();
        let find = |spot: &Spot| {
            let into = |cells: &CellSet| -> Vec<usize> {
                cells.iter().filter_map(|cell| numbers.get(&cell).copied()).collect()
            };
            let first = into(&spot.cells).into_iter().min().unwrap_or(shots.len());
            (first, into(&spot.berth).into_iter().filter(|&shot| shot > first).collect())
        };
        Self { to_sink, finds: spots.iter().map(find).collect() }
    }

    /// How long it would have been with ships at these spots, apart from the shots that finish them.
    fn length_with(&self, spots: &[usize]) -> usize {
        let finds = || spots.iter().map(|&spot| &self.finds[spot]);
        let end = finds().map(|&(first, _)| first).fold(self.to_sink, usize::max);
        let mut spared: Vec<_> =
            finds().flat_map(|(_, later)| later).filter(|&&shot| shot <= end).collect();
        spared.sort_unstable();
        spared.dedup();
        end - spared.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_that_is_found_early_spares_its_halo_and_a_late_one_prolongs_the_hunt() {
        let shots = ["A1", "E5", "B2", "J1", "J10", "A10"].map(|at| at.parse().unwrap());
        let boat =
            |at| Spot { cells: CellSet::from(at), berth: CellSet::from(at).grown_all_round() };
        let hunt = Hunt::new(&shots, 4, &shots.map(boat));
        assert_eq!([0, 1, 2, 3, 4, 5].map(|spot| hunt.length_with(&[spot])), [3, 4, 4, 4, 5, 6]);
        assert_eq!(hunt.length_with(&[0, 5]), 5);
    }
}
