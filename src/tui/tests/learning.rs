//! A newcomer's way in: the menu, the first battle, the lessons, and a game for a child.

use super::*;
use crate::rules::{Cell, Role, Seat};

pub fn first_battle(settings: Settings) -> Driver {
    let mut plan = GamePlan::first_battle(&settings);
    plan.seed = Some(Seed(3));
    Driver::open(settings, |context| {
        Opening::Play(plan.start(&context.locale(), context.session_options()).unwrap())
    })
}

#[test]
fn the_menu_offers_learning_only_until_a_game_has_been_played() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver.expect("▸ Play the computer").expect("start here").expect("New here?");
    driver.keys("@menu-learn @menu-first-battle").expect("This is your fleet");
    assert!(!driver.keys("Enter Esc @pause-leave Home").expect("▸ Continue").shows("start here"));
    driver.keys("Enter").expect("four ships are hidden");
}

#[test]
fn the_first_battle_explains_each_thing_as_it_happens_and_leads_to_the_lessons() {
    let mut driver = first_battle(instant_settings());
    driver.keys("Enter").expect("four ships are hidden").expect("won the toss");
    let fleet = driver.game().fleet(Seat(1)).unwrap().clone();
    let fire = |driver: &mut Driver, at: Cell| _ = driver.keys(&format!("{} Enter", typed(&at)));
    let water = fleet.rules().field() - fleet.cells(Role::Ship);
    fire(&mut driver, water.iter().next().unwrap());
    driver.expect("A miss");
    let tips = ["earns you another shot", "Finish the wounded ship", "its halo"];
    for (at, tip) in fleet.ships()[0].cells.iter().zip(tips) {
        fire(&mut driver, at);
        driver.expect(tip);
    }
    for at in fleet.ships()[1..].iter().flat_map(|ship| ship.cells.iter()) {
        fire(&mut driver, at);
    }
    driver.expect("the whole game").keys("l").expect("The corners of a hit");
    driver.keys("c3 Enter").keys("c4 Enter").expect("can't go on at a corner");
    for answer in ["d4", "d3", "a5", "e10"] {
        driver.keys(answer).keys("Enter").expect("Right!").keys("Enter");
    }
    assert!(!driver.app.is_running() || driver.shows("Play the computer"));
}

#[test]
fn rules_are_chosen_from_a_list_with_the_usual_ones_first() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver.keys("Enter @new-rules").expect("The usual games");
    assert!(driver.find("junior").y < driver.find("boats").y);
    driver.keys("Down Down Down").expect("For a child").keys("Enter").expect("◂ junior ▸");
    assert_eq!(driver.keys("Enter Enter").game().rules().name(), "junior");
}

#[test]
fn one_choice_sets_up_a_game_for_a_child_and_the_next_game_is_a_usual_one() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver.keys("Enter ^new-child Right Enter Enter").expect("junior · spare shots: Player 1 3");
    assert_eq!(driver.record().players()[1].bot.as_deref(), Some("cadet"));
    let (cell, moves) = (driver.app.context.drawn.cursor.unwrap(), driver.moves());
    assert_eq!(driver.mouse(Gesture::Press, cell).moves(), moves);
    assert!(driver.mouse(Gesture::Press, cell).moves() > moves);
    driver.keys("Esc @pause-leave @menu-solo").expect("◂ classic ▸").expect("◂ nobody ▸");
}

#[test]
fn enter_on_the_handicap_sets_it_and_starts_no_game() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver.keys("Enter @new-spare Down 12 Enter").expect("◂ 12 ▸").keys("Enter").expect("▸ Start");
    driver.keys("Enter Enter").expect("spare shots: Player 1 12");
}

#[test]
fn a_click_on_the_welcome_leads_to_the_first_battle() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    let welcome = driver.find("New here?");
    driver.mouse(Gesture::Press, welcome).expect("Your first battle");
}
