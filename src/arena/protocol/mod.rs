//! The line protocol of outside bots, from both sides.
//!
//! As the referee, an [`ExternalBot`] questions another program, which [`process`] runs. As a bot,
//! [`serve()`] answers for one of the levels. [`lines`] reads and writes the text for both.

mod external;
mod lines;
mod process;
mod serve;

pub use external::ExternalBot;
pub use process::{DialogueLog, Processes};
pub use serve::serve;

use crate::rules::{FleetError, Refusal};

/// Why a contestant loses a game without playing it out.
#[derive(Clone, Debug, PartialEq)]
pub enum BotFault {
    /// Its program could not be started, for this reason from the system.
    NotStarted(String),
    /// Its program ended, or closed its output.
    Died,
    /// It gave no answer within this time.
    Late(std::time::Duration),
    /// It wrote a line that is too long.
    Flood,
    /// The question, and the answer that makes no sense.
    Unreadable(&'static str, String),
    /// Its fleet breaks the rules.
    IllegalFleet(FleetError),
    /// Its move breaks the rules.
    Refused(Refusal),
    /// It found no way to lay the fleet.
    NoRoom,
}
