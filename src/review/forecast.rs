//! Who is likely to win, from the announcements alone.

use std::sync::OnceLock;

use seabattle::rules::{Chart, Rules, Seat, Table, Turn};
use serde::{Deserialize, Serialize};

use super::charts::ChartChanges;
use super::race;
use crate::ai::analysis::{Hunt, Step, hunt_work, rough_hunts, sample_hunts};
use crate::ai::{Seed, Stream, is_classic};

/// The work of all the hunts of one review.
const WORK: usize = 1_500_000_000;
/// The hunts for each chart. With this many, a chance is good to about two points.
const MOST_HUNTS: usize = 300;
/// With fewer than this on sampled fleets, rough hunts are the better guide.
const FEWEST_HUNTS: usize = 40;
/// The shots of all the hunts of a chart, at most. They are kept until the review is done.
const MOST_SHOTS: usize = 30_000;
/// Each hunt takes part in so many games, against other hunts each time.
const GAMES_PER_HUNT: usize = 4;
/// The shots of all those games in one review, at most. Only the largest fields come near it.
const MOST_RACED_SHOTS: usize = 400_000_000;
/// Early in a classic game the hunts misjudge fleets that were laid on purpose, by about this much in
/// the logarithm of the odds to win. The doubt fades to nothing over so many moves. Both were fitted
/// to games between admirals, on other seeds than those of the proof.
const EARLY_DOUBT: f64 = 1.2;
const MOVES_IN_DOUBT: f64 = 80.0;

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    /// Each seat's chance to win.
    pub chances: Vec<f64>,
    /// By seat: the misses that it is expected to take to sink the rest of its fleet.
    pub misses_left: Vec<f64>,
}

/// Forecasts one game after any of its moves.
pub struct Forecaster {
    table: Table,
    changes: ChartChanges,
    /// By the chart's number.
    hunts: Vec<OnceLock<Vec<Hunt>>>,
    hunts_per_chart: usize,
    /// All charts of a game get the same kind of hunt, since the two kinds differ in length.
    is_rough: bool,
    /// The first seat's chance before the first move.
    first_chance: OnceLock<f64>,
}

impl Forecaster {
    /// Prepares the forecasts of a game. No hunt is played until one is asked for.
    pub fn new(table: &Table) -> Self {
        let rules = table.rules();
        let changes = ChartChanges::of(table);
        let most = (MOST_SHOTS / rules.field().len()).min(MOST_HUNTS);
        let is_rough = Self::is_rough_under(rules);
        Self {
            table: table.clone(),
            hunts: vec![OnceLock::new(); changes.count()],
            changes,
            hunts_per_chart: if is_rough { most } else { most.min(affordable_hunts(rules)) },
            is_rough,
            first_chance: OnceLock::new(),
        }
    }

    /// Whether no fleets are drawn for the forecasts, which makes them rough.
    pub fn is_rough_under(rules: &Rules) -> bool {
        affordable_hunts(rules) < FEWEST_HUNTS || rules.turn() == Turn::Volley
    }

    /// How the game stood after so many moves.
    pub fn after(&self, moves: usize) -> Forecast {
        let mut forecast = self.by_hunts_alone(moves);
        if is_classic(self.table.rules()) {
            let first = *self.first_chance.get_or_init(|| self.by_hunts_alone(0).chances[0]);
            let doubt = EARLY_DOUBT * (1.0 - moves as f64 / MOVES_IN_DOUBT);
            if let Some(chance) = discounted(forecast.chances[0], first, doubt) {
                forecast.chances = vec![chance, 1.0 - chance];
            }
        }
        forecast
    }

    fn by_hunts_alone(&self, moves: usize) -> Forecast {
        let table = self.table.rewound(moves);
        let hunts: Vec<_> =
            (0..table.rules().seats()).map(|seat| self.hunts(&table, seat)).collect();
        let misses_left = hunts.iter().map(|hunts| mean_misses(hunts)).collect();
        Forecast { chances: self.chances(&table, &hunts), misses_left }
    }

    fn hunts(&self, table: &Table, seat: Seat) -> &[Hunt] {
        let chart = &table.charts()[seat];
        self.hunts[self.changes.number(seat, table.log().len())].get_or_init(|| {
            let rng = &mut Seed(1).rng(Stream::Analysis(chart.shot().len()));
            let count = self.hunts_per_chart;
            let hunts = if self.is_rough { Vec::new() } else { sample_hunts(chart, count, rng) };
            if hunts.is_empty() { rough_hunts(chart, count, rng) } else { hunts }
        })
    }

    fn chances(&self, table: &Table, hunts: &[&[Hunt]]) -> Vec<f64> {
        let rules = table.rules();
        let seats = 0..rules.seats();
        if table.to_move().is_none() {
            let winners = table.winners();
            return seats.map(|seat| f64::from(winners.contains(&seat))).collect();
        }
        let longest_game = rules.field().len() * rules.seats();
        let affordable = MOST_RACED_SHOTS / (longest_game * longest_game);
        let games = affordable.min(self.hunts_per_chart * GAMES_PER_HUNT);
        let mut wins = vec![0; rules.seats()];
        for game in 0..games {
            // Each round shifts the seats' hunts against each other by a new amount.
            let shift = 1 + 7 * (game / self.hunts_per_chart);
            let hunt_for = |seat: Seat| &hunts[seat][(game + seat * shift) % hunts[seat].len()][..];
            let Some(winner) = race::winner(table, hunt_for) else { continue };
            for seat in seats.clone().filter(|&seat| rules.allied(winner, seat)) {
                wins[seat] += 1;
            }
        }
        wins.into_iter().map(|wins| f64::from(wins) / games as f64).collect()
    }
}

/// A chance, drawn back towards the first one unless its lead is well beyond the doubt. There is
/// none if the doubt is over, or the result is certain.
fn discounted(chance: f64, first: f64, doubt: f64) -> Option<f64> {
    let log_odds = |chance: f64| (chance / (1.0 - chance)).ln();
    let lead = log_odds(chance) - log_odds(first);
    if doubt <= 0.0 || !lead.is_finite() || lead == 0.0 {
        return None;
    }
    let trust = lead * lead / (lead * lead + doubt * doubt);
    Some(1.0 / (1.0 + (-log_odds(first) - trust * lead).exp()))
}

/// The hunts that each chart can have in the longest game. The length of the game in hand plays no
/// part, so that a forecast does not change as the game goes on.
fn affordable_hunts(rules: &Rules) -> usize {
    let charts = rules.field().len() * rules.seats();
    WORK / charts / hunt_work(&Chart::new(rules))
}

/// The mean number of shots of a hunt that hit no ship.
fn mean_misses(hunts: &[Hunt]) -> f64 {
    let misses = hunts.iter().flatten().filter(|step| matches!(step, Step::Miss | Step::Mine));
    misses.count() as f64 / hunts.len().max(1) as f64
}

/// The misses of a seat's whole hunt in a game between two: those that it made, and those that it
/// was still expected to need.
pub fn misses_of_whole_hunt(table: &Table, seat: Seat) -> f64 {
    let own = table.log().iter().filter(|said| said.by == seat);
    let made: usize = own.map(|said| said.event.cells().len() - said.event.hits()).sum();
    let forecaster = Forecaster::new(table);
    made as f64 + mean_misses(forecaster.hunts(table, usize::from(seat == 0)))
}
