//! Aiming, firing and the other keys of the battle.

use super::*;
use crate::ai::Computer;
use crate::effort;
use crate::rules::{Duty, Event, Labels, Move, Seat};
use crate::store::Lessons;
use crate::store::settings::Keys;

/// The classic fixture before its first move, with the computer in Boris's seat.
pub fn solo(settings: Settings) -> Driver {
    let mut record = fixture("classic", 0);
    (record["first"], record["players"][1]["bot"], record["seed"]) =
        (0.into(), "captain".into(), 1.into());
    Driver::resume(settings, &record)
}

fn first_shot(driver: &Driver) -> String {
    driver.game().table().log()[0].event.cells()[0].to_string()
}

#[test]
fn a_newcomer_fires_within_five_keys() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    // A fourth Enter that came at once would be taken for a repeat of the third.
    driver.keys("Enter Enter Enter").wait(1000).keys("Enter");
    assert!(driver.game().table().log().iter().any(|said| said.by == Seat(0)));
}

#[test]
fn a_cell_is_chosen_by_arrows_mouse_typing_or_pasting() {
    for keys in [
        "Right Down",
        "f6",
        "F 6",
        "f Space 6",
        "f-6",
        "а6",
        "f7 Backspace 6",
        "a1 Esc Right Right Right Right Right Down Down Down Down Down",
    ] {
        assert_eq!(first_shot(solo(instant_settings()).keys(keys).keys("Enter")), "F6", "{keys}");
    }
    assert_eq!(
        first_shot(solo(instant_settings()).send(UserInput::Paste(" f6\n".into())).keys("Enter")),
        "F6"
    );
    let mut driver = solo(instant_settings());
    let at = driver.cell_under("▶", "F6");
    assert_eq!(first_shot(driver.mouse(Gesture::Press, at)), "F6");
    for keys in ["d s", "l j", "в ы", "/f6"] {
        assert_eq!(
            first_shot(
                solo(Settings { keys: Keys::Letters, ..instant_settings() })
                    .keys(keys)
                    .keys("Enter")
            ),
            "F6",
            "{keys}"
        );
    }
    assert_eq!(
        first_shot(
            solo(Settings { labels: Some(Labels::Russian), ..instant_settings() })
                .keys(",6")
                .expect("Б6_")
                .keys("Enter")
        ),
        "B6"
    );
}

#[test]
fn what_is_not_an_open_cell_fires_nothing_and_says_why() {
    let mut driver = solo(instant_settings());
    for typed in ["e", "k5", "e11", "e0", "55"] {
        driver
            .keys(typed)
            .keys("Enter")
            .expect("is not a cell; type a letter and a number, A1 to J10");
    }
    assert_eq!(driver.moves(), 0);
    let moves = driver.keys("j1 Enter").moves();
    driver
        .keys("j1 Enter")
        .expect("J1 has been fired at already")
        .keys("i2 Enter")
        .expect("I2 is in a halo");
    assert_eq!(driver.moves(), moves);
}

#[test]
fn the_computer_fires_at_a_pace_and_a_key_skips_the_wait_without_firing() {
    let mut driver = solo(Settings::default());
    assert_eq!(driver.keys("e5 Enter").wait(800).expect("is firing").moves(), 1);
    driver.keys("Left Enter");
    let hurried = solo(Settings::default()).keys("e5 Enter Enter").expect("Fire at").moves();
    assert_eq!(hurried, solo(instant_settings()).keys("e5 Enter").moves());
    let typed_ahead = "e5 Enter e6 Enter e7 Enter";
    assert_eq!(
        solo(Settings::default()).keys(typed_ahead).keys("Tab").game(),
        solo(instant_settings()).keys(typed_ahead).game()
    );
}

#[test]
fn a_repeated_enter_never_fires_at_an_aim_that_was_not_chosen() {
    let computer_first = || {
        let mut record = fixture("classic", 0);
        (record["first"], record["players"][1]["bot"], record["seed"]) =
            (1.into(), "captain".into(), 1.into());
        Driver::resume(Settings::default(), &record)
    };
    let has_fired =
        |driver: &Driver| driver.game().table().log().iter().any(|said| said.by == Seat(0));

    let mut driver = computer_first();
    driver.keys("Enter").expect("Fire at");
    for _ in 0..5 {
        assert!(!has_fired(driver.wait(500).keys("Enter").expect("Choose a cell first")));
    }
    assert!(has_fired(driver.wait(1000).keys("Enter")), "after a pause it is meant");
    assert!(has_fired(computer_first().keys("Enter Left Enter")));

    // Both presses come before the computer has moved, and it takes its time.
    let mut driver = computer_first();
    for _ in 0..2 {
        driver.app.handle(UserInput::Key(KeyCode::Enter), driver.now);
    }
    assert!(!has_fired(driver.wait(5000).expect("Fire at")));
}

