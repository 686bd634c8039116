//! The screens that lead to a game between machines, and what they share with that game.

mod join;
mod lobby;
mod online;
mod players;

pub use join::JoinForm;
pub use lobby::LobbyPage;
pub use online::MatchLine;
pub use players::PlayersView;
