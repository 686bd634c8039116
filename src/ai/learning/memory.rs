//! What the admiral learns of one opponent from finished classic games.

use std::collections::VecDeque;

use seabattle::rules::{Draft, Piece, Role};

use super::habit::HABITS;
use super::observed_game::ObservedGame;
use crate::ai::field::{Bits, Grid, Place};
use crate::ai::odds::Prior;

/// How many games are remembered.
pub const GAMES_REMEMBERED: usize = 200;
/// How many games' worth of belief the theories start with.
const INITIAL_BELIEF_IN_GAMES: f64 = 3.0;
/// What a game's evidence is worth one game later, since people change their ways.
const DECAY: f64 = 0.98;

/// Theories that share one belief, which grows when one of them foresees a fleet.
struct PriorGroup<B> {
    priors: Vec<Prior<B>>,
    initial_belief: f64,
    credit: f64,
}

pub struct Memory<B> {
    fleets: VecDeque<Vec<Place<B>>>,
    /// The theories of strangers, then those made from `fleets`.
    groups: Vec<PriorGroup<B>>,
    /// By cell: how early the opponent tends to fire there, summed over the games.
    earliness: Vec<f64>,
    games: f64,
    /// All that is believed now.
    pub priors: Vec<Prior<B>>,
}

impl<B: Bits> Memory<B> {
    pub fn new(strangers: Vec<Prior<B>>) -> Self {
        let group = |priors, initial_belief| PriorGroup { priors, initial_belief, credit: 0.0 };
        let known = strangers.iter().map(|prior| group(vec![prior.clone()], prior.belief));
        let groups = known.chain(HABITS.map(|(_, belief)| group(Vec::new(), belief))).collect();
        let earliness = vec![0.0; B::WORDS * 64];
        Self { fleets: VecDeque::new(), groups, earliness, games: 0.0, priors: strangers }
    }

    pub fn learn(&mut self, grid: &Grid<B>, observed: &ObservedGame) {
        self.earliness.iter_mut().for_each(|earliness| *earliness *= DECAY);
        self.games = self.games * DECAY + 1.0;
        let field = grid.rules.field();
        for (order, &cell) in observed.shots.iter().filter(|&&at| field.contains(at)).enumerate() {
            self.earliness[grid.index(cell)] += 1.0 - order as f64 / field.len() as f64;
        }
        // A lesson comes from a file or a referee, so its fleet may be no fleet at all.
        let mut draft = Draft::default();
        draft.pieces.extend(observed.ships.iter().map(|&cells| Piece::new(Role::Ship, cells)));
        if draft.validate(&grid.rules).is_err() {
            return;
        }
        let places = observed.ships.iter().filter_map(|ship| Place::find(grid, grid.bits(ship)));
        let mut fleet: Vec<_> = places.collect();
        fleet.sort_by_key(|place| (place.kind, place.anchor));
        self.credit(grid, &mut fleet);
        self.fleets.push_front(fleet);
        self.fleets.truncate(GAMES_REMEMBERED);
        let first_habit = self.groups.len() - HABITS.len();
        for (group, (habit, _)) in self.groups[first_habit..].iter_mut().zip(HABITS) {
            let biases = habit.biases(grid, &self.fleets).into_iter();
            group.priors = biases.map(|bias| Prior::with_bias(bias, 0.0)).collect();
        }
        for group in &mut self.groups {
            let each = (group.initial_belief * INITIAL_BELIEF_IN_GAMES + group.credit)
                / group.priors.len() as f64;
            group.priors.iter_mut().for_each(|prior| prior.belief = each);
        }
        self.priors = self.groups.iter().flat_map(|group| group.priors.clone()).collect();
    }

    /// Shares one game's credit among the schools, by how well each foresaw the fleet.
    fn credit(&mut self, grid: &Grid<B>, fleet: &mut Vec<Place<B>>) {
        let mut foresight = |group: &PriorGroup<B>| -> f64 {
            group.priors.iter().map(|it| it.belief * it.chance_of(grid, fleet, &[])).sum()
        };
        let foreseen: Vec<_> = self.groups.iter().map(&mut foresight).collect();
        let total: f64 = foreseen.iter().sum();
        for (group, foreseen) in self.groups.iter_mut().zip(foreseen) {
            group.credit = group.credit * DECAY + foreseen / total;
        }
    }

    /// How early the opponent tends to fire at these cells, each from 0 to 1. A few games say little.
    pub fn earliness(&self, cells: B) -> f64 {
        cells.indices().map(|index| self.earliness[index]).sum::<f64>()
            / (self.games + INITIAL_BELIEF_IN_GAMES)
    }
}
