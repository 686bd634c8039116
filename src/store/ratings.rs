//! Where the matched level stands against each person.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::player_key;
use crate::ai::Rating;
use crate::record::Name;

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
