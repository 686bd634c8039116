//! Games on paper, from the command line to the saved file.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use seabattle::record::Record;
use seabattle::rules::{Seat, Table};
use tempfile::tempdir;

use crate::pty::*;

/// An answer that comes sooner than this after its question is not taken.
const READING_TIME: Duration = Duration::from_millis(300);

fn table(home: &Path) -> Table {
    saved(home).1.check().unwrap().unwrap().table().clone()
}

#[test]
fn a_whole_score_sheet_is_typed_in_one_go_and_a_fleet_is_checked() {
    let sample = Record::read(include_bytes!("../fixtures/games/classic.json")).unwrap();
    let sample = sample.check().unwrap().unwrap().table().clone();
    let mut keys = String::from(if sample.first() == Seat(1) { "\t" } else { "" });
    for shot in sample.log().iter().flat_map(|said| said.event.shots()) {
        keys += &format!("{}{}", shot.at, &shot.outcome.word()[..1]).to_lowercase();
    }
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), "paper --players Anna,Boris");
    terminal.expect("Anna fires at:").send(&keys).expect("Boris's answers are unchecked");
    assert_eq!(table(home.path()).log(), sample.log());
    // The loser's ships were all sunk, so there is nothing left to lay.
    let loser_key = if sample.winners() == [Seat(0)] { "2" } else { "1" };
    terminal.send(loser_key).expect("Laid: 10 of 10").send("\r").expect("every answer was true");
    terminal.expect_quiet().send("\x03");
    assert!(terminal.expect_restored().wait().success());
}

#[test]
fn the_computer_calls_its_shot_and_the_game_is_resumed() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), "paper --level cadet --rules western");
    // Under these rules the turn passes after every shot.
    if terminal.any_of(&["Fire at:", "What is the answer?"]) == "Fire at:" {
        terminal.send("a1\r");
    }
    terminal.expect("What is the answer?").expect("never told your fleet");
    sleep(READING_TIME);
    terminal.send("mmm").expect("Fire at:").send("\x03");
    assert!(terminal.wait().success());
    assert_eq!(table(home.path()).log().iter().filter(|said| said.by == Seat(1)).count(), 1);

    let mut terminal = Terminal::run(home.path(), "resume");
    terminal.expect("Your fleet, on paper").expect("Fire at:");
    terminal.send("\x7f").expect("What is the answer?").expect_quiet();
}
