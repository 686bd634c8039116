//! Keys that were probably meant as keys of the format.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Record;
use super::schema::UnknownKeys;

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