#[test]
fn a_doubled_enter_that_accepts_the_fleet_does_not_fire() {
    let seats = [None, Some(Level::Cadet)];
    let mut driver = Driver::start(instant_settings(), "classic", &seats, Seating::Pass);
    let has_fired =
        |driver: &Driver| driver.game().table().log().iter().any(|said| said.by == Seat(0));
    assert!(!has_fired(driver.keys("Enter").wait(200).keys("Enter").expect("Choose a cell first")));
    assert!(has_fired(driver.wait(1000).keys("Enter")));
}

#[test]
fn a_repeated_enter_does_not_fire_at_the_same_cell_of_the_next_opponent() {
    let mut record = fixture("trio-both", 0);
    record["first"] = 0.into();
    let mut driver = Driver::resume(instant_settings(), &record);
    let ships = driver.game().fleet(Seat(1)).unwrap().cells(crate::rules::Role::Ship);
    let water = (Rules::classic().field() - ships).iter().next().unwrap();
    driver.keys(&format!("lift {} Enter Enter", typed(&water))).expect("▶ Vera");
    assert_eq!(driver.expect("Choose a cell first").moves(), 1);
}

#[test]
fn resigning_asks_first_and_a_rematch_keeps_the_score() {
    let mut driver = solo(instant_settings());
    driver.keys("Esc Down Down Enter").expect("do you give up").keys("Enter").expect("Fire at");
    driver
        .keys("Esc Down Down Enter Down Enter")
        .expect("Boris wins this time.")
        .expect("Score Anna: 0, Boris: 1");
    driver.keys("r Enter Esc Down Down Enter Down Enter").expect("Score Anna: 0, Boris: 2");
    assert_eq!(driver.app.context.storage.games().unwrap().len(), 2);
}

#[test]
fn a_hint_is_for_solo_only_and_the_review_tells_of_it() {
    let mut driver = solo(instant_settings());
    driver.keys("F2 F2").expect("likelier: C1, 26%").keys("Enter Esc Down Down Enter Down Enter v");
    driver
        .keys("Tab Home")
        .expect("A hint was shown")
        .keys("Tab")
        .expect("Hints were used for 1 move.");
    assert!(
        !Driver::resume(instant_settings(), &fixture("classic", 0))
            .keys("lift F2")
            .shows("Brighter")
    );
}

#[test]
fn pencil_marks_come_back_with_the_game() {
    let mut driver = Driver::resume(instant_settings(), &fixture("volley", 0));
    driver.keys("lift a1 * b1 * *").expect(" ■ [~]");
    let saved = serde_json::from_slice(&fs::read(driver.file()).unwrap()).unwrap();
    Driver::resume(instant_settings(), &saved).keys("lift").expect(" ■  ~ ");
}

#[test]
fn a_failed_save_is_told_and_the_next_one_makes_up_for_it() {
    let mut driver = solo(instant_settings());
    let games = driver.app.context.storage.games_folder();
    let away = driver.folder.path().join("away");
    fs::rename(&games, &away).and_then(|()| fs::write(&games, "")).unwrap();
    driver.keys("j1 Enter").expect("could not be saved").keys("Left").expect("NOT SAVED");
    fs::remove_file(&games).and_then(|()| fs::rename(&away, &games)).unwrap();
    assert_eq!(driver.moves(), 0);
    assert!(!driver.keys("h1 Enter").shows("NOT SAVED"));
    assert_eq!(driver.moves(), 2);
}

#[test]
fn the_admiral_learns_from_a_finished_game_unless_told_not_to_and_can_forget() {
    for (learning, observed_games) in [(Switch::On, 1), (Switch::Off, 0)] {
        let mut record = fixture("classic", 0);
        (record["first"], record["players"][1]["bot"]) = (0.into(), "admiral".into());
        let mut driver = Driver::resume(Settings { learning, ..instant_settings() }, &record);
        let remembered = |driver: &Driver| {
            driver
                .app
                .context
                .storage
                .load::<Lessons>()
                .unwrap()
                .of(&Name::new("Anna").unwrap())
                .len()
        };
        assert_eq!(remembered(driver.keys("Esc Down Down Enter Down Enter")), observed_games);
        assert_eq!(
            remembered(
                driver.keys("Esc @menu-settings Up Enter Down Enter").expect("has forgotten")
            ),
            0
        );
    }
}

