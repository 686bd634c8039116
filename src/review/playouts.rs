//! Playouts by the captain on the true fleets: who would win, and how well a fleet was hidden.

use std::sync::OnceLock;

use rand::RngExt;
use seabattle::rules::{Chart, Fleet, Game, Role, Seat, Turn};

use crate::ai::{Computer, FleetStyle, Level, Seed, Stream, deal, is_classic};

const PLAYOUTS: usize = 200;
/// Whole games on the largest fields are slow enough to get only this many.
const FEWEST_PLAYOUTS: usize = 24;
/// The share of moves that the lieutenant makes outside classic rules. There the captain seldom
/// has equal cells to choose between, so on its own it would play every playout alike.
const VARIANT_LIEUTENANT_SHARE: f64 = 0.25;

/// The mean shots that the captain needs to sink a fleet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hiding {
    pub this_fleet: f64,
    pub random_fleet: f64,
}

/// Plays one game on from any of its moves, many times over.
pub struct Playouts {
    game: Game,
    captain: Computer,
    lieutenant: Computer,
    /// The share of moves that are the lieutenant's.
    lieutenant_share: f64,
    /// By seat and by the number of shots at its field: the turns that each playout needed.
    turns: Vec<Vec<OnceLock<Vec<usize>>>>,
    random_fleet: OnceLock<f64>,
}

impl Playouts {
    /// Prepares the playouts of a game. None is played until it is asked for.
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let turns = vec![vec![OnceLock::new(); rules.field().len() + 1]; rules.seats()];
        let captain = Computer::new(Level::Captain, rules);
        let lieutenant = Computer::new(Level::Lieutenant, rules);
        let lieutenant_share = if is_classic(rules) { 0.0 } else { VARIANT_LIEUTENANT_SHARE };
        Self {
            game: game.clone(),
            captain,
            lieutenant,
            lieutenant_share,
            turns,
            random_fleet: OnceLock::new(),
        }
    }

    /// How many playouts to run. Large fields, volleys and many shapes are slow, and get fewer.
    fn playout_count(&self) -> usize {
        let rules = self.game.rules();
        let area = rules.field().len().max(100) as f64 / 100.0;
        let shapes = rules.classes().iter().map(|class| class.shapes.len()).sum::<usize>();
        let volley_cost = if rules.turn() == Turn::Volley { 4.0 } else { 1.0 };
        let shape_cost = 1 + shapes / 64;
        let affordable = (PLAYOUTS as f64 / (area * area * volley_cost)) as usize / shape_cost;
        affordable.max(FEWEST_PLAYOUTS)
    }

    /// Each seat's chance to win after so many moves.
    pub fn chances_after(&self, moves: usize) -> Vec<f64> {
        let game = self.game.rewound(moves);
        let rules = game.rules();
        let is_race = rules.seats() == 2
            && matches!(rules.turn(), Turn::UntilMiss | Turn::OneShot)
            && Role::EXTRAS.iter().all(|&role| rules.count(role) == 0);
        match game.table().to_move() {
            Some(mover) if is_race => self.race(&game, mover),
            _ => self.play_out(&game),
        }
    }

    /// The chances in a game where neither player's shots affect the other's. Each field is played
    /// out alone, and every pair of those playouts counts as a game.
    fn race(&self, game: &Game, mover: Seat) -> Vec<f64> {
        let to_win = self.turns_to_sink(game, 1 - mover);
        let to_lose = self.turns_to_sink(game, mover);
        let wins =
            to_win.iter().map(|turns| to_lose.iter().filter(|&other| turns <= other).count());
        let chance = wins.sum::<usize>() as f64 / (to_win.len() * to_lose.len()) as f64;
        if mover == 0 { vec![chance, 1.0 - chance] } else { vec![1.0 - chance, chance] }
    }

    /// The turns that each playout needs to sink the rest of a seat's fleet.
    fn turns_to_sink(&self, game: &Game, seat: Seat) -> &[usize] {
        let fleet = &game.fleets()[seat];
        let chart = &game.table().charts()[seat];
        self.turns[seat][chart.shot().len()].get_or_init(|| {
            let mut rng = Seed(seat as u64).rng(Stream::Analysis(chart.shot().len()));
            let unhit = (fleet.cells(Role::Ship) - chart.shot()).len();
            let hits = if game.rules().turn() == Turn::OneShot { unhit } else { 0 };
            (0..self.playout_count())
                .map(|_| {
                    hits + self.captain.misses_to_sink(
                        fleet,
                        chart,
                        self.lieutenant_share,
                        &mut rng,
                    )
                })
                .collect()
        })
    }

    /// The share of whole games from this position that each seat wins.
    fn play_out(&self, start: &Game) -> Vec<f64> {
        let mut wins = vec![0; start.rules().seats()];
        for number in 0..self.playout_count() {
            let mut game = start.clone();
            let seed = Seed(0).game(number);
            let mut rng = seed.rng(Stream::Lot);
            while let Some(view) = game.table().to_move().and_then(|seat| game.view(seat)) {
                let player = if rng.random_bool(self.lieutenant_share) {
                    &self.lieutenant
                } else {
                    &self.captain
                };
                if game.play(player.choose(seed, &view)).is_err() {
                    break;
                }
            }
            for seat in game.table().winners() {
                wins[seat] += 1;
            }
        }
        wins.into_iter().map(|wins| f64::from(wins) / self.playout_count() as f64).collect()
    }

    /// How well a seat's fleet was hidden. It counts single shots, so volley rules have none.
    pub fn hiding(&self, seat: Seat) -> Option<Hiding> {
        let rules = self.game.rules();
        if !matches!(rules.turn(), Turn::UntilMiss | Turn::OneShot) {
            return None;
        }
        let random = |seed: Seed| deal(rules, FleetStyle::Uniform, &mut seed.rng(Stream::Lot)).ok();
        let random_fleet = *self.random_fleet.get_or_init(|| self.mean_shots(random));
        let this_fleet = self.mean_shots(|_| self.game.fleets().get(seat).cloned());
        random_fleet.is_finite().then_some(Hiding { this_fleet, random_fleet })
    }

    /// The mean shots that sink the fleets which `fleet_for` gives, or NaN if it gives none.
    fn mean_shots(&self, fleet_for: impl Fn(Seed) -> Option<Fleet>) -> f64 {
        let blank = Chart::new(self.game.rules());
        let mut shots = Vec::new();
        for number in 0..self.playout_count() * 4 {
            let Some(fleet) = fleet_for(Seed(0).game(number)) else { break };
            let mut rng = Seed(0).rng(Stream::Analysis(number));
            let hits = (fleet.cells(Role::Ship) | fleet.cells(Role::Submarine)).len();
            let misses =
                self.captain.misses_to_sink(&fleet, &blank, self.lieutenant_share, &mut rng);
            shots.push((hits + misses) as f64);
        }
        shots.iter().sum::<f64>() / shots.len() as f64
    }
}
