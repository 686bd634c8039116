//! What the training keeps: the first try at each daily challenge, the score of each reviewed game,
//! and each player's puzzles.

use std::collections::BTreeMap;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Storage;
use super::document::Document;
use crate::rules::Cell;
use crate::training::{Difficulty, GameScore, Moment, Streaks};
use crate::user_text::name_key;

/// A player's own puzzles beyond this many are dropped, the one that has waited longest first.
const MOST_OWN_PUZZLES: usize = 50;

/// The content of `daily.json`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DailyLog {
    pub days: BTreeMap<Date, FirstTry>,
}

impl Document for DailyLog {
    const FILE: &'static str = "daily.json";
}

/// The try that counts, for a day on which one was begun.
#[derive(Clone, Serialize, Deserialize)]
pub struct FirstTry {
    pub began: Moment,
    /// The cells in Latin labels, with spaces between them.
    shots: String,
    pub finished: bool,
}

impl FirstTry {
    pub fn new(began: Moment) -> Self {
        Self { began, shots: String::new(), finished: false }
    }

    pub fn shots(&self) -> Vec<Cell> {
        self.shots.split_whitespace().filter_map(|cell| cell.parse().ok()).collect()
    }

    pub fn set_shots(&mut self, shots: impl Iterator<Item = Cell>) {
        self.shots = shots.map(|at| at.to_string()).collect::<Vec<_>>().join(" ");
    }
}

impl Storage {
    /// The streaks as they stand now. Finding the time zone is the slowest part of showing the
    /// menu, so it is left out for whoever has never played a daily.
    pub fn streaks(&self) -> Streaks {
        let log: DailyLog = self.peek();
        if log.days.is_empty() {
            Streaks::default()
        } else {
            log.streaks(ZonedDateTime::now().into())
        }
    }
}

impl DailyLog {
    pub fn is_finished(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|first_try| first_try.finished)
    }

    pub fn streaks(&self, now: Moment) -> Streaks {
        let finished = self.days.iter().filter(|(_, first_try)| first_try.finished);
        Streaks::of(&finished.map(|(&date, first_try)| (date, first_try.began)).collect(), now)
    }
}

/// The content of `progress.json`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ProgressLog {
    /// By the game's fingerprint, and then by seat.
    pub games: BTreeMap<String, Vec<Option<GameScore>>>,
    /// By the key of their name.
    solvers: BTreeMap<String, Solver>,
}

impl Document for ProgressLog {
    const FILE: &'static str = "progress.json";
    const BY_PERSON: Option<&'static str> = Some("solvers");
}

/// How one player has done at puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Solver {
    pub difficulty: Difficulty,
    pub tried: usize,
    pub solved: usize,
    /// Their own positions that they have yet to get right, the next one first.
    pub own: Vec<String>,
}

impl Solver {
    pub fn add_own(&mut self, position: String) {
        if !self.own.contains(&position) {
            self.own.push(position);
        }
        self.own.drain(..self.own.len().saturating_sub(MOST_OWN_PUZZLES));
    }
}

impl ProgressLog {
    pub fn solver(&mut self, name: &str) -> &mut Solver {
        self.solvers.entry(name_key(name)).or_default()
    }
}
