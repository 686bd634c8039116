//! One level's aiming and placing on one rule set.

use rand::RngExt;
use seabattle::rules::{Cell, Chart, Fleet, Role, Rules, Turn};

use super::aiming::{
    CLASSIC_WORK, admiral_shot, best_cell, cadet_shot, captain_shot, lieutenant_shot, noticed_cells,
};
use super::field::{Bits, Clues, Grid, on_grid};
use super::learning::Memory;
use super::odds::{Prior, VolleyCounts, sample_odds};
use super::placing::{FleetLayout, clustered_fleet};
use super::{Chances, FleetStyle, Level, NoRoom, ObservedGame, Rng, Seed};

/// Operations on words for each word of the field, for one shot under rules other than classic.
const VARIANT_WORK: usize = 200_000;
const VOLLEY_WORK: usize = 1_000_000;
/// How many times more work an estimate for a person gets than a shot.
const ESTIMATE_WORK_FACTOR: usize = 20;
const CLASSIC_FLEETS_COMPARED: usize = 20;
const VARIANT_FLEETS_COMPARED: usize = 8;
const CLASSIC_PLAYOUTS: usize = 10;
/// The misses that a boat is thought to lose by lying where the opponent always fires first.
const EARLY_FIRE_COST: f64 = 15.0;

/// [`Engine`] without the width of its bits.
pub trait DynEngine: Send + Sync {
    /// So many different open cells, or all that are left.
    fn aim(
        &self,
        level: Level,
        seed: Seed,
        chart: &Chart,
        shots: usize,
        rng: &mut Rng,
    ) -> Vec<Cell>;

    fn place(&self, level: Level, rng: &mut Rng) -> Result<Fleet, NoRoom>;

    fn learn(&mut self, observed: &ObservedGame);

    fn forget(&mut self);

    /// The chance of a ship in each cell, with every legal fleet equally likely.
    fn estimate(&self, chart: &Chart, rng: &mut Rng) -> Option<Chances>;

    /// Plays on as the captain at a fleet that is no secret, and counts the misses until it is sunk.
    /// A share of the shots, `lieutenant_share`, are the lieutenant's.
    fn misses_to_sink(
        &self,
        fleet: &Fleet,
        chart: &Chart,
        lieutenant_share: f64,
        rng: &mut Rng,
    ) -> usize;
}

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

    fn likeliest(&self, clues: &Clues<B>, work: usize, rng: &mut Rng) -> Option<Vec<f64>> {
        let odds = sample_odds(clues, &[Prior::uniform(1.0)], work, rng)?;
        Some((0..B::WORDS * 64).map(|index| odds.ship(index)).collect())
    }

    fn shot(&self, level: Level, seed: Seed, clues: &Clues<B>, rng: &mut Rng) -> Option<usize> {
        let weighed = match level {
            Level::Cadet => return cadet_shot(clues, noticed_cells(seed), rng),
            Level::Lieutenant => return lieutenant_shot(clues, rng),
            Level::Captain => None,
            Level::Admiral => admiral_shot(clues, &self.memory.priors, self.work(), rng),
            Level::Likeliest => (self.likeliest(clues, self.work(), rng))
                .and_then(|chances| best_cell(clues.open, rng, |index| chances[index])),
        };
        weighed.or_else(|| captain_shot(clues, rng))
    }

    /// The misses that a fleet costs the captain, less what this opponent's habits would save.
    fn safety(&self, fleet: &Fleet, rng: &mut Rng) -> f64 {
        let playouts = match self.grid.kinds.iter().map(|kind| kind.orientations.len()).sum() {
            _ if self.grid.classic => CLASSIC_PLAYOUTS,
            // Ships with thousands of shapes would take seconds to play out.
            64.. => 0,
            0usize.. => 3,
        };
        let blank = Chart::new(&self.grid.rules);
        let misses: usize =
            (0..playouts).map(|_| self.misses_to_sink(fleet, &blank, 0.0, rng)).sum();
        let boats = fleet.ships().iter().filter(|ship| ship.cells.len() == 1);
        let earliness: f64 =
            boats.map(|boat| self.memory.earliness(self.grid.bits(&boat.cells))).sum();
        misses as f64 / playouts.max(1) as f64 - EARLY_FIRE_COST * earliness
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
        let counted = (self.grid.rules.turn() == Turn::Volley).then_some(level);
        let chances = counted.and_then(|level| match level {
            Level::Cadet | Level::Lieutenant => None,
            Level::Captain => Some(VolleyCounts::new(&clues).one_ship_at_a_time()),
            _ => Some(VolleyCounts::new(&clues).whole_fleets(VOLLEY_WORK, rng)),
        });
        let next = |_| {
            let index = match &chances {
                Some(chances) => best_cell(clues.open, rng, |index| chances[index]),
                None => self.shot(level, seed, &clues, rng),
            }?;
            clues.suppose_miss(index);
            Some(self.grid.cell(index))
        };
        (0..shots).map_while(next).collect()
    }

    fn place(&self, level: Level, rng: &mut Rng) -> Result<Fleet, NoRoom> {
        let uniform =
            |rng: &mut Rng| FleetLayout::in_style(&self.grid, FleetStyle::Uniform, rng)?.fleet();
        if level != Level::Admiral {
            return uniform(rng);
        }
        let candidate = |number: usize| {
            // In a salvo each ship afloat is a shot, and a huddle, once found, sinks all at once.
            let may_huddle = self.grid.rules.turn() != Turn::Salvo;
            let huddles = self.grid.classic || may_huddle && number.is_multiple_of(2);
            let fleet = if huddles { clustered_fleet(&self.grid, rng) } else { uniform(rng) }?;
            Ok((self.safety(&fleet, rng), fleet))
        };
        let count =
            if self.grid.classic { CLASSIC_FLEETS_COMPARED } else { VARIANT_FLEETS_COMPARED };
        let candidates: Vec<_> = (0..count).map(candidate).collect::<Result<_, _>>()?;
        candidates
            .into_iter()
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, fleet)| fleet)
            .ok_or(NoRoom)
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
        let chances = if self.grid.rules.turn() == Turn::Volley {
            VolleyCounts::new(&clues).whole_fleets(VOLLEY_WORK * ESTIMATE_WORK_FACTOR, rng)
        } else {
            self.likeliest(&clues, self.work() * ESTIMATE_WORK_FACTOR, rng)?
        };
        Some(Chances::new(&self.grid.rules, |cell| chances[self.grid.index(cell)].min(1.0)))
    }

    fn misses_to_sink(
        &self,
        fleet: &Fleet,
        chart: &Chart,
        lieutenant_share: f64,
        rng: &mut Rng,
    ) -> usize {
        let ships = fleet.cells(Role::Ship) | fleet.cells(Role::Submarine);
        let mut chart = chart.clone();
        let mut misses = 0;
        while chart.ships_left() > 0 {
            let aim = if lieutenant_share > 0.0 && rng.random_bool(lieutenant_share) {
                lieutenant_shot
            } else {
                captain_shot
            };
            let Some(index) = aim(&Clues::new(&self.grid, &chart), rng) else { break };
            let at = self.grid.cell(index);
            misses += usize::from(!ships.contains(at));
            if chart.note(&fleet.answer(at, &chart.shot())).is_err() {
                break;
            }
        }
        misses
    }
}
