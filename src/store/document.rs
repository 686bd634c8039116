//! The program's own JSON files. One that can't be understood is never written over.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::write_atomically;

const VERSION: u32 = 1;

/// Why a file of the program's own was not used or not saved.
#[derive(Debug)]
pub enum StoreError {
    Io(PathBuf, io::Error),
    /// It is damaged at a line, and is now at this path.
    Damaged {
        path: PathBuf,
        line: usize,
    },
    Later(PathBuf),
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    #[serde(default)]
    version: u32,
}

/// The file's content, or the default if there is no file. It changes nothing.
pub fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    let bytes = match fs::read(path) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Ok(T::default());
        }
        bytes => bytes.map_err(|error| StoreError::Io(path.into(), error))?,
    };
    // This heeds the byte order mark that Notepad may have added.
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let damaged =
        |error: serde_json::Error| StoreError::Damaged { path: path.into(), line: error.line() };
    if serde_json::from_str::<VersionOnly>(&text).map_err(damaged)?.version > VERSION {
        return Err(StoreError::Later(path.into()));
    }
    serde_json::from_str(&text).map_err(damaged)
}

/// [`read`], but a damaged file is moved aside, to make way for a new one.
pub fn read_or_set_aside<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    read(path).map_err(|error| {
        let StoreError::Damaged { line, .. } = error else { return error };
        let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        match fs::rename(path, &aside) {
            Ok(()) => StoreError::Damaged { path: aside, line },
            Err(_) => error,
        }
    })
}

pub fn write(path: &Path, content: &impl Serialize) -> Result<(), StoreError> {
    let text = serde_json::to_string_pretty(&Versioned { version: VERSION, content });
    let written =
        text.map_err(io::Error::from).and_then(|text| write_atomically(path, &(text + "\n")));
    written.map_err(|error| StoreError::Io(path.into(), error))
}

/// Changes the file as it is now, so that another copy of the program loses nothing by it.
pub fn update<T: Serialize + DeserializeOwned + Default>(
    path: &Path,
    change: impl FnOnce(&mut T),
) -> Result<(), StoreError> {
    let mut content = read_or_set_aside(path)?;
    change(&mut content);
    write(path, &content)
}
