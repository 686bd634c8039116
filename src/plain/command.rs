//! What a typed line means. The words come from the catalogs, and those of any language will do.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{Cell, CellSet, Rules, Seat};
use crate::store::settings::Choice;
use crate::text::{Language, Locale};

macro_rules! words {
    ($($variant:ident = $name:literal),+ $(,)?) => {
        /// A word that the dialogue knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Word { $($variant),+ }

        /// Each word with its attribute of the catalog's `plain-word`.
        const WORDS: &[(Word, &str)] = &[$((Word::$variant, $name)),+];
    };
}

words! {
    Board = "board", Fleet = "fleet", Ships = "ships", Row = "row", Column = "column",
    Last = "last", Hint = "hint", Say = "say", Help = "help", Rules = "rules", Quit = "quit",
    Menu = "menu", Resign = "resign", Yes = "yes", Deal = "deal", Skip = "skip", Own = "own",
    Mines = "mines", Sweepers = "sweepers", Submarine = "submarine", Coast = "coast",
    Rematch = "rematch", Replay = "replay", Review = "review", Next = "next", Back = "back",
    All = "all", List = "list", Players = "players", Remove = "remove", Undo = "undo",
    Correct = "correct", Swap = "swap", Check = "check", Abandon = "abandon", Code = "code",
    Child = "child", Figures = "figures",
}

impl Word {
    /// The word that this text is, in any case and any language.
    pub fn of(text: &str) -> Option<Self> {
        static SPELLINGS: LazyLock<HashMap<String, Word>> = LazyLock::new(|| {
            let mut spellings = HashMap::new();
            for &language in Language::ALL {
                let locale = Locale { language, ..Locale::default() };
                for &(word, name) in WORDS {
                    for spelling in t!(locale, format!("plain-word.{name}")).split(' ') {
                        spellings.insert(spelling.to_owned(), word);
                    }
                }
            }
            spellings
        });
        let text = text.trim_end_matches(['.', '!', ':']).to_lowercase().replace('ё', "е");
        SPELLINGS.get(&text).copied()
    }
}

/// A line, split at spaces, commas and semicolons.
pub struct TypedLine<'a> {
    pub text: &'a str,
    pub words: Vec<String>,
}

impl<'a> TypedLine<'a> {
    /// `e 5` counts as one word, as `e5` does.
    pub fn new(text: &'a str) -> Self {
        let parts = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let mut words: Vec<String> = Vec::new();
        for part in parts.filter(|part| !part.is_empty()) {
            let follows_column =
                words.first().is_some_and(|first| Word::of(first) == Some(Word::Column));
            match words.last_mut() {
                Some(last) if is_one_letter(last) && is_number(part) && !follows_column => {
                    last.push_str(part);
                }
                _ => words.push(part.into()),
            }
        }
        Self { text, words }
    }

    /// The command that the line begins with, if it does.
    pub fn command(&self) -> Option<Word> {
        Word::of(self.words.first()?)
    }

    /// The words after the command.
    pub fn arguments(&self) -> &[String] {
        self.words.get(1..).unwrap_or_default()
    }

    /// The index of the move whose number the line is, or why it is none.
    pub fn move_number(&self, locale: Locale, moves: usize) -> Result<usize, String> {
        match index_of(self.text, moves) {
            Some(index) => Ok(index),
            None if is_number(self.text) => Err(t!(locale, "plain-no-such-move", last = moves)),
            None => Err(self.not_understood(locale)),
        }
    }

    /// Why the line means nothing here.
    pub fn not_understood(&self, locale: Locale) -> String {
        t!(locale, "plain-unknown", typed = beginning(self.text))
    }
}

/// As much of what was typed as a refusal repeats.
fn beginning(typed: &str) -> String {
    typed.chars().take(40).collect()
}

fn is_one_letter(word: &str) -> bool {
    word.chars().count() == 1 && word.chars().all(char::is_alphabetic)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads cells and seats for one game. As in a record, the letters of the labels come first.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub locale: Locale,
    pub rules: &'a Rules,
}

impl<'a> Spelling<'a> {
    pub fn new(locale: Locale, rules: &'a Rules) -> Self {
        Self { locale: locale.for_width(rules.width()), rules }
    }

    pub fn piece(self, word: &str) -> Option<CellSet> {
        self.locale.labels.parse_typed_piece(word)
    }

    /// Whether the word has the form of a cell, on the field or off it.
    pub fn looks_like_a_cell(self, word: &str) -> bool {
        self.locale.labels.parse_typed(word).is_some()
    }

    /// A cell of the field, or why the word is none.
    pub fn cell(self, word: &str) -> Result<Cell, String> {
        let cell = self.locale.labels.parse_typed(word);
        cell.filter(|&cell| self.rules.field().contains(cell))
            .ok_or_else(|| self.locale.no_such_cell(self.rules, &beginning(word)))
    }

    /// The index of a column, or why the word is none.
    pub fn column(self, word: &str) -> Result<usize, String> {
        let cell = self.cell(&format!("{word}1")).ok().filter(|_| is_one_letter(word));
        cell.map(Cell::col).ok_or_else(|| {
            let letter = |col| self.locale.labels.letter(col).to_string();
            let (first, last) = (letter(0), letter(self.rules.width() - 1));
            t!(self.locale, "plain-no-such-column", first = first, last = last)
        })
    }

    /// The index of a row, or why the word is none.
    pub fn row(self, word: &str) -> Result<usize, String> {
        let last = self.rules.height();
        index_of(word, last).ok_or_else(|| t!(self.locale, "plain-no-such-row", last = last))
    }

    /// The seat of a player, who is numbered from 1, or why the word is none.
    pub fn seat(self, word: &str) -> Result<Seat, String> {
        let last = self.rules.seats();
        index_of(word, last)
            .map(Seat)
            .ok_or_else(|| t!(self.locale, "plain-no-such-player", last = last))
    }
}

/// The index of a number from 1 to `count`.
pub fn index_of(word: &str, count: usize) -> Option<usize> {
    let number: usize = word.trim_end_matches('.').parse().ok()?;
    number.checked_sub(1).filter(|&index| index < count)
}
