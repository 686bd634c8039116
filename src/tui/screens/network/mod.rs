//! The screens that lead to a game between machines, and what they share with that game.

mod code_banner;
mod join;
mod lobby;
mod online;
mod players;
mod players_cards;

pub use join::JoinForm;
pub use lobby::LobbyPage;
pub use online::OnlineMatch;

use super::{Play, Screen};
use crate::net::NetGame;
use crate::tui::context::Context;

/// The screen for a match: its game if one has begun, and otherwise its lobby.
pub fn open_match(game: NetGame, context: &mut Context) -> Screen {
    let mut online = OnlineMatch::new(game);
    match online.game.take_session() {
        Some(session) => Play::shared(session, online, context).into(),
        None => LobbyPage::new(online).into(),
    }
}
