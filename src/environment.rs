//! The colours, symbols and language that the environment variables point to.

use std::env;

use crate::platform;
use crate::store::settings::{Colours, Language, Settings, Symbols};

/// What the automatic settings come to on this machine.
#[derive(Clone, Copy)]
pub struct Environment {
    pub colours: Colours,
    pub symbols: Symbols,
    pub language: Language,
}

impl Environment {
    /// Reads the variables of this process.
    pub fn detect() -> Self {
        let term = variable("TERM").unwrap_or_default();
        Self { colours: colours(&term), symbols: symbols(&term), language: language() }
    }

    /// The colours to use: those that the player chose, or else those detected.
    pub fn colours_for(&self, settings: &Settings) -> Colours {
        if settings.colours == Colours::Auto { self.colours } else { settings.colours }
    }

    /// Whether all output must keep to ASCII.
    pub fn is_ascii_only(&self, settings: &Settings) -> bool {
        let automatic = settings.symbols == Symbols::Auto;
        (if automatic { self.symbols } else { settings.symbols }) == Symbols::Ascii
    }
}

/// A variable's value in lower case. An empty one counts as not set.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

fn colours(term: &str) -> Colours {
    match variable("COLORTERM").as_deref() {
        Some("truecolor" | "24bit") => Colours::True,
        _ if term.ends_with("direct") || platform::HAS_TRUE_COLOUR => Colours::True,
        _ if term.contains("256") => Colours::Extended,
        _ => Colours::Basic,
    }
}

fn symbols(term: &str) -> Symbols {
    // Containers often set no locale, and their terminals are UTF-8 all the same.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let other_encoding = locale.split_once('.').is_some_and(|(_, it)| !it.starts_with("utf"));
    if other_encoding || ["vt100", "vt102", "vt220"].contains(&term) {
        Symbols::Ascii
    } else {
        Symbols::Unicode
    }
}

fn language() -> Language {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    match locale.split(['_', '-', '.']).next() {
        Some("ru") => Language::Russian,
        _ => Language::English,
    }
}
