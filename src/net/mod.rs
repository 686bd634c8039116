//! Play between machines. `docs/reference/protocol.md` describes what goes over the wire.
//!
//! - `reach` finds the other machine: by an address, by discovery or through a relay.
//! - `wire` turns a connection into an encrypted link that carries messages.
//! - `ledger` is the signed log that every machine keeps, and checks each entry of it.
//! - `game` ties those to a session, for the host and for a guest. A front end holds a [`NetGame`].

mod code;
mod crypto;
mod error;
mod game;
mod ledger;
mod reach;
#[cfg(test)]
mod tests;
mod wire;

pub use code::Code;
pub use error::NetError;
pub use game::{
    Attendance, HostPlan, LinkState, Lobby, NetGame, NetNews, ResumeFailure, Resumed, SeatState,
    Unfinished, Unsaid, delete_game, latest_unfinished, resume,
};
pub use ledger::Rejection;
pub use reach::{Address, Route, likeliest_of, own_addresses};
pub use wire::{LONGEST_CHAT, PROTOCOL_VERSION};
