//! What makes a game fair for a child.

use super::*;
use crate::store::settings::Clicks;

#[test]
fn with_two_clicks_only_a_second_click_on_the_same_cell_fires() {
    let settings = Settings { clicks: Clicks::Two, ..instant_settings() };
    let mut record = fixture("classic", 1);
    record["seating"] = "side-by-side".into();
    let mut driver = Driver::resume(settings, &record);
    let [first, second] = ["E5", "G7"].map(|cell| driver.cell_under("▶ Boris's waters", cell));
    driver.mouse(Gesture::Press, first).mouse(Gesture::Hover, second).expect("E5");
    driver.mouse(Gesture::Press, second).expect("G7");
    assert_eq!(driver.moves(), 1);
    driver.mouse(Gesture::Release, second).mouse(Gesture::Press, second);
    assert_eq!(driver.moves(), 2);
}

#[test]
fn a_childs_game_needs_two_clicks_when_it_is_resumed_too() {
    let mut record = fixture("classic", 1);
    (record["seating"], record["child"]) = ("side-by-side".into(), 0.into());
    let mut driver = Driver::resume(instant_settings(), &record);
    let cell = driver.cell_under("▶ Boris's waters", "G7");
    assert_eq!(driver.mouse(Gesture::Press, cell).moves(), 1);
    assert_eq!(driver.mouse(Gesture::Press, cell).moves(), 2);
}

#[test]
fn a_stored_game_of_a_child_goes_on_with_its_spare_shots_and_two_clicks() {
    let sample = include_str!("../../../tests/fixtures/version-2/child.json");
    let mut driver = Driver::resume(instant_settings(), &sample.parse().unwrap());
    let cell = driver.expect("spare shots: Player 1 2").cell_under("▶ Cadet's waters", "G7");
    assert_eq!(driver.mouse(Gesture::Press, cell).moves(), 3);
    assert_eq!(driver.mouse(Gesture::Press, cell).moves(), 4);
}

#[test]
fn the_form_suggests_spare_shots_and_the_battle_spends_them_first() {
    let names = vec!["Anna".into(), "Boris".into()];
    let settings = Settings { names, seating: Seating::SideBySide, ..instant_settings() };
    let mut driver = Driver::open(settings, |context| {
        // In this game Anna sank the fleet with 7 misses fewer than Boris would have needed.
        let folder = context.storage.games_folder();
        let record = fixture("classic", usize::MAX).to_string();
        crate::store::write_atomically(&folder.join("past.json"), &record).unwrap();
        Opening::Menu
    });
    driver.keys("@menu-hotseat ^new-spare").expect("suggest: Boris 4");
    driver.keys("Right Down Right Right").expect("◂ 2 ▸").expect("◂ 4 ▸");
    driver.keys("@new-start lift Enter lift Enter").expect("spare shots: Anna 2, Boris 4");
}

#[test]
fn a_spare_shot_keeps_the_turn_and_says_so() {
    let mut record = fixture("junior", 0);
    record["version"] = 2.into();
    record["seating"] = "side-by-side".into();
    record["players"][0]["spare"] = 1.into();
    let mut driver = Driver::resume(instant_settings(), &record);
    driver.keys("d 4 Enter").expect("A spare shot! Fire again.").expect("spare shots: Anna 0");
    driver.keys("d 5 Enter").expect("Boris to move");
}
