//! The last shot, the fireworks and the words on the result.

use super::*;
use crate::rules::{Cell, Event, Seat, by_seat};
use crate::session::Daily;
use crate::store::settings::{Choice, Theme};
use crate::store::{DailyLog, FirstTry};
use crate::training::DailyHunt;

const FIGURES: &str = " shots, ";

fn animated() -> Settings {
    Settings { animation: Switch::On, ..instant_settings() }
}

fn finished(preset: &str) -> Game {
    let record = fixture(preset, usize::MAX).to_string();
    Record::read(record.as_bytes()).unwrap().check().unwrap().unwrap()
}

/// The classic sample, in which a person has just fired the winning shot.
fn just_won(settings: Settings, against_computer: bool) -> Driver {
    let game = finished("classic");
    let log = game.table().log();
    let last = log.last().unwrap();
    let mut record = fixture("classic", log.len() - 1);
    if against_computer {
        record["players"][last.by.other().0]["bot"] = "cadet".into();
    }
    let mut driver = Driver::resume_scored(settings, &record);
    driver.keys(if against_computer { "" } else { "lift" });
    driver.keys(&typed(&last.event.cells()[0])).keys("Enter");
    driver
}

/// The sample of a preset, finished and with the computer in the seats that `is_bot` picks.
fn reopened(settings: Settings, preset: &str, is_bot: impl Fn(bool) -> bool) -> Driver {
    let winners = finished(preset).table().winners();
    let mut record = fixture(preset, usize::MAX);
    for (seat, player) in by_seat(record["players"].as_array_mut().unwrap().iter_mut()) {
        if is_bot(winners.contains(&seat)) {
            player["bot"] = "cadet".into();
        }
    }
    Driver::resume_scored(settings, &record)
}

/// Follows the deadlines to the last, and gives the screen's text after each.
fn frames(driver: &mut Driver) -> Vec<Vec<String>> {
    let mut frames = vec![driver.lines()];
    while let Some(deadline) = driver.app.deadline() {
        let pause = deadline.saturating_duration_since(driver.now);
        frames.push(driver.wait(pause.as_millis() as u64).lines());
        assert!(frames.len() < 60, "it never comes to rest");
    }
    frames
}

fn has(frame: &[String], text: &str) -> bool {
    frame.iter().any(|line| line.contains(text))
}

#[test]
fn the_last_shot_lands_then_fireworks_go_off_and_then_all_is_still() {
    let mut driver = just_won(animated(), false);
    let frames = frames(&mut driver);
    let mut stages: Vec<_> =
        frames.iter().map(|frame| (has(frame, " fleet"), has(frame, "wins!"))).collect();
    stages.dedup();
    assert_eq!(stages, [(true, false), (false, true), (true, true)]);
    assert!(frames.iter().all(|frame| has(frame, "R rematch")));
    assert!(frames.windows(2).filter(|pair| pair[0] != pair[1]).count() > 30);
    assert_eq!(driver.expect(FIGURES).buffer(), just_won(instant_settings(), false).buffer());
}

/// Where the number of the last row stands beside each field.
fn corners(driver: &Driver) -> Vec<(usize, usize)> {
    let mut corners = Vec::new();
    for (y, line) in driver.lines().iter().enumerate() {
        let signs: Vec<_> = format!(" {line}").chars().collect();
        for (x, four) in signs.windows(4).enumerate() {
            if matches!(*four, [before, '1', '0', after] if !before.is_alphanumeric() && !after.is_alphanumeric())
            {
                corners.push((x, y));
            }
        }
    }
    corners
}

#[test]
fn the_last_shot_lands_in_the_layout_of_the_battle() {
    for preset in crate::effort::first(2, ["trio", "pairs", "classic"]) {
        let game = finished(preset);
        let log = game.table().log();
        let last = &log.last().unwrap().event;
        for (width, height) in [(80, 24), (120, 36), (160, 48)] {
            let mut driver = Driver::resume_scored(animated(), &fixture(preset, log.len() - 1));
            driver.resize(width, height).keys("lift").keys(&typed(&last.cells()[0]));
            let before = corners(&driver);
            assert!(!before.is_empty());
            driver.keys("Enter").expect("R rematch");
            assert_eq!(corners(&driver), before, "{preset} at {width}");
            assert!(!driver.shows(" win") && !driver.shows("Press Enter"));
        }
    }
}

#[test]
fn two_fields_stay_where_the_battle_had_them_and_its_moves_still_scroll() {
    let game = finished("classic");
    let log = game.table().log();
    for (width, height) in [(80, 24), (120, 36), (160, 48)] {
        let mut driver =
            Driver::resume_scored(instant_settings(), &fixture("classic", log.len() - 1));
        driver
            .resize(width, height)
            .keys("lift")
            .keys(&typed(&log[log.len() - 1].event.cells()[0]));
        let frames = |driver: &Driver| ["1│", "10│"].map(|row| driver.find(row));
        let before = frames(&driver);
        assert_eq!(frames(driver.keys("Enter").expect(FIGURES)), before, "at {width}");
        if width > 80 {
            driver.expect("KILLED").keys(&"PageUp ".repeat(14)).expect("  1 Boris");
        }
    }
}

#[test]
fn three_and_four_fields_end_two_by_two_with_a_banner() {
    for preset in ["trio", "pairs"] {
        let mut driver =
            reopened(Settings { theme: Theme::Mono, ..instant_settings() }, preset, |_| false);
        for (width, height) in [(120, 36), (160, 48)] {
            driver.resize(width, height).expect("Score").expect(FIGURES);
            assert!(driver.shows("██ ██") || driver.shows("████  ████"), "{preset} at {width}");
            let [first, third] = ["Anna's fleet", "Vera's fleet"].map(|title| driver.find(title));
            assert!(first.x == third.x && first.y < third.y, "{preset} at {width}");
        }
    }
}

