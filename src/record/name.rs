//! A player's name, which is safe to print.

use std::char::REPLACEMENT_CHARACTER;
use std::fmt::{self, Write};

use unicode_width::UnicodeWidthChar;

use crate::rules::spec::MAX_NAME_CHARS;

/// A player's name. It displays as plain text that can be seen, whatever it holds.
///
/// ```
/// use seabattle::record::Name;
///
/// assert_eq!(Name::new(" Anna\x1b[2J ").unwrap().to_string(), "Anna\u{fffd}[2J");
/// assert_eq!(Name::new("An\u{200b}na").unwrap().to_string(), "Anna");
/// assert_eq!(Name::new("\u{200b}").unwrap().to_string(), "\u{fffd}");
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

    /// Whether a terminal would show a character rather than obey it or hide it.
    pub(crate) fn is_printable(c: char) -> bool {
        let changes_layout = matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
        );
        !c.is_control() && !changes_layout && !is_invisible(c)
    }

    /// The name with its unprintable characters, for writing back to a file.
    pub(super) fn as_written(&self) -> &str {
        &self.0
    }
}

/// Characters that show nothing and change no letter near them. They come along with copied text.
fn is_invisible(c: char) -> bool {
    let has_no_width = matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{feff}'
    );
    let is_blank_filler =
        matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    has_no_width || is_blank_filler
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = String::new();
        for c in self.0.chars().filter(|&c| !is_invisible(c)) {
            shown.push(if Self::is_printable(c) { c } else { REPLACEMENT_CHARACTER });
        }
        // Joiners and accents are needed beside letters, but alone they show nothing.
        if shown.chars().all(|c| c.is_whitespace() || c.width() == Some(0)) {
            return f.write_char(REPLACEMENT_CHARACTER);
        }
        f.write_str(shown.trim())
    }
}
