//! The accuracies of the games reviewed so far, which take a second each to work out again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::review::Accuracies;

/// The content of `reviews.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Reviews {
    /// By the game's fingerprint, so that renaming or copying a record loses nothing.
    pub accuracies: BTreeMap<String, Accuracies>,
}

impl Document for Reviews {
    const FILE: &'static str = "reviews.json";
}
