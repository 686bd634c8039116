//! Reading within a limit, writing all or nothing, and the locks that keep two copies of the program
//! from writing one file.
//!
//! A lock is on a hidden file of its own, since each save replaces the file that it is about, and
//! since on Windows nobody else can even read a locked file. The system releases a lock however the
//! program ends. On a file system that has no locks, files are still saved.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use tempfile::TempPath;

use crate::platform;
use crate::pool::lock;
use crate::record::MAX_FILE_BYTES;

/// A temporary file's name is this, and six letters or digits.
const TEMPORARY_PREFIX: &str = ".seabattle-";
/// How often a new file is offered its place.
const TRIES: usize = 5;
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(20);
/// More links in a row than this are a loop.
const MOST_LINKS: usize = 40;

/// Reads up to one byte past [`MAX_FILE_BYTES`], which is enough for a parser to refuse the file as
/// too large.
pub fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8192);
    input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// [`read_limited`] for the file at a path.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_limited(File::open(path)?)
}

/// Writes a file, and makes its folder if need be. Whenever the program or the machine stops, the
/// file is either the old one or the new one. Of a link, it is the file behind it that is written.
/// A read-only file is refused.
pub fn write_atomically(path: &Path, content: &(impl AsRef<[u8]> + ?Sized)) -> io::Result<()> {
    let path = behind_links(path);
    let old = fs::metadata(&path).ok();
    // Moving a file into place would replace a read-only one, or a device, without complaint.
    if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = folder_of(&path);
    fs::create_dir_all(folder)?;
    clear_leftovers_once(folder);
    let mut tries = 1;
    loop {
        let temporary = write_temporary(folder, content.as_ref(), old.as_ref())?;
        match fs::rename(&temporary, &path) {
            Ok(()) => break,
            // Another copy may have cleared the new file away as a leftover. On Windows, a virus
            // scanner may hold either file for a moment.
            Err(_) if tries < TRIES => thread::sleep(PAUSE_BETWEEN_TRIES),
            Err(error) => return Err(error),
        }
        tries += 1;
    }
    sync_folder(folder);
    Ok(())
}

/// Writes a file that is not there yet, whole or not at all. `AlreadyExists` means that it is.
pub fn write_new(path: &Path, content: &[u8]) -> io::Result<()> {
    let temporary = write_temporary(folder_of(path), content, None)?;
    temporary.persist_noclobber(path).map_err(|failure| failure.error)
}

/// A file with this content on the disk, which is removed when dropped, unless it has been moved.
fn write_temporary(folder: &Path, content: &[u8], like: Option<&Metadata>) -> io::Result<TempPath> {
    // By default only its owner could read a temporary file, so it is created like any other file.
    let create = |path: &Path| File::create_new(path);
    let mut temporary =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
    if let Some(old) = like {
        // Some file systems have no permissions to set.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    temporary.as_file_mut().write_all(content)?;
    platform::sync(temporary.as_file())?;
    Ok(temporary.into_temp_path())
}

/// Puts a folder's names on the disk. Not every system can open a folder, and they then get there
/// in their own time.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes the temporary files of a program that was killed, the first time that this one writes
/// in a folder.
fn clear_leftovers_once(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let mut cleared = lock(&CLEARED);
    if !cleared.insert(folder.into()) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let ending = name.to_str().and_then(|name| name.strip_prefix(TEMPORARY_PREFIX));
        let is_random = |ending: &str| ending.chars().all(|c| c.is_ascii_alphanumeric());
        if ending.is_some_and(|ending| ending.len() == 6 && is_random(ending)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The file that a link leads to, whether or not that file is there yet.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// Whether the error means that there is no such file, rather than one that can't be read.
pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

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
            let file = open_lock(&path)?;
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
    open_lock(&folder.join(".lock")).ok().filter(|file| file.lock().is_ok())
}

/// Windows can't lock a file that is open only for appending.
fn open_lock(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
