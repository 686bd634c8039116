//! Where a command starts, whichever front end shows it.

use seabattle::record::{Record, Violation};
use seabattle::rules::{Game, Rules};

use crate::ai::Seed;
use crate::net::{NetGame, Resumed};
use crate::session::{Daily, Session};

/// The first thing that the player sees.
pub enum Opening {
    Menu,
    Play(Box<Session>),
    /// A match over the network, in its lobby or in play.
    Network(Box<NetGame>),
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
            Self::Play(session) => session.rules().width(),
            Self::Network(game) => game.lobby().rules.map_or(0, |rules| rules.width()),
            Self::Replay(record, ..) | Self::Review(record, _) => record.rules().width(),
            Self::Daily(_) | Self::Puzzles(_) => Rules::classic().width(),
        }
    }
}

impl From<Resumed> for Opening {
    fn from(resumed: Resumed) -> Self {
        match resumed {
            Resumed::Local(session) => Self::Play(session),
            Resumed::Network(game) => Self::Network(game),
        }
    }
}
