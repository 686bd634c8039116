//! Which game a bare `resume` and Continue pick up.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::tempdir;

use crate::plain::{assert_says, talk};
use crate::*;

fn only_new_file(folder: &Path, known: &[std::path::PathBuf]) -> std::path::PathBuf {
    let mut paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.find(|path| !known.contains(path)).unwrap()
}

#[test]
fn it_is_the_one_played_last_whatever_the_clock_says() {
    let home = tempdir().unwrap();
    let mut files = Vec::new();
    for (players, days_ago) in [("Anna,Boris", 1), ("Vera,Gleb", 400)] {
        talk(home.path(), &format!("hotseat --players {players}"), "\n\nready\n\nready\n");
        files.push(only_new_file(&home.path().join("games"), &files));
        let file = File::options().write(true).open(files.last().unwrap()).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(days_ago * 86_400)).unwrap();
    }
    assert_says(&talk(home.path(), "", ""), &["0. Continue: Vera"]);
}

#[test]
fn it_is_found_behind_any_number_of_finished_games_with_the_cache_or_without() {
    let home = tempdir().unwrap();
    let games = home.path().join("games");
    fs::create_dir(&games).unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let copy =
        |from: &str, to: &str| fs::write(games.join(to), fs::read(fixtures.join(from)).unwrap());
    copy("version-1/games/house-rules.json", "0.json").unwrap();
    for number in 1..150 {
        copy("games/classic.json", &format!("{number}.json")).unwrap();
    }
    for _ in 0..2 {
        assert_says(&talk(home.path(), "", ""), &["0. Continue"]);
        assert!(home.path().join("cache/games.json").exists());
    }
}

#[test]
fn a_folder_that_cannot_be_read_is_named() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games"), "").unwrap();
    let resumed = finish(command(&["resume", "--plain"]).env("SEABATTLE_HOME", home.path()));
    resumed.fails(1, "games: ");
}
