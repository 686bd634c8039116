//! The Fluent catalogs, embedded and parsed at first use.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Language, Locale, printable};
use crate::record::Name;
use crate::store::settings::Choice;

type Bundle = FluentBundle<FluentResource>;

/// Embeds the catalog files of the language with this code, one for each topic.
macro_rules! sources {
    ($code:literal) => {
        sources!($code:
            "coach", "commands", "files", "game", "house", "lessons", "network", "paper", "phones", "plain",
            "review", "tournament", "training", "transcript",
            "screens/battle", "screens/common", "screens/curtain", "screens/ending", "screens/keys",
            "screens/lobby", "screens/menu", "screens/moves", "screens/paper", "screens/placing",
            "screens/saved", "screens/settings"
        )
    };
    ($code:literal: $($topic:literal),+) => {
        &[$(include_str!(concat!("../../assets/locales/", $code, "/", $topic, ".ftl"))),+]
    };
}

impl Language {
    /// The language's code, and the text of each of its catalog files.
    fn catalog(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::English => ("en", sources!("en")),
            Self::Russian => ("ru", sources!("ru")),
        }
    }

    /// The messages of the file that has this one. A file is parsed when it is first needed, since
    /// parsing them all would take longer than the rest of the start. So a message can refer only
    /// to those in its own file.
    fn bundle_with(self, id: &str) -> Option<&'static Bundle> {
        static BUNDLES: [OnceLock<Vec<OnceLock<Bundle>>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let (code, sources) = self.catalog();
        let bundles = BUNDLES[self as usize]
            .get_or_init(|| sources.iter().map(|_| OnceLock::new()).collect());
        let mut parsed = bundles.iter().filter_map(OnceLock::get);
        if let Some(bundle) = parsed.find(|bundle| bundle.has_message(id)) {
            return Some(bundle);
        }
        let definition = format!("\n{id} =");
        let defines =
            |source: &&str| source.starts_with(&definition[1..]) || source.contains(&definition);
        let index = sources.iter().position(defines)?;
        Some(bundles[index].get_or_init(|| parse(code, sources[index])))
    }
}

fn parse(code: &str, source: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
    // Fluent would put Unicode isolation marks around arguments, which terminals show as boxes.
    bundle.set_use_isolating(false);
    // A checkout on Windows may have CRLF, which would end up inside messages.
    let source = source.replace('\r', "");
    // A syntax error costs only its own message, and the tests catch it.
    let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
    bundle.add_resource_overriding(resource);
    bundle
}

impl Locale {
    /// The message for a key, if the catalog has one. `key.attribute` names an attribute.
    pub fn find(self, key: &str, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
        let (id, attribute) =
            key.split_once('.').map_or((key, None), |(id, name)| (id, Some(name)));
        let bundle = self.language.bundle_with(id)?;
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let arguments: FluentArgs =
            arguments.iter().map(|&(name, value)| (name, value.to_fluent())).collect();
        let mut errors = Vec::new();
        let message = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(message)
    }

    /// The message for a key that the catalog must have; [`t!`] calls this. A missing key panics in
    /// a debug build, and is shown as it is in a release.
    pub fn format(self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let message = self.find(key, arguments);
        debug_assert!(message.is_some(), "the catalog has no {key}");
        message.unwrap_or_else(|| key.into())
    }
}

/// A value in a message. Text is made printable here, so no message can carry an escape sequence.
/// Messages take it as `dyn`, which spares a thousand callers a conversion each.
pub trait Argument {
    /// The value as Fluent takes it.
    fn to_fluent(&self) -> FluentValue<'static>;
}

/// Implements [`Argument`] for each list of types, with the conversion that follows the list.
macro_rules! arguments {
    ($($($kind:ty),+ => |$value:ident| $convert:expr;)+) => {$($(
        impl Argument for $kind {
            fn to_fluent(&self) -> FluentValue<'static> {
                let $value = self;
                $convert.into()
            }
        }
    )+)+};
}

arguments! {
    i32, u32, u64, usize => |number| *number;
    str, String => |text| printable(text);
    Path, PathBuf => |path| printable(&path.to_string_lossy());
    Name => |name| name.to_string();
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'static> {
        T::to_fluent(self)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fluent_syntax::ast::Entry;

    use super::*;

    fn keys(language: Language) -> BTreeSet<String> {
        let mut keys = BTreeSet::new();
        let (_, sources) = language.catalog();
        for source in sources {
            for entry in fluent_syntax::parser::parse(*source).unwrap().body {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name;
                assert!(keys.insert(id.to_owned()), "{id} is given twice");
                for attribute in &message.attributes {
                    keys.insert(format!("{id}.{}", attribute.id.name));
                }
            }
        }
        keys
    }

    #[test]
    fn all_catalogs_have_the_same_keys() {
        let english = keys(Language::English);
        assert!(english.contains("decimal-mark"));
        for &language in Language::ALL {
            assert_eq!(english.symmetric_difference(&keys(language)).collect::<Vec<_>>(), [""; 0]);
        }
    }

    #[test]
    fn every_message_is_found_and_refers_to_none_in_another_file() {
        for &language in Language::ALL {
            for key in keys(language).iter().filter(|key| !key.contains('.')) {
                let bundle = language.bundle_with(key).expect(key);
                let message = bundle.get_message(key).expect(key);
                let mut errors = Vec::new();
                let attributes = message.attributes().map(|attribute| attribute.value());
                for pattern in message.value().into_iter().chain(attributes) {
                    bundle.format_pattern(pattern, None, &mut errors);
                }
                assert!(
                    errors.iter().all(|error| error.to_string().contains("variable")),
                    "{errors:?}"
                );
            }
        }
    }

    #[test]
    fn an_argument_brings_no_escape_sequence() {
        assert_eq!("a\x1b[2J\u{9b}".to_fluent(), FluentValue::from("a\u{fffd}[2J\u{fffd}"));
    }
}
