//! One thing that was entered in a game on paper, and its form in a record.

use serde::{Deserialize, Serialize};

use super::PaperError;
use crate::ai::{exact, is_classic};
use crate::rules::{
    Announcement, Cell, CellSet, Chart, Event, Labels, Move, Outcome, Role, Rules, Seat, Shot,
};
use crate::session::InputError;

/// What a player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// One shot at a fleet on paper, with its answer.
    Called(Call),
    /// One shot at a fleet that is known here, and so answers for itself.
    Shot(Cell),
    /// A penalty or a resignation.
    Other(Move),
}

/// A step, with the seat that took it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jotting {
    pub by: Seat,
    pub step: Step,
}

impl Jotting {
    /// The entries that lead to an announcement, one for each of its shots.
    pub fn of(announcement: &Announcement, is_on_paper: impl Fn(Seat) -> bool) -> Vec<Self> {
        let event = &announcement.event;
        let steps = match *event {
            Event::Wasted(target, at) if is_on_paper(target) => {
                vec![Step::Called(Call::new(at, Outcome::Miss))]
            }
            _ if event.target().is_none() => vec![Step::Other(event.to_move())],
            _ if event.target().is_some_and(is_on_paper) => {
                event.shots().iter().map(|shot| Step::Called(Call::of(shot))).collect()
            }
            _ => event.cells().into_iter().map(Step::Shot).collect(),
        };
        steps.into_iter().map(|step| Self { by: announcement.by, step }).collect()
    }

    /// The shot and its answer, if it is one at a fleet on paper.
    pub fn call(&self) -> Option<Call> {
        if let Step::Called(call) = self.step { Some(call) } else { None }
    }

    /// The cell that was fired at, if any was.
    pub fn cell(&self) -> Option<Cell> {
        match self.step {
            Step::Called(Call { at, .. }) | Step::Shot(at) => Some(at),
            Step::Other(_) => None,
        }
    }
}

/// An entry that has no place among a record's moves yet. Its keys are those of a move.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredEntry {
    by: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sunk: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skip: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resign: Option<bool>,
}

impl StoredEntry {
    pub fn new(entry: &Jotting) -> Self {
        let at = entry.cell().map(|cell| cell.to_string());
        let mut stored = Self { by: entry.by, at, ..Self::default() };
        match entry.step {
            Step::Called(call) => {
                stored.result = Some(call.outcome.word().into());
                stored.sunk = call.ship.map(|cells| Labels::Latin.piece(&cells));
            }
            Step::Shot(_) => {}
            Step::Other(Move::Reveal(cell)) => stored.reveal = Some(cell.to_string()),
            Step::Other(Move::Skip) => stored.skip = Some(true),
            Step::Other(_) => stored.resign = Some(true),
        }
        stored
    }

    /// The entry, unless someone has edited this into nonsense.
    pub fn read(&self) -> Option<Jotting> {
        let step = match self {
            Self { at: Some(at), result: Some(word), sunk, .. } => Step::Called(Call {
                at: at.parse().ok()?,
                outcome: Outcome::from_word(word)?,
                ship: sunk.as_deref().and_then(|text| Labels::Latin.parse_piece(text)),
            }),
            Self { at: Some(at), .. } => Step::Shot(at.parse().ok()?),
            Self { reveal: Some(cell), .. } => Step::Other(Move::Reveal(cell.parse().ok()?)),
            Self { skip: Some(true), .. } => Step::Other(Move::Skip),
            Self { resign: Some(true), .. } => Step::Other(Move::Resign),
            _ => return None,
        };
        Some(Jotting { by: self.by, step })
    }
}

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
