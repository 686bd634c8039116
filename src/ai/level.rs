//! The strengths that the computer plays at.

use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Fires at random, and follows up half of its wounds.
    Cadet,
    /// Fires at random, but finishes a wounded ship.
    #[default]
    Lieutenant,
    /// Fires where the ships afloat fit most often.
    Captain,
    /// Weighs whole fleets, hides its own, and learns.
    Admiral,
    /// Always fires at the likeliest cell over whole fleets. It serves to measure how well a fleet
    /// is hidden.
    Likeliest,
    /// Plays as a mix of two ranks, by its [`Rating`](super::Rating).
    Matched,
}

impl Level {
    /// Every level.
    pub const ALL: [Self; 6] = [
        Self::Cadet,
        Self::Lieutenant,
        Self::Captain,
        Self::Admiral,
        Self::Likeliest,
        Self::Matched,
    ];

    /// Those that people are offered.
    pub const OFFERED: [Self; 5] =
        [Self::Cadet, Self::Lieutenant, Self::Captain, Self::Admiral, Self::Matched];

    /// Those of a fixed strength that people play against, weakest first.
    pub const RANKS: [Self; 4] = [Self::Cadet, Self::Lieutenant, Self::Captain, Self::Admiral];

    /// Its name on the command line and in records.
    pub fn word(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Lieutenant => "lieutenant",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
            Self::Likeliest => "likeliest",
            Self::Matched => "matched",
        }
    }

    /// The level with this name, in any case of letters.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word().eq_ignore_ascii_case(word.trim()))
    }
}
