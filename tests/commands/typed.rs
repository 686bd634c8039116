//! What `odds` and `verify` say of boards and records that people wrote.

use super::{run, run_on};

#[test]
fn odds_warn_of_two_kinds_of_cross_and_name_marks_that_are_unclear() {
    let ran = run("odds boards/two-kinds-of-x.txt --json");
    ran.fails(0, "X and x were both taken for hits");
    assert_eq!(ran.json()["odds"][1][2], 1.0);
    assert_eq!(run("odds boards/sunk-as-x.txt").errors, "");

    let ran = run_on("odds -", &"0 0 1 0 0 0 0 1 0 0\n".repeat(10));
    ran.fails(1, "these marks mean together: 0 1 (use");
    ran.fails(1, "water o * • m; wounded x H");
    run_on("odds -", "Dear Anna,").fails(1, "no field was found");
}

#[test]
fn verify_names_what_is_wrong_with_a_typed_record() {
    run("verify typed/shots-for-moves.json").fails(0, "The key \"shots\" is unknown");
    run("verify typed/empty-fleet.json").fails(1, "Anna's fleet: all ten ships are missing");
    run("verify typed/five-long-called-shape.json").fails(1, "A1-E1: no ship is five cells long");
    let three_ships = include_str!("../fixtures/typed/empty-fleet.json")
        .replace(r#""fleet": []"#, r#""fleet": ["A1", "C1", "E1"]"#);
    run_on("verify -", &three_ships).fails(1, "7 of the 10 ships are missing");
}
