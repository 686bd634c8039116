//! What the training keeps: the score of each reviewed game, and each player's puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::name_key::name_key;
use crate::training::{Difficulty, GameScore};

/// A player's own puzzles beyond this many are dropped, the one that has waited longest first.
const MOST_OWN_PUZZLES: usize = 50;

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
