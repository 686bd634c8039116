//! What stands around the fields of a battle, in windows of every size.

use ratatui_core::layout::Rect;

use super::battle::solo;
use super::*;
use crate::effort;
use crate::rules::Seat;
use crate::store::settings::Choice;
use crate::tui::action::Action;

/// The areas of the fields, found by pointing at every place on the screen.
fn field_areas(driver: &Driver) -> Vec<Rect> {
    let mut areas = std::collections::BTreeMap::<Seat, Rect>::new();
    for at in driver.buffer().area.positions() {
        if let Some(Action::Point(seat, ..)) =
            driver.app.context.drawn.action_at(at, Gesture::Hover)
        {
            let place = Rect::new(at.x, at.y, 1, 1);
            areas.entry(seat).and_modify(|area| *area = area.union(place)).or_insert(place);
        }
    }
    let mut areas: Vec<_> = areas.into_values().collect();
    areas.sort_by_key(|area| (area.y, area.x));
    areas
}

fn battle(settings: Settings, preset: &str, moves: usize) -> Driver {
    let mut driver = Driver::resume(settings, &fixture(preset, moves));
    driver.keys("lift");
    driver
}

#[test]
fn each_window_gets_the_largest_cells_that_fit() {
    // The window, the size of the last field, the rows of fields, and whether moves are listed.
    for (preset, (width, height), field, rows, has_list) in [
        ("classic", (80, 24), (30, 10), 1, false),
        ("classic", (120, 36), (40, 20), 1, true),
        ("classic", (160, 48), (60, 30), 1, true),
        ("trio", (120, 36), (30, 10), 2, true),
        ("trio", (160, 48), (40, 20), 2, true),
        ("pairs", (120, 36), (30, 10), 2, true),
        ("pairs", (160, 48), (40, 20), 2, true),
        ("pairs", (160, 47), (40, 20), 2, true),
        ("grand", (160, 48), (64, 32), 1, true),
        ("grand-18", (120, 36), (36, 18), 1, true),
        ("grand-18", (160, 48), (72, 36), 1, true),
        ("land-and-sea", (160, 48), (80, 30), 1, true),
    ] {
        let mut driver = battle(instant_settings(), preset, 0);
        let areas = field_areas(driver.resize(width, height));
        let last = areas.last().unwrap();
        let found_rows = areas.chunk_by(|a, b| a.y == b.y).count();
        assert_eq!(
            ((last.width, last.height), found_rows, driver.shows("Moves")),
            (field, rows, has_list),
            "{preset} at {width}×{height}"
        );
    }
}

#[test]
fn at_any_size_nothing_is_cut_and_the_fields_stay_put_as_the_game_goes_on() {
    let sizes = [(92, 26), (100, 30), (110, 24), (120, 36), (132, 43), (160, 48), (220, 60)];
    for (preset, &language) in effort::presets(Rules::preset_names())
        .flat_map(|preset| Language::ALL.iter().map(move |language| (preset, language)))
    {
        let settings = Settings { language: Some(language), ..instant_settings() };
        let length = fixture(preset, usize::MAX)["moves"].as_array().unwrap().len();
        let mut drivers =
            [0, length / 2, length - 1].map(|moves| battle(settings.clone(), preset, moves));
        for (width, height) in sizes {
            let place = format!("{preset} at {width}×{height}");
            for driver in &mut drivers {
                assert_eq!(driver.resize(width, height).app.context.drawn.cut, [""; 0], "{place}");
            }
            if !drivers[0].app.context.drawn.cramped {
                let [start, middle, end] = drivers.each_ref().map(field_areas);
                assert!(start == middle && start == end, "{place}");
            }
        }
    }
}

#[test]
fn the_fleet_is_listed_by_name_or_by_figure() {
    let mut driver = battle(instant_settings(), "classic", 65);
    driver.resize(120, 36).expect("battleship ■■■■").expect("cruisers   □□□ □□□");
    let russian = Settings { language: Some(Language::Russian), ..instant_settings() };
    battle(russian, "classic", 0).resize(120, 36).expect("3-палубные ■■■ ■■■");
    let mut driver = battle(instant_settings(), "land-and-sea", 0);
    driver.expect("■■■■1 ■■■2 ■■3 ███1 ██3 █▀▀1 █▀1 ▀█▀2");
    driver.resize(160, 48).expect("tanks").expect("aircraft ▀█▀ ▀█▀");
}

#[test]
fn the_aim_says_what_it_is_on() {
    let mut driver = solo(instant_settings());
    driver.expect("E5 · open water").keys("j1 Enter").expect("J1 · a wreck");
    driver.keys("Down").expect("J2 · next to a wreck");
    assert!(!driver.keys("e").shows("wreck"), "half a name is no cell yet");
    driver.keys("5 Enter").expect("E5 · an earlier miss");
}

#[test]
fn a_sentence_names_your_wounded_ship_but_not_an_opponents() {
    let mut record = fixture("classic", 0);
    record["players"][0]["fleet"] = serde_json::json!([
        "A1-D1", "F1-H1", "A3-C3", "E3-F3", "H3-I3", "A5-B5", "J1", "D5", "F5", "H5"
    ]);
    record["first"] = 1.into();
    record["moves"] =
        ["A1", "B1", "E3", "F3", "J10"].map(|at| serde_json::json!({"at": at})).into();
    let told = |language, record: &Value, sentence| {
        let settings = Settings { language: Some(language), ..instant_settings() };
        Driver::resume(settings, record).keys("lift").resize(160, 48).expect(sentence);
    };
    let english = "Boris wounded your battleship at A1 and B1, killed your destroyer at F3, \
                   then missed at J10.";
    told(Language::English, &record, english);
    told(Language::Russian, &record, "Boris ранит ваш четырёхпалубный на А1 и Б1, убивает ваш");
    record["seating"] = "side-by-side".into();
    told(Language::English, &record, "Boris wounded a ship at A1 and B1, killed a destroyer at F3");
}

#[test]
fn the_log_of_pairs_has_every_turn_since_your_last() {
    let mut record = fixture("pairs", 0);
    record["first"] = 1.into();
    record["seed"] = 3.into();
    for seat in 1..4 {
        record["players"][seat]["bot"] = "cadet".into();
    }
    let mut driver = Driver::resume(instant_settings(), &record);
    driver.expect("Boris → ").expect("Vera → ").expect("Gleb → ");
}

#[test]
fn the_title_bar_has_the_movers_colour_and_the_series() {
    let mut driver = solo(instant_settings());
    let badge = driver.buffer()[driver.find("Anna to move")].bg;
    assert_eq!(badge, driver.buffer()[driver.find("Your fleet")].fg);
    assert_ne!(badge, driver.buffer()[driver.find("Boris's waters")].fg);
    assert!(!driver.shows("game 1"));
    driver.keys("Esc Down Down Enter Down Enter r Enter").expect("game 2 · Anna: 0, Boris: 1");
}
