//! The statistics, with few games and with many.

use super::*;
use crate::rules::{Cell, Labels};
use crate::store::settings::Choice;

/// A classic game with its field turned so many times, since copies of one game count once.
fn turned(value: Value, times: usize) -> Value {
    let turn =
        |cell: Cell| (0..times).fold(cell, |at, _| Cell::new(9 - at.row(), at.col()).unwrap());
    match value {
        Value::Array(items) => items.into_iter().map(|item| turned(item, times)).collect(),
        Value::Object(keys) => {
            keys.into_iter().map(|(key, item)| (key, turned(item, times))).collect()
        }
        Value::String(text) => match Labels::Latin.parse_piece(&text) {
            Some(cells) => Labels::Latin.piece(&cells.iter().map(turn).collect()).into(),
            None => text.into(),
        },
        other => other,
    }
}

/// Opens the statistics of so many games, which one player had against `opponents` in turn.
fn statistics(games: usize, opponents: usize, name: &str) -> Driver {
    let mut driver = Driver::open(instant_settings(), |context| {
        for game in 0..games {
            let mut record = turned(fixture("classic", usize::MAX), game / opponents);
            let played = Record::read(record.to_string().as_bytes()).unwrap().check().unwrap();
            let winner = played.unwrap().table().winners()[0];
            record["date"] = "2026-03-01".into();
            record["players"][winner.0]["name"] = name.into();
            record["players"][winner.other().0]["name"] =
                format!("Rival {}", game % opponents).into();
            let path = context.storage.games_folder().join(format!("{game}.json"));
            fs::write(path, record.to_string()).unwrap();
        }
        Opening::Menu
    });
    driver.keys("@menu-progress").expect("your progress");
    driver
}

#[test]
fn no_game_and_one_game_each_say_what_there_is() {
    statistics(0, 1, "Anna").expect("Finish a game");
    let mut driver = statistics(1, 1, "Anna");
    assert!(!driver.expect("Rank: ").expect("Your choices cost about").shows("Accuracy"));
    driver.keys("Tab").expect("1 opponent ").expect("1 of 1").expect("A bar is a game");
}

#[test]
fn many_games_are_averaged_and_many_opponents_added_up() {
    let mut driver = statistics(120, 40, "Anna");
    driver.expect(" more").keys("Tab").expect("120 of 120").expect("the mean of 10 games");
    driver.resize(160, 48).expect("the mean of 5 games");
    for &language in Language::ALL {
        driver.app.context.change_settings(|settings| settings.language = Some(language));
        for keys in ["Tab", "Tab", "m Down Enter"] {
            driver.keys(keys);
            for (width, height) in [(80, 24), (120, 36), (160, 48)] {
                assert_eq!(driver.resize(width, height).app.context.drawn.cut, [""; 0]);
            }
        }
        driver.keys("Esc");
    }
}

#[test]
fn copies_of_one_game_count_once() {
    // A fourth turn brings the field back to where it was.
    statistics(6, 1, "Anna").keys("Tab").expect("4 of 4");
}

#[test]
fn both_arrows_can_be_clicked_beside_a_long_name() {
    let mut driver = statistics(2, 2, "Alexandra Konstantinovna");
    let forward = driver.expect("player 1 of 3").find("▸");
    let back = driver.mouse(Gesture::Press, forward).expect("player 2 of 3").find("◂");
    driver.mouse(Gesture::Press, back).expect("player 1 of 3");
}
