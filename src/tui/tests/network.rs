//! The screens of a match, between apps in one process that talk over loopback.

use super::*;
use crate::net::{Address, HostPlan, NetGame, Route};

/// A host in its lobby, with the code and the address that a guest needs.
fn host(settings: &Settings, preset: &str) -> (Driver, String, String) {
    let rules = Rules::preset(preset).unwrap();
    let mut others = vec![Some((Name::new("Cadet").unwrap(), Level::Cadet)); rules.seats() - 1];
    others[0] = None;
    let route = Route::Direct(Address::parse("127.0.0.1:0").unwrap());
    let plan = HostPlan { rules, name: Name::new("Anna").unwrap(), others, spare: vec![], route };
    let mut lobby = None;
    let driver = Driver::open(settings.clone(), |context| {
        let game = NetGame::host(plan, context.session_options()).unwrap();
        lobby = Some(game.lobby());
        Opening::Play(Venue::of_match(game))
    });
    let lobby = lobby.unwrap();
    (driver, lobby.code.to_string(), lobby.addresses[0].to_string())
}

fn join(settings: &Settings, code: &str, address: &str) -> Driver {
    let mut guest = Driver::open(settings.clone(), |_| Opening::Menu);
    guest.keys("@menu-more @menu-join").send(UserInput::Paste(code.into()));
    // Without the address, Enter would search the real network.
    guest.keys(&format!("Down Boris Down {address}")).expect(address).keys("Enter");
    guest
}

/// Lets both sides work until a condition holds.
#[track_caller]
fn until(host: &mut Driver, guest: &mut Driver, is_done: impl Fn(&Driver, &Driver) -> bool) {
    let start = Instant::now();
    while !is_done(host.wait(0), guest.wait(0)) {
        let screens = [host.lines(), guest.lines()].concat().join("\n");
        assert!(start.elapsed() < Duration::from_secs(20), "{screens}");
        thread::sleep(Duration::from_millis(1));
    }
}

/// Shows each screen of a match. The first person who is to move resigns, and so on to the end.
pub fn tour_of_a_match(
    settings: &Settings,
    preset: &str,
    visit: &mut dyn FnMut(&str, &mut Driver),
) {
    let (mut host, code, address) = host(settings, preset);
    let locale = host.app.context.locale();
    visit("random-lobby", &mut host);
    let mut guest = join(settings, &code, &address);
    let deal = t!(locale, "key-deal");
    until(&mut host, &mut guest, |host, guest| host.shows(&deal) && guest.shows(&deal));
    visit("random-placing", &mut guest);
    visit("random-players", host.keys("F5 F4 Ahoy Enter"));
    visit("turn-away", host.keys("x"));
    visit("random-waiting", host.keys("Esc Esc Enter"));
    guest.keys("Enter");
    let own = t!(locale, "own-fleet");
    let has_begun = |side: &Driver| side.shows(&own) || side.app.context.drawn.cramped;
    until(&mut host, &mut guest, |host, guest| has_begun(host) && has_begun(guest));
    visit("random-battle", &mut host);
    visit("random-chat", guest.keys("F4 Hello"));
    guest.keys("Esc");
    if Rules::preset(preset).unwrap().seats() > 2 {
        return;
    }
    let mover = if host.app.context.owes_bell { &mut host } else { &mut guest };
    visit("network-pause", mover.keys("Esc"));
    mover.keys("Up Up Enter Down Enter");
    let checked = t!(locale, "sheets-checked");
    until(&mut host, &mut guest, |host, guest| host.shows(&checked) && guest.shows(&checked));
    visit("random-ending", host.keys("r"));
}

#[test]
fn a_wrong_code_leaves_the_form_filled_in_with_the_reason() {
    let (mut host, code, address) = host(&instant_settings(), "classic");
    let wrong = format!("{}{}", &code[..6], if code.ends_with('0') { 1 } else { 0 });
    let mut guest = join(&instant_settings(), &wrong, &address);
    until(&mut host, &mut guest, |_, guest| guest.shows("The code is wrong"));
    guest.expect(&wrong).expect("Boris").expect(&address);
}

#[test]
fn a_guest_who_is_turned_away_is_told_and_the_host_is_back_in_the_lobby() {
    let (mut host, code, address) = host(&instant_settings(), "classic");
    let mut guest = join(&instant_settings(), &code, &address);
    until(&mut host, &mut guest, |host, guest| host.shows("new deal") && guest.shows("new deal"));
    host.keys("F5")
        .expect("Fingerprint")
        .keys("x")
        .expect("Boris will lose")
        .keys("Down Enter")
        .expect("a free seat");
    until(&mut host, &mut guest, |_, guest| guest.shows("The host has turned you away"));
    guest.keys("Esc").expect("Saved games");
}

#[test]
fn a_player_who_is_away_is_not_said_to_be_thinking() {
    let (mut host, code, address) = host(&instant_settings(), "western");
    let mut guest = join(&instant_settings(), &code, &address);
    until(&mut host, &mut guest, |host, guest| host.shows("new deal") && guest.shows("new deal"));
    host.keys("Enter");
    guest.keys("Enter");
    until(&mut host, &mut guest, |host, _| host.shows("Fire at") || host.shows("is thinking"));
    if host.shows("Fire at") {
        host.keys("a1 Enter");
    }
    until(&mut host, &mut guest, |host, _| host.shows("is thinking"));
    guest.keys("Esc @pause-leave");
    until(&mut host, &mut guest, |host, _| !host.shows("is thinking"));
    host.expect("Boris").expect("Your fleet");
}
