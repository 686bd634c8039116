//! The replay and the review of games from transcripts.

use super::*;

pub(super) fn read(text: &str) -> (Box<Record>, crate::rules::Game) {
    let unnamed = ["Anna", "Boris"].map(|name| Name::new(name).unwrap());
    let record = Record::read_transcript(text.as_bytes(), &unnamed).unwrap();
    let game = record.check().unwrap().unwrap();
    (record.into(), game)
}

#[test]
fn a_replay_says_which_fleets_are_not_known() {
    for (text, status) in [
        ("e5 miss, resigns", "No fleet is known"),
        (
            include_str!("../../../tests/fixtures/transcripts/english.txt"),
            "Fleet not known: Anna Maria",
        ),
    ] {
        let (record, game) = read(text);
        let mut driver = Driver::open(instant_settings(), |_| Opening::Replay(record, game, None));
        driver.expect(status).keys("End").expect("wins").expect("never opened");
    }
}

#[test]
fn a_review_grades_a_wasted_shot_and_has_chances_without_the_fleets() {
    let (record, game) = read("rules: boats\na1 sunk, b2 miss");
    let mut driver = Driver::open(instant_settings(), |_| Opening::Review(record, game));
    driver.keys("Tab End").expect("You knew already").expect("Chance to win");
    assert!(!driver.shows("ships"));
    driver.keys("Tab").expect("Wasted shots");
}
