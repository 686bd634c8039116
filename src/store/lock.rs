//! Locks that keep two copies of the program from writing one file.
//!
//! A lock is on a hidden file of its own, since each save replaces the file that it is about, and
//! since on Windows nobody else can even read a locked file. The system releases a lock however the
//! program ends. On a file system that has no locks, files are still saved.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::platform;

/// The right to write one game's file, for as long as this is kept.
#[derive(Debug)]
pub struct GameLock {
    path: PathBuf,
    _held: File,
}

impl GameLock {
    /// `WouldBlock` means that somebody else holds it.
    pub fn take(game: &Path) -> io::Result<Self> {
        let name = [".".as_ref(), game.file_name().unwrap_or_default(), ".lock".as_ref()];
        let path = game.with_file_name(OsString::from_iter(name));
        // The tries are counted, since some file systems say of every file that it has no name.
        let mut tries = 0;
        loop {
            tries += 1;
            let file = open(&path)?;
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            // The last holder may have removed the file between its opening and its locking here.
            if !platform::has_been_removed(&file) || tries == 3 {
                return Ok(Self { path, _held: file });
            }
        }
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Waits until no other thread or program is changing a file of this folder, and keeps them
/// waiting for as long as the result is kept.
pub fn wait_for_folder(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    open(&folder.join(".lock")).ok().filter(|file| file.lock().is_ok())
}

/// Windows can't lock a file that is open only for appending.
fn open(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
