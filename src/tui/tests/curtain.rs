//! Nobody sees a fleet that is not theirs.

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui_core::style::Style;

use super::*;
use crate::ai::{FleetStyle, Stream, deal};
use crate::effort;
use crate::rules::Seat;

fn curtained() -> Driver {
    let mut driver = Driver::resume(instant_settings(), &fixture("classic", 10));
    driver.expect("Pass the keyboard");
    driver
}

#[test]
fn only_a_space_or_its_button_after_the_first_second_lifts_it() {
    let mut driver = curtained();
    for key in ["Enter", "e", "Left", "F2"] {
        driver.wait(3000).keys(key).expect("Pass the keyboard");
    }
    driver.keys("Space").expect("Your fleet");

    let mut driver = curtained();
    let button = driver.find("One moment");
    driver.wait(999).mouse(Gesture::Press, button).keys("Space").expect("One moment");
    driver.wait(1).expect("I am").wait(3000).mouse(Gesture::Press, Position::new(2, 2));
    driver.expect("Pass the keyboard").mouse(Gesture::Press, button).expect("Your fleet");
}

#[test]
fn tapping_space_lifts_it_as_soon_as_it_is_ready() {
    for gap in [150, 200, 250, 333, 500] {
        let mut driver = curtained();
        for _ in 0..1000_u64.div_ceil(gap) {
            driver.keys("Space").wait(gap).expect("Pass the keyboard");
        }
        driver.keys("Space").wait(gap).expect("Your fleet");
    }
}

#[test]
fn it_offers_playing_side_by_side_for_this_game_or_for_good() {
    for (answer, stored) in [("once", Seating::Pass), ("always", Seating::SideBySide)] {
        let mut driver = curtained();
        driver.keys(&format!("Tab @side-by-side-{answer}")).expect("fire at");
        assert!(!driver.shows("Your fleet"));
        assert_eq!(driver.app.context.storage.peek::<Settings>().seating, stored);
        let saved = serde_json::from_slice(&fs::read(driver.file()).unwrap()).unwrap();
        Driver::resume(instant_settings(), &saved).expect("fire at");
    }
}

#[test]
fn the_result_on_it_is_the_same_whatever_the_fleets_and_the_pencil() {
    let record = fixture("classic", 0);
    let records = [record.clone(), with_other_fleets(record, None)];
    let mut drivers = records.map(|record| Driver::resume(instant_settings(), &record));
    let ships =
        |driver: &Driver| driver.game().fleet(Seat(0)).unwrap().cells(crate::rules::Role::Ship);
    let water = Rules::classic().field() - ships(&drivers[0]) - ships(&drivers[1]);
    for (driver, pencil) in drivers.iter_mut().zip(["*", ""]) {
        driver.keys(&format!("lift {pencil} {} Enter", typed(&water.iter().next().unwrap())));
    }
    assert_eq!(drivers[0].expect("Anna's waters").buffer().clone(), *drivers[1].buffer());
}

#[test]
fn a_held_key_never_lifts_it_whatever_its_repeat_delay() {
    for (key, delay) in ["Space", "Enter"]
        .into_iter()
        .flat_map(|key| [250, 500, 660, 1000, 2000].map(|delay| (key, delay)))
    {
        let mut driver = curtained();
        driver.wait(50).keys(key).wait(delay);
        for _ in 0..30 {
            driver.keys(key).wait(100).expect("Pass the keyboard");
        }
        driver.wait(3000).expect("Pass the keyboard");
    }
}

#[test]
fn a_second_try_after_a_space_that_came_too_soon_lifts_it() {
    curtained().keys("Space").wait(1000).keys("Space").wait(125).expect("Your fleet");
    curtained().keys("Space").wait(1000).keys("Space a1").expect("A1_");
}

#[test]
fn the_shooter_sees_the_result_and_the_other_sees_what_was_fired() {
    let mut driver = Driver::resume(instant_settings(), &fixture("classic", 0));
    assert!(!driver.keys("lift e5 Enter").expect("missed at E5").shows("Your fleet"));
    driver.keys("Enter Enter Space e5 Enter").expect("Pass the keyboard to Anna");
    assert_eq!(driver.moves(), 1);
    driver.keys("lift").expect("Boris  E5 miss");
    let fired = driver.cell_under("Your fleet", "E5");
    let untouched = driver.cell_under("Your fleet", "G5");
    assert_ne!(driver.buffer()[fired].bg, driver.buffer()[untouched].bg);
}

