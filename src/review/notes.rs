//! The optional fields that this program adds to a record.

use seabattle::record::Record;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A field that the record format does not define, but that this program writes.
#[derive(Clone, Copy)]
pub enum Note {
    Date,
    Seed,
    Seating,
    /// Whether the admiral uses and adds to what it has stored.
    Learning,
    /// Each seat's wins in the earlier games of a run of rematches.
    Score,
    /// The numbers of the moves before which a hint was shown.
    Hints,
    Pencil,
    /// The id of a game that was played over the network.
    Network,
    /// Whether the people's fleets are on paper, so that the game goes on with their answers.
    Paper,
    /// What was entered in a game on paper, but waits for its turn.
    Waiting,
    /// By seat, the strength that the matched level played at.
    Strength,
    /// The lines above a transcript.
    Title,
    /// The seats that were away when a network game was put aside.
    Left,
    /// The shot of a network game that has had no answer.
    Unanswered,
    /// How often the fleet of the player to move has been shown on this turn, at a shared keyboard.
    Shown,
}

/// What [`Note::Unanswered`] holds.
#[derive(Serialize, Deserialize)]
pub struct UnansweredShot {
    pub at: Vec<String>,
    /// The seat that owes the answer.
    pub target: usize,
}

impl Note {
    fn key(self) -> &'static str {
        match self {
            Self::Date => "date",
            Self::Seed => "seed",
            Self::Seating => "seating",
            Self::Learning => "learning",
            Self::Score => "score",
            Self::Hints => "hints",
            Self::Pencil => "pencil",
            Self::Network => "network",
            Self::Paper => "paper",
            Self::Waiting => "waiting",
            Self::Strength => "strength",
            Self::Title => "title",
            Self::Left => "left",
            Self::Shown => "shown",
            Self::Unanswered => "unanswered",
        }
    }

    /// The field's value. One of another type is someone else's, and counts as missing.
    pub fn read<T: DeserializeOwned>(self, record: &Record) -> Option<T> {
        T::deserialize(record.note(self.key())?).ok()
    }

    /// Whether the record has nothing at all under this key.
    pub fn is_missing(self, record: &Record) -> bool {
        record.note(self.key()).is_none()
    }

    /// Takes the field out of the record.
    pub fn remove(self, record: &mut Record) {
        record.remove_note(self.key());
    }

    /// Sets the field, or takes it out if there is no value.
    pub fn set(self, record: &mut Record, value: Option<impl Serialize>) {
        match value {
            Some(value) => self.write(record, &value),
            None => self.remove(record),
        }
    }

    /// Sets the field, in place of any value that it had.
    pub fn write(self, record: &mut Record, value: &impl Serialize) {
        if let Ok(value) = serde_json::to_value(value) {
            record.set_note(self.key(), value);
        }
    }
}
