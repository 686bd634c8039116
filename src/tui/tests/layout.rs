//! Every screen: as a snapshot, in both languages at 80×24, and at any size.

use super::*;
use crate::effort;
use crate::store::settings::{Choice, Theme};

/// The screens that have a snapshot in a window of ordinary size too.
const MAIN_SCREENS: [&str; 10] = [
    "new-game",
    "saved-games",
    "statistics",
    "habits",
    "how-to-play",
    "settings",
    "join",
    "summary",
    "battle",
    "paper-answer",
];

fn read_and_play(record: &Value) -> (Box<Record>, crate::rules::Game) {
    let record = Record::read(record.to_string().as_bytes()).unwrap();
    (record.clone().into(), record.play().game.unwrap())
}

/// A short finished game.
fn resigned(preset: &str) -> Value {
    let mut record = fixture(preset, 6);
    record["moves"].as_array_mut().unwrap().push(serde_json::json!({"resign": true}));
    record
}

/// Shows each screen that is not part of a game, with a name for it.
fn tour_of_the_menu(settings: &Settings, visit: &mut dyn FnMut(&str, &mut Driver)) {
    let mut driver = Driver::open(settings.clone(), |context| {
        let games = context.storage.games_folder();
        for (day, mut record) in [resigned("classic"), fixture("pairs", 999), fixture("mines", 30)]
            .into_iter()
            .enumerate()
        {
            record["date"] = format!("2026-03-0{}", day + 1).into();
            fs::write(games.join(format!("{day}.json")), record.to_string()).unwrap();
        }
        Opening::Menu
    });
    for (name, keys) in [
        ("menu", ""),
        ("new-game", "@menu-hotseat"),
        ("rules", "@new-rules"),
        ("", "End"),
        ("more-ways", "Esc Esc @menu-more"),
        ("host", "@menu-host"),
        ("", "Down"),
        ("", "Down"),
        ("", "Right"),
        ("join", "Esc @menu-more @menu-join"),
        ("new-game-on-paper", "Esc @menu-more @menu-paper"),
        ("", "Up"),
        ("", "Up"),
        ("", "Up"),
        ("", "Up Right"),
        ("saved-games", "Esc @menu-saved"),
        ("", "Down"),
        ("", "Down"),
        ("", "Home"),
        ("delete", "x"),
        ("statistics", "Esc Esc @menu-progress Tab"),
        ("habits", "m Down Enter"),
        ("settings", "Esc Esc @menu-settings"),
    ] {
        visit(name, driver.keys(keys));
    }
    for _ in 0..12 {
        visit("", driver.keys("Down"));
    }
    driver.keys("Esc @menu-hotseat @new-rules");
    for _ in Rules::preset_names() {
        visit("", driver.keys("Down"));
    }
    driver.keys("Esc");
    for _ in Rules::preset_names() {
        visit("", driver.keys("Right"));
        visit("", driver.keys("Down Down Left"));
        driver.keys("Right Up Up");
    }
}

fn tour_of_a_game(settings: &Settings, preset: &str, visit: &mut dyn FnMut(&str, &mut Driver)) {
    let seats = vec![None; Rules::preset(preset).unwrap().seats()];
    let mut driver = Driver::start(settings.clone(), preset, &seats, Seating::Pass);
    for (name, keys) in
        [("placing", "lift"), ("holding", "Space Down r"), ("", "Esc ("), ("", "= ( 0")]
    {
        visit(name, driver.keys(keys));
    }
    let mut solo = vec![Some(Level::Cadet); seats.len()];
    solo[0] = None;
    visit("trial", Driver::start(settings.clone(), preset, &solo, Seating::Pass).keys("F2"));
    let half = fixture(preset, usize::MAX)["moves"].as_array().unwrap().len() / 2;
    let mut record = fixture(preset, half);
    let mut driver = Driver::resume(settings.clone(), &record);
    for (name, keys) in [("curtain", ""), ("battle", "lift"), ("help", "?"), ("pause", "Esc Esc")] {
        visit(name, driver.keys(keys));
    }
    record["seating"] = "side-by-side".into();
    visit("side-by-side", &mut Driver::resume(settings.clone(), &record));
    for player in &mut record["players"].as_array_mut().unwrap()[1..] {
        player["bot"] = "cadet".into();
    }
    record["seed"] = 1.into();
    visit("", &mut Driver::resume(settings.clone(), &record));
    let mut driver = Driver::resume_scored(settings.clone(), &fixture(preset, usize::MAX));
    visit("ending", &mut driver);
    visit("replay", driver.keys("p PageDown PageDown f"));
}

