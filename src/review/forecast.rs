//! Who is likely to win, from the announcements alone.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::history::{History, Moment};
use super::race::Races;
use crate::ai::analysis::{Hunt, Step, hunt_work, rough_hunts, sample_hunts};
use crate::ai::{Seed, Stream, is_classic};
use crate::rules::{Chart, Rules, Seat, Table};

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
/// Only a game with a great many wasted shots has more moves, and then some share a forecast.
const MOST_FORECASTS: usize = 3000;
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

/// The hunts for one chart.
#[derive(Clone)]
struct ChartHunts {
    all: Vec<Hunt>,
    mean_misses: f64,
}

/// Forecasts one game after any of its moves.
pub struct Forecaster {
    history: Arc<History>,
    /// For each of the history's charts.
    hunts: Vec<OnceLock<ChartHunts>>,
    hunts_per_chart: usize,
    /// All charts of a game get the same kind of hunt, since the two kinds differ in length.
    is_rough: bool,
    /// The first seat's chance before the first move.
    first_chance: OnceLock<f64>,
}

impl Forecaster {
    /// Prepares the forecasts of a game. No hunt is played until one is asked for.
    pub fn new(history: Arc<History>) -> Self {
        let rules = &history.rules;
        let most = (MOST_SHOTS / rules.field().len()).min(MOST_HUNTS);
        let is_rough = Self::is_rough_under(rules);
        Self {
            hunts: vec![OnceLock::new(); history.charts.len()],
            hunts_per_chart: if is_rough { most } else { most.min(affordable_hunts(rules)) },
            is_rough,
            first_chance: OnceLock::new(),
            history,
        }
    }

    /// Whether no fleets are drawn for the forecasts, which makes them rough.
    pub fn is_rough_under(rules: &Rules) -> bool {
        affordable_hunts(rules) < FEWEST_HUNTS || rules.tells_only_counts()
    }

    /// How the game stood after so many moves.
    pub fn after(&self, moves: usize) -> Forecast {
        let mut forecast = self.by_hunts_alone(moves);
        if is_classic(&self.history.rules) {
            let first = *self.first_chance.get_or_init(|| self.by_hunts_alone(0).chances[0]);
            let doubt = EARLY_DOUBT * (1.0 - moves as f64 / MOVES_IN_DOUBT);
            if let Some(chance) = discounted(forecast.chances[0], first, doubt) {
                forecast.chances = vec![chance, 1.0 - chance];
            }
        }
        forecast
    }

    fn by_hunts_alone(&self, moves: usize) -> Forecast {
        let moment = &self.history.moments[moves.min(self.history.moves())];
        let hunts: Vec<_> = moment.seats.iter().map(|state| self.hunts(state.chart)).collect();
        let misses_left = hunts.iter().map(|hunts| hunts.mean_misses).collect();
        Forecast { chances: self.chances(moment, &hunts), misses_left }
    }

    /// The hunts for the chart with this index in the history.
    fn hunts(&self, index: usize) -> &ChartHunts {
        self.hunts[index].get_or_init(|| {
            let chart = &self.history.charts[index];
            let rng = &mut Seed(1).rng(Stream::Analysis(chart.shot().len()));
            let count = self.hunts_per_chart;
            let hunts = if self.is_rough { Vec::new() } else { sample_hunts(chart, count, rng) };
            let all = if hunts.is_empty() { rough_hunts(chart, count, rng) } else { hunts };
            ChartHunts { mean_misses: mean_misses(&all), all }
        })
    }

    fn chances(&self, moment: &Moment, hunts: &[&ChartHunts]) -> Vec<f64> {
        let rules = &self.history.rules;
        let seats = rules.each_seat();
        let Some(races) = Races::at(&self.history, moment) else {
            if self.history.winners.is_empty() {
                return vec![1.0 / rules.seats() as f64; rules.seats()];
            }
            return seats.map(|seat| f64::from(self.history.winners.contains(&seat))).collect();
        };
        let longest_race = rules.field().len() * rules.seats();
        // Only wasted shots can make a game longer than a race.
        let forecasts = self.history.moves().min(MOST_FORECASTS).max(longest_race);
        let affordable = MOST_RACED_SHOTS / (forecasts * longest_race);
        let games = affordable.min(self.hunts_per_chart * GAMES_PER_HUNT);
        let mut wins = vec![0; rules.seats()];
        for game in 0..games {
            // Each round shifts the seats' hunts against each other by a new amount.
            let shift = 1 + 7 * (game / self.hunts_per_chart);
            let hunt_for = |seat: Seat| {
                let hunts = &hunts[seat].all;
                &hunts[(game + seat.0 * shift) % hunts.len()][..]
            };
            let winner = races.winner(hunt_for);
            for seat in seats.clone().filter(|&seat| rules.allied(winner, seat)) {
                wins[seat] += 1;
            }
        }
        wins.into_iter().map(|wins| f64::from(wins) / games as f64).collect()
    }
}

/// The numbers of moves after which a game of this length gets a forecast.
pub fn forecast_moments(moves: usize) -> impl Iterator<Item = usize> {
    (0..moves).step_by(1 + moves / MOST_FORECASTS).chain([moves])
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
    let forecaster = Forecaster::new(History::of(table).into());
    let last = &forecaster.history.moments[table.log().len()];
    made as f64 + forecaster.hunts(last.seats[seat.other()].chart).mean_misses
}
