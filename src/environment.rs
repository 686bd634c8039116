//! The one decision of what a terminal can show, from its name and the locale.

use crate::platform;
use crate::store::settings::{Colours, Language, Settings, Symbols, Theme};

/// Terminals for these languages often draw arrows, frames and blocks two columns wide.
const LANGUAGES_WITH_WIDE_SYMBOLS: [&str; 3] = ["ja", "ko", "zh"];

/// What the automatic settings come to on this machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Environment {
    /// None if the terminal has no colour at all.
    pub colours: Option<Colours>,
    /// Whether `NO_COLOR` is set.
    pub prefers_no_colour: bool,
    pub symbols: Symbols,
    pub may_draw_symbols_wide: bool,
    /// Whether the terminal can do no more than print lines.
    pub is_dumb: bool,
    pub language: Language,
}

impl Environment {
    /// Reads the variables of this process.
    pub fn detect() -> Self {
        Self::of(|name| std::env::var(name).ok(), sys_locale::get_locale)
    }

    /// `system_locale` serves where no variable names one, as is usual on Windows.
    pub fn of(
        variable: impl Fn(&str) -> Option<String>,
        system_locale: impl Fn() -> Option<String>,
    ) -> Self {
        // An empty variable counts as not set.
        let variable = |name| {
            variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
        };
        let locale_for = |topic| {
            let named = ["LC_ALL", topic, "LANG"].into_iter().find_map(variable);
            named.or_else(&system_locale).unwrap_or_default()
        };
        let term = variable("TERM").unwrap_or_default();
        let characters = locale_for("LC_CTYPE");
        // GNU screen 4 inherits `COLORTERM`, but has no true colour. tmux may go by its name.
        let is_gnu_screen =
            variable("STY").is_some() || term.starts_with("screen") && variable("TMUX").is_none();
        let colorterm = variable("COLORTERM").filter(|_| !is_gnu_screen);
        Self {
            colours: colours(&term, colorterm.as_deref()),
            prefers_no_colour: variable("NO_COLOR").is_some(),
            symbols: symbols(&term, &characters),
            may_draw_symbols_wide: LANGUAGES_WITH_WIDE_SYMBOLS.contains(&language_of(&characters)),
            is_dumb: term == "dumb",
            language: language(&locale_for("LC_MESSAGES"), variable("LANGUAGE").as_deref()),
        }
    }

    /// The colours to use: those that the player chose, or else those detected.
    pub fn colours_for(&self, settings: &Settings) -> Colours {
        match settings.colours {
            Colours::Auto => self.colours.unwrap_or(Colours::Basic),
            chosen => chosen,
        }
    }

    /// The theme to use. One that the player chose comes before `NO_COLOR`, as its convention asks.
    pub fn theme_for(&self, settings: &Settings) -> Theme {
        let has_colour = self.colours.is_some() || settings.colours != Colours::Auto;
        match settings.theme {
            Theme::Auto if has_colour && !self.prefers_no_colour => Theme::Sea,
            Theme::Auto => Theme::Mono,
            chosen => chosen,
        }
    }

    /// The characters that all output must keep to.
    pub fn symbols_for(&self, settings: &Settings) -> Symbols {
        if settings.symbols == Symbols::Auto { self.symbols } else { settings.symbols }
    }
}

