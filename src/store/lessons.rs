//! What the admiral remembers of each opponent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::player_key;
use crate::ai::{GAMES_REMEMBERED, ObservedGame};
use crate::record::Name;
use crate::rules::Labels;

/// The content of `lessons.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Lessons {
    /// By the key of their name, oldest game first.
    opponents: BTreeMap<String, Vec<StoredGame>>,
}

impl Document for Lessons {
    const FILE: &'static str = "lessons.json";
    const BY_PERSON: Option<&'static str> = Some("opponents");
}

/// An [`ObservedGame`] as text: ships and cells in Latin labels, with spaces between them.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    fleet: String,
    shots: String,
}

impl StoredGame {
    fn new(game: &ObservedGame) -> Self {
        let ships: Vec<_> = game.ships.iter().map(|ship| Labels::Latin.piece(ship)).collect();
        let shots: Vec<_> = game.shots.iter().map(ToString::to_string).collect();
        Self { fleet: ships.join(" "), shots: shots.join(" ") }
    }

    /// The game, without any ship or shot that can't be understood.
    fn parse(&self) -> ObservedGame {
        let ships =
            self.fleet.split_whitespace().filter_map(|ship| Labels::Latin.parse_piece(ship));
        let shots = self.shots.split_whitespace().filter_map(|cell| cell.parse().ok());
        ObservedGame { ships: ships.collect(), shots: shots.collect() }
    }
}

impl Lessons {
    /// The remembered games of an opponent, oldest first.
    pub fn of(&self, opponent: &Name) -> Vec<ObservedGame> {
        let games = self.opponents.get(&player_key(opponent));
        games.into_iter().flatten().map(StoredGame::parse).collect()
    }

    /// Remembers a game, and forgets the opponent's oldest beyond [`GAMES_REMEMBERED`].
    pub fn add(&mut self, opponent: &Name, game: &ObservedGame) {
        let games = self.opponents.entry(player_key(opponent)).or_default();
        games.push(StoredGame::new(game));
        games.drain(..games.len().saturating_sub(GAMES_REMEMBERED));
    }

    pub fn forget(&mut self) {
        self.opponents.clear();
    }
}
