//! A computer player: whole moves from a view.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::engine::{DynEngine, new_engine};
use super::{Chances, Level, NoRoom, ObservedGame, Rating, Rng, Seed, Stream};
use crate::rules::{Cell, Chart, Duty, Fleet, Move, Rules, Seat, View};

/// A computer player. Its moves follow from the view, the seed and what it has learnt alone, so a
/// resumed game goes on as an unbroken one would.
pub struct Computer {
    level: Level,
    /// Only the matched level plays by it.
    pub rating: Rating,
    engine: Box<dyn DynEngine>,
}

impl Computer {
    /// A player that has learnt nothing yet.
    pub fn new(level: Level, rules: &Rules) -> Self {
        Self { level, rating: Rating::default(), engine: new_engine(rules) }
    }

    /// Learns from a finished game. Only the admiral does, and only under classic rules.
    pub fn learn(&mut self, observed: &ObservedGame) {
        if self.level == Level::Admiral {
            self.engine.learn(observed);
        }
    }

    /// The strength that it plays at, if it is the matched level.
    pub fn strength(&self) -> Option<u8> {
        (self.level == Level::Matched).then(|| self.rating.strength())
    }

    /// The level that makes the next decision.
    fn acting_level(&self, rng: &mut Rng) -> Level {
        if self.level == Level::Matched { self.rating.draw_level(rng) } else { self.level }
    }

    /// Drops all that it has learnt.
    pub fn forget(&mut self) {
        self.engine.forget();
    }

    /// Lays a fleet. Nothing that it has learnt or laid before plays a part, so nobody can steer it.
    pub fn place(&self, seed: Seed, seat: Seat) -> Result<Fleet, NoRoom> {
        self.place_with(&mut seed.rng(Stream::Deal { seat, number: 0 }))
    }

    /// [`place`](Self::place), from random numbers that no seed gives.
    pub fn place_with(&self, rng: &mut Rng) -> Result<Fleet, NoRoom> {
        self.engine.place(self.acting_level(rng), rng)
    }

    /// One shot at a chart, for games of shooting only. There is none if no cell is open.
    pub fn aim(&self, seed: Seed, chart: &Chart) -> Option<Cell> {
        let mut rng = seed.rng(Stream::Move { seat: Seat(0), number: chart.shot().len() });
        self.engine.aim(self.acting_level(&mut rng), seed, chart, 1, &mut rng).pop()
    }

    /// The move of the player to move, whose view this is. It resigns if it finds none.
    pub fn choose(&self, seed: Seed, view: &View) -> Move {
        let stream = Stream::Move { seat: view.seat(), number: view.table().log().len() };
        self.try_choose(seed, view, &mut seed.rng(stream)).unwrap_or(Move::Resign)
    }

    fn try_choose(&self, seed: Seed, view: &View, rng: &mut Rng) -> Option<Move> {
        let target = self.target(view, rng)?;
        let chart = &view.table().charts()[target];
        let level = self.acting_level(rng);
        let mut aim = |shots| self.engine.aim(level, seed, chart, shots, rng);
        Some(match view.table().duty()? {
            Duty::DyingShot(at) => Move::shot(at),
            Duty::Volley(shots) => Move::Volley(aim(shots)),
            Duty::MinePenalty => self.cell_to_reveal(view, rng).map_or(Move::Skip, Move::Reveal),
            Duty::SweeperPenalty => Move::Reveal(mine_to_reveal(view)?),
            _ => Move::Shot { at: aim(1).pop()?, target: Some(target) },
        })
    }

    /// Whom to fire at.
    fn target(&self, view: &View, rng: &mut Rng) -> Option<Seat> {
        let table = view.table();
        let targets: Vec<_> = table.targets().collect();
        if let [only] = targets[..] {
            return Some(only);
        }
        let wounded = targets.iter().find(|&&seat| !table.charts()[seat].wounded().is_empty());
        let open_cells = |seat: &&Seat| table.charts()[**seat].open().len();
        let target = match self.level {
            Level::Cadet => targets.choose(rng),
            Level::Lieutenant => wounded.or_else(|| targets.choose(rng)),
            // A side that loses a player loses half its shots, so the weakest is finished first.
            _ if has_partner(view) => wounded.or_else(|| targets.iter().min_by_key(open_cells)),
            // Firing at the strongest rival keeps the rivals level. They then go on firing at each
            // other, and whoever survives is weak.
            _ => targets.iter().max_by_key(open_cells),
        };
        target.copied()
    }

    /// The cell to reveal as the penalty for a mine, or none to skip a turn instead. A skip costs
    /// one miss. Showing a ship costs more, unless it has been found already.
    fn cell_to_reveal(&self, view: &View, rng: &mut Rng) -> Option<Cell> {
        let revealable = view.revealable();
        if self.level == Level::Cadet {
            let cells: Vec<_> = revealable.iter().collect();
            let cell = *cells.choose(rng)?;
            let reveals: bool = rng.random();
            return if reveals { Some(cell) } else { None };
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

    /// The shots with which it sinks a fleet, in order. It is told only their answers.
    pub fn hunt(&self, seed: Seed, fleet: &Fleet) -> Vec<Cell> {
        let mut chart = Chart::new(fleet.rules());
        let mut shots = Vec::new();
        while chart.ships_left() > 0
            && let Some(at) = self.aim(seed, &chart)
            && chart.note(&fleet.answer(at, &chart.shot())).is_ok()
        {
            shots.push(at);
        }
        shots
    }
}

fn has_partner(view: &View) -> bool {
    let rules = view.table().rules();
    rules.each_seat().filter(|&seat| rules.allied(seat, view.seat())).count() > 1
}

/// The mine to reveal as the penalty for a minesweeper. One in a halo can't be hit any more, so it
/// is the cheaper to give away.
fn mine_to_reveal(view: &View) -> Option<Cell> {
    let open = view.table().charts()[view.seat()].open();
    view.revealable().iter().min_by_key(|&mine| open.contains(mine))
}
