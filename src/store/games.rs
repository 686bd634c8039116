//! The games folder, listed through a cache.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use rayon::prelude::*;
use seabattle::record::{ReadError, Record, Violation};
use serde::{Deserialize, Serialize};

use super::{Storage, document, read_file};
use crate::review::Summary;

#[derive(Debug)]
pub enum LoadError {
    Io(io::Error),
    Read(ReadError),
    Invalid(Box<(Record, Violation)>),
}

/// A record, whether or not it keeps its rules.
pub fn load_record(path: &Path) -> Result<Record, LoadError> {
    Record::read(&read_file(path).map_err(LoadError::Io)?).map_err(LoadError::Read)
}

fn summarise(path: &Path) -> Result<Summary, LoadError> {
    let record = load_record(path)?;
    match record.check_partial() {
        Ok(game) => Ok(Summary::of(&record, game.as_ref())),
        Err(violation) => Err(LoadError::Invalid(Box::new((record, violation)))),
    }
}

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

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct FileVersion {
    modified: Timestamp,
    bytes: u64,
}

#[derive(Default, Serialize, Deserialize)]
struct SummaryCache {
    games: BTreeMap<String, (FileVersion, Summary)>,
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl Storage {
    /// The files that should be records, the last written first.
    fn game_files(&self) -> Vec<(PathBuf, FileVersion)> {
        let paths =
            fs::read_dir(self.games_folder()).into_iter().flatten().flatten().map(|it| it.path());
        let stamped = |path: PathBuf| {
            let is_json = path.extension()?.eq_ignore_ascii_case("json")
                && !file_name(&path).starts_with('.');
            // Reading a named pipe would wait for ever.
            let file = fs::metadata(&path).ok().filter(|file| is_json && file.is_file())?;
            let modified =
                file.modified().ok().and_then(|time| time.try_into().ok()).unwrap_or_default();
            Some((path, FileVersion { modified, bytes: file.len() }))
        };
        let mut files: Vec<_> = paths.filter_map(stamped).collect();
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
        let cache: SummaryCache = document::read(&cache_file).unwrap_or_default();
        let cached =
            |path: &Path, version| cache.games.get(&file_name(path)).filter(|it| it.0 == version);
        let list = |(path, version): (PathBuf, FileVersion)| {
            let summary =
                cached(&path, version).map_or_else(|| summarise(&path), |it| Ok(it.1.clone()));
            Listed { path, version, summary }
        };
        let mut games: Vec<_> = self.game_files().into_par_iter().map(list).collect();
        let sound = || games.iter().filter_map(|game| Some((game, game.summary.as_ref().ok()?)));
        if sound().count() != cache.games.len()
            || sound().any(|(it, _)| cached(&it.path, it.version).is_none())
        {
            let games =
                sound().map(|(it, summary)| (file_name(&it.path), (it.version, summary.clone())));
            // Without a cache the list is only slower.
            let _ = document::write(&cache_file, &SummaryCache { games: games.collect() });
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
