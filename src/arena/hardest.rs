//! The search for the one fleet that lasts longest against a level, which it knows only by playing.
//!
//! Its one move is to let the level hunt a fleet with a ship left out, and then to lay that ship
//! where it would have made the hunts longest. It starts from many fleets, and in each round keeps
//! fewer of them and plays more games with each. One hunt says little, so a fleet keeps what its
//! earlier hunts have shown.

use std::collections::HashMap;

use crate::ai::{Computer, Level, NoRoom, Seed, Stream, awkward_fleet};
use crate::pool::on_all_cores;
use crate::rules::{Cell, CellSet, Chart, Fleet, Outcome, Piece, Role, Rules, Shape, Shot};

/// How many fleets the search starts from.
const STARTS: usize = 64;
/// Each start is the most tightly packed of so many fleets, in turn.
const FLEETS_PER_START: [usize; 4] = [1, 30, 200, 200];
/// How many ships of a fleet are moved in a round, at most.
const MOST_MOVES: usize = 5;

/// How much of their weight earlier hunts keep at each move, since the fleet changes meanwhile.
const KEPT_WEIGHT: f64 = 0.85;
/// The same for the games that rated a fleet, at each round.
const KEPT_RATING: f64 = 0.6;
/// Every place starts as an average one, with the weight of so many hunts.
const FIRST_WEIGHT: f64 = 4.0;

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

/// A weighted mean that is still being gathered.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    weight: f64,
}

impl Mean {
    fn add(&mut self, sum: f64, count: usize) {
        self.sum += sum;
        self.weight += count as f64;
    }

    /// Makes all that it has gathered count for less.
    fn fade(&mut self, kept: f64) {
        self.sum *= kept;
        self.weight *= kept;
    }

    fn mean(self) -> f64 {
        self.sum / self.weight
    }
}

/// A fleet, and what the search has learnt of it.
pub struct Candidate {
    pub fleet: Fleet,
    /// The length of the games against it.
    shots: Mean,
    /// For each place: how much longer the hunts were with a ship there than with it anywhere.
    gains: HashMap<CellSet, Mean>,
}

impl Candidate {
    pub fn new(fleet: Fleet) -> Self {
        Self { fleet, shots: Mean::default(), gains: HashMap::new() }
    }

    /// Takes in hunts in which a ship that could lie at any of `places` was left out.
    pub fn learn(&mut self, places: &[CellSet], hunts: &[Hunt]) {
        for gain in self.gains.values_mut() {
            gain.fade(KEPT_WEIGHT);
        }
        let total_length = |place: &CellSet| -> usize {
            let berth = self.fleet.rules().contact().berth(place);
            hunts.iter().map(|hunt| hunt.length_with(place, &berth)).sum()
        };
        let lengths: Vec<usize> = places.iter().map(total_length).collect();
        let average = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
        for (place, length) in places.iter().zip(lengths) {
            self.gains.entry(*place).or_default().add(length as f64 - average, hunts.len());
        }
    }

    /// Takes in so many games against the fleet, which took so many shots in all.
    pub fn rate(&mut self, shots: usize, games: usize) {
        self.shots.add(shots as f64, games);
    }

    /// Makes the games so far count for less, once the ships have moved.
    pub fn fade_rating(&mut self) {
        self.shots.fade(KEPT_RATING);
    }

    /// The mean length of the games against it.
    pub fn rating(&self) -> f64 {
        self.shots.mean()
    }

    /// How much longer a hunt should be with the ship at this place than with it anywhere.
    pub fn expected_gain(&self, place: &CellSet) -> f64 {
        self.gains.get(place).map_or(0.0, |gain| gain.sum / (gain.weight + FIRST_WEIGHT))
    }
}

/// The shots of one hunt.
pub struct Hunt {
    pub shots: Vec<Cell>,
    /// How many of them it took to sink all the ships that were there.
    pub to_sink: usize,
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
