//! Where the matched level stands against each person.

use std::collections::BTreeMap;
use std::path::PathBuf;

use seabattle::record::Name;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Storage, StoreError, player_key};
use crate::ai::Rating;

/// The content of `ratings.json`.
#[derive(Default, Serialize, Deserialize)]
struct Ratings {
    /// By the key of their name.
    rivals: BTreeMap<String, Rival>,
}

impl Document for Ratings {
    const BY_PERSON: Option<&'static str> = Some("rivals");
}

#[derive(Serialize, Deserialize)]
struct Rival {
    strength: u8,
    games: usize,
    /// The seed of the game that moved it last. A game on paper ends again after a correction.
    last_game: Option<u64>,
}

impl Rival {
    fn new(rating: Rating, last_game: Option<u64>) -> Self {
        Self { strength: rating.strength(), games: rating.games(), last_game }
    }

    fn rating(&self) -> Rating {
        Rating::new(self.strength, self.games)
    }
}

impl Storage {
    fn ratings_file(&self) -> PathBuf {
        self.data.join("ratings.json")
    }

    /// Where the matched level stands against a person.
    pub fn rating(&self, rival: &Name) -> Result<Rating, StoreError> {
        let ratings: Ratings = self.read(&self.ratings_file())?;
        Ok(ratings.rivals.get(&player_key(rival)).map(Rival::rating).unwrap_or_default())
    }

    /// Moves the rating by the result of the game with this seed, and gives the new one.
    pub fn add_result(
        &self,
        rival: &Name,
        seed: u64,
        level_won: bool,
    ) -> Result<Rating, StoreError> {
        self.update(&self.ratings_file(), |ratings: &mut Ratings| {
            let known = ratings.rivals.get(&player_key(rival));
            let mut rating = known.map(Rival::rating).unwrap_or_default();
            if known.is_none_or(|known| known.last_game != Some(seed)) {
                rating = rating.after(level_won);
            }
            ratings.rivals.insert(player_key(rival), Rival::new(rating, Some(seed)));
            rating
        })
    }
}
