//! Games on paper, with `--plain`.

use tempfile::tempdir;

use crate::plain::{assert_says, talk};
use crate::*;

const SHEET: &str = "paper --players Anna,Boris";

#[test]
fn a_score_sheet_takes_shots_as_people_type_them_and_goes_on_another_day() {
    let home = tempdir().unwrap();
    let said = talk(home.path(), SHEET, "swap\ne5 miss\nA1 - ранил!\nb1\nb1 k\nb2 m\nquit\n");
    assert_says(
        &said,
        &[
            "Anna fires first",
            "Boris's shot and its answer?",
            "E5 miss",
            "Anna's shot",
            "A1 wounded",
            "The answer is one of miss, wounded, killed.",
            "B1 killed",
            "B2 wasted",
            "Boris's shot",
        ],
    );
    let said = talk(home.path(), "resume", "undo\nundo\nrow 1\nhint\n");
    assert_says(&said, &["Boris's shot", "Undone.", "Anna's shot", "A wounded", "Likeliest"]);
}

#[test]
fn a_slip_is_caught_and_corrected() {
    let home = tempdir().unwrap();
    let lines = "a1 wounded\nb1 miss\nb1 miss\na2 miss\ncorrect b1 wounded\na2 miss\n";
    assert_says(
        &talk(home.path(), SHEET, lines),
        &[
            "No fleet could answer A2 miss now",
            "B1 miss (if it was wounded or killed); A1 wounded (if it was miss or killed)",
            "Corrected: B1 wounded.",
            "Boris has 1 shot that now waits",
            "A2 miss",
            "Boris: B1 miss",
        ],
    );
}

#[test]
fn the_computer_asks_about_each_shot_and_the_fleet_is_checked_at_the_end() {
    let home = tempdir().unwrap();
    let level = "paper --level cadet --seed 1 --players Anna";
    let fleet = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";
    let with_a_ship_at_e6 = "A10-D10 F10-H10 A8-C8 E8-F8 H8-I8 D6-E6 J10 A6 G6 I6";
    let lines = format!("wounded\nundo\nмимо\nresign\nyes\nA1-E1\n{with_a_ship_at_e6}\n{fleet}\n");
    assert_says(
        &talk(home.path(), level, &lines),
        &[
            "\nCadet fires at E6?\n",
            "Undone.",
            "\nCadet fires at E6?\n",
            "Cadet wins",
            "A1-E1",
            "This fleet doesn't fit move 1",
            "is checked",
        ],
    );
}

#[test]
fn a_kill_among_ships_that_touch_asks_which_it_was() {
    let home = tempdir().unwrap();
    let lines = "c3 w\nj1 m\nd3 w\nj2 m\ne3 k\n7\n2\n";
    let said = talk(home.path(), &format!("{SHEET} --rules western"), lines);
    assert_says(&said, &["Which ship sank? 1 for C3-E3, 2 for D3-E3", "1 to 2", "destroyer D3-E3"]);
}

#[test]
fn rules_in_which_a_shot_has_no_answer_of_its_own_are_refused_by_name() {
    for rules in ["volley", "trio", "trio-both", "pairs"] {
        let ran = finish(&mut command(&["paper", "--plain", "--rules", rules]));
        assert_eq!(ran.status, 1);
        assert!(
            ran.errors.contains(&format!("{rules} can't be played on paper")),
            "{}",
            ran.errors
        );
    }
}

#[test]
fn moves_under_another_key_get_a_warning_from_every_command_that_reads_a_game() {
    let home = tempdir().unwrap();
    let game = std::fs::read_to_string("tests/fixtures/games/classic.json").unwrap();
    for words in [&["verify"][..], &["review", "--json"], &["replay", "--plain"], &["import"]] {
        let mut command = command(&[words, &["-"]].concat());
        command
            .env("SEABATTLE_HOME", home.path())
            .write_stdin(game.replace("\"moves\"", "\"shots\""));
        assert!(finish(&mut command).errors.contains("shots"), "{words:?}");
    }
}

#[test]
fn an_imported_game_checks_each_answer_against_the_fleet_that_it_has() {
    let home = tempdir().unwrap();
    let noted = "Anna:\nBoris: A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5\nA1 wounded\n";
    let mut import = command(&["import", "-"]);
    assert_eq!(finish(import.env("SEABATTLE_HOME", home.path()).write_stdin(noted)).status, 0);
    assert_says(
        &talk(home.path(), "resume", "j1 miss\nj1 killed\nj2 miss\n"),
        &["it is J1 killed", "J1 killed", "J2 wasted", "Boris's shot"],
    );
}

#[test]
fn the_stored_sample_of_a_score_sheet_goes_on_with_its_waiting_shot() {
    let home = tempdir().unwrap();
    let games = home.path().join("games");
    std::fs::create_dir(&games).unwrap();
    std::fs::copy("tests/fixtures/version-2/score-sheet.json", games.join("game.json")).unwrap();
    assert_says(&talk(home.path(), "resume", "g7 miss\n"), &["Anna's shot", "Boris: J3 miss"]);
}

#[test]
fn the_menu_gives_no_seat_of_a_score_sheet_to_the_computer() {
    let home = tempdir().unwrap();
    assert_says(
        &talk(home.path(), "", "3\n4\n\nAnna\nadmiral\nswap\n"),
        &["What is the name of player 2?", "Admiral's shot and its answer?"],
    );
}

#[test]
fn wasted_shots_past_the_limit_are_refused() {
    let home = tempdir().unwrap();
    let said = talk(home.path(), SHEET, &"a1 miss\n".repeat(210));
    assert_eq!(said.matches("at most 200 wasted shots").count(), 8);
}
