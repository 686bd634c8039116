//! How a shot compares with the best that could have been chosen, and why.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Appraisal;
use super::appraisal::Ranking;
use crate::ai::analysis::longest_fit;
use crate::ai::is_classic;
use crate::rules::{Cell, CellSet, Chart, Contact, Game, Outcome, Seat};

/// Odds that differ by less than this factor are too close to be given as the reason.
const CLEARLY_LIKELIER: f64 = 1.1;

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
    /// Why it cost anything.
    pub reason: Option<Reason>,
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
                reason: (cost > 0.0).then(|| Reason::of(chart, appraisal, at, cheapest)),
            });
        }
        shots
    }

    /// Whether it was fired at a closed cell.
    pub fn is_wasted(&self) -> bool {
        self.reason == Some(Reason::Wasted)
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

/// Why the cheapest cell was better than the one that was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The cell was closed.
    Wasted,
    /// A ship there would touch a wounded one.
    TouchesWound,
    NoShipFits,
    RevealedLeft,
    /// A wounded ship was left, and the cell had this chance of lying in a halo.
    WoundLeft {
        halo: f64,
    },
    /// The wounded ship more often goes on another way.
    WrongEnd,
    /// The cell had this chance of a mine or a minesweeper.
    Hazard {
        chance: f64,
    },
    /// So many ships of this class fit through the cheapest cell, but only `size` cells fit here.
    SmallGap {
        class: usize,
        afloat: usize,
        size: usize,
    },
    /// The cheapest cell is likelier, and on the edge, unlike this one.
    EdgeLikelier,
    /// Only boats are left, and one at the cheapest cell takes less room from the others.
    BoatRoom,
    Likelier,
    /// The odds are alike, but these are the chances that a miss lies in a halo.
    Halo {
        here: f64,
        there: f64,
    },
    /// The cheapest cell is better by a little in several ways.
    Close,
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

impl Reason {
    /// Why `cheapest` is better than `at`.
    pub fn of(chart: &Chart, appraisal: &Appraisal, at: Cell, cheapest: Cell) -> Self {
        if !chart.open().contains(at) {
            return Self::Wasted;
        }
        let rules = chart.rules();
        let here = appraisal.at(at);
        let there = appraisal.at(cheapest);
        let beside_wound = chart.wounded().grown_at_sides();
        // Only classic odds are exact. Other rules use a sample, which can miss a rare fleet.
        if here.odds == 0.0 && (is_classic(rules) || longest_fit(chart, at).is_none()) {
            let own = CellSet::from(at);
            let at_corner = (own.grown_all_round() - own.grown_at_sides()).meets(&chart.wounded());
            let touches = at_corner && is_classic(rules);
            return if touches { Self::TouchesWound } else { Self::NoShipFits };
        }
        if chart.revealed().contains(cheapest) {
            Self::RevealedLeft
        } else if beside_wound.contains(cheapest) && beside_wound.contains(at) {
            Self::WrongEnd
        } else if beside_wound.contains(cheapest) {
            Self::WoundLeft { halo: here.halo }
        } else if here.hazard - there.hazard > (here.cost - there.cost) / 2.0 {
            Self::Hazard { chance: here.hazard }
        } else if let Some(small_gap) = Self::small_gap(chart, at, cheapest) {
            small_gap
        } else if there.odds > here.odds && has_only_boats(chart) {
            Self::BoatRoom
        } else if there.odds > CLEARLY_LIKELIER * here.odds {
            let halos_take_room = rules.contact() != Contact::Anywhere;
            let edge_helps = halos_take_room && on_edge(chart, cheapest) && !on_edge(chart, at);
            if edge_helps { Self::EdgeLikelier } else { Self::Likelier }
        } else if here.halo > there.halo && !rules.tells_only_counts() {
            Self::Halo { here: here.halo, there: there.halo }
        } else {
            Self::Close
        }
    }

    fn small_gap(chart: &Chart, at: Cell, cheapest: Cell) -> Option<Self> {
        // Where only counts are told, a cell that was fired at may still be part of a ship.
        if chart.rules().tells_only_counts() {
            return None;
        }
        let classes = chart.rules().classes();
        let size = classes[longest_fit(chart, at)?].size;
        let class = longest_fit(chart, cheapest)?;
        let afloat = chart.afloat()[class];
        (classes[class].size > size).then_some(Self::SmallGap { class, afloat, size })
    }

    /// The habit that shots with this reason belong to.
    pub fn habit(self) -> Habit {
        match self {
            Self::Wasted => Habit::ClosedCells,
            Self::TouchesWound | Self::NoShipFits => Habit::EmptyWater,
            Self::RevealedLeft | Self::WoundLeft { .. } => Habit::LeavingShips,
            Self::WrongEnd => Habit::Finishing,
            Self::Hazard { .. } => Habit::Mines,
            Self::SmallGap { .. } => Habit::SmallGaps,
            Self::EdgeLikelier
            | Self::BoatRoom
            | Self::Likelier
            | Self::Halo { .. }
            | Self::Close => Habit::Searching,
        }
    }
}

fn on_edge(chart: &Chart, cell: Cell) -> bool {
    let rules = chart.rules();
    [0, rules.width() - 1].contains(&cell.col()) || [0, rules.height() - 1].contains(&cell.row())
}

/// Whether several boats are left, which keep apart, and nothing longer.
fn has_only_boats(chart: &Chart) -> bool {
    let rules = chart.rules();
    let mut classes = rules.classes().iter().zip(chart.afloat());
    let keep_apart = rules.contact() != Contact::Anywhere && !rules.tells_only_counts();
    keep_apart
        && chart.ships_left() > 1
        && classes.all(|(class, &left)| class.size == 1 || left == 0)
}
