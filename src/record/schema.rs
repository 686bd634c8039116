//! The game record's keys, as they stand in the file.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::shorthand;
use super::version_2::{MoveExtras, PlayerExtras};
use crate::rules::Labels;
use crate::rules::spec::{Count, Flag};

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
