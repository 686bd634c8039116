//! A game as a GIF and as a transcript.

use std::fs;
use std::path::Path;

use seabattle::rules::Rules;
use serde_json::{Value, json};

use crate::{effort, run, run_on};

fn sample(preset: &str) -> Value {
    let path = format!("{}/tests/fixtures/games/{preset}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn cut(mut record: Value, moves: usize) -> Value {
    record["moves"].as_array_mut().unwrap().truncate(moves);
    record
}

fn gif_of(record: &Value, flags: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.GIF");
    let ran = run_on(&format!("export - '{}' {flags}", path.display()), &record.to_string());
    assert!(ran.out.contains(&*path.to_string_lossy()), "{}", ran.errors);
    fs::read(path).unwrap()
}

/// The colours of the last frame's first row, and how many frames there are.
fn played(gif: &[u8]) -> (Vec<u8>, usize) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(gif).unwrap();
    let (mut corner, mut frames) = (Vec::new(), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        (corner, frames) = (frame.buffer[..3].to_vec(), frames + 1);
    }
    (corner, frames)
}

#[test]
fn a_gif_has_every_move_and_ends_on_its_winners_colour() {
    const PLAYERS: [[u8; 3]; 3] = [[0x5f, 0xdc, 0xc0], [0xff, 0xa0, 0x70], [0xc9, 0xa5, 0xff]];
    for preset in effort::first(2, effort::presets(Rules::preset_names())) {
        let record = sample(preset);
        let gif = gif_of(&record, "");
        let (band, frames) = played(&gif);
        let winner = run(&format!("verify games/{preset}.json --json")).json()["winners"][0]
            .as_u64()
            .unwrap();
        assert_eq!(band, PLAYERS[winner as usize], "{preset}");
        assert!(frames > record["moves"].as_array().unwrap().len(), "{preset}");
        assert!(preset != "classic" || gif.len() < 500_000, "{}", gif.len());
    }
}

#[test]
fn any_name_is_drawn_and_an_unfinished_game_keeps_its_fleets_out() {
    let game = |name: &str, boat: &str| {
        let fleet = ["A1-C1", "A3-B3", "A5-B5", "G1", boat];
        let players = json!([{"name": name, "fleet": fleet}, {"name": "Boris", "fleet": fleet}]);
        json!({"format": "seabattle", "version": 1, "rules": "junior", "players": players,
            "first": 0, "moves": ["A1", "D4", "G1"]})
    };
    let [one, moved] = ["G7", "E7"].map(|boat| game("Вера", boat));
    assert_eq!(gif_of(&one, ""), gif_of(&moved, ""));
    let [one_told, moved_told] =
        [&one, &moved].map(|record| run_on("export - -", &record.to_string()).out);
    assert_eq!(
        one_told,
        "rules: junior\nВера:\nBoris:\n\n1. Вера: A1 wounded, D4 miss\n2. Boris: G1 killed\n"
    );
    assert_eq!(one_told, moved_told);
    for name in ["Вара", "李 ❤️ \u{1b}[2J", &"Щ".repeat(32), "\u{200b}"] {
        assert_ne!(gif_of(&game(name, "G7"), ""), gif_of(&one, ""));
    }
}

#[test]
fn a_transcript_reads_back_as_the_same_game_in_either_language() {
    let presets = [
        "western",
        "submarine",
        "land-and-sea",
        "classic",
        "five-ships",
        "boats",
        "bent",
        "junior",
    ];
    for preset in effort::first(3, presets) {
        for (record, language) in
            [(sample(preset), "en"), (sample(preset), "ru"), (cut(sample(preset), 30), "ru")]
        {
            let record = record.to_string();
            let told = run_on(&format!("export - - --language {language}"), &record);
            assert_eq!(told.status, 0, "{preset}: {}", told.errors);
            let [first, second] =
                [&record, &told.out].map(|text| run_on("verify - --json", text).json());
            for key in ["winners", "to_move", "results"] {
                assert_eq!(first[key], second[key], "{preset}");
            }
        }
    }
    assert!(run("export version-2/score-sheet.json -").status == 0);
}

#[test]
fn a_game_that_a_transcript_would_tell_wrongly_is_refused_with_the_reason() {
    let with = |pointer: &str, value: Value| {
        let mut record = cut(sample("junior"), 1);
        *record.pointer_mut(pointer).unwrap() = value;
        run_on("export - -", &record.to_string())
    };
    let mut house = run("rules junior --json").json();
    house["width"] = 8.into();
    with("/rules", house).fails(1, "house rules");
    with("/players/0/name", "B2 miss".into()).fails(1, "looks like a cell");
    run("export games/mines.json -").fails(1, "mines");
    let mut resigned = cut(sample("junior"), 0);
    resigned["version"] = 2.into();
    (resigned["first"], resigned["moves"]) = (0.into(), json!([{"resign": true}]));
    resigned["network"] = "0123456789abcdef0123456789abcdef".into();
    resigned["players"][1] = json!({"name": "Boris", "hidden": true});
    run_on("export - -", &resigned.to_string()).fails(1, "waits for a sheet");
    resigned["players"][1]["forfeit"] = json!({"for": "broken-seal"});
    run_on("export - -", &resigned.to_string()).fails(1, "a forfeit");
    run("export version-2/unshown.json -").fails(1, "spare shots");
}

#[test]
fn no_file_is_replaced_unasked_and_a_failed_write_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let export = |path: &Path, flag: &str| {
        run(&format!("export games/junior.json '{}' {flag}", path.display()))
    };
    let path = folder.path().join("game.txt");
    fs::write(&path, "mine").unwrap();
    export(&path, "").fails(1, "--force");
    export(&folder.path().join("game.png"), "").fails(1, ".gif");
    export(&path.join("game.gif"), "").fails(1, "game.gif");
    assert_eq!(
        (fs::read_to_string(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()),
        ("mine".into(), 1)
    );
    assert_eq!(export(&path, "--force").status, 0);
    assert!(fs::read_to_string(&path).unwrap().starts_with("rules: junior"));
}
