//! Parsers for the flags that take one of a few words.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::ai::Level;
use crate::net::Address;
use crate::rules::Labels;
use crate::store::settings::{Choice, Language};
use crate::text::Locale;

/// Takes the word of any value of a setting.
pub fn choice<T: Choice + Default + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|value| value.word())).map(|word| {
        let found = T::ALL.iter().find(|value| value.word().eq_ignore_ascii_case(&word));
        found.copied().unwrap_or_default()
    })
}

/// Takes the name of some labels, or a run of letters. The help lists the names.
#[derive(Clone)]
pub struct LabelsParser;

impl TypedValueParser for LabelsParser {
    type Value = Labels;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Labels, clap::Error> {
        let parse = |word: &str| {
            Labels::from_word(word).ok_or_else(|| t!(Locale::default(), "labels-unknown"))
        };
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Labels::ALL.iter().map(|labels| labels.word().into())))
    }
}

fn language_value(language: Language) -> PossibleValue {
    let full_name = match language {
        Language::English => "english",
        Language::Russian => "russian",
    };
    PossibleValue::new(language.word()).alias(full_name)
}

/// The language that has this code or this English name.
pub fn language_named(word: &str) -> Option<Language> {
    Language::ALL.iter().copied().find(|&language| language_value(language).matches(word, true))
}

/// Takes a language's code or its English name.
pub fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.iter().copied().map(language_value))
        .map(|word| language_named(&word).unwrap_or_default())
}

/// Takes a level. The one that serves only as a yardstick is left out of the help.
pub fn level() -> impl TypedValueParser<Value = Level> {
    let value =
        |level: Level| PossibleValue::new(level.word()).hide(!Level::OFFERED.contains(&level));
    PossibleValuesParser::new(Level::ALL.map(value))
        .map(|word| Level::from_word(&word).unwrap_or_default())
}

/// Takes a host name or an IP address, with a port or without. An error is in English, like the
/// parser's own around it.
pub fn address(word: &str) -> Result<Address, String> {
    Address::parse(word).ok_or_else(|| t!(Locale::default(), "net-bad-address"))
}

/// The same for a relay.
pub fn relay(word: &str) -> Result<Address, String> {
    Address::parse_relay(word).ok_or_else(|| t!(Locale::default(), "net-bad-address"))
}

/// Takes one seat's spare shots. People put a space after each comma.
pub fn spare_shots(word: &str) -> Result<usize, std::num::ParseIntError> {
    word.trim().parse()
}
