//! What a host and a guest say to each other over a link. Each message is one JSON object.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Ticket;
use crate::net::crypto::Bytes32;
use crate::net::ledger::{Entry, LooseSheet};
use crate::rules::Seat;

/// The most characters in a line of chat.
pub const LONGEST_CHAT: usize = 200;

/// One message. Keys that are not known are ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message {
    /// The guest's first message on every link.
    Hello {
        name: String,
        ticket: Ticket,
        key_seal: Bytes32,
        /// The id of the terms that the guest holds, and how many entries.
        terms: Option<Bytes32>,
        have: usize,
    },
    /// From the host, while a seat is free.
    Lobby { rules: Value, seats: Vec<LobbySeat>, you: Seat },
    /// From the host, once every seat is taken.
    Terms { text: String, you: Seat },
    /// From the host: the terms are void, because the guest at this seat was turned away.
    Dissolved { seat: Seat },
    /// From the host, just before it closes the link for good.
    Dismissed { why: Dismissal },
    Entry {
        index: usize,
        #[serde(flatten)]
        entry: Entry,
    },
    /// A sheet that has not had its turn in the log.
    Sheet(LooseSheet),
    /// The sender has saved so many entries.
    Have { count: usize },
    /// From a guest: how far it is ready, though its entry may not be due yet.
    Ready { step: usize },
    /// From the host, by seat.
    Presence { seats: Vec<Presence> },
    /// The host fills in the name.
    Chat {
        #[serde(default)]
        name: String,
        text: String,
    },
    /// From the host: a line of chat came too fast, and was not passed on.
    Unheard,
    /// A type that a later program has added.
    #[serde(other)]
    Unknown,
}

/// One seat, as the lobby shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbySeat {
    /// None while the seat is free.
    pub name: Option<String>,
}

/// Whether a seat's machine is connected, and its latest [`Message::Ready`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    pub here: bool,
    pub ready: usize,
}

/// Why a guest is sent away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dismissal {
    Full,
    TurnedAway,
    LobbyClosed,
    HostLeft,
}

impl Message {
    /// The message that these bytes are, if they are one.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok()
    }

    pub fn encode(&self) -> Vec<u8> {
        // Every key is text, so it always converts.
        serde_json::to_vec(self).unwrap_or_default()
    }
}
