//! The line protocol of outside bots: the referee's side, and the bot's.

mod external;
mod lines;
mod process;
mod serve;

pub use external::ExternalBot;
pub use process::{DialogueLog, Processes};
use seabattle::rules::{FleetError, Refusal};
pub use serve::serve;

/// Why a contestant loses a game without playing it out.
#[derive(Clone, Debug, PartialEq)]
pub enum BotFault {
    /// The system's reason.
    NotStarted(String),
    Died,
    Late(std::time::Duration),
    Flood,
    /// The question, and the answer that makes no sense.
    Unreadable(&'static str, String),
    IllegalFleet(FleetError),
    Refused(Refusal),
    NoRoom,
}
