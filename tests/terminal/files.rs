//! Stored files, as the program meets them on Unix.

use std::fs;
use std::os::unix::fs::symlink;

use tempfile::tempdir;

use crate::pty::*;

#[test]
fn settings_are_written_through_a_link_even_to_a_file_that_is_not_there_yet() {
    let home = tempdir().unwrap();
    symlink("dotfiles/sea.json", home.path().join("settings.json")).unwrap();
    for (number, symbols) in [(4, "ascii"), (2, "unicode")] {
        let mut terminal = Terminal::run(home.path(), "--plain");
        terminal.send(&format!("Settings\n1\n{number}\nquit\n")).wait();
        let stored = fs::read_to_string(home.path().join("dotfiles/sea.json")).unwrap();
        assert!(stored.contains(symbols), "{stored}");
        assert!(home.path().join("settings.json").is_symlink());
    }
}
