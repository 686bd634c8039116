//! The player's choices.

mod choices;

use std::path::PathBuf;

pub use choices::{Choice, Clicks, Colours, Keys, Language, Pace, Seating, Switch, Symbols, Theme};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::Storage;
use super::document::Document;
use crate::ai::Level;
use crate::record::from_value;
use crate::rules::Labels;
use crate::user_text::name_key;

/// Public magic-wormhole relays, whose keepers promise nothing.
const USUAL_RELAYS: [&str; 2] =
    ["transit.magic-wormhole.io:4001", "relay.mw.leastauthority.com:4001"];

/// What the new-game screen last started.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastGame {
    pub rules: Option<String>,
    /// By seat: a level, or none for a person.
    pub seats: Vec<Option<Level>>,
}

impl LastGame {
    fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

/// All that the settings file holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub colours: Colours,
    pub symbols: Symbols,
    /// None follows the locale.
    #[serde(deserialize_with = "unless_automatic")]
    pub language: Option<Language>,
    /// None follows the language.
    #[serde(deserialize_with = "unless_automatic")]
    pub labels: Option<Labels>,
    pub keys: Keys,
    pub mouse: Switch,
    pub clicks: Clicks,
    pub animation: Switch,
    pub pace: Pace,
    pub learning: Switch,
    /// Whether the terminal rings when the turn comes in a network game.
    pub bell: Switch,
    /// None is [`USUAL_RELAYS`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relays: Option<Vec<String>>,
    /// The one address for phones to come to. None is every private address of this machine.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listen: Option<String>,
    pub seating: Seating,
    /// By seat. An empty name is the default one.
    pub names: Vec<String>,
    pub solo: LastGame,
    pub hotseat: LastGame,
    pub host: LastGame,
    pub paper: LastGame,
    #[serde(skip_serializing_if = "LastGame::is_none")]
    pub phones: LastGame,
    #[serde(skip_serializing_if = "LastGame::is_none")]
    pub tournament: LastGame,
    /// Whether the last game was hosted across the internet.
    pub internet: bool,
    /// What later releases added, kept for them.
    #[serde(flatten)]
    pub others: Map<String, Value>,
}

/// Reads a setting for which `auto` means none.
fn unless_automatic<'de, D, T>(input: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned,
{
    let value = Value::deserialize(input)?;
    if value.as_str().is_some_and(|word| ["auto", ""].contains(&name_key(word).as_str())) {
        return Ok(None);
    }
    from_value(&value).map_err(serde::de::Error::custom)
}

impl Document for Settings {
    const FILE: &'static str = "settings.json";

    fn path(storage: &Storage) -> PathBuf {
        storage.config.join(Self::FILE)
    }

    fn update_form(file: &mut Map<String, Value>) {
        // Release 0.1 wrote the usual theme whether or not it was chosen. Its files are known by
        // having every setting of that time, and none of the later ones.
        let is_from_first_release = !file.contains_key("clicks")
            && ["animation", "solo", "hotseat"].iter().all(|key| file.contains_key(*key));
        if is_from_first_release && file.get("theme").is_some_and(|theme| theme == "sea") {
            file.shift_remove("theme");
        }
    }

    fn misspelt_keys(&self) -> Vec<String> {
        let is_near = |key: &str, row: &SettingRow| strsim::damerau_levenshtein(key, row.name) == 1;
        let keys = self.others.keys();
        keys.filter(|key| SETTING_ROWS.iter().any(|row| is_near(key, row))).cloned().collect()
    }
}

impl Settings {
    /// Remembers the name of the person in the first seat.
    pub fn remember_name(&mut self, name: &str) {
        match self.names.first_mut() {
            Some(first) => *first = name.into(),
            None => self.names.push(name.into()),
        }
    }

    /// The relays for play across the internet.
    pub fn relays(&self) -> Vec<String> {
        self.relays.clone().unwrap_or_else(|| USUAL_RELAYS.map(String::from).into())
    }

    /// The level that solo games were last played against.
    pub fn level(&self) -> Level {
        self.solo.seats.iter().find_map(|&seat| seat).unwrap_or_default()
    }
}

/// One setting that a player can change. Its values are known by their words.
pub struct SettingRow {
    /// The key in the settings file.
    pub name: &'static str,
    pub choices: fn() -> Vec<&'static str>,
    pub get: fn(&Settings) -> &'static str,
    /// Stores the value that has this word.
    pub set: fn(&mut Settings, &str),
}

/// The word for an optional setting that is left to the program.
const AUTOMATIC: &str = "auto";

/// What a field of [`Settings`] has to offer to have a row.
trait RowValue: Copy {
    fn all() -> Vec<Self>;

    fn name(self) -> &'static str;
}

impl<T: Choice> RowValue for T {
    fn all() -> Vec<Self> {
        T::ALL.to_vec()
    }

    fn name(self) -> &'static str {
        self.word()
    }
}

impl<T: Choice> RowValue for Option<T> {
    fn all() -> Vec<Self> {
        [None].into_iter().chain(T::ALL.iter().copied().map(Some)).collect()
    }

    fn name(self) -> &'static str {
        self.map_or(AUTOMATIC, T::word)
    }
}

/// The words of a field's values. The argument only picks the type.
fn words<T: RowValue>(_: T) -> Vec<&'static str> {
    T::all().into_iter().map(T::name).collect()
}

fn set<T: RowValue>(field: &mut T, word: &str) {
    if let Some(value) = T::all().into_iter().find(|value| value.name() == word) {
        *field = value;
    }
}

macro_rules! rows {
    ($($field:ident),+) => {
        &[$(SettingRow {
            name: stringify!($field),
            choices: || words(Settings::default().$field),
            get: |settings| settings.$field.name(),
            set: |settings, word| set(&mut settings.$field, word),
        }),+]
    };
}

/// Every setting, in the order in which they are listed.
pub const SETTING_ROWS: &[SettingRow] = rows![
    theme, colours, symbols, language, labels, keys, mouse, clicks, animation, pace, bell, learning
];
