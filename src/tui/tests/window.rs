//! What holds for every screen: a window that is too small, and the terminal's cursor.

use super::*;

#[test]
fn escape_leaves_a_game_that_is_too_large_for_the_window() {
    let mut driver = Driver::resume(instant_settings(), &fixture("grand-18", 4));
    driver.keys("lift").resize(60, 17).expect("or press Esc").keys("Enter Esc").expect("Paused");
    assert_eq!(driver.moves(), 4);
    driver.keys("Up Enter").expect("Saved games").resize(30, 10).expect("Ctrl-C").keys("Esc");
    assert!(driver.app.is_running());
}

#[test]
fn the_cursor_rests_on_the_selection_and_on_the_aim() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver.keys("Down");
    assert_eq!(driver.app.context.drawn.cursor, Some(driver.find("▸")));

    let mut driver = Driver::resume(instant_settings(), &fixture("classic", 0));
    driver.keys("lift b2");
    let bracket = driver.find("[ ]");
    assert_eq!(driver.app.context.drawn.cursor, Some(Position::new(bracket.x + 1, bracket.y)));
}

#[test]
fn the_help_shows_a_wound_just_as_the_field_does() {
    let mut record = fixture("classic", 0);
    let ship = record["players"][1]["fleet"][0].as_str().unwrap().to_owned();
    let wound = ship.split('-').next().unwrap();
    record["first"] = 0.into();
    record["players"][1]["bot"] = "cadet".into();
    for (width, height, cell) in [(80, 24, (3, 1)), (120, 36, (4, 2)), (160, 48, (6, 3))] {
        let mut driver = Driver::resume(instant_settings(), &record);
        driver.resize(width, height).keys(&wound.to_lowercase());
        let middle = driver.app.context.drawn.cursor.unwrap();
        // The symbols of the cell whose middle this is, which a latest shot shares with any other.
        let symbols = |driver: &Driver, middle: Position| {
            let corner = (middle.x - (cell.0 - 1) / 2, middle.y - (cell.1 - 1) / 2);
            let area = Rect::new(corner.0, corner.1, cell.0, cell.1);
            area.positions().map(|at| driver.buffer()[at].symbol().to_owned()).collect::<String>()
        };
        let on_field = symbols(driver.keys("Enter j10"), middle);
        let words = driver.keys("Esc ?").find("a wounded ship");
        let sample = Position::new(words.x - 2 - cell.0 + (cell.0 - 1) / 2, words.y);
        assert_eq!(symbols(&driver, sample), on_field, "at {width}");
        assert!(!on_field.trim().is_empty());
    }
}

#[test]
fn ascii_has_the_title_and_a_code_in_large_letters() {
    let settings = Settings { symbols: Symbols::Ascii, ..instant_settings() };
    let mut driver = Driver::open(settings, |_| Opening::Menu);
    driver.expect("## ##").expect("Settings").expect("New here?");
    driver.resize(120, 36).keys("@menu-more @menu-join 88").expect("join a game").expect("######");
}
