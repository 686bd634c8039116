//! Where a command starts, whichever front end shows it.

use seabattle::record::{Record, Violation};
use seabattle::rules::PartialGame;

use crate::session::Session;

/// The first thing that the player sees.
pub enum Opening {
    Menu,
    Play(Box<Session>),
    /// A game as far as it is sound, with the fault that stops it.
    Replay(Box<Record>, PartialGame, Option<Violation>),
    Review(Box<Record>, PartialGame),
}
