//! The program's own JSON files. One that can't be understood is never written over.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::is_missing;
use super::lock::wait_for_folder;
use super::write_atomically;

/// The version of the format that this program writes, and the newest that it reads.
const VERSION: u32 = 1;

/// Why a file of the program's own was not used or not saved.
#[derive(Debug)]
pub enum StoreError {
    /// The file can't be read or written.
    Io(PathBuf, io::Error),
    /// The file is damaged at this line. If it was moved aside, the path is its new one.
    Damaged { path: PathBuf, line: usize },
    /// A later version of the program wrote the file.
    Later(PathBuf),
}

/// A file as it is written: its content, with the version beside it.
#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A file's version, which is read first because a later format may not parse as this one.
#[derive(Deserialize)]
struct VersionOnly {
    #[serde(default)]
    version: u32,
}

/// The file's content, or the default if there is no file. It changes nothing.
///
/// # Errors
///
/// If the file can't be read, is damaged, or is from a later version.
pub fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => return Ok(T::default()),
        Err(error) => return Err(StoreError::Io(path.into(), error)),
    };
    // Decoding follows and removes the byte order mark that Notepad may have added.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let damaged =
        |error: serde_json::Error| StoreError::Damaged { path: path.into(), line: error.line() };
    let VersionOnly { version } = serde_json::from_str(&text).map_err(damaged)?;
    if version > VERSION {
        return Err(StoreError::Later(path.into()));
    }
    serde_json::from_str(&text).map_err(damaged)
}

/// [`read`], but a damaged file is moved aside, to make way for a new one.
///
/// # Errors
///
/// As for [`read`]. A damaged file is still an error, so that the player hears where it went.
pub fn read_or_set_aside<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    match read(path) {
        Err(StoreError::Damaged { line, .. }) => {
            Err(StoreError::Damaged { path: set_aside(path, "json"), line })
        }
        result => result,
    }
}

/// Renames the file to the first free name like `settings.damaged-1.json`. Returns where the file
/// is now, which is its old path if it can't be renamed.
pub fn set_aside(path: &Path, ending: &str) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.{ending}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    if fs::rename(path, &aside).is_ok() { aside } else { path.into() }
}

/// Replaces the file, all or nothing.
///
/// # Errors
///
/// If the file can't be written.
pub fn write(path: &Path, content: &impl Serialize) -> Result<(), StoreError> {
    let failed = |error| StoreError::Io(path.into(), error);
    let versioned = Versioned { version: VERSION, content };
    let text = serde_json::to_string_pretty(&versioned).map_err(|error| failed(error.into()))?;
    write_atomically(path, &(text + "\n")).map_err(failed)
}

/// Reads the file afresh, changes it and writes it, under a lock, so as to keep what another running
/// copy of the program saves. It gives what `change` gives.
///
/// # Errors
///
/// As for [`read_or_set_aside`] and [`write()`].
pub fn update<T: Serialize + DeserializeOwned + Default, R>(
    path: &Path,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R, StoreError> {
    let _lock = path.parent().and_then(wait_for_folder);
    let mut content = read_or_set_aside(path)?;
    let result = change(&mut content);
    write(path, &content)?;
    Ok(result)
}
