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
    let [_, _, grades] = card.lines().collect::<Vec<_>>()[..] else { panic!("{card}") };
    assert_says(grades, &["Your shots:", "best", "good", "weak", "mistake"]);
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
fn a_day_that_has_not_begun_is_refused() {
    run("daily --plain --date 2999-01-01").fails(1, "has not begun");
}

#[test]
fn a_stored_try_opens_and_a_damaged_file_is_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("daily.json");
    fs::write(&file, include_str!("../fixtures/version-1/daily.json")).unwrap();
    let said = talk(home.path(), "daily --date 2026-12-20", "last");
    assert_says(&said, &["first try counts", "Shots so far: 3.", "J10"]);
    fs::write(&file, r#"{"days": 7}"#).unwrap();
    assert_says(
        &talk(home.path(), "daily", "e5"),
        &["daily.json", "Shots so far: 1.", "daily.damaged-1.json"],
    );
}

#[test]
fn a_seed_gives_the_same_puzzles_of_every_theme_and_stores_nothing() {
    let home = tempfile::tempdir().unwrap();
    let said = talk(home.path(), "puzzles --seed 5", &every_cell());
    assert_says(&said, &["A wounded ship.", "Solved: ", "The last long ship.", "Hunting boats."]);
    assert_eq!(said, talk(home.path(), "puzzles --seed 5", &every_cell()));
    assert!(!home.path().join("progress.json").exists());
}

#[test]
fn a_finished_game_gives_a_rank_and_a_puzzle_that_returns_until_it_is_solved() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.json"), r#"{"names": ["Boris"]}"#).unwrap();
    talk(home.path(), "import games/classic.json", "");
    let said = talk(home.path(), "", "Your progress");
    assert_says(
        &said,
        &["Anna: ", "Rank: ", "Boris: ", "Rank: Cadet.", "To work on", "no ship can lie"],
    );

    let own = || {
        let log: Value =
            serde_json::from_slice(&fs::read(home.path().join("progress.json")).unwrap()).unwrap();
        log["solvers"]["boris"]["own"].as_array().unwrap().clone()
    };
    let before = own();
    let said = talk(home.path(), "puzzles", "j10");
    assert_says(&said, &["From your own game.", "Not quite. "]);
    assert_eq!(own().last(), before.first());

    // The others are failed too, and then the first is answered as the coach said.
    let answer = said.split("Not quite. ").nth(1).unwrap().split(' ').next().unwrap();
    for _ in 1..before.len() {
        talk(home.path(), "puzzles", "j10");
    }
    assert_says(&talk(home.path(), "puzzles", answer), &["From your own game.", "Right!"]);
    assert_eq!(own(), before[1..]);
}

#[test]
fn stored_progress_opens_and_a_damaged_file_is_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("progress.json");
    fs::write(home.path().join("settings.json"), r#"{"names": ["Boris"]}"#).unwrap();
    talk(home.path(), "import games/classic.json", "");
    fs::write(&file, include_str!("../fixtures/version-1/progress.json")).unwrap();
    // The sample's figure is not the one that a review would give, so it was read from the file.
    assert_says(
        &talk(home.path(), "", "Your progress"),
        &["Boris: ", "Rank: Captain.", "about 3 shots"],
    );
    let [progress, figures] = ["Your progress", "figures"].map(|line| talk(home.path(), "", line));
    assert!(!progress.contains("Mean shots") && figures.contains("Mean shots"), "{figures}");
    assert_says(
        &talk(home.path(), "puzzles", "j10"),
        &["From your own game.", "Difficulty 3 of 5. Solved: 7 of 10."],
    );
    fs::write(&file, "[1").unwrap();
    assert_says(
        &talk(home.path(), "", "Your progress"),
        &["progress.json", "Boris: ", "Rank: Cadet.", "progress.damaged-1.json"],
    );
}
