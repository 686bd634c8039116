//! How things are shown, from the settings and what the terminal says of itself.

use std::borrow::Cow;

use super::palette::Palette;
use crate::environment::Environment;
use crate::store::settings::Settings;
use crate::text::{Locale, in_ascii};

/// The colours, the language and the characters that every screen is drawn with.
#[derive(Clone)]
pub struct Look {
    pub palette: Palette,
    pub locale: Locale,
    pub ascii: bool,
}

impl Look {
    pub fn new(settings: &Settings, environment: &Environment) -> Self {
        Self {
            palette: Palette::new(settings.theme, environment.colours_for(settings)),
            locale: Locale::new(settings, environment),
            ascii: environment.is_ascii_only(settings),
        }
    }

    /// The text in characters that the terminal has.
    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.ascii { in_ascii(text) } else { text.into() }
    }
}
