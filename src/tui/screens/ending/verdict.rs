//! What the result means to the people at this keyboard, and the words for it.

use crate::rules::{Event, Seat};
use crate::session::Session;
use crate::text::Locale;

/// The result of a finished game, as it is seen from this keyboard.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// The only person here has won.
    YouWin(Seat),
    /// One of several people here has won.
    PlayerWins(Seat),
    /// A team has won, with this person from here in it.
    TeamWins(Seat),
    /// The computer or someone elsewhere has won, in this seat among others.
    Lost(Seat),
    /// Every side has forfeited.
    NobodyWins,
}

impl Verdict {
    pub fn of(session: &Session) -> Self {
        let conclusion = session.conclusion();
        let winners = conclusion.winners();
        let Some(&first) = winners.first() else { return Self::NobodyWins };
        match session.people().find(|seat| winners.contains(seat)) {
            None => Self::Lost(first),
            Some(seat) if winners.len() > 1 => Self::TeamWins(seat),
            Some(seat) if session.people().count() > 1 => Self::PlayerWins(seat),
            Some(seat) => Self::YouWin(seat),
        }
    }

    /// Whether someone here has won.
    pub fn is_celebrated(self) -> bool {
        !matches!(self, Self::Lost(_) | Self::NobodyWins)
    }

    /// The winner in whose colour it is told.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::YouWin(seat)
            | Self::PlayerWins(seat)
            | Self::TeamWins(seat)
            | Self::Lost(seat) => Some(seat),
            Self::NobodyWins => None,
        }
    }

    /// The words for the large letters, the best first. A later one serves if the font or the room
    /// won't do for an earlier.
    pub fn headlines(self, session: &Session, locale: Locale) -> Vec<String> {
        let victory = t!(locale, "banner-victory");
        let cheer = t!(locale, "banner-cheer");
        match self {
            Self::YouWin(_) => vec![t!(locale, "banner-you-win"), victory, cheer],
            Self::PlayerWins(seat) => {
                // A name of two words stays on one line, or the banner would read "1 wins!".
                let name = session.name(seat).to_string().replace(' ', "\u{a0}");
                vec![t!(locale, "banner-player-wins", name = name), victory, cheer]
            }
            Self::TeamWins(_) => vec![t!(locale, "banner-team-wins"), victory, cheer],
            Self::Lost(_) => vec![t!(locale, "banner-good-game")],
            Self::NobodyWins => vec![t!(locale, "banner-no-winner")],
        }
    }

    /// Who has won and, unless it was by sinking the last ship, how.
    pub fn sentence(self, session: &Session, names: &[String], locale: Locale) -> String {
        let Some(table) = session.table() else { return String::new() };
        let winners = locale.conclusion(&session.conclusion(), names);
        let result = match self {
            Self::NobodyWins => return t!(locale, "ending-nobody"),
            Self::Lost(_) => t!(locale, "ending-lost", winners = winners),
            _ => t!(locale, "ending-won", winners = winners),
        };
        let forfeited = (0..names.len()).find(|&seat| table.has_forfeited(seat));
        let resigned = table.log().last().filter(|said| said.event == Event::Resign);
        let cause = match (forfeited, resigned) {
            (Some(_), _) => t!(locale, "ending-by-forfeit"),
            (_, Some(said)) => t!(locale, "ending-by-resignation", name = names[said.by]),
            _ if !self.is_celebrated() => t!(locale, "ending-try-again"),
            _ => return result,
        };
        format!("{result} {cause}")
    }
}
