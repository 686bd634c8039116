//! The file of a game in play, which only one copy of the program may write.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use seabattle::record::{MAX_FILE_BYTES, Record};

use super::lock::GameLock;
use super::{LoadError, Storage, load_record, write_atomically};

/// Why a saved game can't be opened or deleted.
#[derive(Debug)]
pub enum OpenError {
    /// Another copy of the program is playing it.
    InUse,
    Load(LoadError),
}

/// Where a game in play is saved.
pub struct SaveFile {
    folder: PathBuf,
    /// The name to take, where that is not left to the time of the first save.
    wanted_name: Option<String>,
    /// None until the first save finds a name.
    claimed: Option<(PathBuf, GameLock)>,
}

impl SaveFile {
    /// A new file in the games folder.
    pub fn new(storage: &Storage) -> Self {
        Self { folder: storage.games_folder(), wanted_name: None, claimed: None }
    }

    /// The file of this name in the games folder, in place of whatever is there.
    pub fn named(storage: &Storage, name: &str) -> Self {
        Self { wanted_name: Some(name.into()), ..Self::new(storage) }
    }

    /// Opens a record to go on with. If it can't be written, saves go to a new file instead.
    ///
    /// # Errors
    ///
    /// Another copy of the program is playing the game, or the record can't be read.
    pub fn open(storage: &Storage, path: &Path) -> Result<(Self, Record), OpenError> {
        // Through a link, it is the file itself that must be locked and replaced.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let writable = fs::metadata(&real)
            .is_ok_and(|file| file.is_file() && !file.permissions().readonly())
            && File::options().append(true).open(&real).is_ok();
        let mut file = Self::new(storage);
        if writable {
            match GameLock::take(&real) {
                Ok(lock) => file.claimed = Some((real, lock)),
                Err(error) if is_held(&error) => return Err(OpenError::InUse),
                Err(_) => {}
            }
        }
        let record = load_record(path).map_err(OpenError::Load)?;
        Ok((file, record))
    }

    /// Deletes a saved game.
    ///
    /// # Errors
    ///
    /// Another copy of the program is playing it, or the file can't be removed.
    pub fn delete(path: &Path) -> Result<(), OpenError> {
        let lock = GameLock::take(&fs::canonicalize(path).unwrap_or_else(|_| path.into()));
        if lock.as_ref().is_err_and(is_held) {
            return Err(OpenError::InUse);
        }
        fs::remove_file(path).map_err(|error| OpenError::Load(LoadError::Io(error)))
    }

    /// Whether a file has been opened or chosen for the game.
    pub fn has_a_name(&self) -> bool {
        self.claimed.is_some()
    }

    /// The file that has been opened or chosen for the game.
    pub fn path(&self) -> Option<&Path> {
        self.claimed.as_ref().map(|(path, _)| path.as_path())
    }

    /// Writes the record. The first save of a new game chooses the file's name.
    ///
    /// # Errors
    ///
    /// The record is too large to be read again, or the file can't be written.
    pub fn save(&mut self, record: &Record) -> io::Result<()> {
        let text = record.write();
        // Fields that others added can swell a record until it would not open again.
        if text.len() > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let claimed = match self.claimed.take() {
            Some(claimed) => claimed,
            None => self.claim_new_name()?,
        };
        let (path, _) = self.claimed.insert(claimed);
        write_atomically(path, &text)
    }

    /// Locks an unused name in the games folder, made from the present time.
    fn claim_new_name(&self) -> io::Result<(PathBuf, GameLock)> {
        fs::create_dir_all(&self.folder)?;
        if let Some(name) = &self.wanted_name {
            let path = self.folder.join(name);
            let lock = GameLock::take(&path)?;
            return Ok((path, lock));
        }
        let time = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let mut number = 1;
        loop {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = self.folder.join(format!("{time}{suffix}.json"));
            match GameLock::take(&path) {
                Ok(lock) if !path.exists() => return Ok((path, lock)),
                Err(error) if !is_held(&error) => return Err(error),
                _ => number += 1,
            }
        }
    }
}

fn is_held(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::WouldBlock
}
