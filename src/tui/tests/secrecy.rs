//! In the middle of a game and in a large window, the screen tells only what was announced.

use serde_json::json;

use super::*;

/// Boris's fleets in two games. Both have a ship on A1, a destroyer on H3 and I3, and a boat on J1.
const FLEETS: [[&str; 10]; 2] = [
    ["A1-D1", "F1-H1", "A3-C3", "E3-F3", "H3-I3", "A5-B5", "J1", "D5", "F5", "H5"],
    ["A1-A3", "C1-F1", "A7-C7", "E5-E6", "H3-I3", "G7-H7", "J1", "C3", "C5", "J5"],
];

/// A game in which Anna has wounded the ship on A1 and killed the other two.
fn game(preset: &str, seating: &str, fleet: [&str; 10]) -> Value {
    let mut record = fixture(preset, 0);
    (record["first"], record["seating"]) = (0.into(), seating.into());
    record["players"][1]["fleet"] = json!(fleet);
    let shots = ["J1", "H3", "I3", "A1"];
    record["moves"] = match Rules::preset(preset).unwrap().seats() {
        2 => shots.map(|at| json!({"at": at})).into(),
        _ => shots.map(|at| json!({"at": at, "target": 1})).into(),
    };
    record
}

#[track_caller]
fn assert_alike(drivers: &mut [Driver; 2], keys: &str) {
    for key in keys.split(' ') {
        for driver in drivers.iter_mut() {
            driver.keys(key);
        }
        for (width, height, pause) in [(120, 36, 0), (160, 48, 0), (120, 36, 150), (160, 48, 150)] {
            for driver in drivers.iter_mut() {
                driver.wait(pause).resize(width, height);
            }
            assert_eq!(drivers[0].buffer(), drivers[1].buffer(), "{key} at {width}×{height}");
        }
    }
}

#[test]
fn the_same_announcements_draw_the_same_battle() {
    for preset in crate::effort::first(2, ["classic", "pairs", "bent", "trio"]) {
        for seating in ["pass", "side-by-side"] {
            let mut drivers = FLEETS
                .map(|fleet| Driver::resume(Settings::default(), &game(preset, seating, fleet)));
            assert_alike(&mut drivers, "lift b1 Esc a2 Esc a1 Esc PageUp");
            drivers[0].expect("A1  wounded");
            assert_alike(&mut drivers, "j10 Enter");
            assert!(drivers[0].shows("J10 miss") || drivers[0].shows("at J10"));
        }
    }
}

#[test]
fn the_same_announcements_draw_the_same_replay_and_review_of_an_unfinished_game() {
    let mut drivers = FLEETS.map(|fleet| {
        let record = Record::read(game("classic", "pass", fleet).to_string().as_bytes()).unwrap();
        let game = record.play().game.unwrap();
        Driver::open(Settings::default(), |_| Opening::Replay(record.into(), game, None))
    });
    assert_alike(&mut drivers, "Right Right Right Right f v s Left s t Esc Esc Right Enter");
}
