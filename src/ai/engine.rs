//! Aiming and placing for every level, on bits that are just wide enough for one rule set.

use rand::RngExt;

use super::aiming::{admiral_shot, best_cell, cadet_shot, captain_shot, lieutenant_shot};
use super::field::{Bits, Clues, Grid, on_grid};
use super::learning::Memory;
use super::odds::{Prior, VolleyCounts, sample_odds};
use super::placing::{FleetLayout, clustered_fleet, roomy_fleet};
use super::{Chances, FleetStyle, Level, NoRoom, ObservedGame, Rng, Seed};
use crate::rules::{Cell, Chart, Fleet, Role, Rules, Turn};

/// Operations on words for one shot at a classic field.
const CLASSIC_WORK: usize = 250_000;
/// Operations on words for each word of the field, for one shot under rules other than classic.
const VARIANT_WORK: usize = 200_000;
/// Operations on words for a whole volley of which only the counts are told.
const VOLLEY_WORK: usize = 1_000_000;
/// How many times more work an estimate for a person gets than a shot.
const ESTIMATE_WORK_FACTOR: usize = 20;
/// How many fleets the admiral lays before it keeps the safest.
const CLASSIC_FLEETS_COMPARED: usize = 20;
const VARIANT_FLEETS_COMPARED: usize = 8;
/// How many times the captain plays against each of those fleets, under rules other than classic.
const VARIANT_PLAYOUTS: usize = 3;
/// Classic fleets are all about as good, so each is credited with up to so many misses by lot. That
/// keeps the admiral from always hiding in the same cells against one opponent.
const CLASSIC_LOT: f64 = 8.0;
/// The misses that a boat is thought to lose by lying where the opponent always fires first.
const EARLY_FIRE_COST: f64 = 15.0;

/// An [`Engine`] with the width of its bits hidden, so that its owner need not be generic.
pub trait DynEngine: Send + Sync {
    /// Chooses `shots` different open cells, or all that are left.
    fn aim(
        &self,
        level: Level,
        seed: Seed,
        chart: &Chart,
        shots: usize,
        rng: &mut Rng,
    ) -> Vec<Cell>;

    /// Lays a fleet as the level does.
    fn place(&self, level: Level, rng: &mut Rng) -> Result<Fleet, NoRoom>;

    /// Learns from a finished game, under classic rules only.
    fn learn(&mut self, observed: &ObservedGame);

    /// Drops all that it has learnt.
    fn forget(&mut self);

    /// The chance of a ship in each cell, with every legal fleet equally likely.
    fn estimate(&self, chart: &Chart, rng: &mut Rng) -> Option<Chances>;
}

/// The engine for a rule set.
pub fn new_engine(rules: &Rules) -> Box<dyn DynEngine> {
    on_grid!(rules, |grid| Box::new(Engine::new(grid)))
}

struct Engine<B> {
    grid: Grid<B>,
    memory: Memory<B>,
}

impl<B: Bits> Engine<B> {
    fn new(grid: Grid<B>) -> Self {
        let priors = if grid.classic {
            Prior::for_unknown_opponent(&grid)
        } else {
            vec![Prior::uniform(1.0)]
        };
        Self { grid, memory: Memory::new(priors) }
    }

    fn work(&self) -> usize {
        if self.grid.classic { CLASSIC_WORK } else { VARIANT_WORK * B::WORDS }
    }

    /// The chance of a ship in each cell, by its index, with every legal fleet equally likely.
    fn uniform_chances(&self, clues: &Clues<B>, work: usize, rng: &mut Rng) -> Option<Vec<f64>> {
        let odds = sample_odds(clues, &[Prior::uniform(1.0)], work, rng)?;
        Some((0..B::WORDS * 64).map(|index| odds.ship(index)).collect())
    }

    fn shot(&self, level: Level, seed: Seed, clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
        // The levels that sample fleets fire as the captain does when they find too few.
        match level {
            Level::Cadet => cadet_shot(clues, seed, rng),
            // The matched level comes here only as the rank that it has drawn.
            Level::Lieutenant | Level::Matched => lieutenant_shot(clues, rng),
            Level::Captain => captain_shot(clues, rng),
            Level::Admiral => admiral_shot(clues, &self.memory.priors, self.work(), rng)
                .or_else(|| captain_shot(clues, rng)),
            Level::Likeliest => {
                self.likeliest_shot(clues, rng).or_else(|| captain_shot(clues, rng))
            }
        }
    }

    fn likeliest_shot(&self, clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
        let chances = self.uniform_chances(clues, self.work(), rng)?;
        best_cell(clues.open, rng, |index| chances[index])
    }

    /// A score for each cell that serves a whole volley, if only its counts will be told and the
    /// level reasons from them.
    fn volley_scores(&self, level: Level, clues: &Clues<B>, rng: &mut Rng) -> Option<Vec<f64>> {
        if !self.grid.rules.tells_only_counts() {
            return None;
        }
        match level {
            Level::Cadet | Level::Lieutenant | Level::Matched => None,
            Level::Captain => Some(VolleyCounts::new(clues).one_ship_at_a_time()),
            Level::Admiral | Level::Likeliest => {
                Some(VolleyCounts::new(clues).whole_fleets(VOLLEY_WORK, rng))
            }
        }
    }

