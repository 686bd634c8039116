//! The words of a transcript that are neither cells nor names.

use crate::rules::Rules;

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

/// The word before `hit` that makes a miss of it.
pub(super) fn is_negation(word: &str) -> bool {
    is_one_of(word, &["no", "not", "не"])
}

/// A word that may stand before a ship's name.
pub(super) fn is_article(word: &str) -> bool {
    is_one_of(word, &["a", "an", "the", "my", "your", "мой", "твой"])
}

/// The word with which a replay begins to name the ship that sank.
pub(super) fn announces_a_wreck(word: &str) -> bool {
    is_one_of(word, &["sunk", "тонет"])
}

pub(super) fn is_ships(word: &str) -> bool {
    is_one_of(word, &["ship", "ships", "корабль", "корабля", "кораблей"])
}

/// Whether it is the sentence with which a replay ends an unfinished game.
pub(super) fn says_unfinished(line: &str) -> bool {
    line.starts_with("The game is unfinished") || line.starts_with("Партия не доиграна")
}

/// If a word names a ship, the size that it has under these rules, as far as the name tells it.
pub(super) fn ship_size(word: &str, rules: &Rules) -> Option<Option<usize>> {
    let word = word.to_lowercase().replace('ё', "е");
    let by_decks =
        ["однопалубный", "двухпалубный", "трехпалубный", "четырехпалубный", "пятипалубный"];
    if let Some(index) = by_decks.iter().position(|name| *name == word) {
        return Some(Some(index + 1));
    }
    let class_named = |name: &str| rules.classes().iter().find(|class| class.name == name);
    let name = match word.as_str() {
        "boat" | "катер" => "boat",
        "destroyer" | "эсминец" => "destroyer",
        "cruiser" | "крейсер" => "cruiser",
        "battleship" | "линкор" => "battleship",
        "carrier" | "авианосец" => "carrier",
        "ship" | "корабль" | "submarine" | "sub" | "подлодка" | "patrol" | "aircraft" =>
        {
            return Some(None);
        }
        other => return class_named(other).map(|class| Some(class.size)),
    };
    Some(class_named(name).map(|class| class.size))
}
