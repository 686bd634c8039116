//! The Latin and Russian keyboard layouts.

use crate::rules::Labels;

// The same keys in the same order, as each layout types them.
const LATIN: &str = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const LATIN_SHIFTED: &str = "~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>";
const RUSSIAN: &str = "ёйцукенгшщзхъфывапролджэячсмитьбю";

/// The character that the layout `to` has on the key where the layout `from` has `typed`.
fn on_same_key(from: &str, to: &str, typed: char) -> Option<char> {
    let key = from.chars().position(|character| character == typed)?;
    to.chars().nth(key)
}

/// The key that typed a character, as the Latin layout names it.
pub fn physical(typed: char) -> char {
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    on_same_key(RUSSIAN, LATIN, lower)
        .or_else(|| on_same_key(LATIN_SHIFTED, LATIN, typed))
        .unwrap_or(lower)
}

/// The column that a character means: a label on screen, else the label on the same key, else
/// a label that it looks like.
pub fn column(typed: char, labels: Labels, width: usize) -> Option<usize> {
    let key = physical(typed);
    let readings =
        [Some(typed), Some(key), on_same_key(LATIN, RUSSIAN, key), Labels::look_alike(typed)];
    readings
        .into_iter()
        .flatten()
        .find_map(|letter| labels.column(letter).filter(|&col| col < width))
}

/// Whether the key with this Latin letter means a column in either layout.
pub fn is_column_key(key: char, labels: Labels, width: usize) -> bool {
    let typed = [Some(key), on_same_key(LATIN, RUSSIAN, key)];
    typed.into_iter().flatten().any(|letter| column(letter, labels, width).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_is_a_label_then_a_key_then_a_look_alike() {
        for (typed, labels, meant) in [
            ('e', Labels::Latin, Some('E')),
            ('у', Labels::Latin, Some('E')),
            ('У', Labels::Latin, Some('E')),
            ('а', Labels::Latin, Some('F')),
            ('е', Labels::Latin, Some('E')),
            ('k', Labels::Latin, None),
            (',', Labels::Russian, Some('Б')),
            ('<', Labels::Russian, Some('Б')),
            ('b', Labels::Russian, Some('И')),
            ('k', Labels::Russian, Some('К')),
            ('й', Labels::Russian, None),
            ('й', Labels::RussianShortI, Some('Й')),
            ('c', Labels::Republic, Some('С')),
        ] {
            assert_eq!(column(typed, labels, 10).map(|col| labels.letter(col)), meant, "{typed}");
        }
    }
}
