//! One game counts once, and a network game is not won without its sheet.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::plain::{assert_says, talk};
use crate::*;

const FLEET: &str = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";

#[test]
fn a_stored_network_game_without_its_winners_sheet_has_no_winner_anywhere() {
    let mut record = json!({"format": "seabattle", "version": 2, "rules": "classic", "first": 0,
        "players": [{"name": "Anna", "fleet": FLEET.split(' ').collect::<Vec<_>>()}, {"name": "Boris", "hidden": true}],
        "moves": [{"resign": true}]});
    assert_eq!(run_on("verify - --json", &record.to_string()).json()["winners"], json!([1]));
    record["network"] = "0123456789abcdef0123456789abcdef".into();
    let report = run_on("verify - --json", &record.to_string()).json();
    assert_eq!([&report["winners"], &report["awaits_sheet"]], [&json!([]), &json!([1])]);

    let home = tempdir().unwrap();
    let file = home.path().join("games/game.json");
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(&file, record.to_string()).unwrap();
    for (line, input) in
        [(format!("replay {}", file.display()), ""), (String::new(), "saved games\n\nstatistics\n")]
    {
        let said = talk(home.path(), &line, input);
        assert!(
            said.contains("sheet") && !said.contains("Boris wins") && !said.contains("1 win"),
            "{said}"
        );
    }
}

#[test]
fn a_game_that_is_imported_at_once_with_and_without_its_fleets_is_one_whole_file() {
    let home = tempdir().unwrap();
    let shots = "j10 miss\nresigns\n";
    let texts =
        [format!("Anna:\nBoris:\n{shots}"), format!("Anna: {FLEET}\nBoris: {FLEET}\n{shots}")];
    std::thread::scope(|scope| {
        for text in texts.iter().cycle().take(6) {
            let mut import = command(&["import", "-"]);
            import.env("SEABATTLE_HOME", home.path()).write_stdin(text.as_str());
            scope.spawn(move || assert_eq!(finish(&mut import).status, 0));
        }
    });
    let files: Vec<_> = fs::read_dir(home.path().join("games")).unwrap().collect();
    assert_eq!(files.len(), 1);
    assert_eq!(
        fs::read_to_string(files[0].as_ref().unwrap().path()).unwrap().matches("A3-C3").count(),
        2
    );
    assert_says(&talk(home.path(), "", "7\n"), &["Anna: 1 win"]);
}
