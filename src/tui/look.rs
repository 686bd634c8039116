//! How things are shown, from the settings and what the terminal says of itself.

use std::borrow::Cow;

use super::palette::Palette;
use crate::environment::Environment;
use crate::store::settings::{Settings, Symbols};
use crate::text::{Locale, spelt};

/// The colours, the language and the characters that every screen is drawn with.
#[derive(Clone)]
pub struct Look {
    pub palette: Palette,
    pub locale: Locale,
    pub symbols: Symbols,
}

impl Look {
    pub fn new(settings: &Settings, environment: &Environment) -> Self {
        Self {
            palette: Palette::new(
                environment.theme_for(settings),
                environment.colours_for(settings),
            ),
            locale: Locale::new(settings, environment),
            symbols: environment.symbols_for(settings),
        }
    }

    /// The text in characters that the terminal has.
    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        spelt(text, self.symbols)
    }
}
