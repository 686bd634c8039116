//! The names of cells and pieces, in each set of column letters.

use std::fmt;

use super::keyword::{is_dash, normalised};
use super::{Cell, CellSet, MAX_SIDE};

/// The narrowest field has so many columns.
const FEWEST_LETTERS: usize = 5;

/// The letters over the columns. They change how cells are shown and typed, never the play.
///
/// ```
/// use seabattle::rules::Labels;
///
/// let cell = Labels::Russian.parse("д 5").unwrap();
/// assert_eq!(cell.to_string(), "E5");
/// assert_eq!(Labels::Republic.cell(cell), "У5");
/// assert_eq!(Labels::from_word("ABCDEFGHIL").unwrap().letter(9), 'L');
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Labels {
    /// A to Z.
    #[default]
    Latin,
    /// The Russian alphabet without Ё and Й.
    Russian,
    /// The Russian alphabet without Ё.
    RussianShortI,
    /// The ten letters of РЕСПУБЛИКА.
    Republic,
    /// The ten letters of СНЕГУРОЧКА.
    Snegurochka,
    /// Any other run of different capitals.
    Own(Letters),
}

/// A run of different capitals. [`Labels::of_letters`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letters(
    /// In UTF-16, with zeros after the last.
    [u16; MAX_SIDE],
);

impl Labels {
    /// The labels that have a name.
    pub const ALL: &[Self] =
        &[Self::Latin, Self::Russian, Self::RussianShortI, Self::Republic, Self::Snegurochka];

