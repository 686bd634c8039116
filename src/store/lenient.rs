//! Makes the most of a file that a person has edited: a value is read as it was meant, or else it
//! alone is left out.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

use crate::name_key::name_key;

/// A file with more wrong values than this is taken as damaged.
const MOST_FAULTS: usize = 100;

/// Words that people write, each with the word that the files use.
const OTHER_WORDS: [(&[&str], &str); 8] = [
    (&["true", "yes", "да", "вкл"], "on"),
    (&["false", "no", "нет", "выкл"], "off"),
    (&["english"], "en"),
    (&["russian", "русский"], "ru"),
    (&["color-blind", "colorblind", "colourblind"], "colour-blind"),
    (&["true", "truecolor"], "true"),
    (&["256"], "extended"),
    (&["16"], "basic"),
];

/// The content of a file, with the places of the values that were left out, such as `solo.rules`.
/// There is none if the file as a whole is wrong.
pub fn salvage<T: DeserializeOwned>(mut file: Value) -> Option<(T, Vec<String>)> {
    let mut left_out = Vec::new();
    for _ in 0..MOST_FAULTS {
        let error = match serde_path_to_error::deserialize(&file) {
            Ok(content) => return Some((content, left_out)),
            Err(error) => error,
        };
        let pointer = pointer_to(error.path(), &file);
        if !mend::<T>(&mut file, &pointer) {
            remove(&mut file, &pointer)?;
            left_out.push(error.path().to_string());
        }
    }
    None
}

/// The JSON pointer to as much of a path as the file has.
fn pointer_to(path: &serde_path_to_error::Path, file: &Value) -> String {
    let mut pointer = String::new();
    for segment in path {
        let longer = match segment {
            Segment::Seq { index } => format!("{pointer}/{index}"),
            Segment::Map { key } => {
                format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
            }
            Segment::Enum { .. } | Segment::Unknown => break,
        };
        if file.pointer(&longer).is_none() {
            break;
        }
        pointer = longer;
    }
    pointer
}

/// Puts the first reading of a value that fits in its place, and tells whether there was one.
fn mend<T: DeserializeOwned>(file: &mut Value, pointer: &str) -> bool {
    for reading in file.pointer(pointer).map(readings_of).unwrap_or_default() {
        if let Some(value) = file.pointer_mut(pointer) {
            *value = reading;
        }
        let is_still_wrong = serde_path_to_error::deserialize::<_, T>(&*file).is_err_and(|error| {
            let wrong = pointer_to(error.path(), file);
            wrong == pointer || wrong.starts_with(&format!("{pointer}/"))
        });
        if !is_still_wrong {
            return true;
        }
    }
    false
}

/// What else a value may stand for.
fn readings_of(value: &Value) -> Vec<Value> {
    let written = match value {
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        // An error's path ends at a map whose keys are not plain text, so it is mended as a whole.
        Value::Object(entries) => return vec![with_numbers_unquoted(entries)],
        _ => return Vec::new(),
    };
    let word = written.trim().to_lowercase().replace([' ', '_', '–', '—'], "-");
    let others = OTHER_WORDS.iter().filter(|(words, _)| words.contains(&word.as_str()));
    let mut readings = Vec::new();
    for word in [word.as_str()].into_iter().chain(others.map(|(_, meant)| *meant)) {
        readings.push(word.into());
        readings.extend(match word {
            "on" => Some(true.into()),
            "off" => Some(false.into()),
            "auto" | "" => Some(Value::Null),
            _ => number_in(word),
        });
    }
    readings.push(vec![written].into());
    readings
}

/// The number that a text spells. `62.0` gives a whole number, which fits wherever either is wanted.
fn number_in(text: &str) -> Option<Value> {
    let text = match text.split_once('.') {
        Some((whole, decimals)) if decimals.chars().all(|digit| digit == '0') => whole,
        _ => text,
    };
    serde_json::from_str(text).ok().map(Value::Number)
}

fn with_numbers_unquoted(entries: &Map<String, Value>) -> Value {
    let mut entries = entries.clone();
    for value in entries.values_mut() {
        if let Some(number) = value.as_str().and_then(number_in) {
            *value = number;
        }
    }
    entries.into()
}

fn remove(file: &mut Value, pointer: &str) -> Option<Value> {
    let (parent, last) = pointer.rsplit_once('/')?;
    match file.pointer_mut(parent)? {
        Value::Array(items) => Some(items.remove(last.parse().ok()?)),
        Value::Object(entries) => entries.shift_remove(&last.replace("~1", "/").replace("~0", "~")),
        _ => None,
    }
}

/// Files each entry under the key of its name, unless that would replace another.
pub fn tidy_keys(entries: &mut Map<String, Value>) {
    let untidy: Vec<_> = entries.keys().filter(|key| name_key(key) != **key).cloned().collect();
    for key in untidy {
        if !entries.contains_key(&name_key(&key))
            && let Some(value) = entries.shift_remove(&key)
        {
            entries.insert(name_key(&key), value);
        }
    }
}
