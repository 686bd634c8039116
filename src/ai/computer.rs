//! A computer player: whole moves from a view.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use seabattle::rules::{Cell, CellSet, Chart, Duty, Fleet, Move, Role, Rules, Seat, View};

use super::engine::{DynEngine, new_engine};
use super::{Chances, Level, NoRoom, ObservedGame, Rng, Seed, Stream};

/// Its moves follow from the view, the seed and its lessons alone, so a resumed game goes on as
/// an unbroken one would.
pub struct Computer {
    level: Level,
    engine: Box<dyn DynEngine>,
    laid: HashSet<CellSet>,
}

impl Computer {
    pub fn new(level: Level, rules: &Rules) -> Self {
        Self { level, engine: new_engine(rules), laid: HashSet::new() }
    }

    /// Only the admiral learns, and only from classic games.
    pub fn learn(&mut self, observed: &ObservedGame) {
        if self.level == Level::Admiral {
            self.engine.learn(observed);
        }
    }

    /// Drops all that it has learnt.
    #[cfg_attr(not(test), expect(dead_code))]
    pub fn forget(&mut self) {
        self.engine.forget();
    }

    /// The admiral thinks again if it comes to a fleet that it has laid before.
    pub fn place(&mut self, seed: Seed, seat: Seat) -> Result<Fleet, NoRoom> {
        let mut rng = seed.rng(Stream::Deal { seat, number: 0 });
        let fleet = self.engine.place(self.level, &mut rng)?;
        if self.level != Level::Admiral || self.laid.insert(fleet.cells(Role::Ship)) {
            return Ok(fleet);
        }
        self.engine.place(self.level, &mut rng)
    }

    /// One shot at a chart, where there is no table.
    pub fn aim(&self, seed: Seed, chart: &Chart) -> Option<Cell> {
        let mut rng = seed.rng(Stream::Move { seat: 0, number: chart.shot().len() });
        self.engine.aim(self.level, seed, chart, 1, &mut rng).pop()
    }

    /// The move of the player to move, whose view this is.
    pub fn choose(&self, seed: Seed, view: &View) -> Move {
        let stream = Stream::Move { seat: view.seat(), number: view.table().log().len() };
        self.try_choose(seed, view, &mut seed.rng(stream)).unwrap_or(Move::Resign)
    }

    fn try_choose(&self, seed: Seed, view: &View, rng: &mut Rng) -> Option<Move> {
        let target = self.target(view, rng)?;
        let chart = &view.table().charts()[target];
        let mut aim = |shots| self.engine.aim(self.level, seed, chart, shots, rng);
        Some(match view.table().duty()? {
            Duty::DyingShot(at) => Move::shot(at),
            Duty::Volley(shots) => Move::Volley(aim(shots)),
            Duty::MinePenalty => self.cell_to_reveal(view, rng).map_or(Move::Skip, Move::Reveal),
            Duty::SweeperPenalty => {
                // A mine in a halo can't be hit any more, so it is the cheaper to give away.
                let open = view.table().charts()[view.seat()].open();
                Move::Reveal(view.revealable().iter().min_by_key(|&mine| open.contains(mine))?)
            }
            _ => Move::Shot { at: aim(1).pop()?, target: Some(target) },
        })
    }

    fn target(&self, view: &View, rng: &mut Rng) -> Option<Seat> {
        let (table, rules) = (view.table(), view.table().rules());
        let targets: Vec<_> = table.targets().collect();
        let wounded = targets.iter().find(|&&seat| !table.charts()[seat].wounded().is_empty());
        let has_partner =
            (0..rules.seats()).filter(|&seat| rules.allied(seat, view.seat())).count() > 1;
        let unsearched = |seat: &&Seat| table.charts()[**seat].open().len();
        match self.level {
            _ if targets.len() == 1 => targets.first(),
            Level::Cadet => targets.choose(rng),
            Level::Lieutenant => wounded.or_else(|| targets.choose(rng)),
            // A side that loses a player loses half its shots.
            _ if has_partner => wounded.or_else(|| targets.iter().min_by_key(unsearched)),
            // Rivals who stay level go on firing at each other, and the survivor is weak.
            _ => targets.iter().max_by_key(unsearched),
        }
        .copied()
    }

    /// A skip costs one miss. Showing a ship costs more, unless it has been found already.
    fn cell_to_reveal(&self, view: &View, rng: &mut Rng) -> Option<Cell> {
        let revealable = view.revealable();
        if self.level == Level::Cadet {
            let cells: Vec<_> = revealable.iter().collect();
            return cells.choose(rng).copied().filter(|_| rng.random());
        }
        let own = &view.table().charts()[view.seat()];
        let known = own.wounded() | own.revealed();
        let found = view.fleet().ships().iter().filter(|ship| ship.cells.meets(&known));
        found.flat_map(|ship| (ship.cells & revealable).iter()).next()
    }

    /// The chance of a ship in each cell, from a sample of the fleets that fit.
    pub fn estimate(&self, chart: &Chart, rng: &mut Rng) -> Option<Chances> {
        self.engine.estimate(chart, rng)
    }

    /// How many more single shots the captain would miss before sinking a fleet that is no secret
    /// now, if a share of them, `lieutenant_share`, were the lieutenant's.
    pub fn misses_to_sink(
        &self,
        fleet: &Fleet,
        chart: &Chart,
        lieutenant_share: f64,
        rng: &mut Rng,
    ) -> usize {
        self.engine.misses_to_sink(fleet, chart, lieutenant_share, rng)
    }
}
