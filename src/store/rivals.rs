//! What the computer remembers of each person: their games, and where the matched level stands
//! against them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::player_key;
use crate::ai::{GAMES_REMEMBERED, ObservedGame, Rating};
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

/// An [`ObservedGame`] as text: ships in Latin labels, with spaces between them.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    fleet: String,
    /// The admiral hides alike from everyone, so this is kept as it is and not filled in.
    shots: String,
}

impl StoredGame {
    fn new(game: &ObservedGame) -> Self {
        let ships: Vec<_> = game.ships.iter().map(|ship| Labels::Latin.piece(ship)).collect();
        Self { fleet: ships.join(" "), shots: String::new() }
    }

    /// The game, without any ship that can't be understood.
    fn parse(&self) -> ObservedGame {
        let ships =
            self.fleet.split_whitespace().filter_map(|ship| Labels::Latin.parse_piece(ship));
        ObservedGame { ships: ships.collect() }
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

/// The content of `ratings.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Ratings {
    /// By the key of their name.
    rivals: BTreeMap<String, Rival>,
}

impl Document for Ratings {
    const FILE: &'static str = "ratings.json";
    const BY_PERSON: Option<&'static str> = Some("rivals");
}

#[derive(Serialize, Deserialize)]
struct Rival {
    strength: u8,
    games: usize,
    /// The seed of the game that moved it last. A game on paper ends again after a correction.
    last_game: Option<u64>,
}

impl Ratings {
    /// Where the matched level stands against a person.
    pub fn of(&self, rival: &Name) -> Rating {
        let known = self.rivals.get(&player_key(rival));
        known.map(|known| Rating::new(known.strength, known.games)).unwrap_or_default()
    }

    /// Moves the rating by the result of the game with this seed, and gives the new one.
    pub fn add_result(&mut self, rival: &Name, seed: u64, level_won: bool) -> Rating {
        let (key, last_game) = (player_key(rival), Some(seed));
        let mut rating = self.of(rival);
        if self.rivals.get(&key).is_none_or(|known| known.last_game != last_game) {
            rating = rating.after(level_won);
        }
        let (strength, games) = (rating.strength(), rating.games());
        self.rivals.insert(key, Rival { strength, games, last_game });
        rating
    }
}
