//! What went wrong with a stored file.

use super::Locale;
use crate::store::{LoadError, OpenError, StoreError};

impl Locale {
    pub fn store_error(self, error: &StoreError) -> String {
        match error {
            StoreError::Io(path, error) => {
                t!(self, "in-file", path = path, cause = self.io_error(error))
            }
            StoreError::Damaged { path, line } => {
                t!(self, "store-damaged", path = path, line = line)
            }
            StoreError::Later(path) => t!(self, "store-later", path = path),
        }
    }

    pub fn load_error(self, error: &LoadError) -> String {
        match error {
            LoadError::Io(error) => self.io_error(error),
            LoadError::Read(error) => self.read_error(error),
            LoadError::Invalid(both) => self.violation_as_written(&both.0, &both.1),
        }
    }

    pub fn open_error(self, error: &OpenError) -> String {
        match error {
            OpenError::InUse => t!(self, "store-in-use"),
            OpenError::Load(error) => self.load_error(error),
        }
    }
}
