//! How things are shown, from the settings and what the terminal says of itself.

use std::borrow::Cow;
use std::env;

use seabattle::rules::Labels;

use super::palette::Palette;
use crate::store::settings::{Colours, Settings, Symbols};
use crate::text::{Language, Locale};

/// What the automatic settings come to.
#[derive(Clone, Copy)]
pub struct Environment {
    pub colours: Colours,
    pub symbols: Symbols,
    pub language: Language,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

impl Environment {
    pub fn detect() -> Self {
        let term = variable("TERM").unwrap_or_default();
        let colours = match variable("COLORTERM").as_deref() {
            Some("truecolor" | "24bit") => Colours::True,
            _ if term.ends_with("direct") || cfg!(windows) => Colours::True,
            _ if term.contains("256") => Colours::Extended,
            _ => Colours::Basic,
        };
        // Containers often set no locale, and their terminals are UTF-8 all the same.
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
        let other_encoding = locale.split_once('.').is_some_and(|(_, it)| !it.starts_with("utf"));
        let symbols = if other_encoding || ["vt100", "vt102", "vt220"].contains(&term.as_str()) {
            Symbols::Ascii
        } else {
            Symbols::Unicode
        };
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(variable)
            .or_else(sys_locale::get_locale);
        let russian =
            locale.is_some_and(|locale| locale.split(['_', '-', '.']).next() == Some("ru"));
        Self {
            colours,
            symbols,
            language: if russian { Language::Russian } else { Language::English },
        }
    }
}

#[derive(Clone)]
pub struct Look {
    pub palette: Palette,
    pub locale: Locale,
    pub ascii: bool,
}

/// The language and the labels that the settings come to here.
pub fn locale_for(settings: &Settings) -> Locale {
    Look::new(settings, &Environment::detect()).locale
}

impl Look {
    pub fn new(settings: &Settings, environment: &Environment) -> Self {
        let colours =
            Some(settings.colours).filter(|&it| it != Colours::Auto).unwrap_or(environment.colours);
        let symbols =
            Some(settings.symbols).filter(|&it| it != Symbols::Auto).unwrap_or(environment.symbols);
        let language = settings.language.unwrap_or(environment.language);
        let usual = if language == Language::Russian { Labels::Russian } else { Labels::Latin };
        let locale = Locale { language, labels: settings.labels.unwrap_or(usual) };
        let ascii = symbols == Symbols::Ascii;
        Self {
            palette: Palette::new(settings.theme, colours),
            locale: if ascii { Locale::default() } else { locale },
            ascii,
        }
    }

    /// The text in characters that the terminal has.
    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if !self.ascii || text.is_ascii() {
            return text.into();
        }
        let spell = |c: char| match STAND_INS.iter().find(|(symbols, _)| symbols.contains(c)) {
            Some((_, plain)) => plain,
            None => deunicode::deunicode_char(c).unwrap_or("?"),
        };
        text.chars()
            .map(|c| if c.is_ascii() { c.to_string() } else { spell(c).replace('\n', " ") })
            .collect::<String>()
            .into()
    }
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
