//! Laying a fleet by keys and by mouse.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::ai::Stream;
use crate::rules::{Cell, Labels, Role, Seat};
use crate::store::settings::{Choice, Keys};
use crate::tui::action::Action;

fn placing(rules: &str) -> Driver {
    placing_with(instant_settings(), rules)
}

fn placing_with(settings: Settings, rules: &str) -> Driver {
    let seats = [None, Some(Level::Cadet), Some(Level::Cadet), Some(Level::Cadet)];
    Driver::start(settings, rules, &seats[..Rules::preset(rules).unwrap().seats()], Seating::Pass)
}

fn fleet(driver: &Driver) -> String {
    driver
        .game()
        .fleet(Seat(0))
        .unwrap()
        .draft()
        .pieces
        .iter()
        .map(|piece| format!("{piece} "))
        .collect()
}

#[test]
fn a_fleet_is_laid_by_hand_with_the_mouse_and_told_why_a_ship_does_not_fit() {
    let mut driver = placing("five-ships");
    let press = |driver: &mut Driver, gesture, cell| {
        driver.mouse(gesture, place_of(driver, cell));
    };
    driver.keys("0");
    press(&mut driver, Gesture::Press, "A1");
    press(&mut driver, Gesture::Press, "B2");
    driver.expect("Not here: battleship B2-E2").expect("touches carrier A1-E1.");
    press(&mut driver, Gesture::SecondaryPress, "J3");
    driver.expect("Battleship J3-J6 fits here.");
    for cell in ["J3", "A3", "A5", "A7"] {
        press(&mut driver, Gesture::Press, cell);
    }
    press(&mut driver, Gesture::Press, "B7");
    press(&mut driver, Gesture::Release, "F9");
    driver.keys("Enter");
    assert_eq!(fleet(&driver), "A1-E1 J3-J6 A3-C3 A5-C5 E9-F9 ");
}

#[test]
fn undo_takes_back_a_deal_a_clearing_and_a_removal() {
    let dealt = fleet(placing("classic").keys("Enter"));
    assert_ne!(fleet(placing("classic").keys("n Enter")), dealt);
    assert_eq!(
        fleet(placing("classic").keys("n u + Enter")),
        fleet(placing("classic").keys("n Enter"))
    );
    for keys in ["n u", "0 u", "x n u u", "Space Down r Esc", "0 a1-d1 Enter u u", "n u + u"] {
        assert_eq!(fleet(placing("classic").keys(keys).keys("Enter")), dealt, "{keys}");
    }
}

#[test]
fn dealing_while_a_ship_is_held_drops_it() {
    assert_eq!(
        fleet(placing("classic").keys("Space Down n Enter")),
        fleet(placing("classic").keys("n Enter"))
    );
}

#[test]
fn no_order_of_actions_yields_an_illegal_fleet() {
    let keys = [
        "Space", "Space", "Left", "Right", "Up", "Down", "*", "%", "!", "(", "Tab", "x", "u", "=",
        "0", "+", "c5", "a1-a3",
    ];
    let mut rng = Seed(1).rng(Stream::Lot);
    for rules in
        ["classic", "bent", "western", "mines-touching", "submarine", "land-and-sea"].repeat(3)
    {
        let mut driver = placing(rules);
        while driver.shows("lays the fleet") {
            for _ in 0..8 {
                let at = Position::new(rng.random_range(0..45), rng.random_range(3..20));
                driver
                    .keys(keys.choose(&mut rng).unwrap())
                    .mouse(*[Gesture::Hover, Gesture::Press].choose(&mut rng).unwrap(), at);
            }
            driver.keys("Enter");
        }
        assert_eq!(driver.game().fleet(Seat(0)).unwrap().rules().name(), rules);
    }
}

/// Where the mouse means a cell.
fn place_of(driver: &Driver, cell: &str) -> Position {
    let meant = Some(Action::Point(Seat(0), cell.parse().unwrap(), Gesture::Press));
    let drawn = &driver.app.context.drawn;
    driver
        .buffer()
        .area
        .positions()
        .find(|&at| drawn.action_at(at, Gesture::Press) == meant)
        .unwrap()
}

