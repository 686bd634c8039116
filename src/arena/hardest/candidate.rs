//! What the search keeps of one fleet: its rating, and the places that prolong a hunt.

use std::collections::HashMap;

use crate::rules::{Cell, CellSet, Fleet};

/// How much of their weight earlier hunts keep at each move, since the fleet changes meanwhile.
const KEPT_WEIGHT: f64 = 0.85;
/// The same for the games that rated a fleet, at each round.
const KEPT_RATING: f64 = 0.6;
/// Every place starts as an average one, with the weight of so many hunts.
const FIRST_WEIGHT: f64 = 4.0;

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
