use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Cadet,
    #[default]
    Lieutenant,
    Captain,
    Admiral,
    /// The yardstick for hiding a fleet: always the likeliest cell over whole fleets.
    Likeliest,
}

impl Level {
    /// Every level.
    pub const ALL: [Self; 5] =
        [Self::Cadet, Self::Lieutenant, Self::Captain, Self::Admiral, Self::Likeliest];

    /// Those that people play against, weakest first.
    pub const RANKS: [Self; 4] = [Self::Cadet, Self::Lieutenant, Self::Captain, Self::Admiral];

    pub fn word(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Lieutenant => "lieutenant",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
            Self::Likeliest => "likeliest",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word().eq_ignore_ascii_case(word.trim()))
    }
}
