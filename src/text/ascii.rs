//! Stand-ins for terminals that have only ASCII.

use std::borrow::Cow;

/// The text with a stand-in for each character outside ASCII.
pub fn in_ascii(text: &str) -> Cow<'_, str> {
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
