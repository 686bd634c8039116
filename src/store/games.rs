//! The games folder, listed through a cache.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use rayon::prelude::*;
use seabattle::record::{ReadError, Record, Violation};
use serde::{Deserialize, Serialize};

use super::{Storage, StoreError, read_file, write_atomically};
use crate::review::Summary;

/// The first batch is one game, since that is often all that is wanted. Each is twice the one before,
/// up to this.
const LARGEST_BATCH: usize = 256;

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
    /// Whether it is a sound game that can go on.
    pub fn is_unfinished(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| !summary.is_finished())
    }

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
    /// A file's summary, unless the file has changed since it was cached.
    fn get(&self, path: &Path, version: FileVersion) -> Option<&Summary> {
        let (cached_version, summary) = self.games.get(&file_name(path))?;
        (*cached_version == version).then_some(summary)
    }

    /// Takes in a game, and tells whether that was news.
    fn add(&mut self, game: &Listed) -> bool {
        let Ok(summary) = &game.summary else { return false };
        let is_new = self.get(&game.path, game.version).is_none();
        if is_new {
            self.games.insert(file_name(&game.path), (game.version, summary.clone()));
        }
        is_new
    }
}

/// The next few games of the folder.
pub struct Batch {
    pub games: Vec<Listed>,
    /// How many there are in all.
    pub total: usize,
}

pub(super) fn has_json_name(path: &Path) -> bool {
    let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    is_json && !file_name(path).starts_with('.')
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl Storage {
    /// The files that should be records, the last played first.
    fn game_files(&self) -> Result<Vec<(PathBuf, FileVersion)>, StoreError> {
        let folder = self.games_folder();
        let listed = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let entries = match listed {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(StoreError::Io(folder, error)),
        };
        let paths = entries.iter().map(fs::DirEntry::path).filter(|path| has_json_name(path));
        let mut files: Vec<_> =
            paths.filter_map(|path| FileVersion::of(&path).map(|it| (path, it))).collect();
        let recent = self.recent();
        files.sort_by_cached_key(|(path, version)| {
            (recent.games_since(path), Reverse((version.modified, file_name(path))))
        });
        Ok(files)
    }

    /// Whether a file is in the games folder.
    pub fn holds_game(&self, path: &Path) -> bool {
        let folder = fs::canonicalize(self.games_folder()).ok();
        folder.is_some()
            && fs::canonicalize(path).is_ok_and(|path| path.parent() == folder.as_deref())
    }

    /// Every saved game, the newest first. It can take seconds, so a screen uses a
    /// [`Listing`](super::Listing).
    ///
    /// # Errors
    ///
    /// The games folder can't be read.
    pub fn games(&self) -> Result<Vec<Listed>, StoreError> {
        let mut games = Vec::new();
        self.read_games(|batch| {
            games.extend(batch.games);
            ControlFlow::Continue(())
        })?;
        games.sort_by_key(|game| Reverse(game.date()));
        Ok(games)
    }

    /// Hands the games to `take`, the last played first, for as long as it wants more.
    ///
    /// # Errors
    ///
    /// The games folder can't be read.
    pub(super) fn read_games(
        &self,
        mut take: impl FnMut(Batch) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let files = self.game_files()?;
        let cache_file = self.cache.join("games.json");
        let cached = fs::read(&cache_file).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let mut cache: SummaryCache = cached.unwrap_or_default();
        let mut has_news = false;
        let mut rest = &files[..];
        let mut count = 1;
        while !rest.is_empty() {
            let next;
            (next, rest) = rest.split_at(count.min(rest.len()));
            count = (count * 2).min(LARGEST_BATCH);
            let games = summarised(next, &cache);
            for game in &games {
                has_news |= cache.add(game);
            }
            if take(Batch { games, total: files.len() }).is_break() {
                break;
            }
        }
        if has_news || cache.games.len() > files.len() {
            let names: HashSet<_> = files.iter().map(|(path, _)| file_name(path)).collect();
            cache.games.retain(|name, _| names.contains(name));
            // A failure is ignored, since without a cache the list is only slower.
            let _ = serde_json::to_string(&cache).map(|text| write_atomically(&cache_file, &text));
        }
        Ok(())
    }
}

fn summarised(files: &[(PathBuf, FileVersion)], cache: &SummaryCache) -> Vec<Listed> {
    let list = |(path, version): &(PathBuf, FileVersion)| {
        let summary = cache.get(path, *version).cloned().map_or_else(|| summarise(path), Ok);
        Listed { path: path.clone(), version: *version, summary }
    };
    // The usual look at one game is not worth starting threads for.
    if files.len() == 1 {
        files.iter().map(list).collect()
    } else {
        files.par_iter().map(list).collect()
    }
}