#[test]
fn right_moves_of_the_mouse_never_show_an_error() {
    let mut driver = placing("classic");
    driver.keys("0");
    for cell in ["A1", "F1", "A3", "E3", "H3", "A5", "D5", "F5", "H5", "J5"] {
        let at = place_of(&driver, cell);
        let beside = Position::new(at.x + 1, at.y);
        let gestures = [
            (Gesture::Hover, at),
            (Gesture::Press, at),
            (Gesture::Release, at),
            (Gesture::Hover, beside),
        ];
        for (gesture, at) in gestures {
            assert!(!driver.mouse(gesture, at).shows("Not here"), "{cell} {gesture:?}");
        }
    }
    assert_eq!(fleet(driver.keys("Enter")), "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5 ");
}

#[test]
fn a_ship_that_was_just_laid_can_be_dragged_on() {
    let mut driver = placing("classic");
    let [from, to] = ["A1", "A9"].map(|cell| place_of(&driver, cell));
    driver.keys("0").mouse(Gesture::Press, from).mouse(Gesture::Release, from);
    driver.mouse(Gesture::Press, from).mouse(Gesture::Release, to);
    assert!(fleet(driver.keys("n Enter")).starts_with("A9-D9 "));
}

#[test]
fn every_column_can_be_typed_in_every_set_of_labels_and_changes_nothing() {
    for preset in ["classic", "land-and-sea"] {
        let dealt = fleet(placing(preset).keys("Enter"));
        let width = Rules::preset(preset).unwrap().width();
        for &labels in Labels::ALL {
            let mut driver =
                placing_with(Settings { labels: Some(labels), ..instant_settings() }, preset);
            for col in 0..width {
                let name = labels.for_width(width).cell(Cell::new(col, 9).unwrap());
                let letter = name.chars().next().unwrap();
                let key = crate::tui::keyboard::physical(letter);
                driver.keys(&name.to_lowercase()).expect(&format!("{name}_")).keys("Esc");
                driver.keys(&format!("{key}10")).expect("10_").keys("Esc");
            }
            assert_eq!(fleet(driver.keys("Enter")), dealt, "{preset} {labels:?}");
        }
    }
}

#[test]
fn a_whole_fleet_of_any_preset_can_be_typed_in_either_language() {
    for preset in crate::effort::presets(Rules::preset_names()) {
        let game = Record::read(fixture(preset, 0).to_string().as_bytes()).unwrap();
        let game = game.check().unwrap().unwrap();
        let has_coast = game.fleet(Seat(0)).unwrap().rules().coast().is_some();
        // The coast is not typed, so there the dealt fleet is typed back in.
        let game = if has_coast { placing(preset).keys("Enter").game() } else { game };
        let wanted = game.fleet(Seat(0)).unwrap();
        let mut pieces = wanted.draft().pieces.clone();
        pieces.sort_by_key(|piece| {
            let extra = Role::EXTRAS.iter().position(|&role| role == piece.role);
            (extra, std::cmp::Reverse(piece.cells.len()))
        });
        for &language in Language::ALL {
            let settings = Settings { language: Some(language), ..instant_settings() };
            let mut driver = placing_with(settings, preset);
            let locale = driver.keys("0").app.context.locale();
            for piece in &pieces {
                driver.keys(&locale.piece(&piece.cells).to_lowercase()).keys("Enter");
            }
            let laid = driver.keys("Enter").game().fleet(Seat(0)).unwrap().draft().pieces.clone();
            assert!(pieces.iter().all(|piece| laid.contains(piece)), "{preset} {language:?}");
        }
    }
}

#[test]
fn a_ship_is_typed_with_any_sign_between_its_cells_or_pasted() {
    for keys in
        ["a1-a4", "a4-a1", "a1a4", "a1 Space a4", "a1+a2+a3+a4", "a1a2a3a4", "ф1-ф4", "a-1 *"]
    {
        let laid = fleet(placing("classic").keys("0").keys(keys).keys("Enter n Enter"));
        assert!(laid.starts_with("A1-A4 "), "{keys}: {laid}");
    }
    let mut driver =
        placing_with(Settings { keys: Keys::Letters, ..instant_settings() }, "classic");
    driver.keys("0 /a1-a4 Enter").send(UserInput::Paste("J1-J3\n".into()));
    assert!(fleet(driver.keys("Enter n Enter")).starts_with("A1-A4 J1-J3 "));
}

