//! Where the matched level stands against each person.

use std::collections::BTreeMap;
use std::path::PathBuf;

use seabattle::record::Name;
use serde::{Deserialize, Serialize};

use super::{Storage, StoreError, document, player_key};
use crate::ai::Rating;

/// The content of `ratings.json`.
#[derive(Default, Serialize, Deserialize)]
struct Ratings {
    /// By name in lower case.
    rivals: BTreeMap<String, Rival>,
}

#[derive(Default, Serialize, Deserialize)]
struct Rival {
    #[serde(flatten)]
    rating: Rating,
    /// The seed of the game that moved it last. A game on paper can end twice, after an undo.
    last_game: Option<u64>,
}

impl Storage {
    fn ratings_file(&self) -> PathBuf {
        self.data.join("ratings.json")
    }

    /// Where the matched level stands against a person.
    ///
    /// # Errors
    ///
    /// If the file can't be read, is damaged, or is from a later version.
    pub fn rating(&self, rival: &Name) -> Result<Rating, StoreError> {
        let ratings: Ratings = document::read_or_set_aside(&self.ratings_file())?;
        Ok(ratings.rivals.get(&player_key(rival)).map(|it| it.rating).unwrap_or_default())
    }

    /// Moves the rating by the result of the game with this seed, and gives the new one.
    ///
    /// # Errors
    ///
    /// If the file can't be read or written, is damaged, or is from a later version.
    pub fn add_result(
        &self,
        rival: &Name,
        seed: u64,
        level_won: bool,
    ) -> Result<Rating, StoreError> {
        document::update(&self.ratings_file(), |ratings: &mut Ratings| {
            let rival = ratings.rivals.entry(player_key(rival)).or_default();
            if rival.last_game.replace(seed) != Some(seed) {
                rival.rating = rival.rating.after(level_won);
            }
            rival.rating
        })
    }
}