/// The record with another fleet in every seat but one.
fn with_other_fleets(mut record: Value, kept: Option<usize>) -> Value {
    let rules = Rules::preset(record["rules"].as_str().unwrap()).unwrap();
    let mut other = Record::new(
        &rules,
        Record::read(record.to_string().as_bytes()).unwrap().players(),
        Seat(0),
    )
    .unwrap();
    for seat in rules.each_seat() {
        other.add_fleet(
            &deal(&rules, FleetStyle::Uniform, &mut Seed(9).rng(Stream::Deal { seat, number: 0 }))
                .unwrap(),
        );
    }
    let other: Value = serde_json::from_str(&other.write()).unwrap();
    for seat in rules.each_seat() {
        if Some(seat.0) != kept {
            record["players"][seat.0] = other["players"][seat.0].clone();
        }
    }
    record
}

#[test]
fn games_that_differ_only_in_hidden_fleets_draw_the_same_buffers() {
    let mut rng = Seed(1).rng(Stream::Lot);
    for (preset, seating) in effort::presets(Rules::preset_names())
        .flat_map(|preset| ["pass", "side-by-side"].map(|seating| (preset, seating)))
    {
        let mut record = fixture(preset, 0);
        record["seating"] = seating.into();
        let first = record["first"].as_u64().map(|seat| seat as usize);
        let viewer = if seating == "pass" { first } else { None };
        let mut drivers = [
            Driver::resume(instant_settings(), &record),
            Driver::resume(instant_settings(), &with_other_fleets(record.clone(), viewer)),
        ];
        for step in 0..25 {
            let keys = if step == 3 {
                "lift"
            } else {
                ["Tab", "? End Esc", "Esc Down Esc", "Left", "*", "b2"].choose(&mut rng).unwrap()
            };
            let size = if step % 5 == 4 {
                (rng.random_range(30..170), rng.random_range(15..50))
            } else {
                [(80, 24), (120, 36), (160, 48)][step % 3]
            };
            for key in keys.split(' ') {
                for driver in &mut drivers {
                    driver.keys(key).resize(size.0, size.1);
                }
                assert_eq!(drivers[0].buffer(), drivers[1].buffer(), "{preset} {seating}");
            }
        }
    }
}

#[test]
fn the_curtain_help_and_the_pause_menu_show_no_fleet_at_all() {
    let record = fixture("classic", 0);
    let mut drivers = [
        Driver::resume(instant_settings(), &record),
        Driver::resume(instant_settings(), &with_other_fleets(record.clone(), None)),
    ];
    for (keys, hidden) in
        [("", true), ("lift", false), ("?", true), ("Esc Esc", true), ("Down Enter", true)]
    {
        for driver in &mut drivers {
            driver.keys(keys);
        }
        assert_eq!(drivers[0].buffer() == drivers[1].buffer(), hidden, "{keys}");
    }
}

#[test]
fn a_volley_shows_the_shooter_no_cells_result() {
    let with_boat = |boat: &str| {
        let mut record = fixture("volley", 0);
        record["first"] = 0.into();
        record["players"][1]["fleet"] = serde_json::json!([
            "A1-D1", "F1-H1", "A3-C3", "E3-F3", "H3-I3", "A5-B5", "J1", "D5", "F5", boat
        ]);
        let mut driver = Driver::resume(Settings::default(), &record);
        driver.keys("lift a9 Enter e9 Enter i9 Enter Enter").expect("1 hit");
        [driver.buffer().clone(), driver.wait(1000).buffer().clone()]
    };
    assert_eq!(with_boat("A9"), with_boat("I9"));
}