#[test]
fn what_is_typed_wrongly_is_explained_and_lays_nothing() {
    let mut driver = placing("classic");
    driver.keys("0 a1-d1 Enter a3-c3 Enter a5-c5 Enter");
    for (keys, cause) in [
        ("k11", "is not a cell"),
        ("f5-g6", "shape that these rules"),
        ("e2-f2", "touches"),
        ("a9-c9", "too many"),
    ] {
        driver.keys(keys).keys("Enter").expect(cause).expect("Laid: 3 of 10");
    }
}

#[test]
fn a_typed_cell_and_enter_never_accept_the_fleet() {
    for cell in Rules::classic().field().iter().step_by(7) {
        placing("classic").keys(&typed(&cell)).keys("Enter").expect("lays the fleet");
    }
}

#[test]
fn a_deal_keeps_what_was_laid_by_hand_however_often_it_is_asked_for() {
    let laid = ["n", "n n"].map(|deals| {
        fleet(placing("classic").keys("0 a1-d1 Enter j8-j10 Enter").keys(deals).keys("Enter"))
    });
    assert!(laid.iter().all(|fleet| fleet.starts_with("A1-D1 J8-J10 ")), "{laid:?}");
    assert_ne!(laid[0], laid[1]);

    let mut driver = placing("five-ships");
    driver.keys("0 a1 Enter a3 Enter a5 Enter a7 Enter a9 Enter n").expect("You laid every piece");
    assert_eq!(fleet(driver.keys("Enter")), "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9 ");
}

#[test]
fn the_rest_of_any_preset_is_dealt_around_a_first_piece() {
    for preset in Rules::preset_names() {
        let mut driver = placing(preset);
        driver.keys("0 Space =").expect("Yours stay").keys("Enter");
        assert_eq!(driver.game().fleet(Seat(0)).unwrap().rules().name(), preset);
    }
}

#[test]
fn a_coast_that_was_drawn_stays_and_the_fleet_is_dealt_to_suit_it() {
    let mut driver = placing("land-and-sea");
    driver.keys("a1 Esc (").keys(&"Left ".repeat(12)).keys("Enter = Enter");
    assert_eq!(driver.game().fleet(Seat(0)).unwrap().draft().coast[0], 5);
}

#[test]
fn a_deal_says_so_when_the_rest_cannot_fit() {
    let mut driver = placing("classic");
    driver.keys("0");
    // No four cells in a line are left free.
    for ship in ["b2-d2", "g2-i2", "b5-c5", "h5-i5", "b8-c8", "e5-e5", "e10-e10", "i9-i9", "f7-f7"]
    {
        driver.keys(ship).keys("Enter");
    }
    driver.expect("Laid: 9 of 10").keys("n").expect("No room was found").expect("Laid: 9 of 10");
}

#[test]
fn tab_goes_through_the_pieces_still_to_lay_and_lifts_no_other() {
    let mut driver = placing("five-ships");
    driver.keys("0 a3-d3 Enter Esc");
    for name in ["carrier", "cruiser", "cruiser", "destroyer", "carrier"] {
        driver.keys("Tab").expect(&format!("▶ {name}")).expect("Laid: 1 of 5");
        assert!(!driver.shows("Not here"));
    }
}

#[test]
fn large_fields_are_pictures_beside_the_card_at_120_by_36() {
    for (preset, rows) in [("land-and-sea", 15), ("grand", 16)] {
        let seats = [None, Some(Level::Cadet)];
        let mut driver = Driver::start(instant_settings(), preset, &seats, Seating::Pass);
        let lines = driver.resize(120, 36).expect("Keys").lines();
        let row_of = |number: usize| {
            lines.iter().position(|line| line.trim_start().starts_with(&format!("{number} ")))
        };
        assert_eq!(row_of(rows), row_of(1).map(|first| first + 2 * (rows - 1)), "{lines:#?}");
        assert!(row_of(1).is_some() && driver.app.context.drawn.cut.is_empty());
    }
}
