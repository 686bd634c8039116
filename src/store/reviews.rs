//! What is kept of reviews: every game's accuracies, and the findings of the latest, so that they
//! open again at once. Findings can be worked out again, so a file of them that fails is passed
//! over without a word.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Storage, write_atomically};
use crate::ai::stable_hash;
use crate::review::{Accuracies, Review, Scope, fingerprint};
use crate::rules::Game;

/// The oldest files are removed beyond this size, which is about a hundred classic reviews.
const MOST_BYTES: u64 = 30 << 20;

/// The content of `reviews.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Reviews {
    /// By the game's fingerprint, so that renaming or copying a record loses nothing.
    pub accuracies: BTreeMap<String, Accuracies>,
}

impl Document for Reviews {
    const FILE: &'static str = "reviews.json";
}

impl Storage {
    fn review_cache(&self) -> PathBuf {
        self.cache.join("reviews")
    }

    fn review_file(&self, game: &Game) -> PathBuf {
        // A review of an unfinished game does not depend on the fleets.
        let is_over = game.table().to_move().is_none();
        let fleets: Vec<_> = game
            .rules()
            .each_seat()
            .map(|seat| game.fleet(seat).filter(|_| is_over).map(|fleet| fleet.draft()))
            .collect();
        // Another build of the program may judge differently, so it gets files of its own.
        let built = env::current_exe().and_then(fs::metadata).and_then(|file| file.modified()).ok();
        let (version, table, winners) = (env!("CARGO_PKG_VERSION"), game.table(), game.winners());
        let all = format!("{version} {built:?} {table:?} {fleets:?} {winners:?}");
        self.review_cache().join(format!("{:016x}.json", stable_hash(all.bytes())))
    }

    /// The whole review of a game, if it was kept.
    pub fn kept_review(&self, game: &Game) -> Option<Review> {
        let bytes = fs::read(self.review_file(game)).ok()?;
        Review::restored(game, serde_json::from_slice(&bytes).ok()?)
    }

    /// The whole review of a game: the kept one, or else a new one, for which it waits.
    pub fn whole_review(&self, game: &Game) -> Review {
        self.kept_review(game).unwrap_or_else(|| {
            let review = Review::complete(game, Scope::Everything);
            self.keep_review(&review);
            review
        })
    }

    /// Keeps a whole review.
    pub fn keep_review(&self, review: &Review) {
        self.make_room_for_a_review();
        if let Ok(text) = serde_json::to_string(review.findings()) {
            let _ = write_atomically(&self.review_file(&review.game), &text);
        }
    }

    /// Adds a whole review to the statistics, if its game is over.
    pub fn count_review(&self, review: &Review) {
        if review.is_finished() {
            let _ = self.change(|reviews: &mut Reviews| {
                reviews.accuracies.insert(fingerprint(&review.game), review.accuracies())
            });
        }
    }

    fn make_room_for_a_review(&self) {
        let Ok(entries) = fs::read_dir(self.review_cache()) else { return };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            if let Ok(facts) = entry.metadata() {
                files.push((facts.modified().ok(), facts.len(), entry.path()));
            }
        }
        files.sort();
        let mut total = 0;
        for (_, bytes, path) in files.iter().rev() {
            total += bytes;
            if total > MOST_BYTES {
                let _ = fs::remove_file(path);
            }
        }
    }
}
