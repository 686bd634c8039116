//! Standard output. A closed pipe is an error that [`main`](super::main) ends on quietly.

use std::io::{self, Write};

use seabattle::record::Name;

pub fn print_line(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", line.trim_end_matches('\n'))?;
    out.flush()
}

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    // JSON allows the control characters past ASCII unescaped, and terminals obey them.
    let escaped = |c: char| {
        if Name::is_printable(c) { c.to_string() } else { format!("\\u{:04x}", u32::from(c)) }
    };
    print_line(&serde_json::to_string(value)?.chars().map(escaped).collect::<String>())
}

/// A line on standard error. If that is closed too, there is nobody left to tell.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn print_paragraph(paragraph: &str) -> io::Result<()> {
    print_line(&textwrap::fill(paragraph, 79))
}

/// To six places, which is as far as any chance means something.
pub fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}
