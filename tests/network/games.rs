//! Honest games over a sound link.

use std::net::TcpListener;
use std::thread;

use seabattle::rules::Rules;

use crate::effort;
use crate::party::Party;
use crate::proxy::Proxy;

#[test]
fn every_preset_ends_with_the_same_record_everywhere() {
    thread::scope(|scope| {
        for name in effort::first(2, effort::presets(Rules::preset_names())) {
            scope.spawn(move || {
                let mut party = Party::host(&["--rules", name]);
                party.add_guests(Rules::preset(name).unwrap().seats() - 1);
                party.finish();
                party.part();
            });
        }
    });
}

#[test]
fn the_hosts_computers_take_the_last_seats() {
    let tables = [("trio", "cadet", 1), ("pairs", "cadet", 2), ("pairs", "cadet,cadet", 1)];
    for &(rules, computers, guests) in effort::short_or_long(&tables[..1], &tables) {
        let mut party = Party::host(&["--rules", rules, "--computers", computers]);
        party.add_guests(guests);
        party.finish();
        party.part();
    }
}

#[test]
fn a_guest_has_the_spare_shots_that_the_host_gives() {
    let mut party = Party::host(&["--rules", "junior", "--spare", "0,3"]);
    party.add_guests(1);
    party.finish();
    let guest = &party.machines[1];
    assert!(guest.transcript().contains("Spare shots left: 3"));
    assert!(guest.records()[0].contains(r#""spare": 3"#));
    party.part();
}

#[test]
fn a_host_is_reached_by_name_and_by_ipv6() {
    for listen in ["localhost:0", "[::1]:0"] {
        if TcpListener::bind(listen).is_err() {
            eprintln!("this machine can't listen at {listen}");
            continue;
        }
        let mut party = Party::host_at(listen, &["--rules", "junior"]);
        assert!(party.address.starts_with(listen.trim_end_matches('0')));
        party.add_guests(1);
        party.finish();
    }
}

#[test]
fn everyone_lays_a_fleet_at_once_and_sees_one_fingerprint() {
    let mut party = Party::host_small(4);
    party.add_guests(3);
    let mut fingerprints = Vec::new();
    for machine in &mut party.machines {
        fingerprints.push(machine.expect("Fingerprint: "));
        machine.expect("Press Enter");
    }
    fingerprints.dedup();
    assert_eq!(fingerprints.len(), 1);
    party.finish();
}

#[test]
fn chat_reaches_everyone_and_stays_text() {
    let mut party = Party::host_small(3);
    party.add_guests(2);
    for machine in &mut party.machines {
        machine.expect("Press Enter");
    }
    party.machines[1].type_line("say привет \x1b[2J\x07\u{9b}31m");
    for index in [0, 2] {
        let line = party.machines[index].expect("Boris says: привет");
        assert!(!line.contains(char::is_control), "{line:?}");
    }
    party.machines[0].type_line(&format!("say {}", "x".repeat(201)));
    party.machines[0].expect("Not sent: a line of chat has at most 200");
    party.machines[0].type_line(&format!("say {}", "x".repeat(200)));
    assert_eq!(party.machines[2].expect("Anna says: ").matches('x').count(), 200);
    party.finish();
}

#[test]
fn a_guest_is_told_sent_for_just_the_lines_that_arrive() {
    let mut party = Party::host_small(2);
    party.add_guests(1);
    party.machines[1].expect("Press Enter");
    party.machines[1].type_line(&["say hello"; 16].join("\n"));
    party.finish();
    let sent = party.machines[1].transcript().matches("Sent.").count();
    assert_eq!(party.machines[0].transcript().matches("Boris says").count(), sent);
    assert_eq!(party.machines[1].transcript().matches("Not sent").count(), 16 - sent);
}

#[test]
fn a_rematch_keeps_the_score() {
    let mut party = Party::host_small(2);
    party.add_guests(1);
    party.finish();
    for machine in &mut party.machines {
        machine.expect("Type rematch");
        machine.type_line("rematch");
    }
    party.finish();
    assert_eq!(party.machines[0].records().len(), 2);
    let score = party.machines[0].expect("Score ");
    let wins: Vec<_> = score
        .split(", ")
        .map(|side| side.trim_end_matches('.').rsplit(' ').next().unwrap())
        .collect();
    assert!([["2", "0"], ["1", "1"], ["0", "2"]].contains(&[wins[0], wins[1]]), "{score}");
    assert_eq!(party.machines[1].expect("Score "), score);
    party.part();
}

#[test]
fn the_same_join_goes_back_to_its_seat() {
    let mut party = Party::host_small(2);
    party.add_guests(1);
    party.play_to_mid_game();
    party.join_again(1);
    party.machines[1].expect("Players: Anna");
    party.finish();
    party.part();
}

#[test]
fn both_sides_quit_and_resume() {
    let mut party = Party::host_small(2);
    party.add_guests(1);
    for machine in &mut party.machines {
        machine.expect("Press Enter");
    }
    for machine in &mut party.machines {
        machine.quit();
    }
    for machine in party.machines.iter_mut().rev() {
        machine.restart(&["resume"]);
    }
    party.finish();
    party.part();
}

#[test]
fn a_cut_link_is_told_of_and_heals() {
    let mut party = Party::host_small(2);
    let proxy = Proxy::start(&party.address, Vec::new());
    party.address = proxy.address.clone();
    party.add_guests(1);
    party.play_to_mid_game();
    proxy.set_down(true);
    party.machines[0].expect("Boris is away");
    party.machines[1].expect("The link has dropped");
    let bytes = proxy.bytes();
    proxy.set_down(false);
    party.machines[0].expect("Boris is back");
    party.machines[1].expect("The link is back");
    party.finish();
    assert!(proxy.bytes() > bytes);
}

#[test]
fn a_guest_is_turned_away_and_the_others_stay() {
    let mut party = Party::host_small(3);
    let mut unwanted = party.visitor(&party.code, "Mallory");
    party.machines[0].expect("Mallory has come");
    party.add_guests(1);
    party.machines[1].answer(1);
    party.machines[1].expect("The fleet is laid");
    party.machines[0].expect("Press Enter");
    party.machines[0].type_line("remove 2");
    unwanted.expect_failure("turned you away");
    assert!(unwanted.journals().is_empty());
    party.machines[1].expect("Mallory was turned away");
    party.visitor(&party.code, "Mallory").expect_failure("turned you away");
    let known_code = party.code.clone();
    party.machines[0].expect("still knows the code");
    party.take_new_code();
    if party.code != known_code {
        party.visitor(&known_code, "Trudy").expect_failure("the code is wrong");
    }
    party.add_guests(1);
    for machine in &mut party.machines {
        machine.expect("Fingerprint: ");
        machine.expect("Press Enter");
    }
    party.finish();
    assert!(!party.machines[0].records()[0].contains("Mallory"));
    party.part();
}