/// Whether it is one of DEC's terminals, such as the VT100, which had neither colour nor Unicode.
fn is_dec(term: &str) -> bool {
    term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_linux_console(term: &str) -> bool {
    term.split(['-', '.']).any(|part| part == "linux")
}

/// The name comes first, since `COLORTERM` may be left over from another terminal.
fn colours(term: &str, colorterm: Option<&str>) -> Option<Colours> {
    if is_dec(term) || term == "dumb" || term.ends_with("-m") || term.ends_with("-mono") {
        return None;
    }
    Some(match colorterm {
        _ if is_linux_console(term) => Colours::Basic,
        Some("truecolor" | "24bit") => Colours::True,
        _ if term.ends_with("direct") || platform::HAS_TRUE_COLOUR => Colours::True,
        _ if term.contains("256") => Colours::Extended,
        _ => Colours::Basic,
    })
}

fn symbols(term: &str, locale: &str) -> Symbols {
    // Containers often set no locale, and their terminals are UTF-8 all the same.
    let other_encoding =
        locale.split_once('.').is_some_and(|(_, encoding)| !encoding.starts_with("utf"));
    if other_encoding || is_dec(term) {
        Symbols::Ascii
    } else if is_linux_console(term) {
        Symbols::Console
    } else {
        Symbols::Unicode
    }
}

/// The `ru` of `ru_RU.UTF-8` or `ru-RU`.
fn language_of(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
}

/// As in other programs, the list in `LANGUAGE` comes before the locale, unless that is plain C.
fn language(locale: &str, preferred: Option<&str>) -> Language {
    let preferred = preferred.filter(|_| !["c", "posix"].contains(&locale)).unwrap_or_default();
    let known = |locale| match language_of(locale) {
        "en" => Some(Language::English),
        "ru" => Some(Language::Russian),
        _ => None,
    };
    preferred.split(':').chain([locale]).find_map(known).unwrap_or_default()
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// The environment of variables such as `TERM=linux LANG=C`.
    pub fn with(variables: &str) -> Environment {
        let value = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(key, _)| *key == name).map(|(_, value)| value.into())
        };
        Environment::of(value, || None)
    }

    #[test]
    fn the_terminals_name_and_the_locale_decide_what_is_shown() {
        let least = |colours| Some(if platform::HAS_TRUE_COLOUR { Colours::True } else { colours });
        for (variables, colours, symbols) in [
            ("TERM=xterm-256color", least(Colours::Extended), Symbols::Unicode),
            ("TERM=xterm COLORTERM=truecolor", Some(Colours::True), Symbols::Unicode),
            ("TERM=vte LANG=ru_RU.KOI8-R", least(Colours::Basic), Symbols::Ascii),
            ("TERM=linux COLORTERM=truecolor", Some(Colours::Basic), Symbols::Console),
            ("TERM=screen.linux LANG=en_GB.utf8", Some(Colours::Basic), Symbols::Console),
            ("TERM=vt100-am LANG=en_US.UTF-8", None, Symbols::Ascii),
            (
                "TERM=screen-256color COLORTERM=truecolor",
                least(Colours::Extended),
                Symbols::Unicode,
            ),
            ("TERM=xterm STY=1.pts COLORTERM=truecolor", least(Colours::Basic), Symbols::Unicode),
            ("TERM=screen TMUX=/t COLORTERM=truecolor", Some(Colours::True), Symbols::Unicode),
            ("TERM=xterm-mono", None, Symbols::Unicode),
        ] {
            let found = with(variables);
            assert_eq!((found.colours, found.symbols), (colours, symbols), "{variables}");
        }
        assert!(with("LANG=ja_JP.UTF-8").may_draw_symbols_wide);
        assert!(!with("LANG=ja_JP.UTF-8 LC_CTYPE=en_US.UTF-8").may_draw_symbols_wide);
    }

    #[test]
    fn the_list_of_languages_comes_before_the_locale() {
        for (variables, language) in [
            ("LANGUAGE=ru LANG=en_US.UTF-8", Language::Russian),
            ("LANGUAGE=uk:ru_RU:en LC_ALL=C.UTF-8", Language::Russian),
            ("LANGUAGE=en:ru LANG=ru_RU.UTF-8", Language::English),
            ("LANGUAGE=de LANG=ru_RU.UTF-8", Language::Russian),
            ("LANGUAGE=ru LC_ALL=C", Language::English),
            ("LANGUAGE= LC_MESSAGES=ru_RU LANG=en_US", Language::Russian),
        ] {
            assert_eq!(with(variables).language, language, "{variables}");
        }
    }

    #[test]
    fn a_chosen_theme_comes_before_no_color() {
        for (variables, theme, shown) in [
            ("NO_COLOR=1", Theme::Auto, Theme::Mono),
            ("NO_COLOR=", Theme::Auto, Theme::Sea),
            ("NO_COLOR=1", Theme::Sea, Theme::Sea),
            ("NO_COLOR=1", Theme::Paper, Theme::Paper),
            ("TERM=vt100", Theme::Auto, Theme::Mono),
        ] {
            assert_eq!(
                with(variables).theme_for(&Settings { theme, ..Settings::default() }),
                shown
            );
        }
    }
}
