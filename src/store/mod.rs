//! Where files live, and how they are kept safe.

mod document;
mod files;
mod games;
mod house_rules;
mod journal;
mod listing;
mod parties;
mod reviews;
mod rivals;
mod save_file;
pub mod settings;
#[cfg(test)]
mod tests;
mod training;
mod unsaved;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub use document::StoreError;
use etcetera::BaseStrategy;
pub use files::{read_file, read_limited, write_atomically, write_new};
pub use games::{Listed, LoadError, Wanted, load_record, summarise};
pub use house_rules::HouseRules;
pub use journal::Journal;
pub use listing::{A_MOMENT, Listing, Recent};
pub use parties::{Holder, Parties, Party};
pub use reviews::Reviews;
pub use rivals::{Lessons, Ratings};
pub use save_file::{OpenError, SaveFile};
pub use training::{DailyLog, FirstTry, ProgressLog, Solver};

use crate::record::Name;
use crate::user_text::name_key;

/// The folders of this user's files. They are made when something is first saved.
#[derive(Clone)]
pub struct Storage {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
    /// Where a file goes that the user is to find and send.
    exports: PathBuf,
    // Every clone shares these two.
    notices: Arc<Mutex<unsaved::Notices>>,
    unsaved: Arc<Mutex<unsaved::Unsaved>>,
}

impl Storage {
    /// The folder named by `SEABATTLE_HOME`, or else the system's usual folders, or else
    /// `.seabattle` in the current folder if the user has no home.
    pub fn find() -> Self {
        if let Some(folder) = std::env::var_os("SEABATTLE_HOME")
            && !folder.is_empty()
        {
            return Self::at(folder.into());
        }
        let Ok(base) = etcetera::base_strategy::choose_native_strategy() else {
            return Self::at(".seabattle".into());
        };
        Self {
            config: crate::platform::settings_folder(&base).join("seabattle"),
            cache: base.cache_dir().join("seabattle"),
            exports: base.home_dir().join("Downloads"),
            ..Self::at(base.data_dir().join("seabattle"))
        }
    }

    /// Keeps every file under one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self {
            config: folder.clone(),
            cache: folder.join("cache"),
            exports: folder.join("exports"),
            data: folder,
            notices: Arc::default(),
            unsaved: Arc::default(),
        }
    }

    /// Keeps other imports waiting for as long as the result is kept, so that two can't add one game.
    pub fn lock_for_import(&self) -> Option<std::fs::File> {
        files::wait_for_folder(&self.cache.join("import"))
    }

    /// The folder of the saved games.
    pub fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn exports_folder(&self) -> &Path {
        &self.exports
    }

    /// Writes a GIF among the exports under a name that is free, and gives its path.
    pub fn export(&self, gif: &[u8]) -> std::io::Result<PathBuf> {
        std::fs::create_dir_all(&self.exports)?;
        let day = jiff::ZonedDateTime::now().date();
        let mut paths =
            (1..).map(|number| self.exports.join(format!("seabattle-{day}-{number}.gif")));
        let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        write_new(&path, gif).map(|()| path)
    }

    /// Whether any game has been saved.
    pub fn has_games(&self) -> bool {
        std::fs::read_dir(self.games_folder()).is_ok_and(|mut entries| entries.next().is_some())
    }
}

/// What a person is stored under.
fn player_key(name: &Name) -> String {
    name_key(&name.to_string())
}
