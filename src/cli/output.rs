//! Standard output. A closed pipe is an error that [`main`](super::main) ends on quietly.

use std::io::{self, Write};
use std::sync::OnceLock;

use crate::record::Name;
use crate::store::settings::Symbols;
use crate::text::spelt;

/// Like standard output itself, this is one for the whole program.
static SYMBOLS: OnceLock<Symbols> = OnceLock::new();

/// Says which characters the terminal has, before anything is printed.
pub fn keep_to(symbols: Symbols) {
    SYMBOLS.get_or_init(|| symbols);
}

pub fn symbols() -> Symbols {
    SYMBOLS.get().copied().unwrap_or(Symbols::Unicode)
}

/// Prints a text with exactly one newline at its end.
pub fn print_line(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", spelt(line.trim_end_matches('\n'), symbols()))?;
    out.flush()
}

/// Prints a value as one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    print_json_text(&serde_json::to_string(value)?)
}

/// Prints JSON, with an escape for each character that the terminal would obey or can't show.
pub fn print_json_text(json: &str) -> io::Result<()> {
    let has_unicode = symbols() == Symbols::Unicode;
    let mut escaped = String::new();
    for c in json.chars() {
        if c == '\n' || (Name::is_printable(c) && (c.is_ascii() || has_unicode)) {
            escaped.push(c);
        } else {
            for unit in c.encode_utf16(&mut [0; 2]) {
                escaped += &format!("\\u{unit:04x}");
            }
        }
    }
    print_line(&escaped)
}

/// Prints a line on standard error. A failure is ignored, since there is nowhere to report it.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", spelt(line, symbols()));
}

/// Prints a text wrapped for a terminal of 80 columns.
pub fn print_paragraph(paragraph: &str) -> io::Result<()> {
    print_line(&crate::text::wrap(paragraph, 79).join("\n"))
}

/// Rounds to six decimal places, which is as far as any chance means something.
pub fn rounded(value: f64) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (value * 1e6).round() / 1e6 + 0.0
}
