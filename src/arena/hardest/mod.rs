//! The search for the one fleet that lasts longest against a level, which it knows only by playing.
//!
//! Its one move is to let the level hunt a fleet with a ship left out, and then to lay that ship
//! where it would have made the hunts longest. It starts from many fleets, and in each round keeps
//! fewer of them and plays more games with each. One hunt says little, so a fleet keeps what its
//! earlier hunts have shown.

mod candidate;

use self::candidate::{Candidate, Hunt};
use crate::ai::{Computer, Level, NoRoom, Seed, Stream, awkward_fleet};
use crate::pool::on_all_cores;
use crate::rules::{CellSet, Chart, Fleet, Outcome, Piece, Role, Rules, Shape, Shot};

/// How many fleets the search starts from.
const STARTS: usize = 64;
/// Each start is the most tightly packed of so many fleets, in turn.
const FLEETS_PER_START: [usize; 4] = [1, 30, 200, 200];
/// How many ships of a fleet are moved in a round, at most.
const MOST_MOVES: usize = 5;

/// One round of the search.
struct Round {
    /// How many hunts the moves of one fleet share.
    hunts: usize,
    /// How many games rate each fleet.
    games: usize,
    /// How many of the best fleets go on.
    kept: usize,
}

const ROUNDS: [Round; 5] = [
    Round { hunts: 16, games: 12, kept: 24 },
    Round { hunts: 32, games: 24, kept: 10 },
    Round { hunts: 64, games: 50, kept: 4 },
    Round { hunts: 120, games: 100, kept: 2 },
    Round { hunts: 240, games: 200, kept: 1 },
];

/// The fleet that lasted longest against the level, which learns nothing meanwhile.
pub fn hardest_fleet(level: Level, rules: &Rules, seed: Seed) -> Result<Fleet, NoRoom> {
    let search = Climber { shooter: Computer::new(level, rules) };
    let start = |number| starting_fleet(rules, number, seed).map(Candidate::new);
    let mut candidates = on_all_cores(STARTS, start).into_iter().collect::<Result<Vec<_>, _>>()?;
    for (number, round) in ROUNDS.iter().enumerate() {
        let seed = seed.game(number);
        for (index, candidate) in candidates.iter_mut().enumerate() {
            search.improve(candidate, round.hunts, seed.game(index));
            search.rate(candidate, round.games, seed.game(STARTS));
        }
        candidates.sort_by(|a, b| b.rating().total_cmp(&a.rating()));
        candidates.truncate(round.kept);
    }
    candidates.pop().map(|best| best.fleet).ok_or(NoRoom)
}

/// The best of some fleets by the water that their long ships leave open.
fn starting_fleet(rules: &Rules, number: usize, seed: Seed) -> Result<Fleet, NoRoom> {
    let rng = &mut seed.rng(Stream::Deal { seat: 0, number });
    let count = FLEETS_PER_START[number % FLEETS_PER_START.len()];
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

struct Climber {
    shooter: Computer,
}

impl Climber {
    fn rate(&self, candidate: &mut Candidate, games: usize, seed: Seed) {
        let length = |game| self.shooter.hunt(seed.game(game), &candidate.fleet).len();
        let total: usize = on_all_cores(games, length).iter().sum();
        candidate.rate(total, games);
    }

    /// Moves each of the smallest ships once.
    fn improve(&self, candidate: &mut Candidate, hunts: usize, seed: Seed) {
        let ships = smallest_ships(&candidate.fleet);
        for (step, &index) in ships.iter().enumerate() {
            self.move_ship(candidate, index, hunts / ships.len(), seed.game(step));
        }
        candidate.fade_rating();
    }

    /// Lays one of the pieces at the place where the hunts would have ended latest.
    fn move_ship(&self, candidate: &mut Candidate, index: usize, hunts: usize, seed: Seed) {
        let fleet = &candidate.fleet;
        let absent = fleet.draft().pieces[index].cells;
        let choices = with_piece_anywhere(fleet, index);
        let places: Vec<_> = choices.iter().map(|it| it.draft().pieces[index].cells).collect();
        let hunt = |number| self.hunt(fleet, absent, &places, seed.game(number));
        let hunts = on_all_cores(hunts, hunt);
        candidate.learn(&places, &hunts);
        let gains = places.iter().map(|place| candidate.expected_gain(place));
        let best = choices.into_iter().zip(gains).max_by(|(_, a), (_, b)| a.total_cmp(b));
        if let Some((moved, _)) = best {
            candidate.fleet = moved;
        }
    }

    /// Lets the level fire until the fleet is sunk. Shots at the `absent` ship are called misses,
    /// and the hunt then goes on until it has tried each of `places`.
    fn hunt(&self, fleet: &Fleet, absent: CellSet, places: &[CellSet], seed: Seed) -> Hunt {
        let mut chart = Chart::new(fleet.rules());
        let mut untried = places.to_vec();
        let mut hunt = Hunt { shots: Vec::new(), to_sink: 0 };
        while chart.ships_left() > 1 || !untried.is_empty() {
            let Some(at) = self.shooter.aim(seed, &chart) else { break };
            let shot = if absent.contains(at) {
                Shot::new(at, Outcome::Miss)
            } else {
                fleet.answer(at, &chart.shot())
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

/// The indices of the ships to move. The larger ones do most good by the water and the gaps that they
/// leave for these, which a hunt without them can't show. They are chosen among the starts instead.
fn smallest_ships(fleet: &Fleet) -> Vec<usize> {
    let pieces = &fleet.draft().pieces;
    let size = |index: &usize| pieces[*index].cells.len();
    let mut ships: Vec<_> = (0..pieces.len()).filter(|&it| pieces[it].role == Role::Ship).collect();
    ships.sort_by_key(size);
    let smallest = ships.first().map(size);
    ships.retain(|index| Some(size(index)) == smallest);
    ships.truncate(MOST_MOVES);
    ships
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