    /// Their name, which is `own` for a run of letters.
    pub fn word(self) -> &'static str {
        match self {
            Self::Latin => "latin",
            Self::Russian => "russian",
            Self::RussianShortI => "russian-short-i",
            Self::Republic => "republic",
            Self::Snegurochka => "snegurochka",
            Self::Own(_) => "own",
        }
    }

    /// Reads a name, or a run of letters. A short run must be in capitals, or a slip in a name
    /// would pass for one.
    pub fn from_word(word: &str) -> Option<Self> {
        let name = normalised(word);
        if let Some(&named) = Self::ALL.iter().find(|labels| labels.word() == name) {
            return Some(named);
        }
        let letters = word.replace(|c: char| c.is_whitespace() || c == ',', "");
        let is_long = letters.chars().count() >= 10;
        Self::of_letters(if is_long { letters.to_uppercase() } else { letters }.chars())
    }

    /// The labels that are these capitals, if there are 5 to 26 of them and no two are the same.
    pub(crate) fn of_letters(letters: impl IntoIterator<Item = char>) -> Option<Self> {
        let mut run = [0; MAX_SIDE];
        for (index, letter) in letters.into_iter().enumerate() {
            // The alphabets after these have letters that are two columns wide.
            let unit = u16::try_from(letter).ok().filter(|&unit| unit < 0x2000)?;
            if !letter.is_uppercase() || run.contains(&unit) {
                return None;
            }
            *run.get_mut(index)? = unit;
        }
        let own = Self::Own(Letters(run));
        let named = Self::ALL.iter().find(|named| named.letters().eq(own.letters()));
        (own.letters().count() >= FEWEST_LETTERS).then_some(named.copied().unwrap_or(own))
    }

    /// The Russian alphabet, with Ё and Й if they are among the letters that were written.
    pub(crate) fn russian_with(written: impl Iterator<Item = char>) -> Self {
        let written: Vec<_> = written.flat_map(char::to_uppercase).collect();
        let is_used = |letter: &char| !"ЁЙ".contains(*letter) || written.contains(letter);
        let letters = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪ".chars().filter(is_used);
        Self::of_letters(letters.take(MAX_SIDE)).unwrap_or(Self::Russian)
    }

    /// The capitals, from the left.
    pub fn letters(self) -> impl Iterator<Item = char> {
        let (named, own) = match self {
            Self::Latin => ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", [0; MAX_SIDE]),
            Self::Russian => ("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪ", [0; MAX_SIDE]),
            Self::RussianShortI => ("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ", [0; MAX_SIDE]),
            Self::Republic => ("РЕСПУБЛИКА", [0; MAX_SIDE]),
            Self::Snegurochka => ("СНЕГУРОЧКА", [0; MAX_SIDE]),
            Self::Own(Letters(run)) => ("", run),
        };
        let own = own.into_iter().take_while(|&unit| unit != 0);
        named.chars().chain(own.filter_map(|unit| char::from_u32(unit.into())))
    }

    /// Whether they are all among A to Z.
    pub(crate) fn is_latin(self) -> bool {
        self.letters().all(|letter| letter.is_ascii())
    }

    /// These labels, or the whole of their alphabet if they are too few for the field.
    pub(crate) fn for_width(self, width: usize) -> Self {
        match self.letters().count() {
            count if count >= width => self,
            _ if self.is_latin() => Self::Latin,
            _ => Self::Russian,
        }
    }

    /// The capital letter over a column, or `?` past the last one.
    pub fn letter(self, col: usize) -> char {
        self.letters().nth(col).unwrap_or('?')
    }

    /// The column under a letter of either case.
    pub fn column(self, letter: char) -> Option<usize> {
        let capital = letter.to_uppercase().next()?;
        self.letters().position(|label| label == capital)
    }

    /// The column that someone means by a letter: the one under it, or else its place in A to Z.
    /// Beside Latin labels, a Russian letter goes by its place in that alphabet.
    pub(crate) fn typed_column(self, letter: char) -> Option<usize> {
        let russian = || Self::Russian.column(letter).filter(|_| self.is_latin());
        self.column(letter).or_else(|| Self::Latin.column(letter)).or_else(russian)
    }

    /// Reads a cell whose letter goes by [`typed_column`](Self::typed_column).
    pub(crate) fn parse_typed(self, text: &str) -> Option<Cell> {
        let (cell, rest) = take_cell(text, &|letter| self.typed_column(letter))?;
        rest.is_empty().then_some(cell)
    }

    /// Reads a piece whose letters go by [`typed_column`](Self::typed_column).
    pub(crate) fn parse_typed_piece(self, text: &str) -> Option<CellSet> {
        Self::parse_piece_with(text, &|letter| self.typed_column(letter))
    }

    /// The letter of the other alphabet, Latin or Russian, that looks like this one.
    pub(crate) fn look_alike(letter: char) -> Option<char> {
        let capital = letter.to_uppercase().next()?;
        for (latin, russian) in "ABCEHKMOPTXY".chars().zip("АВСЕНКМОРТХУ".chars()) {
            if capital == latin {
                return Some(russian);
            }
            if capital == russian {
                return Some(latin);
            }
        }
        None
    }

    /// A cell's name.
    pub fn cell(self, cell: Cell) -> String {
        format!("{}{}", self.letter(cell.col()), cell.row() + 1)
    }

    /// A piece's name: a cell, two opposite corners, or cells joined by `+`.
    pub fn piece(self, cells: &CellSet) -> String {
        match cells.bounds() {
            Some((first, last)) if first != last && CellSet::rectangle(first, last) == *cells => {
                format!("{}-{}", self.cell(first), self.cell(last))
            }
            _ => cells.iter().map(|cell| self.cell(cell)).collect::<Vec<_>>().join("+"),
        }
    }

    /// Reads a cell: `E5`, `e5`, `E 5` or `E-5`.
    pub fn parse(self, text: &str) -> Option<Cell> {
        let (cell, rest) = take_cell(text, &|letter| self.column(letter))?;
        rest.is_empty().then_some(cell)
    }

    /// Reads a piece in any of the forms of [`piece`](Self::piece).
    pub fn parse_piece(self, text: &str) -> Option<CellSet> {
        Self::parse_piece_with(text, &|letter| self.column(letter))
    }

    /// Reads a piece, with `column` to say which column a letter stands for.
    fn parse_piece_with(text: &str, column: &Columns<'_>) -> Option<CellSet> {
        let (first, mut rest) = take_cell(text, column)?;
        if rest.starts_with(is_dash) {
            let (last, rest) = take_cell(rest.trim_start_matches(is_dash), column)?;
            return rest.is_empty().then(|| CellSet::rectangle(first, last));
        }
        let mut cells = CellSet::from(first);
        while !rest.is_empty() {
            let (cell, after) = take_cell(rest.strip_prefix('+')?, column)?;
            // A cell that is named twice is probably a typo, so the piece is not guessed at.
            if cells.contains(cell) {
                return None;
            }
            cells.insert(cell);
            rest = after;
        }
        Some(cells)
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(_) => f.write_str(&self.letters().collect::<String>()),
            named => f.write_str(named.word()),
        }
    }
}

impl serde::Serialize for Labels {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Labels {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        const KNOWN: &[&str] =
            &["latin", "russian", "russian-short-i", "republic", "snegurochka", "ABCDEFGHIL"];
        let word = String::deserialize(input)?;
        Self::from_word(&word).ok_or_else(|| serde::de::Error::unknown_variant(&word, KNOWN))
    }
}

/// Gives the column that a letter stands for.
type Columns<'a> = dyn Fn(char) -> Option<usize> + 'a;

/// The cell at the start of `text`, and what follows it.
fn take_cell<'a>(text: &'a str, column: &Columns<'_>) -> Option<(Cell, &'a str)> {
    let mut chars = text.trim_start().chars();
    let col = column(chars.next()?)?;
    let rest = chars.as_str().trim_start();
    let rest = rest.strip_prefix(is_dash).unwrap_or(rest).trim_start();
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let row = digits.parse::<usize>().ok()?.checked_sub(1)?;
    Some((Cell::new(col, row)?, rest.trim_start()))
}
