//! The review as a coach: mistakes to try, the true ships, and the trial of a fleet.

use super::*;

/// The second move is a mistake, and so is the fourth.
const TWO_MISTAKES: &str = "Anna: A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5
Boris: A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5
b1 a2 c1 d2";

fn review_of(transcript: &str, resigns: bool) -> Driver {
    let (record, mut game) = super::unknown_fleets::read(transcript);
    if resigns {
        game.play(crate::rules::Move::Resign).unwrap();
    }
    Driver::open(instant_settings(), |_| Opening::Review(record, game))
}

#[test]
fn enter_tries_the_next_mistake_from_anywhere_and_goes_round() {
    let mut driver = review_of(TWO_MISTAKES, false);
    driver.keys("Tab Home Enter").expect("move 2 of 4").expect("Your cell: E5");
    driver.keys("c 1 Enter").expect("Your try  C1");
    driver.keys("Enter").expect("move 4 of 4").expect("Your cell: E5");
    driver.keys("Esc").expect("was a mistake").expect("costs 1.00 shots").expect("don't touch");
    driver.keys("Tab Enter").expect("move 2 of 4").expect("Your cell: E5");
}

#[test]
fn trying_again_shows_the_ships_afloat_but_never_the_true_ones() {
    let [mut plain, mut with_ships] = [(); 2].map(|()| review_of(TWO_MISTAKES, true));
    plain.keys("Tab");
    with_ships.keys("Tab");
    assert_ne!(plain.buffer(), with_ships.keys("s").buffer());
    assert_eq!(plain.keys("t").buffer(), with_ships.keys("t").buffer());
    plain.resize(120, 36).expect("battleship");
}

#[test]
fn after_a_solo_game_the_end_gives_a_rank_and_the_story_is_of_the_persons_own_moments() {
    let mut driver =
        Driver::start(instant_settings(), "classic", &[None, Some(Level::Cadet)], Seating::Pass);
    driver.keys("Enter");
    while driver.game().table().to_move().is_some() {
        let at = driver.game().table().charts()[1].open().iter().next().unwrap();
        driver.keys(&format!("{} Enter", typed(&at)));
    }
    driver.expect("Your choices cost you about").expect("Rank: ");
    driver.keys("v").expect("Your choices cost").expect("Rank: ");
    for place in 1..=3 {
        driver.expect(&format!("Moment {place} of 3")).expect("Cadet's waters");
        assert!(!driver.shows("%") && !driver.shows("0."));
        driver.keys("Enter").expect("Your cell: E5").keys("Esc Right");
    }
    for _ in 0..5 {
        driver
            .keys(if driver.shows("Moment") { "Tab Enter" } else { "Esc Enter" })
            .expect("▶ Cadet's waters");
    }
}

#[test]
fn a_hint_first_says_that_it_costs_the_rank_and_the_end_says_why_there_is_none() {
    let mut driver =
        Driver::start(instant_settings(), "classic", &[None, Some(Level::Cadet)], Seating::Pass);
    driver.keys("Enter F2").expect("won't count towards your rank");
    assert!(crate::review::notes::HINTS.is_missing(&driver.record()));
    driver.keys("F2").expect("Brighter is likelier").expect("takes up");
    driver.resize(120, 30).expect("100.").resize(80, 24);
    driver.keys("Esc @pause-resign @resign-yes").expect("A game with hints");
}

#[test]
fn the_graph_marks_the_mistakes() {
    let mut driver = review_of(TWO_MISTAKES, false);
    let axis = driver.keys("Tab Home").lines().into_iter().find(|line| line.contains('▲')).unwrap();
    assert_eq!(axis.matches('?').count(), 2, "{axis}");
}

#[test]
fn f2_tries_out_a_whole_fleet_in_a_solo_game_only() {
    let start = |rival| Driver::start(instant_settings(), "classic", &[None, rival], Seating::Pass);
    let mut solo = start(Some(Level::Captain));
    solo.keys("F2").expect("Captain needs about").expect("a random fleet");
    solo.keys("Esc").expect("Enter accepts").keys("0 Esc F2").expect("Lay the whole fleet first");
    assert!(!start(None).keys("lift F2").shows("needs about"));
}
