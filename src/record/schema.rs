//! The game record's keys, as they stand in the file.
//!
//! A version 1 file may hold someone's notes under the same names. So these keys are read in a
//! pass of their own, and only from a file that says it is version 2.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Foul, Json, ReadError, Record, shorthand};
use crate::rules::spec::{Count, Flag};
use crate::rules::{Labels, Seat};

/// The value of a record's `format` key.
pub(super) const FORMAT: &str = "seabattle";
/// The latest version of the record that can be read.
pub(super) const LATEST_VERSION: usize = 2;

/// The keys that the format does not define. They are kept and written back.
pub(super) type UnknownKeys = Map<String, Value>;

/// A record's top-level object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a record in braces")]
pub(super) struct File {
    pub format: String,
    pub version: Count,
    pub rules: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub labels: Option<Labels>,
    #[serde(flatten)]
    pub unknown: UnknownKeys,
    pub players: Vec<PlayerEntry>,
    pub first: Count,
    #[serde(default, deserialize_with = "shorthand::moves")]
    pub moves: Vec<MoveEntry>,
}

impl File {
    /// The top-level keys that the format defines.
    pub(super) const KEYS: [&str; 7] =
        ["format", "version", "rules", "labels", "players", "first", "moves"];

    /// Every text that names cells.
    pub(super) fn cells_mut(&mut self) -> Vec<&mut String> {
        let laid = self.players.iter_mut().flat_map(|player| {
            let lists = [&mut player.fleet, &mut player.mines, &mut player.sweepers];
            lists.into_iter().chain([&mut player.submarines]).flatten().flatten()
        });
        let fired = self.moves.iter_mut().flat_map(|entry| {
            let single = entry.at.iter_mut().chain(&mut entry.reveal);
            single.chain(entry.volley.iter_mut().flatten()).chain(&mut entry.extras.sunk)
        });
        laid.chain(fired).collect()
    }
}

/// One entry of `players`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a player in braces")]
pub(super) struct PlayerEntry {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
    #[serde(default, deserialize_with = "shorthand::fleet")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mines: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sweepers: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submarines: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coast: Option<Vec<Count>>,
    #[serde(flatten, skip_deserializing)]
    pub extras: PlayerExtras,
    #[serde(flatten)]
    pub unknown: UnknownKeys,
}

/// One entry of `moves`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a move in braces")]
pub(super) struct MoveEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub volley: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub results: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reveal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skip: Option<Flag>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resign: Option<Flag>,
    #[serde(flatten, skip_deserializing)]
    pub extras: MoveExtras,
    #[serde(flatten)]
    pub unknown: UnknownKeys,
}

impl MoveEntry {
    pub fn target(&self) -> Option<Seat> {
        self.target.map(|target| Seat(target.0))
    }

    /// The results as they are written, under either key.
    pub fn result_words(&self) -> impl Iterator<Item = &String> {
        self.result.iter().chain(self.results.iter().flatten())
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The keys that version 2 adds to a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct PlayerExtras {
    /// The fleet was laid, but has not been shown.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: Flag,
    #[serde(skip_serializing_if = "is_default")]
    pub spare: Count,
    #[serde(skip_serializing_if = "is_default")]
    pub forfeit: Option<ForfeitEntry>,
}

/// A player's `forfeit` key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a forfeit in braces")]
pub(super) struct ForfeitEntry {
    #[serde(rename = "for")]
    pub foul: Foul,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub number: Option<Count>,
}

/// The keys that version 2 adds to a move. All but `wasted` hold the details of an answer from a
/// fleet that the record doesn't show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct MoveExtras {
    #[serde(skip_serializing_if = "is_default")]
    pub wasted: Flag,
    /// The ships that the move killed, in order.
    #[serde(skip_serializing_if = "is_default")]
    pub sunk: Vec<String>,
    /// The class of each, where a shape alone doesn't tell it.
    #[serde(skip_serializing_if = "is_default")]
    pub classes: Vec<Count>,
    #[serde(skip_serializing_if = "is_default")]
    pub hits: Option<Count>,
    /// The sizes of the ships that a counted volley sank.
    #[serde(skip_serializing_if = "is_default")]
    pub sizes: Vec<Count>,
}

const PLAYER_KEYS: &[&str] = &["hidden", "spare", "forfeit"];
const MOVE_KEYS: &[&str] = &["wasted", "sunk", "classes", "hits", "sizes"];

impl File {
    /// Reads the keys of version 2 from the JSON that this file was read from.
    pub(super) fn read_version_2(&mut self, json: &Json) -> Result<(), ReadError> {
        #[derive(Deserialize)]
        struct Extras {
            players: Vec<PlayerExtras>,
            #[serde(default, deserialize_with = "shorthand::moves")]
            moves: Vec<MoveExtras>,
        }
        let extras: Extras = json.decode()?;
        for (player, extras) in self.players.iter_mut().zip(extras.players) {
            player.unknown.retain(|key, _| !PLAYER_KEYS.contains(&key.as_str()));
            player.extras = extras;
        }
        for (entry, extras) in self.moves.iter_mut().zip(extras.moves) {
            entry.unknown.retain(|key, _| !MOVE_KEYS.contains(&key.as_str()));
            entry.extras = extras;
        }
        Ok(())
    }

