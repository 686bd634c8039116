//! The line protocol of outside bots: the referee's side, and the bot's.

mod lines;
mod outside;
mod process;
mod serve;

pub use outside::Outside;
pub use process::{Log, Processes};
use seabattle::rules::{FleetError, Refusal};
pub use serve::serve;

/// Why a contestant loses a game without playing it out.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The system's reason.
    NotStarted(String),
    Died,
    Late(std::time::Duration),
    Flood,
    /// The question, and the answer that makes no sense.
    Unreadable(&'static str, String),
    IllegalFleet(FleetError),
    Refused(Refusal),
    Crowded,
}
