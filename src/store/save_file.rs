//! The file of a game in play, which only one copy of the program may write.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::files::GameLock;
use super::{LoadError, Storage, StoreError, read_file, write_atomically};
use crate::pool::lock;
use crate::record::{HandWritten, MAX_FILE_BYTES, Record};

/// Why a saved game can't be opened or deleted.
#[derive(Debug)]
pub enum OpenError {
    /// Another copy of the program is playing it.
    InUse,
    Load(LoadError),
}

/// The file that a game is written to.
#[derive(Clone)]
struct Destination {
    folder: PathBuf,
    /// The name to take, where that is not left to the time of the first save.
    wanted_name: Option<String>,
    /// None until the first save finds a name.
    claimed: Option<(PathBuf, Arc<GameLock>)>,
}

/// A record whose last save failed. It keeps its file locked until it has been written.
pub(super) struct UnsavedGame {
    destination: Destination,
    text: String,
}

impl UnsavedGame {
    pub(super) fn write(&mut self) -> Result<(), StoreError> {
        let written = self.destination.write(&self.text);
        let path = self.destination.path().unwrap_or(&self.destination.folder);
        written.map_err(|error| StoreError::Io(path.into(), error))
    }
}

/// Where a game in play is saved. Dropping it tries a failed save again.
pub struct SaveFile {
    /// Tells it from the others of this run.
    number: u64,
    storage: Storage,
    destination: Destination,
    /// The text to go on from, if a person has written or changed it.
    hand_written: Option<HandWritten>,
}

impl SaveFile {
    /// A new file in the games folder.
    pub fn new(storage: &Storage) -> Self {
        static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);
        let folder = storage.games_folder();
        Self {
            number: NEXT_NUMBER.fetch_add(1, Ordering::Relaxed),
            storage: storage.clone(),
            destination: Destination { folder, wanted_name: None, claimed: None },
            hand_written: None,
        }
    }

    /// The file of this name in the games folder, in place of whatever is there.
    pub fn named(storage: &Storage, name: &str) -> Self {
        let mut file = Self::new(storage);
        file.destination.wanted_name = Some(name.into());
        let path = storage.games_folder().join(name);
        file.keep_form_of(&read_file(&path).unwrap_or_default());
        file.take_over_unsaved(&path);
        file
    }

    /// Opens a record to go on with. If it can't be written, saves go to a new file instead.
    pub fn open(storage: &Storage, path: &Path) -> Result<(Self, Record), OpenError> {
        let real = real_path(path);
        let writable = fs::metadata(&real)
            .is_ok_and(|file| file.is_file() && !file.permissions().readonly())
            && File::options().append(true).open(&real).is_ok();
        let mut file = Self::new(storage);
        if let Some(text) = file.take_over_unsaved(&real) {
            return file.reading(text.as_bytes());
        }
        if writable {
            match GameLock::take(&real) {
                Ok(lock) => file.destination.claimed = Some((real, lock.into())),
                Err(error) if is_held(&error) => return Err(OpenError::InUse),
                Err(_) => {}
            }
        }
        file.reading(&read_file(path).map_err(|error| OpenError::Load(LoadError::Io(error)))?)
    }

    fn reading(mut self, bytes: &[u8]) -> Result<(Self, Record), OpenError> {
        let record =
            Record::read(bytes).map_err(|error| OpenError::Load(LoadError::Read(error)))?;
        self.keep_form_of(bytes);
        Ok((self, record))
    }

    /// Has every save keep the comments and the spelling of this text of the same game.
    pub fn keep_form_of(&mut self, bytes: &[u8]) {
        self.hand_written = HandWritten::of(bytes);
    }

    /// Goes on from a save to this file that failed earlier in the run, and gives its text.
    fn take_over_unsaved(&mut self, path: &Path) -> Option<String> {
        let unsaved = lock(&self.storage.unsaved);
        let is_its =
            |game: &UnsavedGame| game.destination.path().map(real_path) == Some(real_path(path));
        let (&number, game) = unsaved.games.iter().find(|(_, game)| is_its(game))?;
        self.number = number;
        self.destination = game.destination.clone();
        Some(game.text.clone())
    }

    /// Deletes a saved game.
    pub fn delete(path: &Path) -> Result<(), OpenError> {
        let lock = GameLock::take(&real_path(path));
        if lock.as_ref().is_err_and(is_held) {
            return Err(OpenError::InUse);
        }
        fs::remove_file(path).map_err(|error| OpenError::Load(LoadError::Io(error)))
    }

    /// Whether a file has been opened or chosen for the game.
    pub fn has_a_name(&self) -> bool {
        self.path().is_some()
    }

    /// The file that has been opened or chosen for the game.
    pub fn path(&self) -> Option<&Path> {
        self.destination.path()
    }

    /// Writes the record. The first save of a new game chooses the file's name.
    pub fn save(&mut self, record: &Record) -> io::Result<()> {
        let text = match &self.hand_written {
            Some(file) => file.with(record),
            None => record.write(),
        };
        // Fields that others added can swell a record until it would not open again.
        if text.len() > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // While this is held, a signal's last try can't put an older text over this one.
        let mut unsaved = lock(&self.storage.unsaved);
        let written = self.destination.write(&text);
        if written.is_ok() {
            unsaved.games.remove(&self.number);
        } else {
            let destination = self.destination.clone();
            unsaved.games.insert(self.number, UnsavedGame { destination, text });
        }
        drop(unsaved);
        if let Some(path) = self.path().filter(|path| self.storage.holds_game(path)) {
            self.storage.note_played(path);
        }
        written
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        let games = &mut lock(&self.storage.unsaved).games;
        if games.get_mut(&self.number).is_some_and(|game| game.write().is_ok()) {
            games.remove(&self.number);
        }
    }
}

impl Destination {
    fn path(&self) -> Option<&Path> {
        self.claimed.as_ref().map(|(path, _)| path.as_path())
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        let claimed = match self.claimed.take() {
            Some(claimed) => claimed,
            None => self.claim_new_name()?,
        };
        let (path, _) = self.claimed.insert(claimed);
        write_atomically(path, text)
    }

    /// Locks an unused name in the games folder, made from the present time.
    fn claim_new_name(&self) -> io::Result<(PathBuf, Arc<GameLock>)> {
        fs::create_dir_all(&self.folder)?;
        if let Some(name) = &self.wanted_name {
            let path = self.folder.join(name);
            let lock = GameLock::take(&path)?;
            return Ok((path, lock.into()));
        }
        let time = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let mut number = 1;
        loop {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = self.folder.join(format!("{time}{suffix}.json"));
            match GameLock::take(&path) {
                Ok(lock) if !path.exists() => return Ok((path, lock.into())),
                Err(error) if !is_held(&error) => return Err(error),
                _ => number += 1,
            }
        }
    }
}

/// Through a link, it is the file itself that must be locked and replaced.
fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

fn is_held(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::WouldBlock
}
