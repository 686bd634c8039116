//! Transcripts through `verify`, `review`, `replay`, `import` and `resume`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Ran, command, finish, run, run_on};

fn run_in(home: &Path, words: &[&str], input: &str) -> Ran {
    finish(command(words).env("SEABATTLE_HOME", home).write_stdin(input))
}

#[test]
fn verify_reads_a_transcript_and_names_its_players_in_the_language_in_use() {
    let text = "б5 - мимо\nа1 - ранил\nб1 - ранил";
    assert_eq!(
        run_on("verify - --json", text).json(),
        json!({"valid": true, "finished": false, "winners": [], "to_move": 1,
               "results": ["miss", "wounded", "wounded"], "unchecked": [0, 1]})
    );
    assert!(run_on("verify -", text).out.contains("Player 2"));
    assert!(run_on("verify - --language ru", text).out.contains("Игрок 2"));
}

#[test]
fn a_refusal_names_its_line_and_the_cell_as_it_is_written() {
    let text = "Маша:\nПапа:\nд5 убил\nд6 ранил";
    run_on("review -", text)
        .fails(1, "line 4: Папа answers \"wounded\" at Д6, but that is in the halo");
    let report = run_on("verify - --json", text).json();
    assert_eq!(
        ["valid", "line", "move", "player"].map(|key| &report[key]),
        [&json!(false), &json!(4), &json!(2), &json!(1)]
    );
    run_on("verify - --language ru", "rules: salvo").fails(1, "строка 1: правила «salvo»");
    run_on("verify -", "{\"format\": \"seabattle\"").fails(1, "the file ends too soon");
}

#[test]
fn a_review_counts_wasted_shots_and_says_what_it_leaves_out() {
    let report = run("review transcripts/english.txt --json").json();
    let wasted = &report["moves"][3];
    assert_eq!(
        [&wasted["at"], &wasted["odds"], &wasted["grade"], &wasted["wasted"]],
        [&json!("C9"), &json!(0.0), &json!("mistake"), &json!(true)]
    );
    assert_eq!((&report["players"][0]["wasted"], &report["unchecked"]), (&json!(1), &json!([0])));
    let told =
        finish(command(&["review", "transcripts/english.txt", "--plain"]).write_stdin("figures\n"))
            .out;
    assert!(
        told.contains("You knew already") && told.contains("A fleet was never shown"),
        "{told}"
    );
    let told = run("replay transcripts/english.txt --plain").out;
    assert!(
        told.contains("C9 wasted") && told.contains("Anna Maria's fleet is not known"),
        "{told}"
    );
}

#[test]
fn import_adds_each_valid_game_once() {
    let home = tempfile::tempdir().unwrap();
    let import = |file: &str, input: &str| run_in(home.path(), &["import", file], input);
    let saved = |ran: Ran| -> Value {
        assert!(ran.out.starts_with("Added"), "{}{}", ran.out, ran.errors);
        serde_json::from_slice(&fs::read(ran.out.lines().last().unwrap()).unwrap()).unwrap()
    };
    let paper = saved(import("transcripts/no-fleets.txt", ""));
    assert!(paper["paper"] == true && paper["version"] == 2 && paper["date"].is_string());
    assert_eq!(saved(import("transcripts/english.txt", ""))["date"], "2026-03-08");
    assert_eq!(saved(import("games/classic.json", ""))["paper"], Value::Null);
    saved(import("-", "Anna: e5 miss"));
    saved(import("-", "Vera: e5 miss"));

    assert!(import("games/classic.json", "").out.starts_with("Already"));
    let in_russian = ["import", "transcripts/no-fleets.txt", "--language", "ru"];
    assert!(run_in(home.path(), &in_russian, "").out.contains("уже сохранена"));
    import("violations/false-miss.json", "").fails(1, "but the truth is");
    import("-", "e5 miss\nwhat").fails(1, "line 2");
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 5);
}

#[test]
fn resume_leaves_a_transcript_alone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("notes.txt");
    fs::write(&path, "e5 miss").unwrap();
    run_in(home.path(), &["resume", "--plain", path.to_str().unwrap()], "a1 miss\n")
        .fails(1, "seabattle import");
    assert_eq!(fs::read_to_string(&path).unwrap(), "e5 miss");
}

#[test]
fn an_imported_transcript_goes_on_as_a_score_sheet() {
    let home = tempfile::tempdir().unwrap();
    let imported = run_in(home.path(), &["import", "transcripts/russian.txt"], "").out;
    let path = imported.lines().last().unwrap();
    // The second shot is at the fleet that is given, which answers for itself.
    let resumed = run_in(home.path(), &["resume", "--plain", path], "a1 miss\nj1\n");
    let report = run_in(home.path(), &["verify", "--json", path], "").json();
    let results = report["results"].as_array().unwrap();
    assert_eq!(results[9..], ["miss", "killed"], "{}{}", resumed.out, resumed.errors);
    assert_eq!(report["unchecked"], json!([1]));
}
