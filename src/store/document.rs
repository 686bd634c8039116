//! The program's own JSON files, and the one way to read and to change them. What can't be
//! understood is never written over without a copy.

use std::path::{Path, PathBuf};
use std::{fs, io};

use seabattle::record::{ReadError, to_strict_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::files::{behind_links, is_missing};
use super::lenient::{salvage, tidy_keys};
use super::lock::wait_for_folder;
use super::unsaved::UnsavedChange;
use super::{Storage, write_atomically};

/// The version of the format that this program writes, and the newest that it reads.
const VERSION: u32 = 1;
/// The reviews of a hundred thousand games would not fill this.
const LARGEST_BYTES: u64 = 64 << 20;

/// Why a file of the program's own, or a part of it, was not used or not saved.
#[derive(Debug)]
pub enum StoreError {
    /// The file can't be read or written.
    Io(PathBuf, io::Error),
    /// The file is damaged at this line. If it was moved aside, the path is its new one.
    Damaged { path: PathBuf, line: usize },
    /// The values at these places make no sense. The rest of the file is in use.
    LeftOut { path: PathBuf, places: Vec<String> },
    /// A later version of the program wrote the file.
    Later(PathBuf),
}

/// The content of one file.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// The key of the entries that go by a person's name, if there are any.
    const BY_PERSON: Option<&'static str> = None;

    /// Brings what an earlier release or a person wrote into today's form.
    fn update_form(_file: &mut Map<String, Value>) {}

    /// The keys that were read without an error, but are surely slips.
    fn misspelt_keys(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A file as it is written: its content, with the version beside it.
#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A file's content, with the places of the values that had to be left out.
type Loaded<T> = (T, Vec<String>);

/// Reads a file as leniently as a record is read. No file, or an empty one, gives the default.
fn load<T: Document>(path: &Path) -> Result<Loaded<T>, StoreError> {
    let bytes = match read_regular_file(path) {
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => return Ok(Loaded::default()),
        Err(error) => return Err(StoreError::Io(path.into(), error)),
    };
    let damaged = |line| StoreError::Damaged { path: path.into(), line };
    // A name in some old encoding is no reason to lose the rest.
    let despite_encoding = |_| to_strict_json(String::from_utf8_lossy(&bytes).as_bytes());
    let text = match to_strict_json(&bytes).or_else(despite_encoding) {
        Ok(text) => text,
        Err(ReadError::Empty) => return Ok(Loaded::default()),
        Err(_) => return Err(damaged(1)),
    };
    let mut file: Map<_, _> = serde_json::from_str(&text).map_err(|error| damaged(error.line()))?;
    tidy_keys(&mut file);
    let version = file.shift_remove("version").unwrap_or_default();
    let version = version.as_f64().or_else(|| version.as_str()?.trim().parse().ok());
    if version.is_some_and(|version| version > VERSION.into()) {
        return Err(StoreError::Later(path.into()));
    }
    if let Some(Value::Object(people)) = T::BY_PERSON.and_then(|key| file.get_mut(key)) {
        tidy_keys(people);
    }
    T::update_form(&mut file);
    salvage(file.into())
        .ok_or_else(|| damaged(serde_json::from_str::<T>(&text).err().map_or(1, |it| it.line())))
}

/// Reading a named pipe would wait for ever.
fn read_regular_file(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        file if file.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        file if !file.is_file() => Err(io::ErrorKind::PermissionDenied.into()),
        file if file.len() > LARGEST_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
        _ => fs::read(path),
    }
}

/// The first free name like `settings.damaged-1.json`.
fn name_aside(path: &Path, ending: &str) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.{ending}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// Moves a damaged file out of the way, and gives its new path. A link stays, to lead to the next
/// file of that name, and a read-only file is left alone.
pub fn set_aside(path: &Path, ending: &str) -> Option<PathBuf> {
    let file = behind_links(path);
    let aside = name_aside(&file, ending);
    let may_move = !fs::metadata(&file).ok()?.permissions().readonly();
    (may_move && fs::rename(&file, &aside).is_ok()).then_some(aside)
}

impl Storage {
    /// A file's content, or the default if it can't be used. It changes nothing and tells nobody.
    pub(super) fn peek<T: Document>(&self, path: &Path) -> T {
        self.with_unsaved_change(path, load(path).map(|(content, _)| content).unwrap_or_default())
    }

    /// A file's content. A damaged file is moved aside, to make way for a new one.
    ///
    /// # Errors
    ///
    /// If the file can't be read, is damaged, or is from a later version.
    pub(super) fn read<T: Document>(&self, path: &Path) -> Result<T, StoreError> {
        let mut loaded = load::<T>(path);
        if let Err(StoreError::Damaged { .. }) = loaded {
            // Another copy may have put a sound file there since, which must not be moved.
            let _lock = path.parent().and_then(wait_for_folder);
            loaded = load(path);
            if let Err(StoreError::Damaged { path, .. }) = &mut loaded
                && let Some(aside) = set_aside(path, "json")
            {
                *path = aside;
            }
        }
        let (content, mut places) = loaded?;
        places.extend(content.misspelt_keys());
        self.tell_of_left_out(path, places);
        Ok(self.with_unsaved_change(path, content))
    }

    /// Reads the file afresh, changes it and writes it, under a lock, so as to keep what another
    /// running copy of the program saves. It gives what `change` gives.
    ///
    /// # Errors
    ///
    /// If the file can't be read, or is from a later version. Or if it can't be written, and then
    /// the change holds for this run, and [`Storage::save_again`] tries it again.
    pub(super) fn update<T: Document, R>(
        &self,
        path: &Path,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, StoreError> {
        let _lock = path.parent().and_then(wait_for_folder);
        let (stored, left_out) = match load::<T>(path) {
            Err(StoreError::Damaged { line, path }) => {
                let aside = set_aside(&path, "json").ok_or(StoreError::Damaged { path, line })?;
                self.tell(StoreError::Damaged { path: aside, line });
                Loaded::default()
            }
            loaded => loaded?,
        };
        let before = serde_json::to_value(&stored).unwrap_or_default();
        let mut content = self.with_unsaved_change(path, stored);
        let result = change(&mut content);
        let written = write(path, &content, !left_out.is_empty());
        self.tell_of_left_out(path, left_out);
        let unsaved = written.is_err().then(|| UnsavedChange {
            before,
            after: serde_json::to_value(&content).unwrap_or_default(),
            try_again: write_again::<T>,
        });
        self.set_unsaved_change(path, unsaved);
        written.map(|()| result).map_err(|error| StoreError::Io(path.into(), error))
    }
}

/// A change of nothing, which still writes any earlier change that is unsaved.
fn write_again<T: Document>(storage: &Storage, path: &Path) -> Result<(), StoreError> {
    storage.update(path, |_: &mut T| {})
}

/// Replaces the file. If it has values that were left out, a copy of it is kept beside it.
fn write(path: &Path, content: &impl Serialize, keeps_copy: bool) -> io::Result<()> {
    let text = serde_json::to_string_pretty(&Versioned { version: VERSION, content })? + "\n";
    if !keeps_copy {
        return write_atomically(path, &text);
    }
    let copy = name_aside(path, "json");
    let written = fs::copy(path, &copy).and_then(|_| write_atomically(path, &text));
    written.inspect_err(|_| _ = fs::remove_file(&copy))
}
