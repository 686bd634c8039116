//! The daily challenge, puzzles and progress in plain lines.

use std::fs;

use super::plain::{assert_says, talk};
use super::*;

/// Every cell in reading order. Those that are closed by then are refused, and cost nothing.
fn every_cell() -> String {
    let row = |row| ('a'..='j').map(move |col| format!("{col}{row}\n"));
    (1..=10).flat_map(row).collect()
}

#[test]
fn the_first_try_is_resumed_counts_once_and_gives_a_card_without_cells() {
    let home = tempfile::tempdir().unwrap();
    assert_says(&talk(home.path(), "daily", "j10\nhint\nj10"), &["first try counts", "no hints"]);
    // The day is named, so that the test may run across midnight.
    let log: Value =
        serde_json::from_slice(&fs::read(home.path().join("daily.json")).unwrap()).unwrap();
    let same_day =
        format!("daily --ascii --date {}", log["days"].as_object().unwrap().keys().next().unwrap());

    let said = talk(home.path(), &same_day, &every_cell());
    assert_says(
        &said,
        &["Shots so far: 1.", "par is", "choices cost", "Streak: 1 day", "Days finished"],
    );
    let card = &said[said.find("Sea Battle daily").unwrap()..];
    assert!(
        card.lines().skip(2).all(|row| row.chars().all(|mark| "+o?X".contains(mark))),
        "{card}"
    );
    assert!(talk(home.path(), &same_day, "a1").ends_with(card));
}

#[test]
fn another_day_is_practice_and_stores_nothing() {
    let home = tempfile::tempdir().unwrap();
    let said = talk(home.path(), "daily --date 2020-02-29", &every_cell());
    assert_says(&said, &["only practice", "Streak: 0 days", "Sea Battle practice 2020-02-29"]);
    assert!(!home.path().join("daily.json").exists());
    run("daily --plain --date 2021-02-29").fails(2, "a date is written as");
}

#[test]
fn a_stored_try_opens_and_a_damaged_file_is_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("daily.json");
    fs::write(&file, include_str!("../fixtures/version-1/daily.json")).unwrap();
    let said = talk(home.path(), "daily --date 2026-12-20", "last");
    assert_says(&said, &["first try counts", "Shots so far: 3.", "J10"]);
    fs::write(&file, r#"{"days": 7}"#).unwrap();
    assert_says(&talk(home.path(), "daily", "e5"), &["daily.damaged-1.json", "Shots so far: 1."]);
}
