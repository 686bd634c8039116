//! The games folder, listed through a cache.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Recent, Storage, StoreError, read_file, write_atomically};
use crate::pool::on_all_cores;
use crate::record::{ReadError, Record, Violation};
use crate::review::Summary;

/// The first batch is one game, since that is often all that is wanted. Each is twice the one before,
/// up to this.
const LARGEST_BATCH: usize = 256;

/// How much of the games folder is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    All,
    /// Only the unfinished game that was played last.
    LatestUnfinished,
}

/// Why a saved game can't be used.
#[derive(Debug)]
pub enum LoadError {
    Io(io::Error),
    Read(ReadError),
    Invalid(Box<(Record, Violation)>),
}

/// Reads a record, whether or not it keeps its rules.
pub fn load_record(path: &Path) -> Result<Record, LoadError> {
    Record::read(&read_file(path).map_err(LoadError::Io)?).map_err(LoadError::Read)
}

pub fn summarise(path: &Path) -> Result<Summary, LoadError> {
    let record = load_record(path)?;
    match record.check() {
        Ok(game) => Ok(Summary::of(&record, game.as_ref())),
        Err(violation) => Err(LoadError::Invalid(Box::new((record, violation)))),
    }
}

/// One file in the list of saved games.
pub struct Listed {
    pub path: PathBuf,
    modified: Timestamp,
    pub summary: Result<Summary, LoadError>,
}

impl Listed {
    /// Whether it is a sound game that Continue would offer.
    pub fn is_unfinished(&self) -> bool {
        self.summary.as_ref().is_ok_and(Summary::goes_on)
    }

    /// Whether it is a sound game that could go on, or get the sheet that it waits for.
    pub fn can_resume(&self) -> bool {
        self.summary
            .as_ref()
            .is_ok_and(|summary| !summary.conclusion.is_decided() || summary.has_sequel)
    }

    /// When the game began, or else when its file was written.
    pub fn date(&self) -> Timestamp {
        self.summary.as_ref().ok().and_then(|summary| summary.date).unwrap_or(self.modified)
    }
}

/// A file of the games folder that has not been read yet.
struct GameFile {
    path: PathBuf,
    name: String,
    version: FileVersion,
}

impl GameFile {
    fn of(entry: &fs::DirEntry) -> Option<Self> {
        let path = Some(entry.path()).filter(|path| has_json_name(path))?;
        Some(Self { version: FileVersion::of(&path)?, name: file_name(&path), path })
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
    /// The files that should be records, in no order.
    fn game_files(&self) -> Result<Vec<GameFile>, StoreError> {
        let folder = self.games_folder();
        let listed = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        match listed {
            Ok(entries) => Ok(entries.iter().filter_map(GameFile::of).collect()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(StoreError::Io(folder, error)),
        }
    }

    /// Whether a file is in the games folder.
    pub fn holds_game(&self, path: &Path) -> bool {
        let folder = fs::canonicalize(self.games_folder()).ok();
        folder.is_some()
            && fs::canonicalize(path).is_ok_and(|path| path.parent() == folder.as_deref())
    }

    /// Every saved game, the newest first. It can take seconds, so a screen uses a
    /// [`Listing`](super::Listing).
    pub fn games(&self) -> Result<Vec<Listed>, StoreError> {
        let mut games = Vec::new();
        self.read_games(Wanted::All, |batch| {
            games.extend(batch.games);
            ControlFlow::Continue(())
        })?;
        games.sort_by_key(|game| Reverse(game.date()));
        Ok(games)
    }

    /// Hands the games to `take`, the last played first, for as long as it wants more. It passes
    /// over those that the cache shows not to be wanted.
    pub(super) fn read_games(
        &self,
        wanted: Wanted,
        mut take: impl FnMut(Batch) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let all_files = self.game_files()?;
        let cache_file = self.cache.join("games.json");
        let mut cache = SummaryCache::load(&cache_file);
        let mut files: Vec<_> = all_files.iter().collect();
        if wanted == Wanted::LatestUnfinished {
            files.retain(|file| !cache.is_finished(file));
        }
        let recent = self.peek::<Recent>();
        files.sort_by_cached_key(|file| {
            (recent.games_since(&file.path), Reverse((file.version.modified, &file.name)))
        });
        let mut rest = &files[..];
        let mut count = 1;
        while !rest.is_empty() {
            let next;
            (next, rest) = rest.split_at(count.min(rest.len()));
            count = (count * 2).min(LARGEST_BATCH);
            if take(Batch { games: listed(next, &mut cache), total: files.len() }).is_break() {
                break;
            }
        }
        cache.save(&cache_file, &all_files);
        Ok(())
    }
}

/// Takes each summary from the cache, or else from its file and into the cache.
fn listed(files: &[&GameFile], cache: &mut SummaryCache) -> Vec<Listed> {
    let summaries = on_all_cores(files.len(), |index| match cache.get(files[index]) {
        Some(summary) => (Ok(summary), false),
        None => (summarise(&files[index].path), true),
    });
    let mut games = Vec::new();
    for (file, (summary, is_new)) in files.iter().zip(summaries) {
        if is_new && let Ok(summary) = &summary {
            cache.add(file, summary);
        }
        games.push(Listed { path: file.path.clone(), modified: file.version.modified, summary });
    }
    games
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
        let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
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
struct SummaryCache {
    games: FxHashMap<String, CachedSummary>,
    #[serde(skip)]
    has_changed: bool,
}

impl SummaryCache {
    /// A cache that can't be read is as good as none.
    fn load(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    fn entry(&self, file: &GameFile) -> Option<&CachedSummary> {
        self.games.get(&file.name).filter(|entry| entry.version == file.version)
    }

    /// Whether the file is known to hold a game that is finished or put aside.
    fn is_finished(&self, file: &GameFile) -> bool {
        self.entry(file).is_some_and(|entry| entry.finished)
    }

    /// A file's summary, unless the file has changed since it was cached.
    fn get(&self, file: &GameFile) -> Option<Summary> {
        serde_json::from_str(self.entry(file)?.summary.get()).ok()
    }

    fn add(&mut self, file: &GameFile, summary: &Summary) {
        let finished = !summary.goes_on();
        if let Ok(summary) = to_raw_value(summary) {
            let entry = CachedSummary { version: file.version, finished, summary };
            self.games.insert(file.name.clone(), entry);
            self.has_changed = true;
        }
    }

    /// Writes the cache if it has news, or more games than the folder with these files.
    fn save(mut self, path: &Path, files: &[GameFile]) {
        if self.has_changed || self.games.len() > files.len() {
            let names: FxHashSet<_> = files.iter().map(|file| &file.name).collect();
            self.games.retain(|name, _| names.contains(name));
            // A failure is ignored, since without a cache the list is only slower.
            let _ = serde_json::to_string(&self).map(|text| write_atomically(path, &text));
        }
    }
}
