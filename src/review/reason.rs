//! Why a shot cost something, and the habits that such shots add up to.

use serde::{Deserialize, Serialize};

use super::Appraisal;
use crate::ai::analysis::longest_fit;
use crate::ai::is_classic;
use crate::rules::{Cell, CellSet, Chart, Contact};

/// Odds that differ by less than this factor are too close to be given as the reason.
const CLEARLY_LIKELIER: f64 = 1.1;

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
