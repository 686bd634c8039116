//! The forms for a new game and for joining one.

use super::*;

#[test]
fn the_terminals_cursor_rests_on_the_caret_of_what_is_typed() {
    for (keys, typed) in [("Enter Up Vera", "Vera"), ("@menu-more @menu-join 123", "123")] {
        let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
        let start = driver.keys(keys).find(&format!("{typed}_"));
        let caret = Position::new(start.x + typed.len() as u16, start.y);
        assert_eq!(driver.app.context.drawn.cursor, Some(caret));
    }
}

#[test]
fn the_words_and_the_sample_fleet_follow_the_chosen_rules() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    let fleet = |driver: &Driver| -> Vec<_> {
        driver.buffer().content.chunks(120).map(|row| row[60..].to_vec()).collect()
    };
    driver.resize(120, 36).keys("Enter Up Up").expect("most people know");
    let classic = fleet(&driver);
    assert_ne!(fleet(driver.keys("Right").expect("Five long ships")), classic);
    assert_eq!(fleet(driver.keys("Left")), classic);
}
