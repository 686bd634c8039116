//! The table of a game on phones, and tournaments.

use serde_json::json;

use super::*;
use crate::handset::Handset;
use crate::rules::Seat;

impl Driver {
    /// Lets a phone do something, while the screen serves it.
    fn serving<T: Send>(&mut self, work: impl FnOnce() -> T + Send) -> T {
        thread::scope(|scope| {
            let phone = scope.spawn(work);
            while !phone.is_finished() {
                self.app.tick(self.now);
                thread::sleep(Duration::from_micros(200));
            }
            self.wait(0);
            phone.join().unwrap()
        })
    }

    fn seat_phone(&mut self, number: usize, name: &str) -> Handset {
        let phone = Handset::new(&self.lines().join(" "), number);
        self.serving(|| phone.joined(name))
    }

    /// Both people lay a fleet, and whoever is to move gives up.
    fn play_by_resigning(&mut self) -> &mut Self {
        self.keys("Enter lift Enter lift Enter lift Esc @pause-resign @resign-yes")
    }
}

fn tournament(settings: &Settings, change: impl FnOnce(&mut GamePlan)) -> Driver {
    Driver::start_planned(settings.clone(), GameKind::Tournament, "junior", change)
}

pub(super) fn tour_in_company(settings: &Settings, visit: &mut dyn FnMut(&str, &mut Driver)) {
    let mut driver = Driver::open(settings.clone(), |_| Opening::Menu);
    visit("new-game-on-phones", driver.keys("@menu-more @menu-phones"));
    visit("new-tournament", driver.keys("Esc @menu-more @menu-tournament"));
    visit("", driver.keys("Left Left ^new-spare Right End"));
    let mut driver = tournament(settings, |plan| (plan.entrants, plan.uses_keyboard) = (8, false));
    visit("random-code", &mut driver);
    visit("standings", driver.keys("F6"));
    let mut driver = tournament(settings, |plan| plan.entrants = 2);
    visit("champion", driver.play_by_resigning().keys("F6"));
}

#[test]
fn the_table_shows_who_comes_and_then_only_what_was_announced() {
    let mut driver = Driver::open(instant_settings(), |_| Opening::Menu);
    driver
        .keys("@menu-more @menu-phones Enter")
        .expect("waits for a phone")
        .expect("Only this computer");
    let phones = [(0, "Anna"), (1, "Boris")].map(|(number, name)| driver.seat_phone(number, name));
    driver.expect("lays the fleet");
    driver.serving(|| phones.iter().rev().for_each(Handset::lay));
    driver.expect("Anna's waters").expect("Boris's waters").expect("is thinking");
    assert!(!driver.shows("fleet"));
    driver.wait(4000).expect("Anna is away.");
    assert!(!driver.shows("is thinking") && driver.app.deadline().is_none());

    driver.keys("F5 Down Backspace @release-yes").expect("Boris's seat is free");
    let other = driver.keys("Down").seat_phone(2, "Boris");
    driver.expect("Boris has taken a seat").expect("Anna's waters");
    let mover = if driver.game().table().to_move() == Some(Seat(0)) { &phones[0] } else { &other };
    driver.serving(|| mover.act(json!("resign")));
    driver.keys("Down").expect("wins").keys("r").expect("lays the fleet");
}

#[test]
fn a_keyboard_players_fleet_waits_until_nobody_needs_the_screen() {
    let mut driver =
        Driver::start_planned(instant_settings(), GameKind::Phones, "junior", |plan| {
            plan.uses_keyboard = true
        });
    let phone = driver.seat_phone(0, "Boris");
    driver.serving(|| phone.lay());
    assert!(!driver.expect("Turn the screen").shows("Anna's fleet"));
    driver.keys("Enter").expect("Anna's fleet").keys("Enter").expect("Your fleet");
    assert!(!driver.keys("F2").shows("Likeliest"));
    assert!(!driver.keys("F5").expect("http://").shows("Your fleet"));
}

#[test]
fn a_tournament_says_who_is_next_goes_on_with_continue_and_ends_with_its_winner() {
    let mut driver = tournament(&instant_settings(), |plan| plan.spare_shots = vec![0, 4, 0]);
    driver
        .expect("Game 1 of 3: Anna against Boris.")
        .play_by_resigning()
        .expect("spare shots: Boris 4");
    driver.expect("next game").keys("Esc").expect("A tournament").keys("Enter").expect("next game");
    driver.keys("n").expect("Game 2 of 3").play_by_resigning();
    driver.keys("n").expect("Game 3 of 3").keys("Esc @pause-leave Enter").expect("Game 3 of 3");
    driver.play_by_resigning().expect("the tournament!").keys("F6").expect("Place");
    assert!(!driver.keys("Esc Esc").expect("Saved games").shows("Continue"));
}
