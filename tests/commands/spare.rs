//! Spare shots from the command line.

use super::plain::{assert_says, talk};
use super::*;

#[test]
fn spare_shots_are_spent_first_and_saved_with_the_game() {
    let home = tempfile::tempdir().unwrap();
    let fleet = "A1-C1 E1-E2 A4-A5 G7 D5";
    let lines = format!("{fleet}\n{fleet}\nb7\nc7\nd7");
    let said = talk(
        home.path(),
        "hotseat --rules junior --players Anna,Boris --spare 2,2 --seed 1",
        &lines,
    );
    assert_says(&said, &["Spare shots left: 2", "Spare shots left: 1", "Spare shots left: 2"]);
    assert_says(&talk(home.path(), "resume", ""), &["Spare shots left: 2"]);
}

#[test]
fn spare_shots_are_refused_by_name_under_volleys_and_must_suit_the_seats() {
    for command in ["solo", "hotseat", "host --listen 127.0.0.1:0"] {
        run(&format!("{command} --plain --rules salvo --spare 0,5")).fails(1, "salvo has volleys");
        run(&format!("{command} --plain --spare 5")).fails(1, "2 numbers from 0 to 99");
        run(&format!("{command} --plain --spare '0, 100'")).fails(1, "2 numbers from 0 to 99");
    }
}
