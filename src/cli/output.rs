//! Standard output. A closed pipe is an error that [`main`](super::main) ends on quietly.

use std::io::{self, Write};

use seabattle::record::Name;

/// Prints a text with exactly one newline at its end.
///
/// # Errors
///
/// If standard output is closed or can't be written.
pub fn print_line(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", line.trim_end_matches('\n'))?;
    out.flush()
}

/// Prints a value as one line of JSON.
///
/// # Errors
///
/// If the value has no JSON form, or standard output can't be written.
pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    // JSON allows the control characters past ASCII unescaped, and terminals obey them.
    let escaped = |c: char| {
        if Name::is_printable(c) { c.to_string() } else { format!("\\u{:04x}", u32::from(c)) }
    };
    print_line(&serde_json::to_string(value)?.chars().map(escaped).collect::<String>())
}

/// Prints a line on standard error. A failure is ignored, since there is nowhere to report it.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Prints a text wrapped for a terminal of 80 columns.
///
/// # Errors
///
/// If standard output is closed or can't be written.
pub fn print_paragraph(paragraph: &str) -> io::Result<()> {
    print_line(&crate::text::wrap(paragraph, 79).join("\n"))
}

/// Rounds to six decimal places, which is as far as any chance means something.
pub fn rounded(value: f64) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (value * 1e6).round() / 1e6 + 0.0
}
