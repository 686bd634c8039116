//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use seabattle::record::MAX_FILE_BYTES;

/// Reads up to one byte past [`MAX_FILE_BYTES`], which is enough for a parser to refuse the file as
/// too large.
///
/// # Errors
///
/// If reading fails.
pub fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8192);
    input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// [`read_limited`] for the file at a path.
///
/// # Errors
///
/// If the file can't be opened or read.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_limited(File::open(path)?)
}

/// Writes a file, and makes its folder if need be. Whenever the program or the machine stops, the
/// file is either the old one or the new one.
///
/// # Errors
///
/// If the folder can't be made, or the new file can't be written or moved into place.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let folder = match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    };
    fs::create_dir_all(folder)?;
    // By default only its owner could read a temporary file, so it is created like any other file.
    let create = |path: &Path| File::create_new(path);
    let mut temporary = tempfile::Builder::new().prefix(".seabattle-").make_in(folder, create)?;
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no permissions to set.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    temporary.as_file_mut().write_all(text.as_bytes())?;
    temporary.as_file().sync_data()?;
    temporary.persist(path)?;
    Ok(())
}
