//! Games on paper: undoing, correcting, and checking a fleet at the end.

use super::paper::{A_LOOK, sample_sheet};
use super::*;
use crate::rules::Seat;

fn sheet(preset: &str) -> Driver {
    Driver::on_paper(instant_settings(), preset, None)
}

#[test]
fn undo_goes_back_from_the_end_to_the_start() {
    let preset = crate::effort::short_or_long("junior", "classic");
    let mut driver = Driver::resume(instant_settings(), &sample_sheet(preset, usize::MAX));
    driver.expect("rematch");
    for moves in (0..driver.table().log().len()).rev() {
        driver.keys("Backspace").expect("Taken back: ");
        assert_eq!(driver.table().log().len(), moves);
    }
    driver.expect("who fires first");
}

#[test]
fn erasing_does_not_run_on_into_undoing() {
    let mut driver = sheet("classic");
    driver.keys("a1m e5 Backspace Backspace Backspace Backspace");
    assert_eq!(driver.entered(), "A1 miss");
    driver.wait(A_LOOK).keys("Backspace").expect("Taken back: A1 miss");
}

#[test]
fn the_computer_asks_again_after_an_undo() {
    let mut driver = Driver::on_paper(instant_settings(), "classic", Some(Level::Captain));
    let at = driver.miss_until_asked();
    driver.wait(A_LOOK).keys("m Backspace");
    assert_eq!(driver.called_cell(), Some(at));
}

#[test]
fn an_answer_is_corrected_by_keys_on_the_field_or_in_the_list() {
    let mut driver = sheet("classic");
    driver.keys("a1m j1m c3m j3m F3").expect("J3 · it was \"miss\"").keys("Tab a1k");
    driver.expect("Corrected: A1 killed").expect("Boris has 1 shot that now waits");
    assert_eq!(driver.entered(), "A1 killed, C3 miss, J1 miss");

    let cell = driver.cell_under("Anna's waters", "J1");
    driver.mouse(Gesture::Press, cell).keys("k");
    assert_eq!(driver.entered(), "A1 killed, C3 miss, J1 killed, J3 miss");

    let line = driver.resize(120, 36).find("C3  miss");
    driver.mouse(Gesture::Press, line).expect("C3 · it was").keys("PageUp w");
    assert_eq!(driver.entered(), "A1 wounded, C3 miss, J1 killed, J3 miss");
    driver.keys("F3 e5m").expect("No answer was entered for E5").keys("Esc Backspace");
    assert!(driver.entered().starts_with("A1 killed"));
}

#[test]
fn a_slip_is_offered_for_correction_and_the_refused_answer_follows() {
    let mut driver = sheet("classic");
    driver.keys("a1k a2w").expect("\"A2 wounded\" is impossible").expect("A1 killed → wounded");
    let suspect = driver.cell_under("▶ Boris's waters", "A1");
    assert_eq!(driver.buffer()[suspect].symbol(), "?");
    // Whoever types on without looking changes nothing.
    driver.keys("f3m Enter").expect("Anna fires at: A2");
    assert_eq!(driver.entered(), "A1 killed");
    let offer = driver.keys("w").find("A1 killed → wounded");
    driver.mouse(Gesture::Press, offer);
    assert_eq!(driver.entered(), "A1 wounded, A2 wounded");
}

#[test]
fn a_refused_answer_waits_for_its_own_field() {
    let mut driver = sheet("classic");
    driver.keys("a1k a2w Right").expect("▸A1 killed → miss").keys("Enter");
    driver.expect("Boris fires at:").expect("Anna has 1 shot that now waits").keys("j9m");
    assert_eq!(driver.entered(), "A1 miss, J9 miss, A2 wounded");
}

#[test]
fn the_player_says_which_of_the_touching_ships_sank() {
    let mut driver = sheet("western");
    driver.keys("a1w j1m a2w j2m b3w j3m a3k").expect("which ship sank?").expect("A1-A3");
    let button = driver.find("A3-B3");
    driver.mouse(Gesture::Press, button);
    assert_eq!(driver.table().charts()[1].wrecks()[0].cells.len(), 2);
    assert!(driver.table().charts()[1].wounded().contains("A2".parse().unwrap()));
}

#[test]
fn a_typed_fleet_is_found_false_then_mended_and_found_true() {
    let mut driver = sheet("classic");
    driver.keys("a1k j10m Esc Down Down Enter Down Enter").expect("Boris resigned");
    driver.keys("2").expect("Laid: 1 of 10").keys("=").expect("Laid: 1 of 10");
    for ship in "c1-f1 a3-c3 e3-g3 a5-b5 d5-e5 g5-h5 a7-a7 c7-c7 j10-j10".split(' ') {
        driver.keys(&format!("{ship} Enter"));
    }
    driver.keys("Enter").expect("Mend the fleet").expect("move 2");
    driver.keys("Esc").expect("Boris's answers are unchecked");
    assert!(driver.record().is_hidden(Seat(1)));
    driver.keys("2 Space Up Space Enter").expect("Boris's fleet is checked");
    assert!(driver.record().is_hidden(Seat(0)) && !driver.record().is_hidden(Seat(1)));
    driver.expect("Anna's answers are unchecked");
}
