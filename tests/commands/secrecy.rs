//! Until a game is over, no command and no file tells more than was announced.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use crate::plain::{assert_says, talk};
use crate::*;

/// Of A1, B1 and J10, the first fleet has a ship on A1 and the second on J10.
const FLEETS: [&str; 2] = [
    "A1-A4 F1-H1 C3-E3 G3-H3 C5-D5 A7-B7 J1 F5 H5 J5",
    "J7-J10 F1-H1 C3-E3 G3-H3 C5-D5 A7-B7 J1 F5 H5 J5",
];
const SEED: &str = "987654321";

fn all_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { all_files(&path) } else { vec![path] }).collect()
}

/// A home with a game in which both players have this fleet, and the game's file.
fn begun(rules: &str, fleet: &str, shots: &str) -> (TempDir, PathBuf) {
    let home = tempdir().unwrap();
    let line = format!("hotseat --rules {rules} --seed {SEED}");
    talk(home.path(), &line, &format!("{fleet}\n{fleet}\n{shots}\n"));
    let file = all_files(&home.path().join("games")).remove(0);
    (home, file)
}

#[test]
fn every_command_says_the_same_of_two_games_that_differ_only_in_their_fleets() {
    for (rules, shots) in [("classic", "f1\nj1\ne9"), ("volley", "a1 b1 j10")] {
        let games = FLEETS.map(|fleet| begun(rules, fleet, shots));
        for line in
            ["verify", "verify --json", "replay --plain", "review --plain", "review --json", "odds"]
        {
            let said = games.each_ref().map(|(home, file)| {
                let words: Vec<_> = line.split(' ').chain(file.to_str()).collect();
                let questions = "all\nfleet\nfleet 1\nboard 1\nboard 2\nboard own\n";
                let ran = finish(
                    command(&words).env("SEABATTLE_HOME", home.path()).write_stdin(questions),
                );
                assert_eq!(ran.status, 0, "{line}: {}", ran.errors);
                ran.out
            });
            assert_eq!(said[0], said[1], "{line}");
        }
        for path in games.iter().flat_map(|(home, _)| all_files(home.path())) {
            let text = fs::read_to_string(&path).unwrap();
            assert!(["C3-E3", SEED].iter().all(|secret| !text.contains(secret)), "{path:?}");
        }
    }
}

#[test]
fn a_sealed_file_alone_resumes_elsewhere_and_opens_at_the_end() {
    let (_home, sealed) = begun("classic", FLEETS[0], "f1");
    for sealed in [sealed, "tests/fixtures/version-2/sealed.json".into()] {
        let elsewhere = tempdir().unwrap();
        let file = elsewhere.path().join("game.json");
        fs::copy(sealed, &file).unwrap();
        let said =
            talk(elsewhere.path(), &format!("resume {}", file.display()), "a1\nresign\nyes\n");
        assert_says(&said, &["A1 wounded", "wins"]);
        let text = fs::read_to_string(file).unwrap();
        assert!(
            [r#""version": 1"#, "C3-E3", SEED].iter().all(|part| text.contains(part)),
            "{text}"
        );
        assert!(!text.contains("sealed"));
    }
}

#[test]
fn a_file_that_came_with_open_fleets_stays_open() {
    let home = tempdir().unwrap();
    let file = home.path().join("game.json");
    let player =
        |name| serde_json::json!({"name": name, "fleet": FLEETS[0].split(' ').collect::<Vec<_>>()});
    let record = serde_json::json!({"format": "seabattle", "version": 1, "rules": "classic",
        "players": [player("Anna"), player("Boris")], "first": 0, "moves": []});
    fs::write(&file, record.to_string()).unwrap();
    talk(home.path(), &format!("resume {}", file.display()), "a1\n");
    assert_says(&fs::read_to_string(file).unwrap(), &["C3-E3", "C3-E3", "wounded"]);
}

#[test]
fn a_look_at_a_fleet_is_told_to_its_owner_even_after_resuming() {
    let (home, _) = begun("classic", FLEETS[0], "e9\nfleet");
    assert_says(&talk(home.path(), "resume", "board own\n"), &["opened once before"]);
    assert_says(&talk(home.path(), "resume", "e9\n"), &["opened twice before"]);
    assert!(!talk(home.path(), "resume", "fleet\n").contains("opened"));
}

#[test]
fn no_undo_reopens_a_game_whose_fleet_was_shown() {
    let home = tempdir().unwrap();
    let said =
        talk(home.path(), "paper --level admiral --seed 1", "miss\nresign\nyes\nboard\nundo\n");
    assert_says(&said, &["wins", "over for good"]);
    run_on("resume --plain", "").fails(1, "no unfinished game");
}
