//! What went wrong with a stored file.

use super::Locale;
use crate::store::{LoadError, OpenError, StoreError};

impl Locale {
    /// Why one of the program's own files can't be read or written.
    pub fn store_error(self, error: &StoreError) -> String {
        match error {
            StoreError::Io(path, error) => {
                t!(self, "in-file", path = path, cause = self.io_error(error))
            }
            StoreError::Damaged { path, cause } => {
                t!(self, "store-damaged", path = path, cause = self.read_error(cause))
            }
            StoreError::DamagedJournal { path, line } => {
                t!(self, "store-damaged-journal", path = path, line = line)
            }
            StoreError::LeftOut { path, places } => {
                let places = self.list(places.iter().map(|place| format!("\"{place}\"")));
                t!(self, "store-left-out", path = path, places = places)
            }
            StoreError::Later(path) => t!(self, "store-later", path = path),
        }
    }

    /// The mark that shows while the games folder is being read.
    pub fn reading_games(self, share: f64) -> String {
        t!(self, "saved-reading", share = self.percent(share, 0))
    }

    /// Why a saved game can't be used.
    pub fn load_error(self, error: &LoadError) -> String {
        match error {
            LoadError::Io(error) => self.io_error(error),
            LoadError::Read(error) => self.read_error(error),
            LoadError::Invalid(invalid) => {
                let (record, violation) = &**invalid;
                self.violation_as_written(record, violation)
            }
        }
    }

    /// Why a saved game can't be opened or deleted.
    pub fn open_error(self, error: &OpenError) -> String {
        match error {
            OpenError::InUse => t!(self, "store-in-use"),
            OpenError::Load(error) => self.load_error(error),
        }
    }
}
