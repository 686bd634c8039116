//! Files of lines that only grow, for their owner's eyes alone. Network games are kept in them.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Storage;
use super::files::{GameLock, behind_links, sync_folder};
use crate::platform;

const EXTENSION: &str = "jsonl";
/// Hundreds of rematches would not fill this.
const LARGEST_BYTES: u64 = 64 << 20;

/// An open journal, which no other copy of the program can open meanwhile.
pub struct Journal {
    path: PathBuf,
    file: File,
    /// The bytes of its whole lines. Anything after them is left from a write that was cut short.
    length: u64,
    _lock: GameLock,
}

impl Journal {
    /// Makes a new journal in the network folder.
    pub fn create(storage: &Storage, name: &str) -> io::Result<Self> {
        let folder = storage.network_folder();
        fs::create_dir_all(&folder)?;
        let path = folder.join(name).with_extension(EXTENSION);
        let lock = GameLock::take(&path)?;
        let mut options = platform::private_file();
        let file = options.read(true).write(true).create_new(true).open(&path)?;
        sync_folder(&folder);
        storage.note_played(&path);
        Ok(Self { path, file, length: 0, _lock: lock })
    }

    /// Opens a journal to go on with, and gives its whole lines. `WouldBlock` means that another
    /// copy of the program has it open.
    pub fn open(path: &Path) -> io::Result<(Self, String)> {
        let file = File::options().read(true).write(true).open(path)?;
        let lock = GameLock::take(&behind_links(path))?;
        let bytes = whole_lines(&file)?;
        let journal = Self { path: path.into(), file, length: bytes.len() as u64, _lock: lock };
        Ok((journal, String::from_utf8_lossy(&bytes).into()))
    }

    /// The whole lines of a journal, which is left for others to open.
    pub fn peek(path: &Path) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&whole_lines(&File::open(path)?)?).into())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds lines, which are on the disk when it returns. After a failure, the next call starts
    /// from the same place.
    pub fn append(&mut self, lines: &str) -> io::Result<()> {
        if self.file.seek(SeekFrom::End(0))? != self.length {
            self.file.set_len(self.length)?;
            self.file.seek(SeekFrom::End(0))?;
        }
        self.file.write_all(lines.as_bytes())?;
        platform::sync(&self.file)?;
        self.length += lines.len() as u64;
        Ok(())
    }

    /// Deletes the file. One that stays behind does no harm, so a failure is ignored.
    pub fn delete(&self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn whole_lines(file: &File) -> io::Result<Vec<u8>> {
    if file.metadata()?.len() > LARGEST_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    file.take(LARGEST_BYTES).read_to_end(&mut bytes)?;
    bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1));
    Ok(bytes)
}

impl Storage {
    /// The folder of the network games that may still go on.
    pub fn network_folder(&self) -> PathBuf {
        self.data.join("network")
    }

    /// Whether a path is named as a journal is.
    pub fn is_journal(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension == EXTENSION)
    }

    /// Every journal with the time of its last change, the latest first.
    pub fn journals(&self) -> Vec<(PathBuf, SystemTime)> {
        let mut journals = Vec::new();
        for entry in fs::read_dir(self.network_folder()).into_iter().flatten().flatten() {
            let path = entry.path();
            if Self::is_journal(&path)
                && let Ok(file) = fs::metadata(&path)
                && file.is_file()
            {
                journals.push((path, file.modified().unwrap_or(SystemTime::UNIX_EPOCH)));
            }
        }
        journals.sort_by_key(|&(_, modified)| std::cmp::Reverse(modified));
        journals
    }
}