fn tour_of_a_review(settings: &Settings, record: &Value, visit: &mut dyn FnMut(&str, &mut Driver)) {
    let (record, game) = read_and_play(record);
    let mut driver = Driver::open(settings.clone(), |_| Opening::Review(record, game));
    for (name, keys) in [
        ("story", ""),
        ("review", "Tab Home Right Right"),
        ("true-ships", "s"),
        ("try-again", "t"),
        ("tried", "Up Up Up Up Enter"),
        ("summary", "Esc Tab"),
    ] {
        visit(name, driver.keys(keys));
    }
}

fn tour_of_the_training(settings: &Settings, visit: &mut dyn FnMut(&str, &mut Driver)) {
    let date = "2020-02-29".parse().ok();
    let mut driver = Driver::open(settings.clone(), |context| {
        Opening::Daily(
            crate::session::Daily::open(
                jiff::ZonedDateTime::now().into(),
                date,
                context.session_options(),
            )
            .unwrap()
            .into(),
        )
    });
    visit("daily", driver.keys("Up Enter"));
    for at in Rules::classic().field().iter() {
        driver.keys(&format!("{} Enter", typed(&at)));
    }
    visit("daily-result", &mut driver);
    let mut driver = Driver::open(settings.clone(), |_| Opening::Puzzles(Some(Seed(1))));
    visit("puzzle", &mut driver);
    for at in Rules::classic().field().iter() {
        if !driver.shows(&t!(driver.app.context.locale(), "key-next-task")) {
            driver.keys(&format!("{} Enter", typed(&at)));
        }
    }
    visit("puzzle-answered", &mut driver);
    let mut driver = Driver::open(settings.clone(), |context| {
        let file = context.storage.games_folder().join("past.json");
        crate::store::write_atomically(&file, &fixture("classic", usize::MAX).to_string()).unwrap();
        Opening::Menu
    });
    for (name, keys) in [
        ("learning", "@menu-learn"),
        ("how-to-play", "@menu-guide"),
        ("", "Enter"),
        ("", "Enter"),
        ("", "Enter"),
        ("", "Enter"),
        ("lesson", "Enter @menu-lessons Enter"),
        ("", "Down Enter"),
        ("", "Tab"),
        ("", "Enter"),
        ("", "Tab"),
        ("", "Enter"),
        ("", "Tab"),
        ("", "Enter Down Enter"),
        ("lesson-answered", "Tab"),
        ("progress", "Enter Esc @menu-progress"),
        ("child", "Esc @menu-hotseat ^new-child Right"),
        ("handicap", "Left ^new-spare Right"),
        ("house-rules", "@new-rules @new-house"),
        ("", "Left Left Left Left Left Down Left Left Left"),
    ] {
        visit(name, driver.keys(keys));
    }
    let mut driver = super::learning::first_battle(settings.clone());
    visit("first-fleet", &mut driver);
    visit("first-battle", driver.keys("Enter"));
    for at in crate::training::FIRST_BATTLE.field().iter() {
        if driver.game().table().to_move().is_some() {
            visit("", driver.keys(&format!("{} Enter", typed(&at))));
        }
    }
}

fn tour(settings: &Settings, presets: &[&str], visit: &mut dyn FnMut(&str, &mut Driver)) {
    tour_of_the_training(settings, visit);
    tour_without_training(settings, presets, visit);
}

/// The training takes seconds to work out its figures, so most short runs pass it by.
fn quick_tour(settings: &Settings, presets: &[&str], visit: &mut dyn FnMut(&str, &mut Driver)) {
    if effort::short_or_long(false, true) {
        tour_of_the_training(settings, visit);
    }
    tour_without_training(settings, presets, visit);
}

fn tour_without_training(
    settings: &Settings,
    presets: &[&str],
    visit: &mut dyn FnMut(&str, &mut Driver),
) {
    tour_of_the_menu(settings, visit);
    super::company::tour_in_company(settings, visit);
    tour_of_a_review(settings, &resigned("classic"), visit);
    for preset in presets {
        tour_of_a_game(settings, preset, visit);
        super::network::tour_of_a_match(settings, preset, visit);
        super::paper::tour_on_paper(settings, preset, visit);
    }
}

#[test]
fn screens_match_their_snapshots() {
    // Without colour, all that a screen means is in its text.
    tour(
        &Settings { theme: Theme::Mono, ..instant_settings() },
        &["classic"],
        &mut |name, driver| {
            // These show a code, a port or a fleet that is drawn by chance.
            if name.starts_with("random-") {
                return;
            }
            if !name.is_empty() {
                insta::assert_snapshot!(name, driver.lines().join("\n"));
            }
            if MAIN_SCREENS.contains(&name) {
                let lines = driver.resize(120, 36).lines();
                insta::assert_snapshot!(format!("{name}-120x36"), lines.join("\n"));
                driver.resize(80, 24);
            }
        },
    );
}

