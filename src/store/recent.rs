//! The order in which games were played. File times can't be trusted for that, since a clock may
//! be set back and a backup may be restored.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Storage;
use super::document::Document;
use super::games::file_name;

/// Games from before so many others go by their file times.
const MOST_REMEMBERED: usize = 200;

/// The content of `recent.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Recent {
    /// The file names of records and journals, the last played first.
    played: Vec<String>,
}

impl Document for Recent {
    const FILE: &'static str = "recent.json";
}

impl Recent {
    /// How many games were played after this one, as far as that is remembered.
    pub fn games_since(&self, path: &Path) -> usize {
        let name = path.file_name().unwrap_or_default();
        self.played.iter().position(|played| name == played.as_str()).unwrap_or(MOST_REMEMBERED)
    }
}

impl Storage {
    /// Notes that a game is the last one played. If that fails, its own save fails too and says so.
    pub fn note_played(&self, path: &Path) {
        if self.peek::<Recent>().games_since(path) == 0 {
            return;
        }
        let name = file_name(path);
        let _ = self.change(|recent: &mut Recent| {
            recent.played.retain(|played| *played != name);
            recent.played.insert(0, name);
            recent.played.truncate(MOST_REMEMBERED);
        });
        // So small a loss is not worth a warning on leaving.
        self.set_unsaved_change(&Recent::path(self), None);
    }
}
