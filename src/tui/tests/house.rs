//! House rules on the screen.

use super::*;

fn editor() -> Driver {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver.keys("Enter @new-rules @new-house").expect("Your own rules");
    driver
}

#[test]
fn it_says_at_once_when_the_fleet_will_not_fit_and_does_not_save_it() {
    let mut driver = editor();
    driver.expect("The fleet fits.").keys("Left Left Left Left Left Down Left Left Left");
    driver.expect("won't fit").keys("Enter x Enter").expect("Your own rules");
    assert_eq!(driver.app.context.storage.house_rules().all().count(), 0);
}

#[test]
fn saved_rules_are_chosen_played_and_listed_after_the_presets() {
    let mut driver = editor();
    driver.keys("Left Enter").expect("Type a name");
    driver.keys("j u n i o r Enter").expect("Other rules are called junior");
    driver.keys("2 Enter").expect("◂ junior2 ▸").keys("^new-rules Left").expect("◂ junior ▸");
    driver.keys("Right @new-start Enter").expect("Fire at");
    let rules = driver.record().rules().clone();
    assert_eq!((rules.name(), rules.width(), rules.height()), ("junior2", 9, 10));
    let file = driver.app.context.storage.rules_folder().join("house-junior2.json");
    assert_eq!(crate::record::read_rules(&std::fs::read(file).unwrap()).unwrap(), rules);
}