/// The keys that make a move, from wherever the screen stands.
fn play(driver: &mut Driver, mv: &Move, duty: Duty) {
    for (sign, keys) in [(" hit a mine", "Enter"), ("lift the curtain", "lift")] {
        if driver.shows(sign) {
            driver.keys(keys);
        }
    }
    match mv {
        Move::Shot { .. } if matches!(duty, Duty::DyingShot(_)) => driver.expect("dying shot"),
        Move::Shot { at, target } => {
            let title = format!("▶ {}'s", driver.record().players()[target.unwrap()].name);
            for _ in 0..4 {
                if !driver.shows(&title) {
                    driver.keys("Tab");
                }
            }
            driver.keys(&typed(at))
        }
        Move::Volley(cells) => {
            driver.keys(&cells.iter().map(|at| typed(at) + " Enter ").collect::<String>())
        }
        Move::Reveal(at) => driver.keys(&typed(at)),
        _ => driver,
    }
    .keys(if *mv == Move::Skip { "-" } else { "Enter" });
}

#[test]
fn every_presets_fixture_can_be_played_through_the_keys() {
    for (number, preset) in effort::first(2, effort::presets(Rules::preset_names())).enumerate() {
        let whole = Record::read(fixture(preset, usize::MAX).to_string().as_bytes())
            .unwrap()
            .check()
            .unwrap()
            .unwrap();
        let mut record = fixture(preset, 0);
        record["seating"] = ["pass", "side-by-side"][number % 2].into();
        let mut driver = Driver::resume_scored(instant_settings(), &record);
        for (index, said) in whole.table().log().iter().enumerate() {
            play(&mut driver, &said.event.to_move(), whole.rewound(index).table().duty().unwrap());
            assert_eq!(driver.app.context.drawn.cut, [""; 0], "{preset}, move {index}");
        }
        assert!(driver.expect("rematch").game() == whole, "{preset}");
    }
}

#[test]
fn every_preset_plays_solo_to_its_end() {
    for (preset, level) in effort::first(2, effort::presets(Rules::preset_names()))
        .zip([Level::Cadet, Level::Lieutenant, Level::Captain].into_iter().cycle())
    {
        let rules = Rules::preset(preset).unwrap();
        let seats: Vec<_> =
            rules.each_seat().map(|seat| if seat > Seat(0) { Some(level) } else { None }).collect();
        let mut driver = Driver::start(instant_settings(), preset, &seats, Seating::Pass);
        let adviser = Computer::new(Level::Captain, &rules);
        driver.keys("Enter");
        while !driver.shows("rematch") {
            let game = driver.game();
            play(
                &mut driver,
                &adviser.choose(Seed(1), &game.view(Seat(0)).unwrap()),
                game.table().duty().unwrap(),
            );
            assert!(
                driver.moves() > game.table().log().len(),
                "{preset}\n{}",
                driver.lines().join("\n")
            );
        }
        assert!(driver.game().table().log().iter().all(|said| said.event != Event::Resign));
    }
}

#[test]
fn the_computer_goes_on_firing_under_a_dialog() {
    let mut driver = solo(Settings::default());
    assert_eq!(driver.keys("e5 Enter Esc").expect("Paused").moves(), 1);
    for _ in 0..10_000 {
        if driver.wait(1000).expect("Paused").moves() > 1 {
            return;
        }
        thread::sleep(Duration::from_millis(1));
    }
    panic!("the computer waits for the dialog");
}

#[test]
fn a_hint_goes_when_the_mouse_moves_to_the_other_opponent() {
    let mut record = fixture("trio", 0);
    record["first"] = 0.into();
    for seat in [1, 2] {
        record["players"][seat]["bot"] = "cadet".into();
    }
    let mut driver = Driver::resume(instant_settings(), &record);
    let other = driver.keys("F2").expect("Brighter").cell_under("Vera's waters", "B2");
    assert!(!driver.mouse(Gesture::Hover, other).expect("▶ Vera").shows("Brighter"));
}

#[test]
fn both_fleets_of_land_and_sea_are_listed_by_figure_at_80_by_24() {
    let mut driver = Driver::resume(instant_settings(), &fixture("land-and-sea", 0));
    let screen = driver.keys("lift").lines().join("\n");
    assert_eq!(screen.matches("▀█▀").count(), 2, "{screen}");
}

#[test]
fn tab_makes_ones_own_large_field_the_picture() {
    let mut driver = Driver::resume(instant_settings(), &fixture("land-and-sea", 0));
    let own_width = |driver: &Driver| driver.find("'s waters").x - driver.find("Your fleet").x;
    let small = own_width(driver.keys("lift").resize(160, 48));
    assert!(small < 80 && own_width(driver.keys("Tab")) > 80);
    assert_eq!(own_width(driver.keys("Left")), small);
}

#[test]
fn a_partner_is_named_in_the_smallest_window() {
    let mut record = fixture("pairs", 0);
    record["first"] = 0.into();
    Driver::resume(instant_settings(), &record).keys("lift").expect("with Vera");
}
