//! What makes a game fair for a child.

use super::*;
use crate::store::settings::Clicks;

#[test]
fn with_two_clicks_only_a_second_click_on_the_same_cell_fires() {
    let settings = Settings { clicks: Clicks::Two, ..instant_settings() };
    let mut record = fixture("classic", 1);
    record["seating"] = "side-by-side".into();
    let mut driver = Driver::resume(settings, &record);
    let [first, second] = ["E5", "G7"].map(|cell| driver.cell_under("Boris's waters", cell));
    driver.mouse(Gesture::Press, first).mouse(Gesture::Hover, second).expect("E5");
    driver.mouse(Gesture::Press, second).expect("G7");
    assert_eq!(driver.moves(), 1);
    driver.mouse(Gesture::Release, second).mouse(Gesture::Press, second);
    assert_eq!(driver.moves(), 2);
}