#[test]
fn nothing_moves_with_animation_off_or_in_a_game_that_is_reopened() {
    for mut driver in
        [just_won(instant_settings(), false), reopened(animated(), "classic", |_| false)]
    {
        assert_eq!(driver.expect("wins!").expect(FIGURES).app.deadline(), None);
    }
}

#[test]
fn any_key_ends_the_fireworks_and_does_its_job() {
    let keys = [
        ("Enter", FIGURES),
        ("r", "lays the fleet"),
        ("p", "move 0 of"),
        ("?", "Ctrl-C"),
        ("Esc", "Saved games"),
    ];
    for (key, shown) in crate::effort::first(2, keys) {
        let mut driver = just_won(animated(), true);
        assert!(!driver.wait(1000).shows(FIGURES));
        assert_eq!(driver.keys(key).expect(shown).app.deadline(), None, "{key}");
    }
}

#[test]
fn a_doubled_enter_keeps_the_fireworks_but_a_look_at_the_replay_drops_them() {
    assert!(!just_won(animated(), true).keys("Enter").wait(1000).shows(FIGURES));
    just_won(animated(), true).keys("p").wait(1000).keys("Esc").expect(FIGURES);
}

#[test]
fn losing_to_the_computer_is_told_kindly_and_without_fireworks() {
    let mut driver =
        Driver::start(animated(), "classic", &[None, Some(Level::Cadet)], Seating::Pass);
    driver.keys("Enter").wait(1000).keys("Esc Down Down Enter Down Enter");
    assert_eq!(driver.game().table().log().last().unwrap().event, Event::Resign);
    assert_eq!(driver.expect("wins this time. Anna resigned.").app.deadline(), None);
    reopened(animated(), "classic", |has_won| has_won).expect("wins this time. Another go?");
}

#[test]
fn partners_win_together_and_share_a_score() {
    let mut driver = reopened(instant_settings(), "pairs", |_| false);
    let score = if finished("pairs").table().winners() == [Seat(0), Seat(2)] {
        "Anna + Vera: 1, Boris + Gleb: 0"
    } else {
        "Anna + Vera: 0, Boris + Gleb: 1"
    };
    let lines = driver.expect(" win!").lines();
    assert!(lines.iter().any(|line| line.ends_with(score)), "{lines:#?}");
}

#[test]
fn a_forfeit_is_named_with_its_cause_and_the_figures() {
    let record = include_str!("../../../tests/fixtures/version-2/forfeit.json");
    Driver::resume_scored(instant_settings(), &serde_json::from_str(record).unwrap())
        .expect("Anna wins! The game was forfeited.")
        .expect("move 3")
        .resize(120, 36)
        .expect(FIGURES);
}

#[test]
fn every_result_gets_large_letters_at_80_by_24_in_both_languages() {
    for &language in Language::ALL {
        let settings =
            Settings { language: Some(language), theme: Theme::Mono, ..instant_settings() };
        for preset in crate::effort::first(1, ["pairs", "classic"]) {
            let seatings: [fn(bool) -> bool; 3] =
                [|_| false, |has_won| has_won, |has_won| !has_won];
            for is_bot in seatings {
                reopened(settings.clone(), preset, is_bot).expect("██ ██");
            }
        }
    }
}

#[test]
fn a_win_gets_large_letters_in_ascii_too() {
    let settings = Settings { symbols: Symbols::Ascii, ..instant_settings() };
    for against_computer in [false, true] {
        just_won(settings.clone(), against_computer).expect("##   ##").expect("Rank: ");
    }
}

#[test]
fn the_fireworks_survive_any_size_and_keep_to_ascii_and_monochrome() {
    let plain = Settings { symbols: Symbols::Ascii, theme: Theme::Mono, ..animated() };
    for (settings, is_plain) in [(animated(), false), (plain, true)] {
        let mut driver = just_won(settings, false);
        while driver.app.deadline().is_some() {
            for (width, height) in [(1, 1), (40, 16), (79, 33), (300, 16), (40, 90), (160, 48)] {
                let cells = &driver.resize(width, height).buffer().content;
                let is_bare = |cell: &ratatui_core::buffer::Cell| {
                    cell.symbol().is_ascii() && (cell.fg, cell.bg) == Default::default()
                };
                assert_eq!(cells.iter().all(is_bare), is_plain);
            }
            driver.wait(280);
        }
    }
}

#[test]
fn a_dailys_fireworks_are_not_let_off_over_another_day() {
    let now = jiff::ZonedDateTime::now().into();
    let [earlier_day, day] = [28, 29].map(|day| jiff::civil::date(2020, 2, day));
    let ships_on = |date| -> Vec<Cell> {
        let hunt = DailyHunt::after(date, &Vec::from_iter(Rules::classic().field().iter()));
        hunt.shots().iter().filter(|shot| shot.outcome.is_hit()).map(|shot| shot.at).collect()
    };
    let mut driver = Driver::open(animated(), |context| {
        let mut earlier = FirstTry::new(now);
        earlier.set_shots(ships_on(earlier_day).into_iter());
        let add = |log: &mut DailyLog| log.days.insert(earlier_day, earlier);
        context.storage.change(add).unwrap();
        let daily = Daily::open(now, Some(day), context.session_options());
        Opening::Daily(daily.unwrap().into())
    });
    for at in ships_on(day) {
        driver.keys(&format!("{} Enter", typed(&at)));
    }
    // The clock has stood still, so the last shot has not landed yet.
    driver.expect("par is").keys("PageUp").expect("par is").expect("The day's fleet");
    assert_eq!(driver.app.deadline(), None);
}
