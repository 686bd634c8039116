//! The player's choices.

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use seabattle::rules::Labels;
use serde::{Deserialize, Serialize};

use super::{Storage, StoreError, document};
use crate::ai::Level;
use crate::text::Language;

macro_rules! choices {
    ($($(#[$meta:meta])* $name:ident { $($(#[$default:meta])* $variant:ident),+ })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($(#[$default])* $variant),+ }
    )+};
}

choices! {
    Theme { #[default] Sea, Paper, ColourBlind, Mono }
    /// How many colours the terminal has.
    Colours { #[default] Auto, True, Extended, Basic }
    Symbols { #[default] Auto, Unicode, Ascii }
    /// What moves the aim besides the arrows.
    Keys { #[default] Arrows, Letters }
    Pace { Slow, #[default] Normal, Fast, Instant }
    Switch { #[default] On, Off }
    Seating { #[default] Pass, SideBySide }
}

impl Pace {
    /// The wait before each of the computer's moves.
    pub fn delay(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 1500,
            Self::Normal => 850,
            Self::Fast => 350,
            Self::Instant => 0,
        })
    }
}

impl Switch {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

/// What the new-game screen last started.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastGame {
    pub rules: Option<String>,
    /// By seat: a level, or none for a person.
    pub seats: Vec<Option<Level>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub colours: Colours,
    pub symbols: Symbols,
    /// None follows the locale.
    pub language: Option<Language>,
    /// None follows the language.
    pub labels: Option<Labels>,
    pub keys: Keys,
    pub mouse: Switch,
    pub animation: Switch,
    pub pace: Pace,
    pub learning: Switch,
    pub seating: Seating,
    /// By seat. An empty name is the default one.
    pub names: Vec<String>,
    pub solo: LastGame,
    pub hotseat: LastGame,
    /// What later releases added, kept for them.
    #[serde(flatten, serialize_with = "without_version")]
    pub others: serde_json::Map<String, serde_json::Value>,
}

fn without_version<S: serde::Serializer>(
    others: &serde_json::Map<String, serde_json::Value>,
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_map(others.iter().filter(|(key, _)| *key != "version"))
}

impl Settings {
    /// The level that solo games were last played against.
    pub fn level(&self) -> Level {
        self.solo.seats.iter().find_map(|&seat| seat).unwrap_or_default()
    }
}

impl Storage {
    fn settings_file(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    /// The settings, or the defaults if they can't be read. No file is touched.
    pub fn settings(&self) -> Settings {
        document::read(&self.settings_file()).unwrap_or_default()
    }

    /// What is wrong with the settings file, which is moved aside if it is damaged.
    pub fn check_settings(&self) -> Result<(), StoreError> {
        document::read_or_set_aside::<Settings>(&self.settings_file()).map(drop)
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        document::update(&self.settings_file(), change)
    }
}
