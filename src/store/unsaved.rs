//! What went wrong with files. A change that could not be written holds for the rest of the run,
//! and is tried again when the program leaves. A notice waits here for a front end to show it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::document::Document;
use super::save_file::UnsavedGame;
use super::{Storage, StoreError};
use crate::pool::lock;
use crate::record::from_value;

#[derive(Default)]
pub(super) struct Unsaved {
    changes: BTreeMap<PathBuf, UnsavedChange>,
    /// By the number of the game's [`SaveFile`](super::SaveFile).
    pub games: BTreeMap<u64, UnsavedGame>,
}

/// A change to a document, as its content before and after.
pub(super) struct UnsavedChange {
    pub before: Value,
    pub after: Value,
    /// Makes a change of nothing, which writes this one.
    pub try_again: fn(&Storage) -> Result<(), StoreError>,
}

/// Makes in `now` the change that led from `before` to `after`, and leaves the rest of it alone,
/// since another copy of the program may have changed that.
fn redo(before: &Value, after: &Value, now: &mut Value) {
    let (Value::Object(before), Value::Object(after), Value::Object(now)) =
        (before, after, &mut *now)
    else {
        if before != after {
            *now = after.clone();
        }
        return;
    };
    now.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after {
        let old = before.get(key).unwrap_or(&Value::Null);
        if old != value {
            redo(old, value, now.entry(key).or_insert(Value::Null));
        }
    }
}

impl Storage {
    /// Tries again to write all that could not be written, and gives what still fails.
    pub fn save_again(&self) -> Vec<StoreError> {
        let mut errors = Vec::new();
        let mut unsaved = lock(&self.unsaved);
        unsaved.games.retain(|_, game| game.write().map_err(|error| errors.push(error)).is_err());
        let retries: Vec<_> = unsaved.changes.values().map(|change| change.try_again).collect();
        drop(unsaved);
        errors.extend(retries.into_iter().filter_map(|try_again| try_again(self).err()));
        errors
    }

    pub(super) fn set_unsaved_change(&self, path: &Path, change: Option<UnsavedChange>) {
        let changes = &mut lock(&self.unsaved).changes;
        match change {
            Some(change) => changes.insert(path.into(), change),
            None => changes.remove(path),
        };
    }

    /// A file's content as this run knows it.
    pub(super) fn with_unsaved_change<T: Document>(&self, path: &Path, stored: T) -> T {
        let unsaved = lock(&self.unsaved);
        let Some(change) = unsaved.changes.get(path) else { return stored };
        let mut now = serde_json::to_value(&stored).unwrap_or_default();
        redo(&change.before, &change.after, &mut now);
        from_value(&now).unwrap_or(stored)
    }
}

#[derive(Default)]
pub(super) struct Notices {
    waiting: Vec<StoreError>,
    /// The wrong values that the player has heard of, each as its file and its place.
    told: BTreeSet<(PathBuf, String)>,
}

impl Storage {
    /// What has come up since this was last called.
    pub fn take_notices(&self) -> Vec<StoreError> {
        std::mem::take(&mut lock(&self.notices).waiting)
    }

    pub(super) fn tell(&self, notice: StoreError) {
        lock(&self.notices).waiting.push(notice);
    }

    /// A file is read many times in a run, but each wrong value is told once.
    pub(super) fn tell_of_left_out(&self, path: &Path, mut places: Vec<String>) {
        let mut notices = lock(&self.notices);
        places.retain(|place| notices.told.insert((path.into(), place.clone())));
        if !places.is_empty() {
            notices.waiting.push(StoreError::LeftOut { path: path.into(), places });
        }
    }
}
