//! Boards, logs and records as people draw and type them, through `odds` and `verify`.

use std::fs;

use super::plain::{assert_says, talk};
use crate::*;

fn results(file: &str) -> String {
    let report = run(&format!("verify written/{file} --json")).json();
    let words = report["results"].as_array().unwrap_or_else(|| panic!("{report}")).iter();
    words.map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn advice_is_in_the_letters_of_the_board() {
    assert_says(&run("odds written/board-yo-letters.txt").out, &["Ё", "likeliest cell is З1"]);
    assert_says(&run("odds written/board-italian-letters.txt").out, &["likeliest cell is L2"]);
}

#[test]
fn a_guess_at_a_mark_is_told_and_an_unknown_mark_is_named() {
    run("odds written/board-own-ships-as-O.txt").fails(0, r#""O" was taken for water"#);
    let questions = run("odds written/board-dots-and-questions.txt --json");
    questions.fails(0, r#""." was taken for water"#);
    assert_eq!(questions.json()["fleets"], "6");
    run("odds written/board-bimaru-arrow.txt").fails(1, r#"line 5: "<" is not one of"#);
}

#[test]
fn logs_read_as_they_were_meant() {
    for (file, meant) in [
        ("log-yo-letters.txt", "wounded killed"),
        ("log-italian-letters.txt", "miss miss"),
        ("log-hit-only.txt", "killed miss miss miss miss wounded wounded miss"),
        ("record-western-sinking.json", "wounded miss wounded miss killed"),
        ("log-with-title.txt", "killed miss"),
        ("log-western.txt", "wounded miss miss"),
        ("log-answer-names-ship.txt", "wounded killed"),
        ("log-own-replay.txt", "killed miss"),
        ("log-unknown-answer.txt", "miss miss"),
    ] {
        assert_eq!(results(file), meant, "{file}");
    }
    assert_says(&run("verify written/log-with-title.txt").out, &["title: Sunday at the dacha"]);
    run("verify written/record-western-sinking.json").fails(0, r#""sunk": ["C3-C5"]"#);
    run("verify written/log-chat.txt").fails(1, "an answer goes on the line of its shot");
    run("verify written/log-number-first.txt").fails(1, "write the letter first");
}

#[test]
fn shots_in_a_halo_that_was_never_told_get_no_grade() {
    let review = run("review written/log-hit-only.txt --json").json();
    let graded =
        review["moves"].as_array().unwrap().iter().map(|shot| shot["at"].as_str().unwrap());
    assert_eq!(graded.collect::<Vec<_>>(), ["A1", "J10", "J9", "E5", "E6", "E7"]);
    assert_eq!(review["players"][0]["wasted"], 0);
}

#[test]
fn what_a_replay_prints_reads_back_as_the_same_game() {
    let home = tempfile::tempdir().unwrap();
    for rules in
        ["classic", "five-ships", "western", "boats", "bent", "submarine", "land-and-sea", "junior"]
    {
        let whole = run(&format!("verify games/{rules}.json --json")).json();
        for language in ["en", "ru"] {
            let told =
                talk(home.path(), &format!("replay games/{rules}.json --language {language}"), "");
            let read = run_on("verify - --json", &told).json();
            assert_eq!(read["results"], whole["results"], "{rules} {language}: {read}");
            assert_eq!(read["finished"], whole["finished"], "{rules} {language}");
        }
    }
}

#[test]
fn odds_take_the_field_that_a_game_is_about_to_fire_at() {
    let of_the_log = run_on("odds - --json", "a1 miss\nj10 miss\nc3 hit").json();
    let drawn = format!("o.........\n..........\n..x.......\n{}", "..........\n".repeat(7));
    assert_eq!(of_the_log, run_on("odds - --json", &drawn).json());
    assert_says(&run("odds written/log-western.txt").out, &["Mira", "estimates"]);
    run("odds games/classic.json").fails(1, "the game is over");
    run_on("odds -", "a1 miss\nb2 hit\nc3 hit").fails(1, "line 3");
}

#[test]
fn comments_stay_through_a_move_and_an_import() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("grandpa.json");
    fs::write(&file, include_str!("../fixtures/written/record-with-comments.json")).unwrap();
    talk(home.path(), &format!("resume {}", file.display()), "b10");
    let imported = talk(home.path(), &format!("import {}", file.display()), "");
    for path in [file.to_str().unwrap(), imported.lines().last().unwrap()] {
        let kept = ["// Grandpa's game, 1974", r#""note":"kept""#, "/* a lucky one */", "B10"];
        assert_says(&fs::read_to_string(path).unwrap(), &kept);
    }
}

#[test]
fn a_run_of_letters_is_typed_first_and_stored_by_position() {
    let home = tempfile::tempdir().unwrap();
    let said = talk(home.path(), "hotseat --seed 1 --labels ABCDEFGHJK", "\n\nj5\nk9\nboard");
    assert_says(&said, &["J5", "K9", "H J K"]);
    let saved = fs::read_dir(home.path().join("games")).unwrap().next().unwrap().unwrap();
    assert_says(&fs::read_to_string(saved.path()).unwrap(), &["\"I5\"", "\"J9\""]);
    run("solo --plain --labels ABCDEF").fails(1, "too few for a field of 10");
    run("solo --plain --labels ABCDEFGHIA").fails(2, "different capitals");
}

#[test]
fn a_rule_file_may_have_every_shot_of_a_volley_answered() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("told.json");
    let mut rules = run("rules volley --json").json();
    rules["volley_answers"] = "each".into();
    fs::write(&file, rules.to_string()).unwrap();
    let said = talk(home.path(), &format!("paper --rules {}", file.display()), "a1 w\nb1 k\nj9 m");
    assert_says(&said, &["A1 wounded, B1 killed, J9 miss"]);
    let match_of = format!("arena admiral captain --games 2 --json --rules {}", file.display());
    assert_eq!(run(&match_of).json()["forfeits"], serde_json::json!([0, 0]));
    rules["turn"] = "salvo".into();
    rules["volley_size"] = Value::Null;
    run_on("rules -", &rules.to_string()).fails(1, r#""volley_answers" needs "turn: volley""#);
}

#[test]
fn the_article_suits_the_number() {
    assert_says(&run("rules written/rules-eight.json").out, &["an 8×8 field"]);
}
