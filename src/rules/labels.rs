//! The names of cells and pieces, in each set of column letters.

use super::keyword::{is_dash, keywords};
use super::{Cell, CellSet};

keywords! {
    /// The letters over the columns. They change how cells are shown and typed, never the play.
    ///
    /// ```
    /// use seabattle::rules::Labels;
    ///
    /// let cell = Labels::Russian.parse("д 5").unwrap();
    /// assert_eq!(cell.to_string(), "E5");
    /// assert_eq!(Labels::Republic.cell(cell), "У5");
    /// ```
    #[derive(Default)]
    pub enum Labels {
        /// A to Z.
        #[default]
        Latin = "latin",
        /// The Russian alphabet without Ё and Й.
        Russian = "russian",
        /// The Russian alphabet without Ё.
        RussianShortI = "russian-short-i",
        /// The ten letters of РЕСПУБЛИКА.
        Republic = "republic" | "республика",
        /// The ten letters of СНЕГУРОЧКА.
        Snegurochka = "snegurochka" | "снегурочка",
    }
}

impl Labels {
    fn letters(self) -> &'static str {
        match self {
            Self::Latin => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Russian => "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪ",
            Self::RussianShortI => "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ",
            Self::Republic => "РЕСПУБЛИКА",
            Self::Snegurochka => "СНЕГУРОЧКА",
        }
    }

    /// These labels, or the Russian alphabet if a word is too short for the field.
    pub fn for_width(self, width: usize) -> Self {
        if self.letters().chars().count() < width { Self::Russian } else { self }
    }

    /// The capital letter over a column, or `?` past the last one.
    pub fn letter(self, col: usize) -> char {
        self.letters().chars().nth(col).unwrap_or('?')
    }

    /// The column under a letter of either case.
    pub fn column(self, letter: char) -> Option<usize> {
        let capital = letter.to_uppercase().next()?;
        self.letters().chars().position(|label| label == capital)
    }

    /// The letter of the other alphabet, Latin or Russian, that looks like this one.
    pub fn look_alike(letter: char) -> Option<char> {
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
    pub(crate) fn parse_piece_with(text: &str, column: &Columns<'_>) -> Option<CellSet> {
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
