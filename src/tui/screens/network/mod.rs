//! The screens that lead to a game between machines, and what they share with that game.

mod join;
mod lobby;
mod online;
mod players;

pub use join::JoinForm;
pub use lobby::LobbyPage;
pub use online::OnlineMatch;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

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

fn erase_last(text: &mut String) {
    text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
}

/// As much of the end of a text as fits, since that is where the typing goes on.
fn tail(text: &str, width: u16) -> &str {
    let mut endings = text.grapheme_indices(true).map(|(at, _)| &text[at..]);
    endings.find(|ending| ending.width() <= width.into()).unwrap_or("")
}
