//! The accuracies of the games reviewed so far, which take a second each to work out again.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Storage, StoreError};
use crate::review::Accuracies;

/// The content of `reviews.json`.
#[derive(Default, Serialize, Deserialize)]
struct Reviews {
    /// By the game's fingerprint, so that renaming or copying a record loses nothing.
    accuracies: BTreeMap<String, Accuracies>,
}

impl Document for Reviews {}

impl Storage {
    fn reviews_file(&self) -> PathBuf {
        self.data.join("reviews.json")
    }

    /// The stored accuracies, by the game's fingerprint. There are none if the file is unusable.
    pub fn accuracies(&self) -> BTreeMap<String, Accuracies> {
        match self.read::<Reviews>(&self.reviews_file()) {
            Ok(reviews) => reviews.accuracies,
            Err(error) => {
                self.tell(error);
                BTreeMap::new()
            }
        }
    }

    /// Stores the accuracies of the game with this fingerprint.
    pub fn add_accuracies(
        &self,
        fingerprint: String,
        accuracies: Accuracies,
    ) -> Result<(), StoreError> {
        self.update(&self.reviews_file(), |reviews: &mut Reviews| {
            reviews.accuracies.insert(fingerprint, accuracies);
        })
    }
}
