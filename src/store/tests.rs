//! Tests of the settings, the list of games and save files, each in a temporary folder.

use std::fs;
use std::path::Path;

use seabattle::record::{Name, ReadError};
use tempfile::TempDir;

use super::settings::{Pace, Seating, Settings, Theme};
use super::*;
use crate::ai::Level;

/// A copy of a home folder as version 1 writes it.
fn storage() -> (TempDir, Storage) {
    let folder = TempDir::new().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1");
    fs::create_dir(folder.path().join("games")).unwrap();
    for name in [
        "settings.json",
        "lessons.json",
        "reviews.json",
        "games/solo.json",
        "games/house-rules.json",
    ] {
        fs::copy(sample.join(name), folder.path().join(name)).unwrap();
    }
    let storage = Storage::at(folder.path().into());
    (folder, storage)
}

#[test]
fn all_that_version_1_stored_opens_whole() {
    let (_folder, storage) = storage();
    let settings = storage.settings();
    assert_eq!(
        (settings.theme, settings.pace, settings.seating, settings.level()),
        (Theme::Paper, Pace::Normal, Seating::Pass, Level::Admiral)
    );
    let observed_games = storage.observed_games(&Name::new("ANNA").unwrap()).unwrap();
    assert!(
        observed_games.len() == 1
            && observed_games[0].ships.len() == 10
            && !observed_games[0].shots.is_empty()
    );
    let games: Vec<_> = storage.games().into_iter().map(|game| game.summary.unwrap()).collect();
    let reviewed: Vec<_> = games
        .iter()
        .map(|it| (it.is_finished(), storage.accuracies().contains_key(&it.fingerprint)))
        .collect();
    assert_eq!(reviewed, [(false, false), (true, true)]);
    for game in storage.games() {
        assert_eq!(
            load_record(&game.path).unwrap().write(),
            fs::read_to_string(&game.path).unwrap().replace('\r', "")
        );
    }
}

#[test]
fn damaged_settings_are_kept_aside_and_give_the_defaults() {
    let (folder, storage) = storage();
    for (number, damaged) in [(1, "{\n\"theme\": \"pink\"}"), (2, "{\n\"the")] {
        fs::write(folder.path().join("settings.json"), damaged).unwrap();
        assert_eq!(storage.settings(), Settings::default());
        assert!(matches!(storage.check_settings(), Err(StoreError::Damaged { line: 2, .. })));
        storage.change_settings(|settings| settings.pace = Pace::Fast).unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("settings.damaged-{number}.json")))
                .unwrap(),
            damaged
        );
    }
}

#[test]
fn later_settings_are_left_alone_and_unknown_keys_are_kept() {
    let (folder, storage) = storage();
    let file = folder.path().join("settings.json");
    fs::write(&file, r#"{"version": 2}"#).unwrap();
    assert!(matches!(storage.change_settings(|_| {}), Err(StoreError::Later(_))));
    assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version": 2}"#);
    fs::write(&file, "\u{feff}{\"version\": 1, \"sound\": true}").unwrap();
    storage.change_settings(|settings| settings.theme = Theme::Mono).unwrap();
    assert_eq!(
        (storage.settings().theme, &storage.settings().others["sound"]),
        (Theme::Mono, &true.into())
    );
}

#[test]
fn the_list_follows_its_files_whatever_became_of_the_cache() {
    let (folder, storage) = storage();
    let moves = || {
        storage
            .games()
            .into_iter()
            .filter_map(|game| Some(game.summary.ok()?.moves))
            .collect::<Vec<_>>()
    };
    let before = moves();
    let cache = folder.path().join("cache/games.json");
    assert_eq!(moves(), before);
    fs::write(&cache, "{").unwrap();
    assert_eq!(moves(), before);
    assert!(fs::read(&cache).unwrap().len() > 1);
    fs::write(folder.path().join("games/solo.json"), r#"{"version": 7}"#).unwrap();
    assert_eq!(moves(), before[..1]);
    assert!(
        storage
            .games()
            .iter()
            .any(|it| matches!(it.summary, Err(LoadError::Read(ReadError::LaterVersion(7)))))
    );
}

#[test]
fn an_open_game_stays_locked_across_saves_and_leaves_nothing_behind() {
    let (_folder, storage) = storage();
    let path = storage.games_folder().join("solo.json");
    let (mut file, record) = SaveFile::open(&storage, &path).unwrap();
    file.save(&record).unwrap();
    assert!(matches!(SaveFile::open(&storage, &path), Err(OpenError::InUse)));
    assert!(matches!(SaveFile::delete(&path), Err(OpenError::InUse)));
    drop(file);
    assert_eq!(fs::read_dir(storage.games_folder()).unwrap().count(), 2);
}

#[test]
fn a_read_only_record_goes_on_as_a_copy_and_new_games_never_share_a_name() {
    let (_folder, storage) = storage();
    let path = storage.games_folder().join("solo.json");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for _ in 0..2 {
        let (mut file, record) = SaveFile::open(&storage, &path).unwrap();
        file.save(&record).unwrap();
    }
    assert_eq!(storage.games().len(), 4);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let (folder, storage) = storage();
    let path = folder.path().join("settings.json");
    let (before, mut permissions) =
        (fs::read(&path).unwrap(), path.metadata().unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(matches!(storage.change_settings(|it| it.pace = Pace::Fast), Err(StoreError::Io(..))));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn what_a_killed_program_was_writing_is_cleared_away_and_nothing_else() {
    let (folder, storage) = storage();
    let [leftover, other] =
        [".seabattle-a1B2c3", ".seabattle-my.txt"].map(|it| folder.path().join(it));
    for path in [&leftover, &other] {
        fs::write(path, "{").unwrap();
    }
    storage.change_settings(|settings| settings.pace = Pace::Fast).unwrap();
    assert!(!leftover.exists() && other.exists());
}
