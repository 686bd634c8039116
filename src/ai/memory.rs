//! What the admiral learns of one opponent from finished classic games.

use std::collections::VecDeque;

use seabattle::rules::{Cell, CellSet, Draft, Fleet, Game, Piece, Role, Seat};

use super::bits::Bits;
use super::grid::{Grid, PieceKind};
use super::style::{Place, PlacementBias};
use super::theory::Prior;

/// How many games are remembered.
pub const GAMES_REMEMBERED: usize = 200;
/// How many games' worth of belief the theories start with.
const INITIAL_BELIEF_IN_GAMES: f64 = 3.0;
/// What a game's evidence is worth one game later, since people change their ways.
const DECAY: f64 = 0.98;
const LAYOUTS_RECALLED: usize = 8;

/// What an opponent showed in one finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ObservedGame {
    pub ships: Vec<CellSet>,
    /// Where they fired, in order.
    pub shots: Vec<Cell>,
}

impl ObservedGame {
    /// Sheets are shown when a game ends, and not before.
    pub fn of(game: &Game, opponent: Seat) -> Option<Self> {
        let fleet = game.fleets().get(opponent).filter(|_| game.table().to_move().is_none())?;
        let theirs = game.table().log().iter().filter(|said| said.by == opponent);
        let shots = theirs.flat_map(|said| said.event.cells()).collect();
        Some(Self { shots, ..Self::of_fleet(fleet) })
    }

    pub fn of_fleet(fleet: &Fleet) -> Self {
        Self { ships: fleet.ships().iter().map(|ship| ship.cells).collect(), shots: Vec::new() }
    }
}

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

/// The theories made from an opponent's fleets, with the belief that each starts with.
#[derive(Clone, Copy)]
enum Habit {
    /// A recent layout again.
    Repeat,
    /// Mostly ships of recent layouts.
    Variation,
    /// Ships on the cells that they have used most, and elsewhere at this rate.
    FavouriteCells(f64),
}

const HABITS: [(Habit, f64); 4] = [
    (Habit::Repeat, 0.06),
    (Habit::Variation, 0.03),
    (Habit::FavouriteCells(0.3), 0.03),
    (Habit::FavouriteCells(0.04), 0.02),
];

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

impl Habit {
    fn biases<B: Bits>(
        self,
        grid: &Grid<B>,
        fleets: &VecDeque<Vec<Place<B>>>,
    ) -> Vec<PlacementBias<B>> {
        let has = |fleet: &Vec<Place<B>>, cells| fleet.iter().any(|ship| ship.cells == cells);
        match self {
            Self::Repeat => (fleets.iter().take(LAYOUTS_RECALLED))
                .map(|fleet| PlacementBias::for_places(grid, 0.0, |_, cells| has(fleet, cells)))
                .collect(),
            Self::Variation => {
                let recent =
                    |_: &PieceKind<B>, cells| fleets.iter().take(2).any(|it| has(it, cells));
                vec![PlacementBias::for_places(grid, 0.01, recent)]
            }
            Self::FavouriteCells(other_weight) => {
                // Boats are hidden by other thinking than long ships, so each has its own map.
                let mut uses = [(); 2].map(|()| vec![0.0; B::WORDS * 64]);
                for ship in fleets.iter().flatten() {
                    let map = &mut uses[usize::from(ship.cells.count() > 1)];
                    ship.cells.indices().for_each(|index| map[index] += 1.0);
                }
                let mean = |map: &[f64], cells: B| {
                    cells.indices().map(|index| map[index]).sum::<f64>() / f64::from(cells.count())
                };
                let usual = uses.each_ref().map(|map| mean(map, grid.field));
                vec![PlacementBias::for_places(grid, other_weight, |kind, cells| {
                    let long = usize::from(kind.size > 1);
                    mean(&uses[long], cells) > usual[long]
                })]
            }
        }
    }
}