fn assert_every_preset_fits_80_by_24(language: Language) {
    let mut cut = std::collections::BTreeSet::new();
    let settings = Settings { language: Some(language), ..instant_settings() };
    let mut check = |name: &str, driver: &mut Driver| {
        assert_eq!(driver.app.context.drawn.needs, None, "{name}");
        cut.extend(driver.app.context.drawn.cut.iter().map(|text| format!("{name}: {text}")));
    };
    tour(&settings, &effort::presets(Rules::preset_names()).collect::<Vec<_>>(), &mut check);
    for record in [
        resigned("salvo"),
        resigned("pairs"),
        fixture("volley", 4),
        fixture("grand-18", 4),
        fixture("land-and-sea", 4),
    ] {
        tour_of_a_review(&settings, &record, &mut check);
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

fn assert_no_text_is_cut_in_larger_windows(language: Language) {
    let mut cut = std::collections::BTreeSet::new();
    let settings = Settings { language: Some(language), ..instant_settings() };
    let mut check = |name: &str, driver: &mut Driver| {
        for (width, height) in [(100, 30), (120, 36), (160, 48)] {
            let drawn = &driver.resize(width, height).app.context.drawn;
            assert_eq!(drawn.needs, None, "{name}");
            cut.extend(drawn.cut.iter().map(|text| format!("{name} at {width}: {text}")));
        }
        driver.resize(80, 24);
    };
    quick_tour(&settings, &["classic", "pairs"], &mut check);
    tour_of_a_review(&settings, &resigned("pairs"), &mut check);
    assert!(cut.is_empty(), "{cut:#?}");
}

/// Runs a check for each language, all at once.
fn in_every_language(check: fn(Language)) {
    thread::scope(|scope| {
        // Russian has the longer words.
        for &language in effort::short_or_long(&[Language::Russian][..], Language::ALL) {
            scope.spawn(move || check(language));
        }
    });
}

#[test]
fn every_screen_of_every_preset_fits_80_by_24_in_both_languages() {
    in_every_language(assert_every_preset_fits_80_by_24);
}

#[test]
fn no_text_is_cut_in_larger_windows_in_both_languages() {
    in_every_language(assert_no_text_is_cut_in_larger_windows);
}

/// Draws a screen that has a name at many sizes. It may ask for more room only if it lacks some.
fn try_every_size(name: &str, driver: &mut Driver) {
    if name.is_empty() {
        return;
    }
    let widths = [1, 2, 39, 40, 41, 53, 64, 71, 79, 91, 98, 112, 120];
    let sizes = widths
        .into_iter()
        .flat_map(|width| [1, 15, 16, 17, 19, 22, 24, 30, 35].map(|height| (width, height)));
    for (width, height) in sizes.chain([(160, 48), (500, 200), (500, 16), (40, 200)]) {
        let needs = driver.resize(width, height).app.context.drawn.needs;
        assert!(
            needs.is_none_or(|size| size.width > width || size.height > height),
            "{name} at {width}×{height}"
        );
    }
    driver.resize(80, 24);
}

fn in_russian() -> Settings {
    Settings { language: Some(Language::Russian), ..instant_settings() }
}

#[test]
fn the_menus_survive_any_size() {
    tour_of_the_menu(&in_russian(), &mut try_every_size);
}

#[test]
fn the_training_survives_any_size() {
    tour_of_the_training(&in_russian(), &mut try_every_size);
}

#[test]
fn a_review_survives_any_size() {
    tour_of_a_review(&in_russian(), &resigned("classic"), &mut try_every_size);
    tour_of_a_review(&instant_settings(), &fixture("grand-18", 4), &mut try_every_size);
}

#[test]
fn a_game_survives_any_size() {
    for preset in ["land-and-sea", "pairs"] {
        tour_of_a_game(&in_russian(), preset, &mut try_every_size);
    }
}

#[test]
fn a_game_on_paper_survives_any_size() {
    for preset in ["mines", "land-and-sea"] {
        super::paper::tour_on_paper(&in_russian(), preset, &mut try_every_size);
    }
}

#[test]
fn a_match_survives_any_size() {
    for preset in ["land-and-sea", "pairs"] {
        super::network::tour_of_a_match(&in_russian(), preset, &mut try_every_size);
    }
}

#[test]
fn a_small_window_says_what_it_needs_and_takes_no_keys() {
    let mut driver = Driver::resume(instant_settings(), &fixture("classic", 0));
    driver
        .keys("lift")
        .resize(38, 10)
        .expect("at least 40×16")
        .keys("Enter")
        .resize(80, 24)
        .expect("fire at");
    assert_eq!(driver.moves(), 0);
}

#[test]
fn ascii_mode_draws_only_ascii_and_monochrome_sets_no_colour() {
    let settings = Settings {
        symbols: Symbols::Ascii,
        theme: Theme::Mono,
        language: Some(Language::Russian),
        ..instant_settings()
    };
    quick_tour(&settings, presets_with_odd_signs(), &mut |name, driver| {
        for (width, height) in [(160, 48), (80, 24)] {
            let plain = |cell: &ratatui_core::buffer::Cell| {
                // A camera needs its code dark on light, whatever the theme.
                let is_of_a_code = name == "random-code" && cell.symbol() == " ";
                cell.symbol().is_ascii()
                    && (is_of_a_code || (cell.fg, cell.bg) == Default::default())
            };
            assert!(driver.resize(width, height).buffer().content.iter().all(plain), "{name}");
        }
    });
}

#[test]
fn the_linux_console_gets_only_what_its_fonts_have_in_either_language() {
    let signs = "«»±·×—•…←↑→↓─│┌┐└┘═║╔╗╚╝█░▒■▲▶▼◀\u{a0}";
    let is_in_font = |c: char| c.is_ascii() || ('Ё'..='ё').contains(&c) || signs.contains(c);
    for &language in effort::short_or_long(&[Language::Russian][..], Language::ALL) {
        let settings =
            Settings { symbols: Symbols::Console, language: Some(language), ..instant_settings() };
        quick_tour(&settings, presets_with_odd_signs(), &mut |name, driver| {
            for (width, height) in [(160, 48), (80, 24)] {
                let text = driver.resize(width, height).lines().concat();
                assert_eq!(text.chars().find(|&c| !is_in_font(c)), None, "{name}");
                assert_eq!(driver.app.context.drawn.needs, None, "{name}");
                assert_eq!(driver.app.context.drawn.cut, [""; 0], "{name}");
            }
        });
    }
}

#[test]
fn odd_names_neither_bend_the_layout_nor_reach_the_terminal() {
    let frames = |names: [&str; 2]| {
        let mut record = fixture("classic", 20);
        record["players"][0]["name"] = names[0].into();
        record["players"][1]["name"] = names[1].into();
        let mut driver = Driver::resume(instant_settings(), &record);
        let cells = driver.keys("lift").buffer().content.clone();
        assert!(
            cells.iter().all(|cell| !cell.symbol().contains(char::is_control))
                && driver.app.context.drawn.cut.is_empty()
        );
        cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| "│║".contains(cell.symbol()))
            .map(|(at, _)| at)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        frames([&"艦".repeat(32), "Zoe\u{308}\u{301}\x1b[2J\u{202e}"]),
        frames(["Anna", "Boris"])
    );
}

#[test]
fn a_replay_steps_plays_and_stops_at_a_bad_move_showing_no_fleet() {
    let mut record = fixture("classic", 4);
    record["moves"][3] = record["moves"][0].clone();
    record["moves"][3]["at"] = "K1".into();
    let (record, game) = read_and_play(&record);
    let violation = record.play().violation;
    let mut driver = Driver::open(instant_settings(), |_| Opening::Replay(record, game, violation));
    driver
        .keys("Right Right Left f")
        .expect("move 1 of 3")
        .expect("only what was announced")
        .expect("Anna's waters");
    driver
        .keys("Space")
        .expect("move 2 of 3")
        .wait(500)
        .expect("The replay stops here. Move 4")
        .expect("K1 is off the field");
    driver.keys("Home").expect("move 0 of 3");
}

#[test]
fn a_damaged_game_is_listed_and_left_alone_and_a_sound_one_can_be_deleted() {
    let mut driver = Driver::open(instant_settings(), |context| {
        fs::write(context.storage.games_folder().join("torn.json"), "{\n\"format").unwrap();
        let mut record = resigned("classic");
        record["date"] = "2020-01-01".into();
        fs::write(context.storage.games_folder().join("sound.json"), record.to_string()).unwrap();
        Opening::Menu
    });
    driver
        .keys("@menu-saved")
        .expect("damaged")
        .expect("Line 2")
        .keys("Down x Enter")
        .expect("2 of 2");
    driver.keys("x Down Enter").expect("1 of 1");
    assert_eq!(fs::read_to_string(driver.file()).unwrap(), "{\n\"format");
}

#[test]
fn settings_and_names_take_effect_at_once_and_are_stored() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver
        .keys("Enter Up Ян? Backspace Down Right Enter")
        .expect("Ян's fleet")
        .keys("Esc Down Enter Down Down Down Left")
        .expect("Язык");
    let stored = driver.app.context.storage.peek::<Settings>();
    assert_eq!(
        (stored.language, &*stored.names[0], stored.level()),
        (Some(Language::Russian), "Ян", Level::Captain)
    );
    assert_eq!(stored.pace, Pace::Normal, "this run's overrides are not stored");
}

fn presets_with_odd_signs() -> &'static [&'static str] {
    effort::short_or_long(&["volley"][..], &["volley", "submarine", "land-and-sea"])
}
