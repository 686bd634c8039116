//! Tests of the settings, the list of games and save files, each in a temporary folder.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::settings::{Colours, Language, Pace, Seating, Settings, Switch, Theme};
use super::*;
use crate::ai::Level;
use crate::effort;
use crate::record::{Name, ReadError};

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
    let settings = storage.peek::<Settings>();
    assert_eq!(
        (settings.theme, settings.pace, settings.seating, settings.level()),
        (Theme::Paper, Pace::Normal, Seating::Pass, Level::Admiral)
    );
    let observed_games = storage.load::<Lessons>().unwrap().of(&Name::new("ANNA").unwrap());
    assert!(observed_games.len() == 1 && observed_games[0].ships.len() == 10);
    let games: Vec<_> =
        storage.games().unwrap().into_iter().map(|game| game.summary.unwrap()).collect();
    let reviewed: Vec<_> = games
        .iter()
        .map(|game| {
            (
                game.conclusion.is_over(),
                storage.load_or_tell::<Reviews>().accuracies.contains_key(&game.fingerprint),
            )
        })
        .collect();
    assert_eq!(reviewed, [(false, false), (true, true)]);
    for game in storage.games().unwrap() {
        assert_eq!(
            load_record(&game.path).unwrap().write(),
            fs::read_to_string(&game.path).unwrap().replace('\r', "")
        );
    }
}

