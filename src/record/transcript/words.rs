//! The words of a transcript that are neither cells nor names.

/// Whether two texts differ only in case.
pub(super) fn is_same(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// Whether a word is in a list of words in lower case.
pub(super) fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.contains(&word.to_lowercase().as_str())
}

/// A word that stands beside a move's number, or over the list of moves.
pub(super) fn is_numbering(word: &str) -> bool {
    let english = ["move", "moves", "turn", "shot", "shots", "round"];
    is_one_of(word, &english) || is_one_of(word, &["ход", "ходы", "выстрел", "выстрелы", "раунд"])
}

/// The ending of `1st` or `2-й`.
pub(super) fn is_ordinal_ending(word: &str) -> bool {
    is_one_of(word, &["st", "nd", "rd", "th", "й", "ый", "ой", "ий"])
}

pub(super) fn is_roman_number(word: &str) -> bool {
    word.chars().all(|c| "IVXLC".contains(c)) || word.chars().all(|c| "ivxlc".contains(c))
}

/// A word that only joins a name to a shot, or one shot to the next.
pub(super) fn is_link(word: &str) -> bool {
    let english = ["fires", "fired", "shoots", "at", "and", "then"];
    let russian = ["стреляет", "бьёт", "бьет", "ходит", "по", "в", "на", "и", "потом", "затем"];
    is_one_of(word, &english) || is_one_of(word, &russian)
}

pub(super) fn is_resignation(word: &str) -> bool {
    let russian = ["сдаюсь", "сдался", "сдалась", "сдаётся", "сдается"];
    is_one_of(word, &["resign", "resigns", "resigned"]) || is_one_of(word, &russian)
}
