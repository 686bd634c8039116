//! A shot with the bare word that answered it, and what that means on a field.

use super::PaperError;
use crate::ai::{exact, is_classic};
use crate::rules::{Cell, CellSet, Chart, Outcome, Role, Rules, Shot};
use crate::session::InputError;

/// A shot at a fleet on paper, with what its owner said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub at: Cell,
    pub outcome: Outcome,
    /// The ship that was killed. It is needed only where more than one could be meant.
    pub ship: Option<CellSet>,
}

impl Call {
    /// An answer that names no ship.
    pub fn new(at: Cell, outcome: Outcome) -> Self {
        Self { at, outcome, ship: None }
    }

    pub(super) fn of(shot: &Shot) -> Self {
        Self { at: shot.at, outcome: shot.outcome, ship: shot.sunk.map(|ship| ship.cells) }
    }

    /// Every shot that it can stand for on this chart, one for each set of sunk cells.
    pub(super) fn meanings(self, chart: &Chart) -> Vec<Shot> {
        let mut shots: Vec<Shot> = Vec::new();
        for shot in chart.shots_meant(self.at, self.outcome) {
            if shots.iter().all(|known| Self::of(known) != Self::of(&shot)) {
                shots.push(shot);
            }
        }
        shots
    }

    /// The shot that it stands for. A correction elsewhere may have changed which ship sank here,
    /// so the one that was named is only preferred.
    pub(super) fn meaning(self, chart: &Chart) -> Option<Shot> {
        let shots = self.meanings(chart);
        shots.iter().find(|shot| Self::of(shot) == self).or(shots.first()).copied()
    }

    /// Whether it is a miss at a cell that could not be fired at.
    pub(super) fn is_wasted_on(self, chart: &Chart) -> bool {
        self.outcome == Outcome::Miss && !chart.open().contains(self.at)
    }
}

/// The words that can answer a shot under these rules.
pub fn possible_answers(rules: &Rules) -> Vec<Outcome> {
    let mut answers = vec![Outcome::Miss, Outcome::Wounded, Outcome::Killed];
    for (role, answer) in [
        (Role::Mine, Outcome::Mine),
        (Role::Sweeper, Outcome::Sweeper),
        (Role::Submarine, Outcome::Submarine),
    ] {
        if rules.count(role) > 0 {
            answers.push(answer);
        }
    }
    answers
}

/// Whether some fleet fits the chart. That is exact under classic rules. Under others, a chart that
/// is too hard to settle gets the benefit of the doubt.
pub(super) fn some_fleet_fits(chart: &Chart) -> bool {
    match chart.is_possible() {
        Some(is_possible) => is_possible,
        None => !is_classic(chart.rules()) || exact::of_chart(chart).is_ok(),
    }
}

/// The call with its ship filled in, or none if no fleet could give it on this chart.
pub(super) fn settled(chart: &Chart, call: Call) -> Result<Option<Call>, InputError> {
    if !chart.open().contains(call.at) {
        return Ok(Some(call).filter(|call| call.outcome == Outcome::Miss));
    }
    let mut meant = Vec::new();
    for shot in call.meanings(chart) {
        let mut after = chart.clone();
        let is_named = call.ship.is_none() || Call::of(&shot) == call;
        if is_named && after.note(&shot).is_ok() && some_fleet_fits(&after) {
            meant.push(Call::of(&shot));
        }
    }
    if meant.len() > 1 {
        let ships = meant.iter().filter_map(|call| call.ship).collect();
        return Err(PaperError::WhichShip(ships).into());
    }
    Ok(meant.pop())
}
