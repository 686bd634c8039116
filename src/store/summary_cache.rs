//! The summaries of the saved games, kept so that a list need not play every game through.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::write_atomically;
use crate::record::Conclusion;
use crate::review::Summary;

/// A file's time and size. While they stay the same, its cached summary is trusted.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct FileVersion {
    pub modified: Timestamp,
    bytes: u64,
}

impl FileVersion {
    /// Only a regular file has a version, since reading a named pipe would wait for ever.
    pub fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        if !file.is_file() {
            return None;
        }
        let modified = file.modified().ok().and_then(|time| time.try_into().ok());
        Some(Self { modified: modified.unwrap_or_default(), bytes: file.len() })
    }
}

#[derive(Serialize, Deserialize)]
struct CachedSummary {
    version: FileVersion,
    finished: bool,
    /// It stays text until it is wanted, since Continue needs no summary of a finished game.
    summary: Box<RawValue>,
}

/// The summaries of the valid games, by file name.
#[derive(Default, Serialize, Deserialize)]
pub struct SummaryCache {
    games: FxHashMap<String, CachedSummary>,
    #[serde(skip)]
    has_changed: bool,
}

impl SummaryCache {
    /// A cache that can't be read is as good as none.
    pub fn load(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    fn entry(&self, name: &str, version: FileVersion) -> Option<&CachedSummary> {
        self.games.get(name).filter(|entry| entry.version == version)
    }

    /// Whether the file is known to hold a game that is finished or put aside.
    pub fn is_finished(&self, name: &str, version: FileVersion) -> bool {
        self.entry(name, version).is_some_and(|entry| entry.finished)
    }

    /// A file's summary, unless the file has changed since it was cached.
    pub fn get(&self, name: &str, version: FileVersion) -> Option<Summary> {
        serde_json::from_str(self.entry(name, version)?.summary.get()).ok()
    }

    pub fn add(&mut self, name: &str, version: FileVersion, summary: &Summary) {
        if let Ok(text) = to_raw_value(summary) {
            let entry = CachedSummary {
                version,
                finished: summary.conclusion != Conclusion::Unfinished,
                summary: text,
            };
            self.games.insert(name.into(), entry);
            self.has_changed = true;
        }
    }

    /// Writes the cache if it has news, or more games than the folder with these `names`.
    pub fn save<'a>(mut self, path: &Path, names: impl ExactSizeIterator<Item = &'a str>) {
        if self.has_changed || self.games.len() > names.len() {
            let names: FxHashSet<_> = names.collect();
            self.games.retain(|name, _| names.contains(name.as_str()));
            // A failure is ignored, since without a cache the list is only slower.
            let _ = serde_json::to_string(&self).map(|text| write_atomically(path, &text));
        }
    }
}
