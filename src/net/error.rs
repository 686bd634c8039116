//! What can go wrong between machines, by the step at which it does.

use std::io;

use crate::record::ReadError;
use crate::store::StoreError;

/// Why a game can't be hosted, joined or reached just now.
#[derive(Debug)]
pub enum NetError {
    // Before any socket is opened.
    NoGuestSeat,
    RulesTooLarge,
    /// A relay was named, but the code is of the kind for one network.
    ShortCodeForRelay,
    NoRelays,
    /// This entry of the settings is no address.
    BadRelay(String),
    NoRandomness,
    Store(StoreError),
    /// Another copy of the program is playing this game.
    InUse,

    // Finding the other machine. A string is the address that was tried.
    Listen(String, io::Error),
    Discovery(String),
    NobodyOnNetwork,
    UnknownName(String),
    Connect(String, io::Error),
    RelayUnreachable(String, io::Error),
    NotARelay(String),
    NobodyAtRelay(String),
    /// The other machine has not come for so long that the relays are no longer dialled.
    WaitedTooLong,

    // The handshake.
    /// The connection ended or fell silent.
    Cut,
    /// What answers is not this game.
    NotAHost,
    OtherVersion(u16),
    NoSuchGame,
    WrongCode,
    Full,
    /// Ten wrong codes were tried.
    LobbyClosed,

    // Afterwards.
    TurnedAway,
    HostLeft,
    /// The host's rules can't be read here.
    UnreadableRules(ReadError),
    /// The host's terms are malformed, or were changed when that is not allowed.
    BadTerms,
}

impl NetError {
    /// The same failure to meet at a relay. The type as a whole can't be cloned.
    pub(super) fn copy_of_setback(&self) -> Self {
        match self {
            Self::UnknownName(name) => Self::UnknownName(name.clone()),
            Self::NotARelay(relay) => Self::NotARelay(relay.clone()),
            Self::NobodyAtRelay(relay) => Self::NobodyAtRelay(relay.clone()),
            Self::RelayUnreachable(relay, cause) => {
                Self::RelayUnreachable(relay.clone(), cause.kind().into())
            }
            Self::WaitedTooLong => Self::WaitedTooLong,
            _ => Self::Cut,
        }
    }
}
