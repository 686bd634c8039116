//! What was wrong with a file that could still be used. It waits here for a front end to show it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Storage, StoreError};
use crate::pool::lock;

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
