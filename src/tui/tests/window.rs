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
