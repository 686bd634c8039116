//! The search for the one fleet that lasts longest against a level, which it knows only by playing.
//!
//! Its one move is to let the level hunt a fleet with a ship left out, and then to lay that ship
//! where it would have made the hunts longest. It starts from many fleets, and in each round keeps
//! fewer of them and plays more games with each.

use rand::seq::IndexedRandom;
use rayon::prelude::*;
use seabattle::rules::{Cell, CellSet, Chart, Fleet, Outcome, Piece, Role, Rules, Shape, Shot};

use crate::ai::{Computer, Level, NoRoom, Seed, Stream, awkward_fleet};

/// How many fleets the search starts from.
const STARTS: usize = 32;
/// How many fleets are dealt for a start that is to be tightly packed.
const FLEETS_FOR_A_TIGHT_START: usize = 40;

/// One round of the search.
struct Round {
    /// How many ships of each fleet are moved: the smallest ones, and then some at random.
    small_moves: usize,
    random_moves: usize,
    /// How many hunts choose the new place of a ship.
    hunts: usize,
    /// How many games rate each fleet.
    games: usize,
    /// How many of the best fleets go on.
    kept: usize,
}

const ROUNDS: [Round; 3] = [
    Round { small_moves: 4, random_moves: 0, hunts: 5, games: 14, kept: 8 },
    Round { small_moves: 4, random_moves: 2, hunts: 10, games: 36, kept: 3 },
    Round { small_moves: 4, random_moves: 0, hunts: 36, games: 150, kept: 1 },
];

/// The fleet that lasted longest against the level, which learns nothing meanwhile.
///
/// # Errors
///
/// [`NoRoom`] if no way to lay a fleet was found.
pub fn hardest_fleet(level: Level, rules: &Rules, seed: Seed) -> Result<Fleet, NoRoom> {
    let search = Search { shooter: Computer::new(level, rules) };
    let start = |number| starting_fleet(rules, number, seed);
    let mut fleets = (0..STARTS).map(start).collect::<Result<Vec<_>, _>>()?;
    for (number, round) in ROUNDS.iter().enumerate() {
        let seed = seed.game(number);
        let improve = |(index, fleet)| search.improved(fleet, round, seed.game(index));
        let mut rivals: Vec<Fleet> = fleets.par_iter().enumerate().map(improve).collect();
        // A move is chosen from few hunts and may be for the worse, so a proven fleet stays in.
        if number > 0 {
            rivals.extend(fleets);
        }
        let rate = |fleet| (search.total_shots(&fleet, round.games, seed.game(STARTS)), fleet);
        let mut rated: Vec<(usize, Fleet)> = rivals.into_par_iter().map(rate).collect();
        rated.sort_by_key(|(shots, _)| std::cmp::Reverse(*shots));
        fleets = rated.into_iter().take(round.kept).map(|(_, fleet)| fleet).collect();
    }
    fleets.pop().ok_or(NoRoom)
}

/// Every other start is the best of several fleets by the water that its long ships leave open.
fn starting_fleet(rules: &Rules, number: usize, seed: Seed) -> Result<Fleet, NoRoom> {
    let rng = &mut seed.rng(Stream::Deal { seat: 0, number });
    let count = if number.is_multiple_of(2) { 1 } else { FLEETS_FOR_A_TIGHT_START };
    let fleets = (0..count).map(|_| awkward_fleet(rules, rng)).collect::<Result<Vec<_>, _>>()?;
    let water_taken = |fleet: &Fleet| {
        let long_ships = fleet.ships().iter().filter(|ship| ship.cells.len() > 1);
        long_ships
            .fold(CellSet::EMPTY, |taken, ship| {
                taken | ship.cells | rules.halo(&Piece::new(Role::Ship, ship.cells))
            })
            .len()
    };
    fleets.into_iter().min_by_key(water_taken).ok_or(NoRoom)
}

/// The shots of one hunt.
struct Hunt {
    shots: Vec<Cell>,
    /// How many of them it took to sink all the ships that were there.
    to_sink: usize,
}

impl Hunt {
    /// How long the hunt would have been with one more ship at `place`, apart from the shots that
    /// finish that ship. A ship that is found early spares the later shots into its `berth`.
    fn length_with(&self, place: &CellSet, berth: &CellSet) -> usize {
        let before = self.shots.iter().take_while(|&&at| !place.contains(at)).count();
        let later = self.shots.iter().take(self.to_sink).skip(before + 1);
        before + 1 + later.filter(|&&at| !berth.contains(at)).count()
    }
}

