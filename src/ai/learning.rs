//! What the admiral learns about one opponent from finished classic games.
//!
//! Each [`ObservedGame`] goes into a [`Memory`]. That turns the opponent's fleets into priors for
//! aiming, by way of a few habits that people have.

use std::collections::VecDeque;

use super::field::{Bits, Grid, Place};
use super::odds::Prior;
use super::placing::{PlacementBias, near_edge};
use crate::rules::{CellSet, Draft, Fleet, Game, Piece, Role, Seat};

/// How many games are remembered.
pub const GAMES_REMEMBERED: usize = 200;
/// How many games' worth of belief the priors start with.
const INITIAL_BELIEF_IN_GAMES: f64 = 3.0;
/// What a game's evidence is worth one game later, since people change their ways.
const DECAY: f64 = 0.98;

/// How many of the latest layouts an opponent is thought to use again.
const LAYOUTS_RECALLED: usize = 8;

/// The weight of a place at a distance from the edge that the opponent seldom uses.
const UNUSUAL_DEPTH_WEIGHT: f64 = 0.03;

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
        Self { fleets: VecDeque::new(), groups, priors }
    }

    /// Takes in one more game, unless its fleet is not legal.
    pub fn learn(&mut self, grid: &Grid<B>, observed: &ObservedGame) {
        let Some(mut fleet) = legal_fleet(grid, &observed.ships) else { return };
        self.share_credit(grid, &mut fleet);
        self.fleets.push_front(fleet);
        self.fleets.truncate(GAMES_REMEMBERED);
        self.rebuild_priors(grid);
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
}

/// A way in which an opponent's next fleet may follow from the earlier ones.
#[derive(Clone, Copy)]
pub enum Habit {
    /// A recent layout is used again.
    Repeat,
    /// Most ships lie where they did in one of the last two layouts.
    Variation,
    /// Ships lie on the cells that were used most. Any other place has this weight.
    FavouriteCells(f64),
    /// Long ships and boats each keep to the same distances from the edge, which no turn, mirror or
    /// reshuffle of a layout hides.
    Depths,
}

/// Every habit that is looked for, with the belief that it starts with.
pub const HABITS: [(Habit, f64); 5] = [
    (Habit::Repeat, 0.06),
    (Habit::Variation, 0.03),
    (Habit::FavouriteCells(0.3), 0.03),
    (Habit::FavouriteCells(0.04), 0.02),
    (Habit::Depths, 0.02),
];

impl Habit {
    /// The biases of an opponent who has this habit and has laid `fleets`, the latest first.
    pub fn biases<B: Bits>(
        self,
        grid: &Grid<B>,
        fleets: &VecDeque<Vec<Place<B>>>,
    ) -> Vec<PlacementBias<B>> {
        match self {
            Self::Repeat => {
                let recent = fleets.iter().take(LAYOUTS_RECALLED);
                recent.map(|fleet| same_layout(grid, fleet)).collect()
            }
            Self::Variation => vec![PlacementBias::for_places(grid, 0.01, |_, cells| {
                fleets.iter().take(2).any(|fleet| has_ship(fleet, cells))
            })],
            Self::FavouriteCells(other_weight) => vec![most_used_cells(grid, fleets, other_weight)],
            Self::Depths => vec![usual_depths(grid, fleets)],
        }
    }
}

fn has_ship<B: Bits>(fleet: &[Place<B>], cells: B) -> bool {
    fleet.iter().any(|ship| ship.cells == cells)
}

fn same_layout<B: Bits>(grid: &Grid<B>, fleet: &[Place<B>]) -> PlacementBias<B> {
    PlacementBias::for_places(grid, 0.0, |_, cells| has_ship(fleet, cells))
}

/// Favours the places whose cells were used more than the average cell.
fn most_used_cells<B: Bits>(
    grid: &Grid<B>,
    fleets: &VecDeque<Vec<Place<B>>>,
    other_weight: f64,
) -> PlacementBias<B> {
    // People hide boats differently from long ships, so the two are counted apart.
    let mut boat_uses = vec![0.0; B::WORDS * 64];
    let mut long_uses = vec![0.0; B::WORDS * 64];
    for ship in fleets.iter().flatten() {
        let uses = if ship.cells.count() > 1 { &mut long_uses } else { &mut boat_uses };
        for index in ship.cells.indices() {
            uses[index] += 1.0;
        }
    }
    let boat_average = mean_over(&boat_uses, grid.field);
    let long_average = mean_over(&long_uses, grid.field);
    PlacementBias::for_places(grid, other_weight, |kind, cells| {
        if kind.size > 1 {
            mean_over(&long_uses, cells) > long_average
        } else {
            mean_over(&boat_uses, cells) > boat_average
        }
    })
}

/// Favours the places that lie wholly at distances from the edge where such ships were commoner than
/// on the average cell.
fn usual_depths<B: Bits>(grid: &Grid<B>, fleets: &VecDeque<Vec<Place<B>>>) -> PlacementBias<B> {
    let usual_cells = |of_boats: bool| {
        let is_counted = |ship: &&Place<B>| (ship.cells.count() == 1) == of_boats;
        let uses_within = |cells: B| -> u32 {
            let ships = fleets.iter().take(LAYOUTS_RECALLED).flatten().filter(is_counted);
            ships.map(|ship| (ship.cells & cells).count()).sum()
        };
        let is_usual = |ring: &B| {
            uses_within(*ring) * grid.field.count() > uses_within(grid.field) * ring.count()
        };
        rings(grid).filter(is_usual).fold(B::EMPTY, |all, ring| all | ring)
    };
    let (boat_cells, long_cells) = (usual_cells(true), usual_cells(false));
    PlacementBias::for_places(grid, UNUSUAL_DEPTH_WEIGHT, |kind, cells| {
        cells.within(if kind.size > 1 { long_cells } else { boat_cells })
    })
}

/// The cells on the edge, those one step in from it, and so on to the middle.
fn rings<B: Bits>(grid: &Grid<B>) -> impl Iterator<Item = B> {
    let within = |lines| near_edge(grid, lines);
    (0..).map(move |depth| within(depth + 1).without(within(depth))).take_while(|ring| ring.any())
}

fn mean_over<B: Bits>(by_cell: &[f64], cells: B) -> f64 {
    cells.indices().map(|index| by_cell[index]).sum::<f64>() / f64::from(cells.count())
}

/// What an opponent showed in one finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ObservedGame {
    /// The cells of each of their ships.
    pub ships: Vec<CellSet>,
}

impl ObservedGame {
    /// What `opponent` showed in a game. Sheets are shown only when a game ends, so an unfinished
    /// one gives nothing.
    pub fn of(game: &Game, opponent: Seat) -> Option<Self> {
        if game.table().to_move().is_some() {
            return None;
        }
        game.fleet(opponent).map(Self::of_fleet)
    }

    pub fn of_fleet(fleet: &Fleet) -> Self {
        Self { ships: fleet.ships().iter().map(|ship| ship.cells).collect() }
    }
}
