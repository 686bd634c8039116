//! What every front end drives. It knows no terminal and no words, and reads no clock.
//!
//! A [`GamePlan`] says what a new game is. A [`LiveGame`] runs it: the front end polls it for
//! [`News`], shows its [`Question`], and submits the answer. `tests.rs` is a whole front end.

mod live;
mod plan;
mod question;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use live::{LiveGame, News};
pub use plan::{GameKind, GamePlan, PlanError, Reach, UsualNames};
pub use question::{Question, Wait};

use crate::net::{self, NetGame, ResumeFailure, Resumed};
use crate::session::SessionOptions;

/// Where the players are: at a game, or in the lobby that leads to one.
pub enum Venue {
    Game(Box<LiveGame>),
    Lobby(Box<NetGame>),
}

impl Venue {
    /// A match's game if one has begun, and otherwise its lobby.
    pub fn of_match(mut link: NetGame) -> Self {
        match link.take_session() {
            Some(session) => Self::Game(LiveGame::new(session, Some(link)).into()),
            None => Self::Lobby(link.into()),
        }
    }

    /// The match, if it is one.
    pub fn link(&self) -> Option<&NetGame> {
        match self {
            Self::Game(game) => game.link(),
            Self::Lobby(link) => Some(link),
        }
    }

    /// Goes on with a saved game of any kind.
    pub fn resume(path: &Path, options: SessionOptions) -> Result<Self, ResumeFailure> {
        Ok(match net::resume(path, options)? {
            Resumed::Local(session) => Self::Game(LiveGame::new(*session, None).into()),
            Resumed::Network(link) => Self::of_match(*link),
        })
    }
}
