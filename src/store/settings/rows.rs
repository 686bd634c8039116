//! The settings as a list, which each way of playing shows in its own manner.

use super::{Choice, Settings};

/// One setting that a player can change. Its values are known by their words.
pub struct SettingRow {
    /// The key in the settings file.
    pub name: &'static str,
    pub choices: fn() -> Vec<&'static str>,
    pub get: fn(&Settings) -> &'static str,
    /// Stores the value that has this word.
    pub set: fn(&mut Settings, &str),
}

/// The word for an optional setting that is left to the program.
const AUTOMATIC: &str = "auto";

/// What a field of [`Settings`] has to offer to have a row.
trait Value: Copy {
    fn all() -> Vec<Self>;

    fn name(self) -> &'static str;
}

impl<T: Choice> Value for T {
    fn all() -> Vec<Self> {
        T::ALL.to_vec()
    }

    fn name(self) -> &'static str {
        self.word()
    }
}

impl<T: Choice> Value for Option<T> {
    fn all() -> Vec<Self> {
        [None].into_iter().chain(T::ALL.iter().copied().map(Some)).collect()
    }

    fn name(self) -> &'static str {
        self.map_or(AUTOMATIC, T::word)
    }
}

/// The words of a field's values. The argument only picks the type.
fn words<T: Value>(_: T) -> Vec<&'static str> {
    T::all().into_iter().map(T::name).collect()
}

fn set<T: Value>(field: &mut T, word: &str) {
    if let Some(value) = T::all().into_iter().find(|value| value.name() == word) {
        *field = value;
    }
}

macro_rules! rows {
    ($($field:ident),+) => {
        &[$(SettingRow {
            name: stringify!($field),
            choices: || words(Settings::default().$field),
            get: |settings| settings.$field.name(),
            set: |settings, word| set(&mut settings.$field, word),
        }),+]
    };
}

/// Every setting, in the order in which they are listed.
pub const SETTING_ROWS: &[SettingRow] = rows![
    theme, colours, symbols, language, labels, keys, mouse, clicks, animation, pace, bell, learning
];
