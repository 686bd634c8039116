//! The code that the host reads out and the guests type.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::crypto::Bytes32;

/// The digits of the first part and of the whole, on one network and across the internet.
const LOCAL_DIGITS: (usize, usize) = (2, 6);
const INTERNET_DIGITS: (usize, usize) = (6, 12);

/// Six or twelve digits. The first part finds the game, and the rest is its password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(String);

impl Code {
    /// Reads a code. Spaces and dashes of any kind are ignored, and so is all that was copied along
    /// with it, before its first digit and after its last.
    pub fn parse(text: &str) -> Option<Self> {
        let is_filler =
            |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
        let digits = text.trim_matches(|c: char| !c.is_ascii_digit()).replace(is_filler, "");
        let fits = [LOCAL_DIGITS.1, INTERNET_DIGITS.1].contains(&digits.len());
        (fits && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(Self(digits))
    }

    /// The code that these random bytes give.
    pub(super) fn from_random(random: &Bytes32, internet: bool) -> Self {
        let length = if internet { INTERNET_DIGITS.1 } else { LOCAL_DIGITS.1 };
        // The number has 38 digits, so the last twelve are as good as evenly spread.
        let number =
            random.0[..16].iter().fold(0u128, |number, &byte| number << 8 | u128::from(byte));
        Self(format!("{:0length$}", number % 10u128.pow(length as u32)))
    }

    /// The same game's code with another password, which these random bytes give.
    pub(super) fn renewed(&self, random: &Bytes32) -> Self {
        let fresh = Self::from_random(random, self.is_for_internet());
        Self(format!("{}{}", self.game(), fresh.password()))
    }

    /// Whether it is the long kind, which finds its game through a relay.
    pub fn is_for_internet(&self) -> bool {
        self.0.len() == INTERNET_DIGITS.1
    }

    fn parts(&self) -> (&str, &str) {
        self.0.split_at(if self.is_for_internet() { INTERNET_DIGITS.0 } else { LOCAL_DIGITS.0 })
    }

    /// The first part, which is no secret.
    pub(super) fn game(&self) -> &str {
        self.parts().0
    }

    /// The second part, which never leaves this machine.
    pub(super) fn password(&self) -> &str {
        self.parts().1
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, password) = self.parts();
        if self.is_for_internet() {
            write!(f, "{}-{}-{}-{}", &game[..3], &game[3..], &password[..3], &password[3..])
        } else {
            write!(f, "{game}-{password}")
        }
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a code has six or twelve digits")
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}
