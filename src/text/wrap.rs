//! Breaking a text into lines.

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
    textwrap::wrap(&glued, width).iter().map(|line| line.replace(GLUE, " ")).collect()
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
}
