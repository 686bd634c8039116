//! The shots that a player loses a game by their choices, and the rank that this matches.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::puzzle::MOST_OPEN_CELLS;
use super::{Puzzle, PuzzleKind};
use crate::ai::{Level, is_classic};
use crate::record::Record;
use crate::review::{Grade, Habit, Review, notes};
use crate::rules::{Game, Seat, by_seat};

/// The figure is the mean over so many of the latest games.
const GAMES_IN_THE_FIGURE: usize = 10;
/// So many of each player's latest games are reviewed, for the trend.
pub const GAMES_SCORED: usize = 30;
/// A game in which a player fired fewer shots says too little about them.
const FEWEST_SHOTS: usize = 25;
/// The most shots that each rank loses a game, from the admiral down. They lie between the figures
/// of the levels themselves, which `docs/reference/figures.md` gives.
const RANK_LIMITS: [(f64, Level); 3] =
    [(1.0, Level::Admiral), (3.0, Level::Captain), (7.5, Level::Lieutenant)];
/// A game gives each player at most so many puzzles, out of so many of their costliest shots.
const PUZZLES_PER_GAME: usize = 2;
const SHOTS_TRIED_AS_PUZZLES: usize = 5;

/// What one player's choices cost in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameScore {
    pub cost: f64,
    pub habits: BTreeMap<Habit, f64>,
}

/// What the review of one game gives to the training, by seat.
pub struct ScoredGame {
    /// None where the game does not count for that player.
    pub scores: Vec<Option<GameScore>>,
    /// In their written form.
    pub puzzles: Vec<Vec<String>>,
}

impl ScoredGame {
    /// Reviews a game on this thread. Only classic games without hints count, and only people's
    /// shots become puzzles.
    pub fn of(record: &Record, game: &Game) -> Self {
        let seats = record.players().len();
        let mut scored = Self { scores: vec![None; seats], puzzles: vec![Vec::new(); seats] };
        if !is_classic(game.rules()) {
            return scored;
        }
        let review = Review::of_costs(game);
        let had_hints = !notes::HINTS.is_missing(record);
        for (seat, player) in by_seat(record.players().iter()) {
            let report = review.player(seat);
            if report.graded() >= FEWEST_SHOTS && !had_hints {
                let thousandths = |cost: f64| (cost * 1e3).round() / 1e3;
                let habits = report.habits.iter().map(|(&habit, &cost)| (habit, thousandths(cost)));
                scored.scores[seat] =
                    Some(GameScore { cost: thousandths(report.cost), habits: habits.collect() });
            }
            if player.bot.is_none() {
                scored.puzzles[seat] = own_puzzles(&review, seat);
            }
        }
        scored
    }
}

/// The costliest of a seat's shots that had a clearly better cell.
fn own_puzzles(review: &Review, seat: Seat) -> Vec<String> {
    let mut shots = review.slips(seat);
    shots.retain(|(_, shot)| shot.grade >= Grade::Weak && !shot.is_wasted());
    // This runs as a game ends, and the exact odds of a wide open field take tens of megabytes.
    shots.retain(|&(index, _)| {
        review.chart_before(index).is_some_and(|chart| chart.open().len() <= MOST_OPEN_CELLS)
    });
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for &(index, _) in shots.iter().take(SHOTS_TRIED_AS_PUZZLES) {
        let chart = review.chart_before(index).cloned();
        // One slip is often made twice in a row, which would give nearly the same puzzle twice.
        if let Some(puzzle) = chart.and_then(|chart| Puzzle::new(chart, PuzzleKind::Own))
            && !puzzles.iter().any(|earlier| earlier.right.meets(&puzzle.right))
        {
            puzzles.push(puzzle);
        }
    }
    puzzles.iter().take(PUZZLES_PER_GAME).map(Puzzle::written).collect()
}

/// One player's games that count.
#[derive(Clone, Debug)]
pub struct Progress {
    pub name: String,
    /// The oldest first.
    pub scores: Vec<GameScore>,
}

impl Progress {
    /// The games that the figure is for.
    pub fn latest(&self) -> &[GameScore] {
        self.scores.rchunks(GAMES_IN_THE_FIGURE).next().unwrap_or_default()
    }

    /// The shots that they lose a game, if any game counts.
    pub fn figure(&self) -> Option<f64> {
        mean_cost(self.latest())
    }

    /// The figure over the games before the latest ones, if there were any.
    pub fn earlier_figure(&self) -> Option<f64> {
        mean_cost(self.scores.rchunks(GAMES_IN_THE_FIGURE).nth(1)?)
    }

    /// The level that loses about as many shots.
    pub fn rank(&self) -> Option<Level> {
        let figure = self.figure()?;
        let rank = RANK_LIMITS.iter().find(|&&(limit, _)| figure <= limit);
        Some(rank.map_or(Level::Cadet, |&(_, level)| level))
    }

    /// The next rank up, with the figure that would earn it.
    pub fn next_rank(&self) -> Option<(f64, Level)> {
        let figure = self.figure()?;
        RANK_LIMITS.into_iter().rfind(|&(limit, _)| figure > limit)
    }

    /// The habit that costs them most.
    pub fn habit(&self) -> Option<Habit> {
        let mut costs = BTreeMap::new();
        for (&habit, cost) in self.latest().iter().flat_map(|score| &score.habits) {
            *costs.entry(habit).or_insert(0.0) += cost;
        }
        costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(habit, _)| habit)
    }
}

fn mean_cost(scores: &[GameScore]) -> Option<f64> {
    let sum: f64 = scores.iter().map(|score| score.cost).sum();
    (!scores.is_empty()).then(|| sum / scores.len() as f64)
}
