//! Long seeded runs have a short form. `.ci/run` asks for the long one with `SEABATTLE_LONG_TESTS`.

#![allow(dead_code, reason = "each test program uses a part")]

/// Between them, these have most kinds of move.
const FEW_PRESETS: [&str; 4] = ["classic", "mines", "volley", "pairs"];

pub fn short_or_long<T>(short: T, long: T) -> T {
    if std::env::var_os("SEABATTLE_LONG_TESTS").is_some() { long } else { short }
}

/// A few of the presets, or all of them in a long run.
pub fn presets(all: impl Iterator<Item = &'static str>) -> impl Iterator<Item = &'static str> {
    all.filter(|name| short_or_long(FEW_PRESETS.contains(name), true))
}

/// The first so many cases, or all of them in a long run.
pub fn first<T>(count: usize, all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    all.into_iter().take(short_or_long(count, usize::MAX))
}
