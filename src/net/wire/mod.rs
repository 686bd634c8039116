//! From a bare connection to an encrypted link that carries messages.

mod handshake;
mod link;
mod message;

pub use handshake::{Channel, Credential, Door, PROTOCOL_VERSION, Ticket, greet, receive};
pub use link::{Link, LinkId, read_by};
pub use message::{Dismissal, LONGEST_CHAT, LobbySeat, Message, Presence};
