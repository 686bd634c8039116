//! Laying a fleet by keys and by mouse.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::ai::Stream;

fn placing(rules: &str) -> Driver {
    let seats = [None, Some(Level::Cadet), Some(Level::Cadet), Some(Level::Cadet)];
    Driver::start(
        instant_settings(),
        rules,
        &seats[..Rules::preset(rules).unwrap().seats()],
        Seating::Pass,
    )
}

fn fleet(driver: &Driver) -> String {
    driver.game().fleets()[0].draft().pieces.iter().map(|piece| format!("{piece} ")).collect()
}

#[test]
fn a_fleet_is_laid_by_hand_with_the_mouse_and_told_why_a_ship_does_not_fit() {
    let mut driver = placing("five-ships");
    let press = |driver: &mut Driver, gesture, cell| {
        driver.mouse(gesture, driver.cell_under("Anna's fleet", cell));
    };
    driver.keys("c");
    press(&mut driver, Gesture::Press, "A1");
    press(&mut driver, Gesture::Press, "B2");
    driver.expect("Not here: battleship B2-E2 touches carrier A1-E1.");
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
    for keys in ["n u", "c u", "x n u u", "Space Down r Esc"] {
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
        "Space", "Space", "Left", "Right", "Up", "Down", "r", "f", "b", "o", "Tab", "x", "u", "n",
        "c",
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
        assert_eq!(driver.game().fleets()[0].rules().name(), rules);
    }
}
