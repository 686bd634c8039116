//! Other JSON forms of a record's values: a move as a string, and a ship as a list of cells.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::schema::{MoveEntry, MoveExtras};
use crate::rules::keyword::normalised;
use crate::rules::spec::Flag;

/// The keys of a move, or those of them that one pass reads.
pub(super) trait MoveKeys {
    /// The keys that a string such as `B5 - miss` stands for.
    fn of_string(text: &str) -> Self;
}

impl MoveKeys for MoveEntry {
    fn of_string(text: &str) -> Self {
        let mut entry = Self::default();
        match normalised(text).as_str() {
            "skip" | "пропуск" => entry.skip = Some(Flag(true)),
            "resign" | "resigns" | "сдаюсь" => entry.resign = Some(Flag(true)),
            _ => {
                let (cell, answer) = split_at_first_word(without_number(text));
                let is_punctuation = |c: char| !c.is_alphanumeric();
                let cell = cell.trim_matches(is_punctuation);
                if cell.is_empty() {
                    // The whole text is kept, so that the error can quote it.
                    entry.at = Some(text.into());
                } else {
                    entry.at = Some(cell.into());
                    entry.result = answer.map(|word| word.trim_matches(is_punctuation).into());
                }
            }
        }
        entry
    }
}

impl MoveKeys for MoveExtras {
    fn of_string(_: &str) -> Self {
        Self::default()
    }
}

/// A move without the `12.` or `12)` before it.
fn without_number(text: &str) -> &str {
    let rest = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = rest.strip_prefix(['.', ')']);
    rest.filter(|rest| rest.contains(|c: char| c.is_ascii_digit())).unwrap_or(text)
}

/// Splits a text before its first two letters in a row, since a cell has only one.
fn split_at_first_word(text: &str) -> (&str, Option<&str>) {
    let mut pairs = text.char_indices().zip(text.chars().skip(1));
    match pairs.find(|((_, first), second)| first.is_alphabetic() && second.is_alphabetic()) {
        Some(((start, _), _)) => (&text[..start], Some(&text[start..])),
        None => (text, None),
    }
}

/// Reads a list of moves, each in braces or as a string.
pub(super) fn moves<'de, D, T>(input: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + MoveKeys,
{
    Ok(Vec::<AnyMove<T>>::deserialize(input)?.into_iter().map(|entry| entry.0).collect())
}

/// Reads a list of ships, each a string or a list of cells.
pub(super) fn fleet<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Vec<String>>, D::Error> {
    let ships = Option::<Vec<AnyShip>>::deserialize(input)?;
    Ok(ships.map(|ships| ships.into_iter().map(|ship| ship.0).collect()))
}

// These have visitors of their own, since an untagged enum would lose the place of an error.
struct AnyMove<T>(T);
struct AnyShip(String);

impl<'de, T: Deserialize<'de> + MoveKeys> Deserialize<'de> for AnyMove<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(MoveVisitor(PhantomData)).map(Self)
    }
}

impl<'de> Deserialize<'de> for AnyShip {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(ShipVisitor).map(Self)
    }
}

struct MoveVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + MoveKeys> Visitor<'de> for MoveVisitor<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a move in braces or in quotes")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        Ok(T::of_string(text))
    }

    fn visit_map<A: MapAccess<'de>>(self, keys: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(keys))
    }
}

struct ShipVisitor;

impl<'de> Visitor<'de> for ShipVisitor {
    type Value = String;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a ship in quotes, or a list of its cells")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<String, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, cells: A) -> Result<String, A::Error> {
        Ok(Vec::<String>::deserialize(SeqAccessDeserializer::new(cells))?.join(", "))
    }
}
