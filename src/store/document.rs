//! The program's own JSON files, and the one way to read and to change them. A change leaves the
//! rest of the text as it is, and what can't be understood is never written over without a copy.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::files::{behind_links, is_missing, wait_for_folder};
use super::unsaved::UnsavedChange;
use super::{Storage, write_atomically};
use crate::record::{Json, PathStep, ReadError, from_value};
use crate::user_text::name_key;

/// A file with more wrong values than this is taken as damaged.
const MOST_FAULTS: usize = 100;

/// The version of the format that this program writes, and the newest that it reads.
const VERSION: u32 = 1;
/// The reviews of a hundred thousand games would not fill this.
const LARGEST_BYTES: u64 = 64 << 20;

/// Why a file of the program's own, or a part of it, was not used or not saved.
#[derive(Debug)]
pub enum StoreError {
    /// The file can't be read or written.
    Io(PathBuf, io::Error),
    /// The file is damaged. If it was moved aside, the path is its new one.
    Damaged { path: PathBuf, cause: ReadError },
    /// A line of a network game's journal is damaged.
    DamagedJournal { path: PathBuf, line: usize },
    /// The values at these places make no sense. The rest of the file is in use.
    LeftOut { path: PathBuf, places: Vec<String> },
    /// A later version of the program wrote the file.
    Later(PathBuf),
}

/// The content of one file.
pub trait Document: Serialize + DeserializeOwned + Default {
    const FILE: &'static str;
    /// The key of the entries that go by a person's name, if there are any.
    const BY_PERSON: Option<&'static str> = None;

    fn path(storage: &Storage) -> PathBuf {
        storage.data.join(Self::FILE)
    }

