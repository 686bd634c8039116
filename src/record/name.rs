//! A player's name, which is safe to print.

use std::fmt::{self, Write};

use crate::rules::spec::MAX_NAME_CHARS;

/// A player's name. It displays as plain text, whatever it holds.
///
/// ```
/// use seabattle::record::Name;
///
/// assert_eq!(Name::new(" Anna\x1b[2J ").unwrap().to_string(), "Anna\u{fffd}[2J");
/// assert_eq!(Name::new(""), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const MAX_CHARS: usize = MAX_NAME_CHARS;

    /// The name without the spaces around it, unless that is empty or too long.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        (1..=Self::MAX_CHARS).contains(&text.chars().count()).then(|| Self(text.into()))
    }

    /// Whether a terminal would show a character rather than obey it.
    pub fn is_printable(c: char) -> bool {
        let changes_layout = matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        !c.is_control() && !changes_layout
    }

    /// The name with its unprintable characters, for writing back to a file.
    pub(super) fn as_written(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for c in self.0.chars() {
            f.write_char(if Self::is_printable(c) { c } else { '\u{fffd}' })?;
        }
        Ok(())
    }
}
