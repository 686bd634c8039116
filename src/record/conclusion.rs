//! The one judgement of how a game ended, which every screen and command goes by.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::rules::keyword::keywords;
use crate::rules::{Game, Seat};

/// How a game ended, if it has.
///
/// ```
/// use seabattle::record::{Conclusion, Name, Record};
/// use seabattle::rules::Seat;
///
/// let names = ["Anna", "Boris"].map(|name| Name::new(name).unwrap());
/// let record = Record::read_transcript(b"e5 miss\nresigns", &names)?;
/// assert_eq!(record.conclusion(record.check()?.as_ref()), Conclusion::Won(vec![Seat(0)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conclusion {
    /// It goes on.
    Unfinished,
    /// These seats went away, and it was put aside. That is nobody's win or loss.
    Left(Vec<Seat>),
    /// The last shot is fired, but nobody has won until these seats open their sheets.
    AwaitsSheets(Vec<Seat>),
    /// These seats have won, and nobody was found to cheat.
    Won(Vec<Seat>),
    /// Somebody cheated.
    Forfeited {
        /// The honest seats that have won, if any have.
        winners: Vec<Seat>,
        /// The seats that share the win once they open their sheets.
        awaited: Vec<Seat>,
    },
}

impl Conclusion {
    /// The seats that have won.
    pub fn winners(&self) -> &[Seat] {
        match self {
            Self::Won(winners) | Self::Forfeited { winners, .. } => winners,
            _ => &[],
        }
    }

    /// The seats whose sheets stand between them and a win.
    pub(crate) fn awaited_sheets(&self) -> &[Seat] {
        match self {
            Self::AwaitsSheets(awaited) | Self::Forfeited { awaited, .. } => awaited,
            _ => &[],
        }
    }

    /// Whether the last shot has been fired.
    pub fn is_over(&self) -> bool {
        !matches!(self, Self::Unfinished | Self::Left(_))
    }

    /// Whether it has a result that counts.
    pub fn is_decided(&self) -> bool {
        matches!(self, Self::Won(_) | Self::Forfeited { .. })
    }
}

impl Record {
    /// How the game ended. `game` is this record's, if every seat has placed.
    pub fn conclusion(&self, game: Option<&Game>) -> Conclusion {
        let Some(game) = game.filter(|game| game.table().to_move().is_none()) else {
            let noted = self.note("left").filter(|_| self.is_of_a_network_game());
            let mut left = noted.and_then(|note| Vec::deserialize(note).ok()).unwrap_or_default();
            left.retain(|&seat| self.rules().has_seat(seat));
            return if left.is_empty() { Conclusion::Unfinished } else { Conclusion::Left(left) };
        };
        let (winners, awaited) = (game.winners(), game.awaited_sheets());
        if winners.is_empty() && !awaited.is_empty() {
            Conclusion::AwaitsSheets(awaited)
        } else if self.seats().any(|seat| game.table().has_forfeited(seat)) {
            Conclusion::Forfeited { winners, awaited }
        } else {
            Conclusion::Won(winners)
        }
    }

    /// Whether it was played between machines, each of which answered for its own fleets.
    pub(crate) fn is_of_a_network_game(&self) -> bool {
        self.note("network").is_some_and(serde_json::Value::is_string)
    }
}

keywords! {
    /// How a player cheated.
    pub enum Foul {
        /// An answer that their fleet contradicted when they showed it.
        FalseAnswer = "false-answer",
        /// An answer that no fleet could have given.
        ImpossibleAnswer = "impossible-answer",
        /// The fleet that they showed breaks the rules.
        IllegalFleet = "illegal-fleet",
        /// What they showed is not what they had sealed before the game.
        BrokenSeal = "broken-seal",
        /// A move that the rules don't allow, or one made out of turn.
        IllegalMove = "illegal-move",
    }
}

/// One player's loss by a [`Foul`].
/// ```
/// # use seabattle::{record::*, rules::*};
/// assert_eq!(Forfeit::new(Seat(1), Foul::FalseAnswer, Some(7)).number, Some(7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// Who cheated.
    pub seat: Seat,
    /// How.
    pub foul: Foul,
    /// The move at which they did, from 1, unless the fault is in their fleet.
    pub number: Option<usize>,
}

impl Forfeit {
    /// A forfeit by the player at `seat`.
    pub fn new(seat: Seat, foul: Foul, number: Option<usize>) -> Self {
        Self { seat, foul, number }
    }
}
