//! Where a command starts, whichever front end shows it.

use crate::ai::Seed;
use crate::play::Venue;
use crate::record::{Record, Violation};
use crate::rules::{Game, Rules};
use crate::session::Daily;

/// The first thing that the player sees.
pub enum Opening {
    Menu,
    Play(Venue),
    /// A game as far as it is sound, with the fault that stops it.
    Replay(Box<Record>, Game, Option<Violation>),
    Review(Box<Record>, Game),
    Daily(Box<Daily>),
    Puzzles(Option<Seed>),
}

impl Opening {
    /// The columns of the field that it opens on, or 0 if that is not known yet.
    pub fn field_width(&self) -> usize {
        match self {
            Self::Menu => 0,
            Self::Play(Venue::Game(game)) => game.rules().width(),
            Self::Play(Venue::Lobby(link)) => link.lobby().rules.map_or(0, |rules| rules.width()),
            Self::Replay(record, ..) | Self::Review(record, _) => record.rules().width(),
            Self::Daily(_) | Self::Puzzles(_) => Rules::classic().width(),
        }
    }
}