    /// Whether version 1 can't hold it.
    pub(super) fn needs_version_2(&self) -> bool {
        self.players.iter().any(|player| !is_default(&player.extras))
            || self.moves.iter().any(|entry| !is_default(&entry.extras))
    }

    /// The file as version 2 writes it.
    pub(super) fn as_version_2(&self) -> Self {
        let mut file = Self { version: Count(2), ..self.clone() };
        for player in &mut file.players {
            rename_notes(&mut player.unknown, PLAYER_KEYS);
        }
        for entry in &mut file.moves {
            rename_notes(&mut entry.unknown, MOVE_KEYS);
        }
        file
    }
}

/// Keeps the notes of a version 1 file from being taken for keys of version 2.
fn rename_notes(notes: &mut UnknownKeys, keys: &[&str]) {
    for key in keys {
        if let Some(note) = notes.shift_remove(*key) {
            notes.insert(format!("{key}-note"), note);
        }
    }
}

/// The optional keys in which a slip would pass a game unchecked.
const OPTIONAL_KEYS: [&str; 5] = ["moves", "fleet", "result", "results", "labels"];
/// No longer key is compared with those.
const LONGEST_SLIP_BYTES: usize = 15;

// What people write in place of three of them.
const FOR_MOVES: &[&str] = &["shots", "turns", "history", "log", "ходы", "выстрелы"];
const FOR_FLEET: &[&str] = &["ships", "boats", "board", "placement", "флот", "корабли"];
const FOR_RESULT: &[&str] =
    &["answer", "outcome", "reply", "response", "status", "hit", "ответ", "результат"];

impl Record {
    /// Each unknown key that looks like a slip or another word for a key of the format, with that
    /// key. Unknown keys are not read, so what such a key holds has not been checked.
    pub fn mistaken_keys(&self) -> Vec<(&str, &'static str)> {
        let mut mistaken = BTreeSet::new();
        for key in self.unknown_keys().filter(|key| key.len() <= LONGEST_SLIP_BYTES) {
            let word = key.trim().to_lowercase();
            let is_near = |meant: &&str| strsim::osa_distance(&word, meant) <= 1;
            if let Some(meant) = OPTIONAL_KEYS.into_iter().find(is_near) {
                mistaken.insert((key, meant));
            }
        }
        if self.file.moves.is_empty() {
            mistaken.extend(keys_among(&self.file.unknown, FOR_MOVES).map(|key| (key, "moves")));
            let lists = self.file.unknown.iter().filter(|(_, value)| self.looks_like_moves(value));
            mistaken.extend(lists.map(|(key, _)| (key.as_str(), "moves")));
        }
        for player in self.file.players.iter().filter(|player| player.fleet.is_none()) {
            mistaken.extend(keys_among(&player.unknown, FOR_FLEET).map(|key| (key, "fleet")));
        }
        for entry in self.file.moves.iter().filter(|entry| entry.result.is_none()) {
            mistaken.extend(keys_among(&entry.unknown, FOR_RESULT).map(|key| (key, "result")));
        }
        mistaken.into_iter().collect()
    }

    /// Whether a value is a list that begins with a shot.
    fn looks_like_moves(&self, value: &Value) -> bool {
        let first = &value[0];
        let cell = first.as_str().and_then(|text| text.split_whitespace().next());
        first.get("at").is_some()
            || cell.is_some_and(|cell| self.labels.parse_typed(cell).is_some())
    }
}

fn keys_among<'a>(keys: &'a UnknownKeys, words: &[&str]) -> impl Iterator<Item = &'a str> {
    keys.keys()
        .map(String::as_str)
        .filter(|key| words.contains(&key.trim().to_lowercase().as_str()))
}
