//! Aiming and placing for every level, on bits that are just wide enough for one rule set.

use std::sync::OnceLock;

use super::aiming::{admiral_shot, best_cell, cadet_shot, captain_shot, lieutenant_shot};
use super::doctrine::Doctrine;
use super::field::{Bits, Clues, Grid, on_grid};
use super::learning::Memory;
use super::odds::{CellOdds, Prior, VolleyCounts, sample_odds};
use super::placing::{FleetLayout, roomy_fleet};
use super::{Chances, FleetStyle, Level, NoRoom, ObservedGame, Rng, Seed};
use crate::rules::{Cell, Chart, Fleet, Rules};

/// Operations on words for one shot at a classic field.
const CLASSIC_WORK: usize = 250_000;
/// Operations on words for each word of the field, for one shot under rules other than classic.
const VARIANT_WORK: usize = 200_000;
/// Operations on words for a whole volley of which only the counts are told.
const VOLLEY_WORK: usize = 1_000_000;
/// How many times more work an estimate for a person gets than a shot.
const ESTIMATE_WORK_FACTOR: usize = 20;
/// How likely a rival is thought to lay a fleet as the admiral would, against all other ways together.
/// Nothing that it learns changes that, so no run of games can make it forget the hardest fleets.
const BELIEF_IN_DOCTRINE: f64 = 0.3;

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
    /// Only the admiral needs it, so it is read on first use.
    doctrine: OnceLock<Option<Doctrine<B>>>,
}

impl<B: Bits> Engine<B> {
    fn new(grid: Grid<B>) -> Self {
        let priors = Prior::for_unknown_opponent(&grid);
        Self { grid, memory: Memory::new(priors), doctrine: OnceLock::new() }
    }

    fn doctrine(&self) -> Option<&Doctrine<B>> {
        self.doctrine.get_or_init(|| Doctrine::of(&self.grid)).as_ref()
    }

    /// The odds by all that the admiral believes.
    fn believed_odds(&self, clues: &Clues<B>, rng: &mut Rng) -> Option<CellOdds> {
        let priors = &self.memory.priors;
        if B::IS_NARROW
            && let Some(doctrine) = self.doctrine()
        {
            if !self.grid.classic {
                return doctrine.odds(clues, self.work(), rng);
            }
            let belief = BELIEF_IN_DOCTRINE * priors.iter().map(|prior| prior.belief).sum::<f64>();
            let odds = sample_odds(clues, priors, self.work(), rng);
            return CellOdds::blend(odds, doctrine.odds(clues, self.work() / 2, rng), belief);
        }
        sample_odds(clues, priors, self.work(), rng)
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
            Level::Admiral => clues
                .revealed
                .choose(rng)
                .or_else(|| admiral_shot(clues, self.believed_odds(clues, rng)?, rng))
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
        if level != Level::Admiral {
            return FleetLayout::in_style(&self.grid, FleetStyle::Uniform, rng)?.fleet();
        }
        if B::IS_NARROW
            && let Some(doctrine) = self.doctrine()
        {
            return doctrine.lay(&self.grid, rng);
        }
        roomy_fleet(&self.grid, rng)
    }

    fn learn(&mut self, observed: &ObservedGame) {
        if B::IS_NARROW && self.grid.classic {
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
