//! Stand-ins for terminals that lack some characters.

use std::borrow::Cow;

use crate::store::settings::Symbols;

/// The signs that all of Debian's usual console fonts have, for Latin and Cyrillic letters alike.
const CONSOLE_SIGNS: &str = "«»±·×—•…←↑→↓─│┌┐└┘═║╔╗╚╝█░▒■▲▶▼◀";
/// Signs that those fonts lack, each with one that they have and that is closer than ASCII.
const CONSOLE_STAND_INS: [(&str, char); 8] = [
    ("╭", '┌'),
    ("╮", '┐'),
    ("╰", '└'),
    ("╯", '┘'),
    ("▸", '▶'),
    ("◂", '◀'),
    ("▪", '■'),
    ("▇▆▅", '█'),
];

/// The text in characters that the terminal has.
pub fn spelt(text: &str, symbols: Symbols) -> Cow<'_, str> {
    match symbols {
        Symbols::Auto | Symbols::Unicode => text.into(),
        Symbols::Console => for_console(text).into(),
        Symbols::Ascii => in_ascii(text),
    }
}

/// Letters stay as they are, since people set a console font that has their own.
fn for_console(text: &str) -> String {
    let mut spelt = String::new();
    for c in text.chars() {
        if c.is_ascii() || c.is_alphabetic() || c == '\u{a0}' || CONSOLE_SIGNS.contains(c) {
            spelt.push(c);
        } else if let Some((_, near)) =
            CONSOLE_STAND_INS.iter().find(|(signs, _)| signs.contains(c))
        {
            spelt.push(*near);
        } else {
            spelt.push_str(&in_ascii(c.encode_utf8(&mut [0; 4])));
        }
    }
    spelt
}

/// The text with a stand-in for each character outside ASCII.
fn in_ascii(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut spelt = String::new();
    for c in text.chars() {
        if c.is_ascii() {
            spelt.push(c);
        } else if let Some((_, plain)) = STAND_INS.iter().find(|(symbols, _)| symbols.contains(c)) {
            spelt.push_str(plain);
        } else {
            spelt.push_str(&deunicode::deunicode_char(c).unwrap_or("?").replace('\n', " "));
        }
    }
    spelt.into()
}

const STAND_INS: [(&str, &str); 27] = [
    ("─", "-"),
    ("═━╺╸", "="),
    ("│║", "|"),
    ("╭╮╰╯╔╗╚╝", "+"),
    ("┃╻╹┏┓┗┛┣┫┳┻╋▪■█▇▆▅", "#"),
    ("▐", "["),
    ("▌", "]"),
    ("╳", "X"),
    ("×", "x"),
    ("•", "o"),
    ("·□…", "."),
    ("░", ":"),
    ("▒", "%"),
    ("▁▂▃▄", "_"),
    ("○", "O"),
    ("●", "@"),
    ("⊙", "Q"),
    ("△↑", "^"),
    ("▲", "A"),
    ("◇", "S"),
    ("◆", "$"),
    ("←◂", "<"),
    ("→▸▶", ">"),
    ("↓", "v"),
    ("¹", "'"),
    ("²", "\""),
    ("³⁺", "*"),
];
