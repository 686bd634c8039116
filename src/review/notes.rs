//! The optional fields that this program adds to a record.

use std::collections::BTreeSet;
use std::marker::PhantomData;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::record::Record;
use crate::rules::Seat;

/// A field that the record format does not define, with the type of its value. A note whose type
/// belongs to a higher layer is defined beside that type.
pub struct Note<T>(&'static str, PhantomData<T>);

pub const DATE: Note<Timestamp> = Note::new("date");
/// The same field, where a person has written only the day.
pub const DAY: Note<Date> = Note::new("date");
pub const SEED: Note<u64> = Note::new("seed");
pub const SEED_ORIGIN: Note<SeedOrigin> = Note::new("learning");
/// Each seat's wins in the earlier games of a run of rematches.
pub const SCORE: Note<Vec<u32>> = Note::new("score");
/// The numbers of the moves before which a hint was shown.
pub const HINTS: Note<BTreeSet<usize>> = Note::new("hints");
/// The id of a game that was played over the network.
pub const NETWORK: Note<String> = Note::new("network");
/// Whether the people's fleets are on paper, so that the game goes on with their answers.
pub const PAPER: Note<bool> = Note::new("paper");
/// By seat, the strength that the matched level played at.
pub const STRENGTH: Note<Vec<Option<u8>>> = Note::new("strength");
/// The lines above a transcript.
pub const TITLE: Note<String> = Note::new("title");
/// The seats that were away when a network game was put aside.
pub const LEFT: Note<Vec<Seat>> = Note::new("left");
pub const UNANSWERED: Note<UnansweredShot> = Note::new("unanswered");
/// How often the fleet of the player to move has been shown on this turn, at a shared keyboard.
pub const SHOWN: Note<usize> = Note::new("shown");

/// How many games of a tournament are to follow this one, while it is the game in hand.
pub const GAMES_LEFT: Note<usize> = Note::new("games_left");

/// Where a game's seed came from. A record tells it by whether the computer may learn.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum SeedOrigin {
    Fresh,
    /// The game must come out the same every time, so it neither uses nor adds to what is stored.
    Chosen,
}

impl From<bool> for SeedOrigin {
    fn from(may_learn: bool) -> Self {
        if may_learn { Self::Fresh } else { Self::Chosen }
    }
}

impl From<SeedOrigin> for bool {
    fn from(origin: SeedOrigin) -> Self {
        origin == SeedOrigin::Fresh
    }
}

/// The shot of a network game that has had no answer.
#[derive(Serialize, Deserialize)]
pub struct UnansweredShot {
    pub at: Vec<String>,
    /// The seat that owes the answer.
    pub target: Seat,
}

impl<T: Serialize + DeserializeOwned> Note<T> {
    pub const fn new(key: &'static str) -> Self {
        Self(key, PhantomData)
    }

    /// The field's value. One of another type is someone else's, and counts as missing.
    pub fn read(&self, record: &Record) -> Option<T> {
        T::deserialize(record.note(self.0)?).ok()
    }

    /// Whether the record has nothing at all under this key.
    pub fn is_missing(&self, record: &Record) -> bool {
        record.note(self.0).is_none()
    }

    /// Sets the field, or takes it out if there is no value.
    pub fn set(&self, record: &mut Record, value: Option<T>) {
        match value {
            Some(value) => self.write(record, &value),
            None => record.remove_note(self.0),
        }
    }

    /// Sets the field, in place of any value that it had.
    pub fn write(&self, record: &mut Record, value: &T) {
        if let Ok(value) = serde_json::to_value(value) {
            record.set_note(self.0, value);
        }
    }
}