    /// Brings what an earlier release wrote into today's form.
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

/// A file as it was read.
#[derive(Default)]
struct Loaded<T> {
    content: T,
    /// The places of the values that had to be left out, such as `solo.rules`.
    left_out: Vec<String>,
    /// There is none if the file is missing or empty.
    json: Option<Json>,
    /// Whether [`Document::update_form`] changed it.
    has_old_form: bool,
}

/// Reads a file as leniently as a record is read. No file, or an empty one, gives the default.
fn load<T: Document>(path: &Path) -> Result<Loaded<T>, StoreError> {
    match read_regular_file(path) {
        Ok(bytes) => parse(path, &bytes),
        Err(error) if is_missing(&error) => Ok(Loaded::default()),
        Err(error) => Err(StoreError::Io(path.into(), error)),
    }
}

fn parse<T: Document>(path: &Path, bytes: &[u8]) -> Result<Loaded<T>, StoreError> {
    let damaged = |cause| StoreError::Damaged { path: path.into(), cause };
    let json = match Json::parse(bytes) {
        Err(ReadError::Empty) => return Ok(Loaded::default()),
        parsed => parsed.map_err(damaged)?,
    };
    let mut file: Map<_, _> = json.decode().map_err(damaged)?;
    tidy_keys(&mut file, usual_key);
    let version = file.shift_remove("version").unwrap_or_default();
    if from_value::<f64>(&version).is_ok_and(|version| version > VERSION.into()) {
        return Err(StoreError::Later(path.into()));
    }
    if let Some(Value::Object(people)) = T::BY_PERSON.and_then(|key| file.get_mut(key)) {
        tidy_keys(people, name_key);
    }
    let keys_before = file.len();
    T::update_form(&mut file);
    let has_old_form = file.len() != keys_before;
    let mut file = Value::Object(file);
    let mut left_out = Vec::new();
    loop {
        let misfit = match from_value(&file) {
            Ok(content) => return Ok(Loaded { content, left_out, json: Some(json), has_old_form }),
            Err(misfit) => misfit,
        };
        if left_out.len() == MOST_FAULTS || remove(&mut file, &misfit.path).is_none() {
            return Err(damaged(json.locate(misfit)));
        }
        left_out.push(misfit.place());
    }
}

/// The key that a typed one stands for.
fn usual_key(typed: &str) -> String {
    let key = name_key(typed);
    if key == "colors" { "colours".into() } else { key }
}

/// Files each entry under its usual key, unless that would replace another.
fn tidy_keys(entries: &mut Map<String, Value>, key_of: fn(&str) -> String) {
    let untidy: Vec<_> = entries.keys().filter(|key| key_of(key) != **key).cloned().collect();
    for key in untidy {
        if !entries.contains_key(&key_of(&key))
            && let Some(value) = entries.shift_remove(&key)
        {
            entries.insert(key_of(&key), value);
        }
    }
}

/// Takes out the value at a path, or the one that the path leads into, if it goes no further.
fn remove(value: &mut Value, path: &[PathStep]) -> Option<Value> {
    let (step, rest) = path.split_first()?;
    match (value, step) {
        (Value::Object(entries), PathStep::Key(key)) => {
            remove(entries.get_mut(key)?, rest).or_else(|| entries.shift_remove(key))
        }
        (Value::Array(items), &PathStep::Index(index)) => {
            remove(items.get_mut(index)?, rest).or_else(|| Some(items.remove(index)))
        }
        _ => None,
    }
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
fn name_aside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// Moves a damaged file out of the way, and gives its new path. A link stays, to lead to the next
/// file of that name, and a read-only file is left alone.
fn set_aside(path: &Path) -> Option<PathBuf> {
    let file = behind_links(path);
    let aside = name_aside(&file);
    let may_move = !fs::metadata(&file).ok()?.permissions().readonly();
    (may_move && fs::rename(&file, &aside).is_ok()).then_some(aside)
}

impl Storage {
    /// A file's content, or the default if it can't be used. It changes nothing and tells nobody.
    pub fn peek<T: Document>(&self) -> T {
        let path = &T::path(self);
        self.with_unsaved_change(path, load(path).unwrap_or_default().content)
    }

    /// A file's content. Each value that had to be left out gives a notice.
    pub fn load<T: Document>(&self) -> Result<T, StoreError> {
        let path = &T::path(self);
        let Loaded { content, mut left_out, .. } = load::<T>(path)?;
        left_out.extend(content.misspelt_keys());
        self.tell_of_left_out(path, left_out);
        Ok(self.with_unsaved_change(path, content))
    }

    /// The same, or else the default, with a notice of why the file can't be used.
    pub fn load_or_tell<T: Document>(&self) -> T {
        self.load().map_err(|error| self.tell(error)).unwrap_or_default()
    }

    /// Reads the file afresh, changes it and writes it, under a lock, so as to keep what another
    /// running copy of the program saves. It gives what `change` gives. If it can't be written, the
    /// change holds for this run, and [`Storage::save_again`] tries it again.
    pub fn change<T: Document, R>(
        &self,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, StoreError> {
        let path = &T::path(self);
        let _lock = path.parent().and_then(wait_for_folder);
        let mut loaded = match load::<T>(path) {
            Err(StoreError::Damaged { path, cause }) => {
                let Some(aside) = set_aside(&path) else {
                    return Err(StoreError::Damaged { path, cause });
                };
                self.tell(StoreError::Damaged { path: aside, cause });
                Loaded::default()
            }
            loaded => loaded?,
        };
        let before = serde_json::to_value(&loaded.content).unwrap_or_default();
        let mut content = self.with_unsaved_change(path, std::mem::take(&mut loaded.content));
        let result = change(&mut content);
        let written = write(path, &loaded, &before, &content);
        self.tell_of_left_out(path, loaded.left_out);
        let unsaved = written.is_err().then(|| UnsavedChange {
            before,
            after: serde_json::to_value(&content).unwrap_or_default(),
            try_again: write_again::<T>,
        });
        self.set_unsaved_change(path, unsaved);
        written.map(|()| result).map_err(|error| StoreError::Io(path.into(), error))
    }
}

fn write_again<T: Document>(storage: &Storage) -> Result<(), StoreError> {
    storage.change(|_: &mut T| {})
}

/// Changes the file. If that replaces a value that was left out, a copy of it is kept beside it.
fn write<T: Document>(path: &Path, old: &Loaded<T>, before: &Value, content: &T) -> io::Result<()> {
    let whole = Versioned { version: VERSION, content };
    let usual_text = || laid_out(&Versioned { version: VERSION, content: before });
    let text = match &old.json {
        Some(json) if old.has_old_form => {
            json.changed(json.value(), &serde_json::to_value(whole)?, usual_key)
        }
        Some(json) if json.text() != usual_text()? => {
            json.changed(before, &serde_json::to_value(content)?, usual_key)
        }
        _ => laid_out(&whole)?,
    };
    let still_has_them = || {
        parse::<T>(path, text.as_bytes()).is_ok_and(|new| new.left_out.len() == old.left_out.len())
    };
    if old.left_out.is_empty() || still_has_them() {
        return write_atomically(path, &text);
    }
    let copy = name_aside(path);
    let written = fs::copy(path, &copy).and_then(|_| write_atomically(path, &text));
    written.inspect_err(|_| _ = fs::remove_file(&copy))
}

/// The text of a file as the program lays it out.
fn laid_out(file: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(file)? + "\n")
}
