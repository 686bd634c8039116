//! One line of a drawing, as text and as the columns that it takes on a screen.

use unicode_width::UnicodeWidthChar;

const TAB_STOP: usize = 8;
/// The distance from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
/// The distance from a capital letter to its emoji form.
const EMOJI_LETTER_OFFSET: u32 = '🇦' as u32 - 'A' as u32;

/// A line without colour codes and invisible characters.
pub(super) struct Line {
    /// Its number in the file, from 1.
    pub number: usize,
    pub text: String,
    /// A character for each column. A tab and a wide character are filled out with spaces.
    pub columns: Vec<char>,
}

impl Line {
    /// Every line of a text.
    pub(super) fn all(text: &str) -> Vec<Self> {
        text.lines().zip(1..).map(|(text, number)| Self::new(number, text)).collect()
    }

    pub(super) fn new(number: usize, written: &str) -> Self {
        let mut line = Self { number, text: String::new(), columns: Vec::new() };
        let written = written.replace('…', "...").replace('🔟', "10").replace("<br>", "");
        let written = without_arrow_brackets(&written);
        let mut chars = written.chars();
        while let Some(c) = chars.next() {
            let width = match c {
                '\u{1b}' => {
                    // A colour code ends at its first letter.
                    chars.find(char::is_ascii_alphabetic);
                    0
                }
                '\t' => TAB_STOP - line.columns.len() % TAB_STOP,
                _ => c.width().unwrap_or(0),
            };
            if width > 0 {
                let c = plain_form(c);
                line.text.push(c);
                line.columns.push(if c == '\t' { ' ' } else { c });
                line.columns.resize(line.columns.len() + width - 1, ' ');
            }
        }
        line
    }

    /// The character in a column. Past the end of the line it is a space.
    pub(super) fn at(&self, column: usize) -> char {
        self.columns.get(column).copied().unwrap_or(' ')
    }
}

/// The text without the `>` of a quoted message, and without the brackets of a cell such as `<x>`.
/// Any other arrow is a mark, as the end of a ship is in puzzles.
fn without_arrow_brackets(text: &str) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for quote in chars.iter_mut().take_while(|c| " >".contains(**c)) {
        *quote = ' ';
    }
    for index in 2..chars.len() {
        if (chars[index - 2], chars[index]) == ('<', '>') {
            (chars[index - 2], chars[index]) = (' ', ' ');
        }
    }
    chars.into_iter().collect()
}

/// The ordinary character that a space, a full-width character or an emoji letter stands for.
fn plain_form(c: char) -> char {
    let offset = match c {
        '！'..='～' => FULL_WIDTH_OFFSET,
        '🇦'..='🇿' => EMOJI_LETTER_OFFSET,
        _ if c.is_whitespace() && c != '\t' => return ' ',
        _ => return c,
    };
    char::from_u32(u32::from(c) - offset).unwrap_or(c)
}

/// Whether a character is an upright line.
pub(super) fn is_bar(c: char) -> bool {
    "|¦│┃║┆┇┊┋╎╏".contains(c)
}

/// Whether a character is spacing, a frame or punctuation around the cells, and never a mark.
pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || ",;\"'`[](){}".contains(c) || ('─'..='╰').contains(&c)
}
