//! Who decides a seat's fleet and moves.

use crate::ai::Level;
use crate::record::Player;

/// What a record's `bot` says for an outside program.
const EXTERNAL: &str = "outside";

/// Who plays a seat, as this machine sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this keyboard.
    Person,
    /// A person in the room, on a phone.
    Phone,
    Computer(Level),
    /// An outside program that this machine runs.
    Bot,
    /// Whoever plays on another machine, which also holds their fleet.
    Remote,
    /// A person at this table whose fleet is on paper, so that their answers have to be entered.
    Paper,
}

impl Controller {
    /// Who played a seat of a record that was made on one machine.
    pub(super) fn of(player: &Player, is_on_paper: bool) -> Self {
        match player.bot.as_deref() {
            None if is_on_paper => Self::Paper,
            None => Self::Person,
            Some(word) => Level::from_word(word).map_or(Self::Bot, Self::Computer),
        }
    }

    /// What a record's `bot` says for it.
    pub(super) fn bot_word(self) -> Option<String> {
        match self {
            Self::Person | Self::Phone | Self::Remote | Self::Paper => None,
            Self::Computer(level) => Some(level.word().into()),
            Self::Bot => Some(EXTERNAL.into()),
        }
    }

    /// Whether this machine works out its fleet and its moves.
    pub fn is_automatic(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Bot)
    }
}
