//! A line of a transcript, cut into words, numbers and signs.

use std::ops::Range;

use crate::rules::keyword::is_dash;

/// The text without invisible marks or a terminal's colour codes, and with Й as one character.
pub(super) fn tidied(text: &str) -> String {
    let invisible = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
    without_colours(text).replace(invisible, "").replace("и\u{306}", "й").replace("И\u{306}", "Й")
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain += after_numbers.strip_prefix(['m', 'K']).unwrap_or(part);
    }
    plain
}

/// Whether a line says nothing: it is blank, a ruled line, a comment or the fence of a code block.
pub(super) fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    let is_ruling = |c: char| c.is_whitespace() || is_dash(c) || "=_*~|+:─═".contains(c);
    let is_fence =
        line.strip_prefix("```").is_some_and(|tag| tag.chars().all(|c| c.is_ascii_alphabetic()));
    line.chars().all(is_ruling) || line.starts_with("//") || is_fence
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    Number,
    Sign,
}

impl Kind {
    fn of(c: char) -> Self {
        let is_accent = ('\u{300}'..='\u{36f}').contains(&c);
        if c.is_ascii_digit() {
            Self::Number
        } else if c.is_alphanumeric() || is_accent {
            Self::Word
        } else {
            Self::Sign
        }
    }
}

struct Token {
    kind: Kind,
    bytes: Range<usize>,
}

/// A letter and a number, which may or may not be on the field.
#[derive(Clone, Copy)]
pub(super) struct WrittenCell<'a> {
    pub letter: char,
    pub digits: &'a str,
    pub text: &'a str,
    /// The index of the token after it.
    pub end: usize,
}

/// One line. Its methods take the index of a token, and find nothing past the last one.
pub(super) struct Line<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    text: &'a str,
    tokens: Vec<Token>,
}

impl<'a> Line<'a> {
    /// The lines that say something.
    pub(super) fn all_of(text: &'a str) -> Vec<Self> {
        let lines = text.lines().enumerate().filter(|(_, line)| !is_decoration(line));
        lines.map(|(index, line)| Self::new(index + 1, line)).collect()
    }

    pub(super) fn new(number: usize, line: &'a str) -> Self {
        let text = line.split_once("//").map_or(line, |(before_comment, _)| before_comment);
        let mut tokens: Vec<Token> = Vec::new();
        for (start, c) in text.char_indices().filter(|(_, c)| !c.is_whitespace()) {
            let kind = Kind::of(c);
            let end = start + c.len_utf8();
            match tokens.last_mut() {
                Some(last)
                    if last.kind == kind && kind != Kind::Sign && last.bytes.end == start =>
                {
                    last.bytes.end = end;
                }
                _ => tokens.push(Token { kind, bytes: start..end }),
            }
        }
        Self { number, text, tokens }
    }

    /// The number of tokens.
    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The text of these tokens, with the spaces between them.
    pub(super) fn text(&self, tokens: Range<usize>) -> &'a str {
        let tokens = self.tokens.get(tokens).unwrap_or_default();
        match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => &self.text[first.bytes.start..last.bytes.end],
            _ => "",
        }
    }

    pub(super) fn token(&self, at: usize) -> &'a str {
        self.text(at..at + 1)
    }

    /// The text from this token to the end of the line.
    pub(super) fn rest(&self, at: usize) -> &'a str {
        self.text(at..self.len())
    }

    fn of_kind(&self, at: usize, kind: Kind) -> Option<&'a str> {
        (self.tokens.get(at)?.kind == kind).then(|| self.token(at))
    }

    pub(super) fn word(&self, at: usize) -> Option<&'a str> {
        self.of_kind(at, Kind::Word)
    }

    pub(super) fn digits(&self, at: usize) -> Option<&'a str> {
        self.of_kind(at, Kind::Number)
    }

    /// A sign, with every kind of dash as a hyphen.
    pub(super) fn sign(&self, at: usize) -> Option<char> {
        let sign = self.of_kind(at, Kind::Sign)?.chars().next()?;
        Some(if is_dash(sign) { '-' } else { sign })
    }

    /// Whether the token is one of these signs.
    pub(super) fn has_sign(&self, at: usize, signs: &str) -> bool {
        self.sign(at).is_some_and(|sign| signs.contains(sign))
    }

    /// The first token from here on that is not a sign.
    pub(super) fn after_signs(&self, at: usize) -> usize {
        (at..self.len()).find(|&at| self.sign(at).is_none()).unwrap_or(self.len())
    }

    /// A word of one letter.
    pub(super) fn letter(&self, at: usize) -> Option<char> {
        let mut letters = self.word(at)?.chars();
        letters.next().filter(|_| letters.next().is_none())
    }

    /// Whether no space parts the token from the one before it.
    pub(super) fn is_joined(&self, at: usize) -> bool {
        let before = at.checked_sub(1).and_then(|before| self.tokens.get(before));
        before.zip(self.tokens.get(at)).is_some_and(|(a, b)| a.bytes.end == b.bytes.start)
    }

    /// The cell that starts here: `e5`, `e 5`, `e-5` or `e,5`.
    pub(super) fn cell(&self, at: usize) -> Option<WrittenCell<'a>> {
        let letter = self.letter(at)?;
        let number = if self.has_sign(at + 1, "-,.") { at + 2 } else { at + 1 };
        let digits = self.digits(number)?;
        Some(WrittenCell { letter, digits, text: self.text(at..number + 1), end: number + 1 })
    }

    /// All that may be a cell.
    pub(super) fn cells(&self) -> impl Iterator<Item = WrittenCell<'a>> {
        (0..self.len()).filter_map(|at| self.cell(at))
    }
}