#[test]
fn damaged_settings_give_the_defaults_and_are_kept_aside_only_by_a_change() {
    let (folder, storage) = storage();
    for (number, damaged) in [(1, "{\n\"theme\" \"pink\"}"), (2, "{\n\"the")] {
        fs::write(folder.path().join("settings.json"), damaged).unwrap();
        assert_eq!(storage.peek::<Settings>(), Settings::default());
        storage.load_or_tell::<Settings>();
        assert!(matches!(
            storage.take_notices()[..],
            [StoreError::Damaged { cause: ReadError::Json { line: 2, .. }, .. }]
        ));
        assert_eq!(fs::read_to_string(folder.path().join("settings.json")).unwrap(), damaged);
        storage.change(|settings: &mut Settings| settings.pace = Pace::Fast).unwrap();
        assert!(matches!(storage.take_notices()[..], [StoreError::Damaged { .. }]));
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
    assert!(matches!(storage.change(|_: &mut Settings| {}), Err(StoreError::Later(_))));
    assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version": 2}"#);
    fs::write(&file, "\u{feff}{\"version\": 1, \"sound\": true}").unwrap();
    storage.change(|settings: &mut Settings| settings.theme = Theme::Mono).unwrap();
    assert_eq!(
        (storage.peek::<Settings>().theme, &storage.peek::<Settings>().others["sound"]),
        (Theme::Mono, &true.into())
    );
}

#[test]
fn the_list_follows_its_files_whatever_became_of_the_cache() {
    let (folder, storage) = storage();
    let moves = || {
        storage
            .games()
            .unwrap()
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
            .unwrap()
            .iter()
            .any(|game| matches!(game.summary, Err(LoadError::Read(ReadError::LaterVersion(7)))))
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
    set_read_only(&path, true);
    for _ in 0..2 {
        let (mut file, record) = SaveFile::open(&storage, &path).unwrap();
        file.save(&record).unwrap();
    }
    assert_eq!(storage.games().unwrap().len(), 4);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let (folder, storage) = storage();
    let path = folder.path().join("settings.json");
    let before = fs::read(&path).unwrap();
    set_read_only(&path, true);
    assert!(matches!(
        storage.change(|settings: &mut Settings| settings.pace = Pace::Fast),
        Err(StoreError::Io(..))
    ));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn what_a_killed_program_was_writing_is_cleared_away_and_nothing_else() {
    let (folder, storage) = storage();
    let [leftover, other] =
        [".seabattle-a1B2c3", ".seabattle-my.txt"].map(|name| folder.path().join(name));
    for path in [&leftover, &other] {
        fs::write(path, "{").unwrap();
    }
    storage.change(|settings: &mut Settings| settings.pace = Pace::Fast).unwrap();
    assert!(!leftover.exists() && other.exists());
}

fn left_out(storage: &Storage) -> Vec<String> {
    let places = |notice| match notice {
        StoreError::LeftOut { places, .. } => places,
        other => panic!("{other:?}"),
    };
    storage.take_notices().into_iter().flat_map(places).collect()
}

#[test]
fn settings_are_read_as_people_type_and_save_them() {
    let (folder, storage) = storage();
    let typed = r#"{ // mine
        "Theme": "Colour Blind", "colors": 256, "mouse": false, "internet": "yes",
        "language": "Russian", "labels": "auto", "names": "Аня", /* a rival: */
        "solo": {"seats": [null, " Admiral",]}, "version": "1",
    }"#;
    let utf16: Vec<_> =
        format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [typed.as_bytes(), &utf16] {
        fs::write(folder.path().join("settings.json"), bytes).unwrap();
        storage.load_or_tell::<Settings>();
        let mut meant = Settings {
            theme: Theme::ColourBlind,
            colours: Colours::Extended,
            mouse: Switch::Off,
            internet: true,
            language: Some(Language::Russian),
            names: vec!["Аня".into()],
            ..Settings::default()
        };
        meant.solo.seats = vec![None, Some(Level::Admiral)];
        assert_eq!((storage.peek::<Settings>(), left_out(&storage)), (meant, Vec::new()));
    }
    storage.change(|settings: &mut Settings| settings.colours = Colours::Basic).unwrap();
    let saved = fs::read_to_string(folder.path().join("settings.json")).unwrap();
    assert_eq!(saved, typed.replace("256", r#""basic""#));
}

#[test]
fn one_bad_setting_costs_that_setting_alone_and_is_told_once_and_kept() {
    let (folder, storage) = storage();
    let typed = r#"{"theme": "pink", "pace": "fast", "solo": {"rules": {}}, "mose": "off"}"#;
    fs::write(folder.path().join("settings.json"), typed).unwrap();
    storage.load_or_tell::<Settings>();
    assert_eq!(left_out(&storage), ["theme", "solo.rules", "mose"]);
    storage.change(|settings: &mut Settings| settings.bell = Switch::Off).unwrap();
    let settings = storage.peek::<Settings>();
    assert_eq!(
        (settings.theme, settings.pace, settings.bell),
        (Theme::Auto, Pace::Fast, Switch::Off)
    );
    assert_eq!(left_out(&storage), [""; 0]);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let with_bell = read("settings.json");
    assert!(["pink", "{}", "mose"].iter().all(|wrong| with_bell.contains(wrong)), "{with_bell}");
    storage.change(|settings: &mut Settings| settings.theme = Theme::Paper).unwrap();
    assert_eq!(read("settings.damaged-1.json"), with_bell);
}

#[test]
fn the_usual_theme_counts_as_chosen_unless_the_first_release_wrote_it() {
    let (folder, storage) = storage();
    let file = folder.path().join("settings.json");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("paper", "sea")).unwrap();
    assert_eq!(storage.peek::<Settings>().theme, Theme::Auto);
    storage.change(|settings: &mut Settings| settings.theme = Theme::Sea).unwrap();
    assert_eq!(storage.peek::<Settings>().theme, Theme::Sea);
}

#[test]
fn in_the_other_files_too_a_bad_entry_costs_only_itself() {
    let (folder, storage) = storage();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let andrei = Name::new("Андрей").unwrap();
    write(
        "lessons.json",
        "{\"opponents\": {\"Андреи\u{306}\": [7, {\"fleet\": \"A1\", \"shots\": \"\"},]}}",
    );
    assert_eq!(storage.load::<Lessons>().unwrap().of(&andrei).len(), 1);
    write("ratings.json", r#"{"rivals": {"b": [], "АНДРЕЙ": {"strength": "70", "games": 3}}}"#);
    assert_eq!(storage.load::<Ratings>().unwrap().of(&andrei).strength(), 70);
    write("progress.json", r#"{"solvers": {"Anna": {"tried": "12", "solved": -1}}}"#);
    assert_eq!(storage.load::<ProgressLog>().unwrap().solver("anna").tried, 12);
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1/daily.json");
    let daily = fs::read_to_string(sample).unwrap();
    write("daily.json", &daily);
    let days = storage.load::<DailyLog>().unwrap().days.len();
    write("daily.json", &daily.replace("\"days\": {", "\"days\": { // mine\n\"today\": {},"));
    assert_eq!(storage.load::<DailyLog>().unwrap().days.len(), days);
    assert_eq!(left_out(&storage).len(), 4);
}

#[test]
fn a_number_may_have_quotes_or_a_point_wherever_it_stands() {
    let (folder, storage) = storage();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("ratings.json", r#"{"rivals": {"anna": {"strength": 62.0, "games": "3.00"}}}"#);
    let rating = storage.load::<Ratings>().unwrap().of(&Name::new("Anna").unwrap());
    assert_eq!((rating.strength(), rating.games()), (62, 3));
    write("progress.json", r#"{"games": {"a": [{"cost": "2", "habits": {"finishing": "1.5"}}]}}"#);
    let score = storage.load::<ProgressLog>().unwrap().games["a"][0].clone().unwrap();
    assert_eq!((score.cost, score.habits.into_values().collect()), (2.0, vec![1.5]));
    assert_eq!(left_out(&storage), [""; 0]);
}

#[test]
fn two_copies_that_write_at_once_lose_nothing() {
    let rounds = effort::short_or_long(50, 300);
    let folder = TempDir::new().unwrap();
    let open = || Storage::at(folder.path().into());
    let write_as = |copy: &str| {
        // Each has locks of its own, as another process would.
        let storage = open();
        for round in 0..rounds {
            let name = format!("{copy}{round}");
            let lesson = crate::ai::ObservedGame { ships: Vec::new() };
            storage.change(|settings: &mut Settings| settings.names.push(name.clone())).unwrap();
            storage
                .change(|lessons: &mut Lessons| lessons.add(&Name::new(&name).unwrap(), &lesson))
                .unwrap();
            storage.change(|log: &mut ProgressLog| log.solver("anna").tried += 1).unwrap();
            storage
                .change(|reviews: &mut Reviews| reviews.accuracies.insert(name, Default::default()))
                .unwrap();
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| write_as("a"));
        write_as("b");
    });
    let storage = open();
    let names = storage.peek::<Settings>().names;
    let lessons =
        |name: &String| storage.load::<Lessons>().unwrap().of(&Name::new(name).unwrap()).len();
    let tried = storage.load::<ProgressLog>().unwrap().solver("anna").tried;
    let counts = [
        names.len(),
        names.iter().map(lessons).sum(),
        tried,
        storage.load_or_tell::<Reviews>().accuracies.len(),
    ];
    assert_eq!(counts, [2 * rounds; 4]);
}

fn set_read_only(path: &Path, is_read_only: bool) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn a_change_that_failed_holds_for_the_run_and_is_saved_later_beside_another_copys() {
    let (folder, storage) = storage();
    let file = folder.path().join("settings.json");
    set_read_only(&file, true);
    assert!(storage.change(|settings: &mut Settings| settings.pace = Pace::Fast).is_err());
    assert_eq!((storage.peek::<Settings>().pace, storage.save_again().len()), (Pace::Fast, 1));
    set_read_only(&file, false);
    let other = Storage::at(folder.path().into());
    other.change(|settings: &mut Settings| settings.theme = Theme::Mono).unwrap();
    assert!(storage.save_again().is_empty());
    assert_eq!(
        (other.peek::<Settings>().pace, other.peek::<Settings>().theme),
        (Pace::Fast, Theme::Mono)
    );
}

#[test]
fn a_save_that_failed_is_tried_again_on_leaving_the_game_and_the_program() {
    for leaves_game_first in [false, true] {
        let (_folder, storage) = storage();
        let path = storage.games_folder().join("solo.json");
        let later = load_record(&storage.games_folder().join("house-rules.json")).unwrap();
        let (mut file, _) = SaveFile::open(&storage, &path).unwrap();
        set_read_only(&path, true);
        assert!(file.save(&later).is_err());
        set_read_only(&path, leaves_game_first);
        drop(file);
        if leaves_game_first {
            assert_eq!(SaveFile::open(&storage, &path).unwrap().1.write(), later.write());
            set_read_only(&path, false);
            assert!(storage.save_again().is_empty());
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), later.write());
    }
}

#[test]
fn the_stored_order_of_play_opens_and_follows_the_game_in_play() {
    let (folder, storage) = storage();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1/recent.json");
    fs::copy(sample, folder.path().join("recent.json")).unwrap();
    let order = ["house-rules.json", "solo.json"]
        .map(|name| storage.peek::<Recent>().games_since(name.as_ref()));
    assert_eq!(order, [0, 1]);
    storage.note_played(&storage.games_folder().join("solo.json"));
    assert_eq!(storage.peek::<Recent>().games_since("house-rules.json".as_ref()), 1);
}