#[test]
fn side_by_side_the_curtain_falls_only_for_a_look_at_ones_own_fleet() {
    let mut driver =
        Driver::start(instant_settings(), "classic", &[None, None], Seating::SideBySide);
    assert_eq!(driver.keys("lift Enter lift Enter Enter").expect("Choose a cell first").moves(), 0);
    let places = |driver: &Driver| {
        ["Anna's waters", "Boris's waters"].map(|title| driver.find(title).x / 40)
    };
    for cell in ["a1", "j1", "j10", "a10"] {
        driver.keys(cell).keys("Enter").expect("to move");
        assert!(places(&driver) == [0, 1] && !driver.shows("Your fleet"));
    }
    driver.keys("F3").expect("eyes only").keys("lift").expect("Your fleet").keys("Enter");
    assert!(!driver.shows("Your fleet"));
}

#[test]
fn computers_between_two_people_move_with_no_fleet_on_the_screen() {
    let mut record = fixture("trio", 0);
    record["first"] = 0.into();
    record["players"][1]["bot"] = "cadet".into();
    let mut driver = Driver::resume(Settings::default(), &record);
    let water =
        driver.game().fleet(Seat(1)).unwrap().cells(crate::rules::Role::Ship).grown_all_round();
    let water = (Rules::classic().field() - water).iter().next().unwrap();
    driver.keys(&format!("lift {} Enter", typed(&water))).expect("Boris is firing");
    assert!(!driver.shows("Your fleet"));
    driver.keys("Space").expect("Pass the keyboard to Vera");
}

#[test]
fn it_falls_when_the_program_is_suspended_and_a_half_laid_fleet_waits() {
    let mut driver = Driver::start(instant_settings(), "classic", &[None, None], Seating::Pass);
    let laid = driver.keys("lift n x").buffer().clone();
    driver.app.cover(driver.now);
    assert_eq!(driver.wait(0).expect("Pass the keyboard to Anna").keys("lift").buffer(), &laid);
    driver.keys("u Enter lift Enter lift").expect("Your fleet");
    driver.app.cover(driver.now);
    driver.wait(0).expect("Pass the keyboard");
}

#[test]
fn a_second_space_after_it_lifts_makes_no_move() {
    let mut record = fixture("mines", 0);
    let mine = record["players"][1]["mines"][0].clone();
    record["first"] = 0.into();
    record["moves"] = serde_json::json!([{"at": mine}]);
    assert_eq!(
        Driver::resume(instant_settings(), &record)
            .keys("lift Space Enter")
            .expect("Choose")
            .moves(),
        1
    );
}

#[test]
fn it_shows_the_name_large_on_the_players_colour_or_plain_if_the_font_cannot() {
    for (name, is_large) in [("Anna", true), ("Фёдор 2", true), ("艦長", false)] {
        for seat in 0..2 {
            let mut record = fixture("classic", 0);
            record["first"] = seat.into();
            record["players"][seat]["name"] = name.into();
            let mut driver = Driver::resume(instant_settings(), &record);
            let Style { fg: ink, bg: colour, .. } =
                driver.app.context.look.palette.badge(Seat(seat));
            for (width, height) in [(80, 24), (120, 36), (160, 48)] {
                let lines = driver.resize(width, height).lines();
                let buffer = driver.buffer();
                let band: Vec<_> =
                    (0..height).filter(|&y| Some(buffer[(0, y)].bg) == colour).collect();
                let is_inked =
                    |y| (0..width).filter(|&x| Some(buffer[(x, y)].bg) == ink).count() > 4;
                assert_eq!(band.iter().any(|&y| is_inked(y)), is_large, "{name}");
                assert_eq!(band.iter().any(|&y| lines[usize::from(y)].contains('艦')), !is_large);
            }
        }
    }
}

#[test]
fn in_ascii_the_name_is_large_too() {
    let settings = Settings { symbols: Symbols::Ascii, ..instant_settings() };
    Driver::resume(settings, &fixture("classic", 10)).expect("####");
}

#[test]
fn its_owner_is_told_that_it_was_lifted_before_on_this_turn() {
    let mut driver = curtained();
    assert!(!driver.shows("opened"));
    driver.keys("lift Esc Down Enter").expect("Pass the keyboard").expect("opened once before");
    let saved = serde_json::from_slice(&fs::read(driver.file()).unwrap()).unwrap();
    Driver::resume(instant_settings(), &saved).expect("opened once before");
}
