//! The screens that read the games folder, when it holds ten thousand games.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::pty::{BINARY, Terminal};
use crate::runs::{median, menu, milliseconds};

const GAMES: &str = "10000";
const PROGRESS_MARK: &str = "Reading the saved games";

pub fn all() {
    let home = tempdir().unwrap();
    let home = home.path();
    let games = home.join("games");
    fs::create_dir(&games).unwrap();
    // The worst case: the only unfinished game is the oldest, and there is no note of its play.
    let unfinished = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1/games");
    fs::copy(Path::new(unfinished).join("house-rules.json"), games.join("oldest.json")).unwrap();
    let mut arena = Command::new(BINARY);
    arena.args(["arena", "cadet", "lieutenant", "--games", GAMES, "--save"]).arg(&games);
    assert!(arena.output().unwrap().status.success());

    println!("with {GAMES} games and the cache lost:");
    with_cache_lost(home, "the menu", "", "Continue");
    with_cache_lost(home, "the progress", &opening_keys(2), "Finish a game");
    with_cache_lost(home, "the saved games", &opening_keys(3), "of 10001");

    println!("with the cache:");
    let until = |line: &str, keys: &str, sign: &str| {
        median(9, |_| {
            let _ = fs::remove_file(home.join("recent.json"));
            let mut terminal = None;
            milliseconds(|| {
                let terminal = terminal.insert(Terminal::run(home, line));
                if !keys.is_empty() {
                    terminal.expect("Q quit").send(keys);
                }
                terminal.expect(sign);
            })
        })
    };
    println!("  the menu with Continue: {:.0} ms", until("", "", "Continue"));
    println!("  a bare resume: {:.0} ms", until("resume", "", "Esc"));
    println!("  the menu and the saved games: {:.0} ms", until("", &opening_keys(3), "of 10001"));
}

/// The keys that open the menu's row at this place, counted from the last.
fn opening_keys(from_last: usize) -> String {
    format!("\x1b[F{}\r", "\x1b[A".repeat(from_last - 1))
}

fn with_cache_lost(home: &Path, screen: &str, keys: &str, sign_of_the_end: &str) {
    let _ = fs::remove_dir_all(home.join("cache"));
    let mut terminal = None;
    let first = milliseconds(|| _ = terminal.insert(menu(home)).expect(PROGRESS_MARK));
    let terminal = terminal.as_mut().unwrap();
    let opened = milliseconds(|| _ = terminal.send(keys).send("?").expect("Ctrl-C"));
    let rest = milliseconds(|| _ = terminal.send("\x1b").expect(sign_of_the_end));
    println!(
        "  {screen}: the first frame in {first:.0} ms, its help opened meanwhile in {opened:.0} ms, \
         whole after {:.1} s",
        rest / 1000.0
    );
}
