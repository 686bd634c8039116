//! The move list, in battle, replay and review.

use super::*;

fn recorded(record: &Value) -> (Box<Record>, crate::rules::Game) {
    let record = Record::read(record.to_string().as_bytes()).unwrap();
    (record.clone().into(), record.play().game.unwrap())
}

fn replay(settings: Settings, preset: &str) -> Driver {
    let (record, game) = recorded(&fixture(preset, usize::MAX));
    let mut driver = Driver::open(settings, |_| Opening::Replay(record, game, None));
    driver.resize(120, 36);
    driver
}

#[test]
fn it_scrolls_by_wheel_and_keys_and_a_new_move_brings_it_back() {
    let mut driver = Driver::resume(instant_settings(), &fixture("classic", 60));
    let latest = driver.resize(120, 36).keys("lift").expect(" 60 ").buffer().clone();
    let list = driver.find("Moves");
    assert!(!driver.mouse(Gesture::WheelUp, list).expect("at: E5").shows(" 60 "));
    assert_eq!(driver.mouse(Gesture::WheelDown, list).buffer(), &latest);
    driver.keys(&"PageUp ".repeat(9)).expect("  1 Boris");
    assert!(!driver.keys("PageDown").shows("  1 Boris"), "it does not scroll past its start");
    let game = driver.game();
    let target = game.table().targets().next().unwrap();
    let ships = game.fleet(target).unwrap().cells(crate::rules::Role::Ship);
    let open = (game.table().charts()[target].open() & ships).iter().next().unwrap();
    driver.keys(&typed(&open)).keys("Enter").expect(" 61 ");
}

#[test]
fn a_click_on_a_line_takes_a_replay_to_that_move() {
    let mut driver = replay(instant_settings(), "classic");
    let line = driver.find(" 12 ");
    driver.mouse(Gesture::Press, line).expect("move 12 of").expect("▸ 12 ");
    driver.mouse(Gesture::WheelDown, line).expect("▸ 13 ").keys("End").expect("wins");
    assert!(driver.shows("▸") && !driver.shows(" 12 "));
}

#[test]
fn a_replay_animates_a_step_forward_and_then_rests() {
    let mut driver = replay(Settings::default(), "classic");
    let landing = driver.keys("Right").buffer().clone();
    assert!(driver.app.deadline().is_some());
    let landed = driver.wait(5000).buffer().clone();
    assert_eq!(driver.app.deadline(), None);
    assert_ne!(landing, landed);
    assert_eq!(driver.keys("Right Left").buffer(), &landed);
}

#[test]
fn volleys_mines_and_targets_are_told() {
    replay(instant_settings(), "volley").keys("End").expect("1 hit").expect("KILLED 1■");
    replay(instant_settings(), "pairs").expect("Anna → Boris");
    let mut record = fixture("mines", 0);
    let mine = record["players"][1]["mines"][0].clone();
    record["first"] = 0.into();
    record["moves"] = serde_json::json!([{"at": mine}]);
    let mut driver = Driver::resume(instant_settings(), &record);
    driver.resize(120, 36).keys("lift - Enter lift").expect("skips a turn");
    let mine = mine.as_str().unwrap();
    driver.expect(&format!("Anna hit your mine at {mine}, then chose to skip a turn."));
}

#[test]
fn a_review_grades_each_line_and_hides_the_move_that_is_tried_again() {
    let (record, game) = recorded(&fixture("classic", 4));
    let mut driver = Driver::open(instant_settings(), |_| Opening::Review(record, game));
    driver.keys("Tab Home").resize(160, 48).expect("D6  miss").expect("D1  miss     !");
    let line = driver.find("A2  miss");
    driver.mouse(Gesture::Press, line).expect("move 3 of 4").keys("t").expect("D1  miss");
    assert!(!driver.shows("A2") && !driver.shows("wounded"));
}

#[test]
fn a_wound_and_a_kill_differ_in_colour() {
    use crate::store::settings::Theme;
    for theme in [Theme::Sea, Theme::Paper, Theme::ColourBlind] {
        let mut driver = replay(Settings { theme, ..instant_settings() }, "classic");
        driver.keys("End");
        let colour = |word| driver.buffer()[driver.find(word)].fg;
        assert_ne!(colour("wounded"), colour("KILLED"));
    }
}

#[test]
fn a_battle_on_a_large_field_has_the_list_too() {
    for preset in ["grand", "grand-18", "land-and-sea"] {
        let mut driver = Driver::resume(instant_settings(), &fixture(preset, 60));
        driver.keys("lift");
        for (width, height) in [(120, 36), (160, 48)] {
            driver.resize(width, height).expect("Moves");
        }
    }
}
