//! The first try at each daily challenge.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::rules::Cell;
use crate::training::{Moment, Streaks};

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

impl DailyLog {
    pub fn is_finished(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|first_try| first_try.finished)
    }

    pub fn streaks(&self, now: Moment) -> Streaks {
        let finished = self.days.iter().filter(|(_, first_try)| first_try.finished);
        Streaks::of(&finished.map(|(&date, first_try)| (date, first_try.began)).collect(), now)
    }
}
