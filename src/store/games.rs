//! The games folder, listed through a cache.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use rayon::prelude::*;
use seabattle::record::{ReadError, Record, Violation};
use serde::{Deserialize, Serialize};

use super::{Storage, read_file, write_atomically};
use crate::review::Summary;

/// Why a saved game can't be used.
#[derive(Debug)]
pub enum LoadError {
    Io(io::Error),
    Read(ReadError),
    Invalid(Box<(Record, Violation)>),
}

/// Reads a record, whether or not it keeps its rules.
///
/// # Errors
///
/// The file can't be read, or is not a record.
pub fn load_record(path: &Path) -> Result<Record, LoadError> {
    Record::read(&read_file(path).map_err(LoadError::Io)?).map_err(LoadError::Read)
}

pub fn summarise(path: &Path) -> Result<Summary, LoadError> {
    let record = load_record(path)?;
    match record.check_partial() {
        Ok(game) => Ok(Summary::of(&record, game.as_ref())),
        Err(violation) => Err(LoadError::Invalid(Box::new((record, violation)))),
    }
}

/// One file in the list of saved games.
pub struct Listed {
    pub path: PathBuf,
    version: FileVersion,
    pub summary: Result<Summary, LoadError>,
}

impl Listed {
    /// When the game began, or else when its file was written.
    pub fn date(&self) -> Timestamp {
        self.summary.as_ref().ok().and_then(|summary| summary.date).unwrap_or(self.version.modified)
    }
}

/// A file's time and size. While they stay the same, its cached summary is trusted.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct FileVersion {
    modified: Timestamp,
    bytes: u64,
}

impl FileVersion {
    /// Only a regular file has a version, since reading a named pipe would wait for ever.
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        if !file.is_file() {
            return None;
        }
        let modified = file.modified().ok().and_then(|time| time.try_into().ok());
        Some(Self { modified: modified.unwrap_or_default(), bytes: file.len() })
    }
}

/// The summaries of the valid games, by file name.
#[derive(Default, Serialize, Deserialize)]
struct SummaryCache {
    games: BTreeMap<String, (FileVersion, Summary)>,
}

impl SummaryCache {
    /// The cache that these games should have.
    fn of(games: &[Listed]) -> Self {
        let mut cache = Self::default();
        for game in games {
            if let Ok(summary) = &game.summary {
                cache.games.insert(file_name(&game.path), (game.version, summary.clone()));
            }
        }
        cache
    }

    /// A file's summary, unless the file has changed since it was cached.
    fn get(&self, path: &Path, version: FileVersion) -> Option<&Summary> {
        let (cached_version, summary) = self.games.get(&file_name(path))?;
        (*cached_version == version).then_some(summary)
    }

    /// Whether it holds all the valid ones of these games, and no others.
    fn is_up_to_date(&self, games: &[Listed]) -> bool {
        let valid: Vec<_> = games.iter().filter(|game| game.summary.is_ok()).collect();
        valid.len() == self.games.len()
            && valid.iter().all(|game| self.get(&game.path, game.version).is_some())
    }
}

pub(super) fn has_json_name(path: &Path) -> bool {
    let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    is_json && !file_name(path).starts_with('.')
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl Storage {
    /// The files that should be records, the last written first.
    fn game_files(&self) -> Vec<(PathBuf, FileVersion)> {
        let Ok(entries) = fs::read_dir(self.games_folder()) else { return Vec::new() };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            if has_json_name(&path)
                && let Some(version) = FileVersion::of(&path)
            {
                files.push((path, version));
            }
        }
        files.sort_by(|a, b| (b.1.modified, &b.0).cmp(&(a.1.modified, &a.0)));
        files
    }

    /// Whether a file is in the games folder.
    pub fn holds_game(&self, path: &Path) -> bool {
        let folder = fs::canonicalize(self.games_folder()).ok();
        folder.is_some()
            && fs::canonicalize(path).is_ok_and(|path| path.parent() == folder.as_deref())
    }

    /// Every saved game, the newest first.
    pub fn games(&self) -> Vec<Listed> {
        let cache_file = self.cache.join("games.json");
        let cache: SummaryCache = fs::read(&cache_file)
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default();
        let list = |(path, version): (PathBuf, FileVersion)| {
            let summary = match cache.get(&path, version) {
                Some(summary) => Ok(summary.clone()),
                None => summarise(&path),
            };
            Listed { path, version, summary }
        };
        let mut games: Vec<_> = self.game_files().into_par_iter().map(list).collect();
        if !cache.is_up_to_date(&games) {
            // A failure is ignored, since without a cache the list is only slower.
            let _ = serde_json::to_string(&SummaryCache::of(&games))
                .map(|text| write_atomically(&cache_file, &text));
        }
        games.sort_by_key(|game| Reverse(game.date()));
        games
    }

    /// The unfinished game that was played last, among so many of the last written.
    pub fn latest_unfinished(&self, among: usize) -> Option<(PathBuf, Summary)> {
        let files = self.game_files().into_iter().take(among);
        let mut games =
            files.filter_map(|(path, _)| summarise(&path).ok().map(|summary| (path, summary)));
        games.find(|(_, summary)| !summary.is_finished())
    }
}
