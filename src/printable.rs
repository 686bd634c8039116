//! Makes text from a file, a bot or another machine safe to show.

use crate::record::Name;

/// The text, with a replacement mark for each character that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if Name::is_printable(c) { c } else { '\u{fffd}' }).collect()
}
