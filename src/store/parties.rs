//! What lets phones come back to a game after the program has been stopped.

use serde::{Deserialize, Serialize};

use super::document::Document;

/// A game from before so many others gets a new link when it is resumed.
const MOST_REMEMBERED: usize = 50;

/// The content of `phones.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Parties {
    /// The latest first.
    parties: Vec<Party>,
}

/// The link of a game with phones, or of a run of them, and who has come by it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Party {
    /// What its records call it.
    pub name: String,
    pub code: String,
    /// The one address that was asked for, if one was.
    pub listen: Option<String>,
    pub port: u16,
    /// There is one for each guest.
    pub holders: Vec<Holder>,
    /// The keys of the phones whose seats were taken from them.
    pub former: Vec<String>,
}

/// Who has a guest's seat.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Holder {
    Nobody,
    /// The phone whose secret has this hash.
    Key(String),
    /// A phone that is not known here, as when the record has come from another machine.
    Unknown,
}

impl From<String> for Holder {
    fn from(text: String) -> Self {
        match text.as_str() {
            "nobody" => Self::Nobody,
            "unknown" => Self::Unknown,
            _ => Self::Key(text),
        }
    }
}

impl From<Holder> for String {
    fn from(holder: Holder) -> Self {
        match holder {
            Holder::Nobody => "nobody".into(),
            Holder::Unknown => "unknown".into(),
            Holder::Key(key) => key,
        }
    }
}

impl Document for Parties {
    const FILE: &'static str = "phones.json";
}

impl Parties {
    pub fn take(self, name: &str) -> Option<Party> {
        self.parties.into_iter().find(|party| party.name == name)
    }

    pub fn keep(&mut self, party: &Party) {
        self.parties.retain(|other| other.name != party.name);
        self.parties.insert(0, party.clone());
        self.parties.truncate(MOST_REMEMBERED);
    }
}
