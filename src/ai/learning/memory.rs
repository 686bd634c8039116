//! What the admiral learns of one opponent from finished classic games.

use std::collections::VecDeque;

use super::habit::HABITS;
use super::observed_game::ObservedGame;
use crate::ai::field::{Bits, Grid, Place};
use crate::ai::odds::Prior;
use crate::rules::{Cell, CellSet, Draft, Piece, Role};

/// How many games are remembered.
pub const GAMES_REMEMBERED: usize = 200;
/// How many games' worth of belief the priors start with.
const INITIAL_BELIEF_IN_GAMES: f64 = 3.0;
/// What a game's evidence is worth one game later, since people change their ways.
const DECAY: f64 = 0.98;

/// Priors that share one belief, which grows when one of them predicts a fleet.
struct PriorGroup<B> {
    /// The priors of all groups, with the belief that each has now.
    priors: Vec<Prior<B>>,
    initial_belief: f64,
    /// The group's share of each game, by how well it predicted the fleet, summed over the games.
    /// Old games count for less.
    credit: f64,
}

impl<B: Bits> PriorGroup<B> {
    fn new(priors: Vec<Prior<B>>, initial_belief: f64) -> Self {
        Self { priors, initial_belief, credit: 0.0 }
    }

    /// The chance that the group gave to a fleet, weighted by the belief in it.
    fn chance_of(&self, grid: &Grid<B>, fleet: &mut Vec<Place<B>>) -> f64 {
        self.priors.iter().map(|prior| prior.belief * prior.chance_of(grid, fleet, &[])).sum()
    }

    /// Divides the group's belief evenly among its priors.
    fn share_belief(&mut self) {
        let belief = self.initial_belief * INITIAL_BELIEF_IN_GAMES + self.credit;
        let each = belief / self.priors.len() as f64;
        for prior in &mut self.priors {
            prior.belief = each;
        }
    }
}

/// The places of the ships, sorted by kind. They come from a file or a referee, so they may not
/// be a legal fleet at all.
fn legal_fleet<B: Bits>(grid: &Grid<B>, ships: &[CellSet]) -> Option<Vec<Place<B>>> {
    let mut draft = Draft::default();
    draft.pieces.extend(ships.iter().map(|&cells| Piece::new(Role::Ship, cells)));
    if draft.validate(&grid.rules).is_err() {
        return None;
    }
    let mut fleet: Vec<_> =
        ships.iter().filter_map(|ship| Place::find(grid, grid.bits(ship))).collect();
    fleet.sort_by_key(|place| (place.kind, place.anchor));
    Some(fleet)
}

/// All that is known about one opponent.
pub struct Memory<B> {
    /// Their fleets, the latest first.
    fleets: VecDeque<Vec<Place<B>>>,
    /// A group for each prior that holds for any opponent, then one for each of [`HABITS`].
    groups: Vec<PriorGroup<B>>,
    /// By cell: how early the opponent tends to fire there, summed over the games.
    earliness: Vec<f64>,
    /// How many games were seen, with old games counting for less.
    games: f64,
    /// All that is believed now.
    pub priors: Vec<Prior<B>>,
}

impl<B: Bits> Memory<B> {
    /// Knows nothing yet, and so believes what holds for any opponent.
    pub fn new(priors: Vec<Prior<B>>) -> Self {
        let mut groups = Vec::new();
        for prior in &priors {
            groups.push(PriorGroup::new(vec![prior.clone()], prior.belief));
        }
        for (_, belief) in HABITS {
            groups.push(PriorGroup::new(Vec::new(), belief));
        }
        let earliness = vec![0.0; B::WORDS * 64];
        Self { fleets: VecDeque::new(), groups, earliness, games: 0.0, priors }
    }

    /// Takes in one more game. If its fleet is not legal, only its shots count.
    pub fn learn(&mut self, grid: &Grid<B>, observed: &ObservedGame) {
        self.learn_shots(grid, &observed.shots);
        let Some(mut fleet) = legal_fleet(grid, &observed.ships) else { return };
        self.share_credit(grid, &mut fleet);
        self.fleets.push_front(fleet);
        self.fleets.truncate(GAMES_REMEMBERED);
        self.rebuild_priors(grid);
    }

    fn learn_shots(&mut self, grid: &Grid<B>, shots: &[Cell]) {
        for earliness in &mut self.earliness {
            *earliness *= DECAY;
        }
        self.games = self.games * DECAY + 1.0;
        let field = grid.rules.field();
        for (order, &cell) in shots.iter().filter(|&&at| field.contains(at)).enumerate() {
            self.earliness[grid.index(cell)] += 1.0 - order as f64 / field.len() as f64;
        }
    }

    /// Shares one game's credit among the groups, by how well each predicted the fleet.
    fn share_credit(&mut self, grid: &Grid<B>, fleet: &mut Vec<Place<B>>) {
        let chances: Vec<_> =
            self.groups.iter().map(|group| group.chance_of(grid, fleet)).collect();
        let total: f64 = chances.iter().sum();
        for (group, chance) in self.groups.iter_mut().zip(chances) {
            group.credit = group.credit * DECAY + chance / total;
        }
    }

    /// Makes the habits' priors afresh from the fleets, and gives every prior its new belief.
    fn rebuild_priors(&mut self, grid: &Grid<B>) {
        let first_habit = self.groups.len() - HABITS.len();
        for (group, (habit, _)) in self.groups[first_habit..].iter_mut().zip(HABITS) {
            let biases = habit.biases(grid, &self.fleets).into_iter();
            group.priors = biases.map(|bias| Prior::with_bias(bias, 0.0)).collect();
        }
        for group in &mut self.groups {
            group.share_belief();
        }
        self.priors = self.groups.iter().flat_map(|group| group.priors.clone()).collect();
    }

    /// How early the opponent tends to fire at each of these cells, from 0 to 1, summed over the
    /// cells. It stays low while few games have been seen.
    pub fn earliness(&self, cells: B) -> f64 {
        cells.indices().map(|index| self.earliness[index]).sum::<f64>()
            / (self.games + INITIAL_BELIEF_IN_GAMES)
    }
}
