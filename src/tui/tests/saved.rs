//! The saved games, and the picture of the chosen one.

use super::*;

/// Opens the list of these games, the first of them on top.
fn saved_games(records: &[Value]) -> Driver {
    let mut driver = Driver::open(instant_settings(), |context| {
        for (index, record) in records.iter().enumerate() {
            let mut record = record.clone();
            record["date"] = format!("2026-03-{}", 28 - index).into();
            let path = context.storage.games_folder().join(format!("{index}.json"));
            fs::write(path, record.to_string()).unwrap();
        }
        Opening::Menu
    });
    driver.keys("@menu-saved").expect("saved games");
    driver
}

/// The classic sample after so many moves, and the same with a boat of each fleet elsewhere.
fn with_different_fleets(moves: usize) -> [Value; 2] {
    let record = fixture("classic", moves);
    let mut other = record.clone();
    other["players"][0]["fleet"][9] = "J3".into();
    other["players"][1]["fleet"][9] = "A10".into();
    [record, other]
}

#[test]
fn an_unfinished_game_shows_its_shots_and_nothing_of_its_fleets() {
    let [mut first, mut second] = with_different_fleets(14).map(|record| saved_games(&[record]));
    for (width, height) in [(80, 24), (120, 36), (160, 48)] {
        first.resize(width, height).expect("The fleets stay hidden");
        assert_eq!(first.buffer(), second.resize(width, height).buffer());
    }
    let mut earlier = saved_games(&[fixture("classic", 13)]);
    let fields = |driver: &Driver| driver.buffer().content[160 * 30..].to_vec();
    assert_ne!(fields(&first), fields(earlier.resize(160, 48)), "the shots are shown");
}

#[test]
fn a_finished_game_shows_its_fleets() {
    let [first, second] = with_different_fleets(14).map(|mut record| {
        record["moves"].as_array_mut().unwrap().push(serde_json::json!({"resign": true}));
        saved_games(&[record])
    });
    assert!(first.shows("wins") && second.shows("wins"));
    assert_ne!(first.buffer(), second.buffer());
}

#[test]
fn keys_go_ahead_of_the_picture_and_only_the_chosen_game_is_drawn() {
    let games = [fixture("classic", 14), fixture("mines", 30), fixture("classic", 40)];
    let mut hurried = saved_games(&games);
    for _ in 0..2 {
        hurried.app.handle(UserInput::Key(KeyCode::Down), hurried.now);
        hurried.app.tick(hurried.now);
    }
    let mut calm = saved_games(&games);
    assert_eq!(hurried.wait(0).expect("3 of 3").buffer(), calm.keys("Down Down").buffer());
}

#[test]
fn a_large_field_is_shown_in_a_small_window_and_keeps_its_secrets() {
    for preset in ["grand", "grand-18", "land-and-sea"] {
        let card = |moves| {
            let driver = saved_games(&[fixture(preset, moves)]);
            assert!(driver.shows("Anna  ") && !driver.shows("window"), "{preset}");
            let hull = driver.app.context.look.palette.hull.bg;
            let cells = &driver.buffer().content;
            assert!(cells.iter().all(|cell| Some(cell.bg) != hull), "{preset}");
            cells.iter().filter(|cell| cell.symbol() == "▀").count()
        };
        assert!(card(60) > card(0), "{preset}");
    }
}

#[test]
fn a_games_folder_that_cannot_be_read_is_not_shown_as_empty() {
    let mut driver = Driver::open(instant_settings(), |context| {
        fs::remove_dir(context.storage.games_folder()).unwrap();
        fs::write(context.storage.games_folder(), "").unwrap();
        Opening::Menu
    });
    for keys in ["@menu-saved", "Esc @menu-progress"] {
        assert!(driver.keys(keys).shows("games:") && !driver.shows("No games yet"));
    }
}

#[test]
fn one_key_saves_a_gif_at_the_ending_in_a_replay_and_in_the_list() {
    let mut driver = Driver::resume(instant_settings(), &fixture("junior", usize::MAX));
    for (keys, number) in [("g g g", 1), ("p g", 2), ("Esc Esc @menu-saved g", 3)] {
        driver.keys(keys).expect("Saved as").expect(&format!("-{number}.gif"));
    }
    let folder = driver.app.context.storage.exports_folder().to_owned();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "").unwrap();
    driver.keys("Down g").expect("was not saved").keys("Enter").expect("move 0 of");
}
