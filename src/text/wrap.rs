//! Breaking a text into lines.

use textwrap::{Options, WordSplitter};

/// A space at which no line is broken, and which no catalog uses.
const GLUE: char = '\u{2007}';

/// The lines of a text, of at most `width` columns each. A size or a count stays on the line of
/// what it belongs to, as in "destroyer (2) ×3".
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut glued = String::new();
    for (index, word) in text.split(' ').enumerate() {
        if index > 0 {
            glued.push(if is_size_or_count(word) { GLUE } else { ' ' });
        }
        glued.push_str(word);
    }
    // A hyphen may join the two ends of a ship, as in "A1-D1".
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options).iter().map(|line| line.replace(GLUE, " ")).collect()
}

/// ASCII spells the sign of a count as `x`.
fn is_size_or_count(word: &str) -> bool {
    let rest = word.strip_prefix(['(', '×', 'x']);
    rest.is_some_and(|rest| rest.starts_with(|sign: char| sign.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_keeps_its_size_and_its_count_at_any_width() {
        for width in 17..33 {
            let lines = wrap("cruiser (3) ×2, destroyer (2) x3.", width);
            assert_eq!(lines, ["cruiser (3) ×2,", "destroyer (2) x3."], "{width}");
        }
    }

    #[test]
    fn the_ends_of_a_ship_stay_together() {
        assert_eq!(wrap("touches F2-F3.", 12), ["touches", "F2-F3."]);
    }
}
