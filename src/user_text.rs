//! Text that comes from outside: making it safe to show, and telling when two names are the same.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use crate::record::Name;

/// The text, with a replacement mark for each character that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if Name::is_printable(c) { c } else { '\u{fffd}' }).collect()
}

/// What a name is compared by and stored under. Case does not make another name, and neither does
/// the way in which a keyboard writes a letter such as "й", or a mark that can't be seen.
pub fn name_key(name: &str) -> String {
    if name.is_ascii() {
        return name.trim().to_lowercase();
    }
    let is_seen = |c: &char| c.width() != Some(0) || is_combining_mark(*c);
    let seen: String = name.chars().filter(is_seen).collect();
    seen.trim().to_lowercase().nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_the_same_have_one_key() {
        for name in ["Андрей", "АНДРЕИ\u{306}", "Ан\u{200d}дрей\u{200b} "] {
            assert_eq!(name_key(name), "андрей");
        }
        assert_ne!(name_key("Андреи"), "андрей");
    }
}
