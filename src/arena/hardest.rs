//! The search for the one fleet that lasts longest against a level, which it knows only by playing.
//!
//! Its one move is to let the level hunt a fleet with a ship left out, and then to lay that ship
//! where the level came last. It starts from many fleets, and in each round keeps fewer of them and
//! plays more games with each.

use rand::seq::IndexedRandom;
use rayon::prelude::*;
use seabattle::rules::{Cell, CellSet, Chart, Fleet, Outcome, Piece, Role, Rules, Shape, Shot};

use crate::ai::{Computer, Level, NoRoom, Seed, Stream, awkward_fleet};

/// How many fleets the search starts from.
const STARTS: usize = 32;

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
    let start = |number| awkward_fleet(rules, &mut seed.rng(Stream::Deal { seat: 0, number }));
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

/// The shots of one hunt.
struct Hunt {
    shots: Vec<Cell>,
    /// How many of them it took to sink all the ships that were there.
    to_sink: usize,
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
        let lateness = |place: &CellSet| {
            let found = |hunt: &Hunt| hunt.shots.iter().position(|&at| place.contains(at));
            let mut end = 0;
            let mut hidden = 0;
            for hunt in &hunts {
                let found = found(hunt).unwrap_or(hunt.shots.len()) + 1;
                end += found.max(hunt.to_sink);
                hidden += found;
            }
            // A ship that is found early also gives its halo away, so that counts for a little.
            4 * end + hidden
        };
        let best = choices.into_iter().zip(&places).max_by_key(|(_, place)| lateness(place));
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