struct Search {
    shooter: Computer,
}

impl Search {
    fn total_shots(&self, fleet: &Fleet, games: usize, seed: Seed) -> usize {
        (0..games).map(|game| self.hunt(fleet, None, &[], seed.game(game)).to_sink).sum()
    }

    fn improved(&self, fleet: &Fleet, round: &Round, seed: Seed) -> Fleet {
        let pieces = &fleet.draft().pieces;
        let mut ships: Vec<_> =
            (0..pieces.len()).filter(|&it| pieces[it].role == Role::Ship).collect();
        ships.sort_by_key(|&index| pieces[index].cells.len());
        let rng = &mut seed.rng(Stream::Lot);
        let mut to_move: Vec<_> = ships.sample(rng, round.random_moves).copied().collect();
        to_move.extend(ships.iter().take(round.small_moves));

        let mut fleet = fleet.clone();
        for (step, index) in to_move.into_iter().enumerate() {
            fleet = self.with_ship_moved(&fleet, index, round.hunts, seed.game(step));
        }
        fleet
    }

    /// The fleet with one of its pieces at the place where the hunts would have ended latest.
    fn with_ship_moved(&self, fleet: &Fleet, index: usize, hunts: usize, seed: Seed) -> Fleet {
        let absent = fleet.draft().pieces[index].cells;
        let choices = with_piece_anywhere(fleet, index);
        let places: Vec<_> = choices.iter().map(|it| it.draft().pieces[index].cells).collect();
        let hunts: Vec<_> =
            (0..hunts).map(|it| self.hunt(fleet, Some(absent), &places, seed.game(it))).collect();
        let length = |place: &CellSet| -> usize {
            let berth = fleet.rules().contact().berth(place);
            hunts.iter().map(|hunt| hunt.length_with(place, &berth)).sum()
        };
        let best = choices.into_iter().zip(&places).max_by_key(|(_, place)| length(place));
        best.map_or_else(|| fleet.clone(), |(moved, _)| moved)
    }

    /// Lets the level fire until the fleet is sunk. Shots at the `absent` ship are called misses,
    /// and the hunt then goes on until it has tried each of `places`.
    fn hunt(&self, fleet: &Fleet, absent: Option<CellSet>, places: &[CellSet], seed: Seed) -> Hunt {
        let mut chart = Chart::new(fleet.rules());
        let mut untried = places.to_vec();
        let mut hunt = Hunt { shots: Vec::new(), to_sink: 0 };
        let last_ships = usize::from(absent.is_some());
        while chart.ships_left() > last_ships || !untried.is_empty() {
            let Some(at) = self.shooter.aim(seed, &chart) else { break };
            let shot = match absent {
                Some(cells) if cells.contains(at) => Shot::new(at, Outcome::Miss),
                _ => fleet.answer(at, &chart.shot()),
            };
            if chart.note(&shot).is_err() {
                break;
            }
            hunt.shots.push(at);
            untried.retain(|place| !place.contains(at));
            if shot.outcome.is_hit() {
                hunt.to_sink = hunt.shots.len();
            }
        }
        hunt
    }
}

/// The legal fleets that differ from this one only in where one ship lies.
fn with_piece_anywhere(fleet: &Fleet, index: usize) -> Vec<Fleet> {
    let mut draft = fleet.draft().clone();
    let shapes = Shape::of(&draft.pieces[index].cells).map(Shape::orientations).unwrap_or_default();
    let mut fleets = Vec::new();
    for corner in fleet.rules().field().iter() {
        for cells in shapes.iter().filter_map(|shape| shape.at(corner)) {
            draft.pieces[index] = Piece::new(Role::Ship, cells);
            fleets.extend(draft.validate(fleet.rules()));
        }
    }
    fleets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_that_is_found_early_spares_its_halo_and_a_late_one_prolongs_the_hunt() {
        let shots = ["A1", "E5", "B2", "J1", "J10", "A10"].map(|at| at.parse().unwrap());
        let hunt = Hunt { shots: shots.into(), to_sink: 4 };
        let lengths = shots.map(|at| {
            let boat = CellSet::from(at);
            hunt.length_with(&boat, &boat.grown_all_round())
        });
        assert_eq!(lengths, [3, 4, 4, 4, 5, 6]);
    }
}
