//! The values that settings take, each with the word that files and flags use for it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::Labels;

/// A type with a short list of named values.
pub trait Choice: Copy + PartialEq + 'static {
    /// Every value, in the order in which a player is offered them.
    const ALL: &'static [Self];

    /// The word for this value.
    fn word(self) -> &'static str;
}

macro_rules! choices {
    ($($(#[$meta:meta])* $name:ident {
        $($(#[$default:meta])* $variant:ident = $word:literal $(| $alias:literal)*),+
    })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name { $($(#[$default])* #[serde(rename = $word $(, alias = $alias)*)] $variant),+ }

        impl Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }
    )+};
}

choices! {
    /// The set of colours that screens are drawn in.
    Theme {
        #[default] Auto = "auto",
        Sea = "sea", Paper = "paper", ColourBlind = "colour-blind" | "color-blind" | "colorblind" | "colourblind", Mono = "mono"
    }
    /// How many colours the terminal has.
    Colours {
        #[default] Auto = "auto",
        True = "true" | "truecolor", Extended = "extended" | "256", Basic = "basic" | "16"
    }
    /// Which characters the terminal has.
    Symbols { #[default] Auto = "auto", Unicode = "unicode", Console = "console", Ascii = "ascii" }
    /// The language of all that a player reads.
    Language { #[default] English = "en" | "english", Russian = "ru" | "russian" | "русский" }
    /// What moves the aim besides the arrows.
    Keys { #[default] Arrows = "arrows", Letters = "letters" }
    /// How many clicks it takes to fire.
    Clicks { #[default] One = "one", Two = "two" }
    /// How fast the computer's moves are shown.
    Pace { Slow = "slow", #[default] Normal = "normal", Fast = "fast", Instant = "instant" }
    /// A setting that is on or off.
    Switch {
        #[default] On = "on" | "true" | "yes" | "да" | "вкл",
        Off = "off" | "false" | "no" | "нет" | "выкл"
    }
    /// How people at one keyboard keep their fleets from each other.
    Seating { #[default] Pass = "pass", SideBySide = "side-by-side" }
}

impl Choice for Labels {
    const ALL: &'static [Self] = Self::ALL;

    fn word(self) -> &'static str {
        Self::word(self)
    }
}

impl Pace {
    /// The wait before each of the computer's moves.
    pub fn delay(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 1500,
            Self::Normal => 850,
            Self::Fast => 350,
            Self::Instant => 0,
        })
    }
}

impl Switch {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}
