//! Every word that a player reads, from the catalogs in `assets/locales`.

/// The catalog's message for a key: `t!(locale, "fired-at", name = player, count = 3)`.
macro_rules! t {
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.format(
            AsRef::<str>::as_ref(&$key),
            &[$((stringify!($name), &&$value)),*],
        )
    };
}

mod catalog;
mod coach;
mod game;
mod network;
mod paper;
mod review;
mod session;
mod symbols;
mod training;
mod transcript;
mod wrap;

pub use game::{Recap, turns, turns_since};
pub use symbols::spelt;
pub use training::mark_of;
pub use wrap::wrap;

use crate::environment::Environment;
use crate::rules::{Cell, CellSet, Labels};
pub use crate::store::settings::Language;
use crate::store::settings::{Settings, Symbols};
pub use crate::user_text::printable;

/// How things are put to this player: in which language, and with which column letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    pub language: Language,
    pub labels: Labels,
}

impl Locale {
    /// The language and the labels that the settings come to. ASCII has only English and Latin.
    pub fn new(settings: &Settings, environment: &Environment) -> Self {
        if environment.symbols_for(settings) == Symbols::Ascii {
            let labels = settings.labels.filter(|labels| labels.is_latin()).unwrap_or_default();
            return Self { labels, ..Self::default() };
        }
        Self::speaking(settings.language.unwrap_or(environment.language), settings.labels)
    }

    /// A language with the labels that were chosen, or else with its own.
    pub fn speaking(language: Language, labels: Option<Labels>) -> Self {
        let usual = if language == Language::Russian { Labels::Russian } else { Labels::Latin };
        Self { language, labels: labels.unwrap_or(usual) }
    }

    /// With labels that reach across a field this wide.
    pub fn for_width(self, width: usize) -> Self {
        Self { labels: self.labels.for_width(width), ..self }
    }

    pub fn cell(self, cell: Cell) -> String {
        self.labels.cell(cell)
    }

    pub fn piece(self, cells: &CellSet) -> String {
        self.labels.piece(cells)
    }

    pub fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', &t!(self, "decimal-mark"))
    }

    /// A share of 0 to 1 as a percentage.
    pub fn percent(self, share: f64, places: usize) -> String {
        format!("{}%", self.decimal(share * 100.0, places))
    }
}

/// A phrase made to stand alone.
pub fn capitalised(phrase: &str) -> String {
    let mut chars = phrase.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
