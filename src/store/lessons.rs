//! What the admiral remembers of each opponent.

use std::collections::BTreeMap;
use std::path::PathBuf;

use seabattle::record::Name;
use seabattle::rules::Labels;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Storage, StoreError, player_key};
use crate::ai::{GAMES_REMEMBERED, ObservedGame};

/// The content of `lessons.json`.
#[derive(Default, Serialize, Deserialize)]
struct Lessons {
    /// By the key of their name, oldest game first.
    opponents: BTreeMap<String, Vec<StoredGame>>,
}

impl Document for Lessons {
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

impl Storage {
    fn lessons_file(&self) -> PathBuf {
        self.data.join("lessons.json")
    }

    /// The remembered games of an opponent, oldest first.
    pub fn observed_games(&self, opponent: &Name) -> Result<Vec<ObservedGame>, StoreError> {
        let lessons: Lessons = self.read(&self.lessons_file())?;
        let Some(games) = lessons.opponents.get(&player_key(opponent)) else {
            return Ok(Vec::new());
        };
        Ok(games.iter().map(StoredGame::parse).collect())
    }

    /// Remembers a game, and forgets the opponent's oldest beyond [`GAMES_REMEMBERED`].
    pub fn add_observed_game(
        &self,
        opponent: &Name,
        lesson: &ObservedGame,
    ) -> Result<(), StoreError> {
        self.update(&self.lessons_file(), |lessons: &mut Lessons| {
            let games = lessons.opponents.entry(player_key(opponent)).or_default();
            games.push(StoredGame::new(lesson));
            games.drain(..games.len().saturating_sub(GAMES_REMEMBERED));
        })
    }

    /// Forgets the games of every opponent.
    pub fn forget_observed_games(&self) -> Result<(), StoreError> {
        self.update(&self.lessons_file(), |lessons: &mut Lessons| lessons.opponents.clear())
    }
}
