//! How a shot compares with the best that could have been chosen, and why.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::appraisal::Ranking;
use super::{Appraisal, Explanation};
use crate::ai::analysis::longest_fit;
use crate::ai::is_classic;
use crate::rules::{Cell, Chart, Game, Outcome, Seat};

/// How much a shot cost, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Weak,
    Mistake,
}

impl Grade {
    /// Every grade, the best first.
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Weak, Self::Mistake];

    /// The grade of a shot of this cost.
    pub fn of(cost: f64) -> Self {
        match cost {
            ..0.03 => Self::Best,
            ..0.2 => Self::Good,
            ..0.4 => Self::Weak,
            _ => Self::Mistake,
        }
    }
}

/// A cell with its chance of a hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub at: Cell,
    pub odds: f64,
}

/// A shot, compared with the cells that could have been chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GradedShot {
    pub at: Cell,
    /// None where it was not told and the game is unfinished.
    pub outcome: Option<Outcome>,
    pub odds: f64,
    pub likeliest: Choice,
    pub cheapest: Choice,
    /// The shots that it is expected to add to the hunt, beside the cheapest cell.
    pub cost: f64,
    pub grade: Grade,
    /// The kind of slip that it was, if it cost anything.
    pub habit: Option<Habit>,
}

impl GradedShot {
    /// Grades a single shot, unless the chart has no open cell.
    pub fn single(chart: &Chart, appraisal: &Appraisal, at: Cell) -> Option<Self> {
        Self::each_of(chart, appraisal, &appraisal.ranking(chart.open()), &[at]).pop()
    }

    /// Grades shots that were fired together.
    fn each_of(
        chart: &Chart,
        appraisal: &Appraisal,
        ranking: &Ranking,
        cells: &[Cell],
    ) -> Vec<Self> {
        let Ranking { by_odds, by_cost } = ranking;
        let choice = |at| Choice { at, odds: appraisal.at(at).odds };
        let rivals = cells_to_compare(by_odds, cells).zip(cells_to_compare(by_cost, cells));
        let mut shots = Vec::new();
        for (&at, (likeliest, cheapest)) in cells.iter().zip(rivals) {
            let cost = (appraisal.at(at).cost - appraisal.at(cheapest).cost).max(0.0);
            shots.push(Self {
                at,
                outcome: None,
                odds: appraisal.at(at).odds,
                likeliest: choice(likeliest),
                cheapest: choice(cheapest),
                cost,
                grade: Grade::of(cost),
                habit: (cost > 0.0).then(|| Habit::of(chart, appraisal, at, cheapest)),
            });
        }
        shots
    }

    /// Whether it was fired at a closed cell.
    pub fn is_wasted(&self) -> bool {
        self.habit == Some(Habit::ClosedCells)
    }

    /// Why another cell was better, unless the shot was among the best.
    pub fn explanation(&self, chart: &Chart, appraisal: &Appraisal) -> Option<Explanation> {
        let explain = || Explanation::of_cost(chart, appraisal, self.at, self.cheapest.at);
        (self.grade != Grade::Best).then(explain)
    }
}

/// The cell that each shot is measured against. A volley of n shots is compared with the first n
/// of `best_first`. A shot at one of those is measured against itself. The others are paired with
/// the cells that were passed over, the weakest shot with the best cell.
fn cells_to_compare(best_first: &[Cell], shots: &[Cell]) -> impl Iterator<Item = Cell> {
    let best = &best_first[..shots.len().min(best_first.len())];
    let mut others: Vec<_> = shots.iter().copied().filter(|at| !best.contains(at)).collect();
    let rank = |at: &Cell| best_first.iter().position(|cell| cell == at).unwrap_or(usize::MAX);
    others.sort_by_cached_key(rank);
    let passed_over = best.iter().copied().filter(|cell| !shots.contains(cell));
    let pairs: BTreeMap<_, _> = others.into_iter().rev().zip(passed_over).collect();
    shots.iter().map(move |at| *pairs.get(at).unwrap_or(at))
}

/// A move's graded shots, and the figures that its player could have worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct GradedMove {
    pub by: Seat,
    pub hits: usize,
    pub appraisal: Arc<Appraisal>,
    pub shots: Vec<GradedShot>,
}

impl GradedMove {
    /// Grades the move with this index, which was made on `chart`. `ranking` is of its open cells.
    pub fn new(
        game: &Game,
        index: usize,
        chart: &Chart,
        appraisal: &Arc<Appraisal>,
        ranking: &Ranking,
    ) -> Option<Self> {
        let said = game.table().log().get(index)?;
        let mut shots = GradedShot::each_of(chart, appraisal, ranking, &said.event.cells());
        if !game.rules().tells_only_counts() || game.table().to_move().is_none() {
            for (shot, outcome) in shots.iter_mut().zip(game.outcomes(index)) {
                shot.outcome = Some(outcome);
            }
        }
        Some(Self { by: said.by, hits: said.event.hits(), appraisal: appraisal.clone(), shots })
    }

    /// The costliest shot.
    pub fn worst(&self) -> Option<&GradedShot> {
        self.shots.iter().max_by(|a, b| a.cost.total_cmp(&b.cost))
    }
}

/// A kind of costly shot that a player can learn to avoid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    ClosedCells,
    EmptyWater,
    LeavingShips,
    Finishing,
    Mines,
    SmallGaps,
    Searching,
}

impl Habit {
    /// The habit of firing at `at` where `cheapest` is better.
    fn of(chart: &Chart, appraisal: &Appraisal, at: Cell, cheapest: Cell) -> Self {
        let (here, there) = (appraisal.at(at), appraisal.at(cheapest));
        let beside_wound = chart.wounded().grown_at_sides();
        let longest = |cell| Some(chart.rules().classes()[longest_fit(chart, cell)?].size);
        if !chart.open().contains(at) {
            Self::ClosedCells
        } else if here.odds == 0.0 && (is_classic(chart.rules()) || longest(at).is_none()) {
            // Only classic odds are exact. Other rules use a sample, which can miss a rare fleet.
            Self::EmptyWater
        } else if chart.revealed().contains(cheapest) {
            Self::LeavingShips
        } else if beside_wound.contains(cheapest) {
            if beside_wound.contains(at) { Self::Finishing } else { Self::LeavingShips }
        } else if here.loses_by_mines_to(there) {
            Self::Mines
        } else if !chart.rules().tells_only_counts()
            && longest(at).is_some_and(|size| longest(cheapest) > Some(size))
        {
            Self::SmallGaps
        } else {
            Self::Searching
        }
    }
}
