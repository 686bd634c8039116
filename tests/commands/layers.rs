//! The arrows between the folders of `src` point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A folder may use those of earlier layers, and none of its own layer.
const LAYERS: &[&[&str]] = &[
    &["rules"],
    &["record"],
    &["platform", "pool", "user_text"],
    &["ai"],
    &["review"],
    &["training"],
    &["store", "arena"],
    &["session", "environment"],
    &["net"],
    &["play"],
    &["opening", "picture", "text"],
    &["phone"],
    &["tui", "plain"],
    &["cli"],
];

/// Paths that only some folders may name.
const RESERVED: &[(&str, &[&str])] = &[
    ("clap", &["cli"]),
    ("anyhow", &["cli"]),
    ("ratatui_core", &["tui"]),
    ("crossterm", &["tui", "cli"]),
    ("fluent_bundle", &["text"]),
    ("hyper", &["phone"]),
    ("tokio", &["phone"]),
    ("std::net", &["net", "phone"]),
    ("std::os", &["platform"]),
    ("rustix", &["platform"]),
    ("signal_hook", &["platform"]),
];

/// What would make `rules` impure.
const IMPURE: &[&str] =
    &["std::io", "std::fs", "std::env", "std::time", "std::thread", "rand", "jiff"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        files.extend(if path.is_dir() { sources(&path) } else { vec![path] });
    }
    files
}

fn layer_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

/// Each path in the code, such as `crate::ai::Level`. Comments are left out.
fn paths(code: &str) -> impl Iterator<Item = &str> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    words.filter(|word| word.contains("::"))
}

/// Why code in `folder` may not name this path, if it may not.
fn breach(folder: &str, path: &str) -> Option<&'static str> {
    let starts_with = |prefix: &str| path.starts_with(&format!("{prefix}::"));
    let inner = path.strip_prefix("crate::");
    let used = inner.and_then(|inner| inner.split("::").next());
    if used == Some("") {
        Some("a group of imports hides which folders are used")
    } else if used.is_some_and(|used| used != folder && layer_of(used) >= layer_of(folder)) {
        Some("the arrow points up or sideways")
    } else if RESERVED.iter().any(|(name, users)| starts_with(name) && !users.contains(&folder)) {
        Some("it belongs to another layer")
    } else if folder == "rules" && IMPURE.iter().any(|name| starts_with(name)) {
        Some("the rules must stay pure")
    } else {
        None
    }
}

#[test]
fn no_folder_uses_one_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut breaches = Vec::new();
    for file in sources(&root) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let folder = top.trim_end_matches(".rs");
        if ["main", "lib"].contains(&folder) {
            continue;
        }
        assert!(layer_of(folder).is_some(), "{folder} needs a layer");
        for path in paths(&fs::read_to_string(&file).unwrap()) {
            breaches.extend(
                breach(folder, path).map(|why| format!("{}: {path}: {why}", file.display())),
            );
        }
    }
    assert_eq!(breaches, [""; 0]);
}

#[test]
fn no_front_end_runs_a_game_by_itself_and_the_play_layer_reads_no_clock() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let inner_workings =
        ["Awaited::", ".awaited()", "play_computer", "Session::start", "NetGame::host"];
    let clocks = ["Instant::now", ".elapsed()", "SystemTime", "Timestamp::now"];
    for (folder, words) in [
        ("tui", &inner_workings[..]),
        ("plain", &inner_workings),
        ("phone", &inner_workings),
        ("cli", &inner_workings),
        ("play", &clocks),
    ] {
        for file in sources(&root.join(folder)) {
            let code = fs::read_to_string(&file).unwrap();
            let is_a_test = file.strip_prefix(&root).unwrap().to_str().unwrap().contains("tests");
            let found: Vec<_> =
                words.iter().filter(|word| !is_a_test && code.contains(*word)).collect();
            assert!(found.is_empty(), "{}: {found:?}", file.display());
        }
    }
}

#[test]
fn only_one_folder_asks_which_system_it_is_on() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let asks = |file: &PathBuf| {
        let code = fs::read_to_string(file).unwrap();
        ["(unix)", "(windows)", "target_os"].iter().any(|test| code.contains(test))
    };
    let (inside, outside): (Vec<_>, Vec<_>) = sources(&root)
        .into_iter()
        .filter(asks)
        .partition(|file| file.starts_with(root.join("platform")));
    assert!(!inside.is_empty() && outside.is_empty(), "{outside:?}");
}

#[test]
fn each_kind_of_breach_is_seen() {
    for (folder, code) in [
        ("store", "use crate::text::Language;"),
        ("plain", "let look = crate::tui::Look::new();"),
        ("ai", "#[derive(clap::ValueEnum)]"),
        ("session", "use crate::{ai, text};"),
        ("rules", "use std::time::Instant;"),
    ] {
        assert!(paths(code).any(|path| breach(folder, path).is_some()), "{code}");
    }
}