    fn uniform_fleet(&self, rng: &mut Rng) -> Result<Fleet, NoRoom> {
        FleetLayout::in_style(&self.grid, FleetStyle::Uniform, rng)?.fleet()
    }

    /// Lays several fleets, and keeps the one that should last longest.
    fn safest_fleet(&self, rng: &mut Rng) -> Result<Fleet, NoRoom> {
        let classic = self.grid.classic;
        let count = if classic { CLASSIC_FLEETS_COMPARED } else { VARIANT_FLEETS_COMPARED };
        // In a salvo each ship afloat is a shot, and a cluster, once found, sinks all at once.
        let may_cluster = self.grid.rules.turn() != Turn::Salvo;
        let mut rated = Vec::new();
        for number in 0..count {
            let fleet = if classic {
                roomy_fleet(&self.grid, rng)?
            } else if may_cluster && number.is_multiple_of(2) {
                clustered_fleet(&self.grid, rng)?
            } else {
                self.uniform_fleet(rng)?
            };
            rated.push((self.safety(&fleet, rng), fleet));
        }
        let (_, safest) =
            rated.into_iter().max_by(|(a, _), (b, _)| a.total_cmp(b)).ok_or(NoRoom)?;
        Ok(safest)
    }

    /// Hunts a known fleet as the captain, and counts the misses until it is sunk.
    fn misses_to_sink(&self, fleet: &Fleet, rng: &mut Rng) -> usize {
        let ships = fleet.cells(Role::Ship) | fleet.cells(Role::Submarine);
        let mut chart = Chart::new(&self.grid.rules);
        let mut misses = 0;
        while chart.ships_left() > 0 {
            let Some(index) = captain_shot(&Clues::new(&self.grid, &chart), rng) else { break };
            let at = self.grid.cell(index);
            misses += usize::from(!ships.contains(at));
            if chart.note(&fleet.answer(at, &chart.shot())).is_err() {
                break;
            }
        }
        misses
    }

    /// How many misses a fleet should cost the opponent, for comparing it with others.
    fn safety(&self, fleet: &Fleet, rng: &mut Rng) -> f64 {
        if self.grid.classic {
            let boats = fleet.ships().iter().filter(|ship| ship.cells.len() == 1);
            let earliness: f64 =
                boats.map(|boat| self.memory.earliness(self.grid.bits(&boat.cells))).sum();
            return CLASSIC_LOT * rng.random::<f64>() - EARLY_FIRE_COST * earliness;
        }
        // Ships with thousands of shapes would take seconds to play out.
        let shapes: usize = self.grid.kinds.iter().map(|kind| kind.orientations.len()).sum();
        let playouts = if shapes < 64 { VARIANT_PLAYOUTS } else { 0 };
        let misses: usize = (0..playouts).map(|_| self.misses_to_sink(fleet, rng)).sum();
        misses as f64 / playouts.max(1) as f64
    }
}

impl<B: Bits> DynEngine for Engine<B> {
    fn aim(
        &self,
        level: Level,
        seed: Seed,
        chart: &Chart,
        shots: usize,
        rng: &mut Rng,
    ) -> Vec<Cell> {
        let mut clues = Clues::new(&self.grid, chart);
        let scores = self.volley_scores(level, &clues, rng);
        let mut cells = Vec::new();
        for _ in 0..shots {
            let choice = match &scores {
                Some(scores) => best_cell(clues.open, rng, |index| scores[index]),
                None => self.shot(level, seed, &clues, rng),
            };
            let Some(index) = choice else { break };
            clues.suppose_miss(index);
            cells.push(self.grid.cell(index));
        }
        cells
    }

    fn place(&self, level: Level, rng: &mut Rng) -> Result<Fleet, NoRoom> {
        if level == Level::Admiral { self.safest_fleet(rng) } else { self.uniform_fleet(rng) }
    }

    fn learn(&mut self, observed: &ObservedGame) {
        if self.grid.classic {
            self.memory.learn(&self.grid, observed);
        }
    }

    fn forget(&mut self) {
        *self = Self::new(self.grid.clone());
    }

    fn estimate(&self, chart: &Chart, rng: &mut Rng) -> Option<Chances> {
        let clues = Clues::new(&self.grid, chart);
        let chances = if self.grid.rules.tells_only_counts() {
            VolleyCounts::new(&clues).whole_fleets(VOLLEY_WORK * ESTIMATE_WORK_FACTOR, rng)
        } else {
            self.uniform_chances(&clues, self.work() * ESTIMATE_WORK_FACTOR, rng)?
        };
        Some(Chances::new(&self.grid.rules, |cell| chances[self.grid.index(cell)].min(1.0)))
    }
}
