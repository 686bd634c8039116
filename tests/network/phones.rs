//! Phones at a real process in plain lines.

use serde_json::json;

use crate::handset::{Handset, play_out};
use crate::machine::Machine;

fn table(words: &[&str]) -> (Machine, String) {
    let mut machine =
        Machine::run(&[words, &["--rules", "junior", "--listen", "127.0.0.1:0"]].concat());
    let link = machine.expect("Link: http://127.0.0.1:");
    // Even a game that has lost its address must stay on loopback.
    std::fs::write(machine.home().join("settings.json"), r#"{"listen": "127.0.0.1:0"}"#).unwrap();
    (machine, link)
}

#[test]
fn a_game_goes_on_however_often_the_program_is_killed() {
    let (mut machine, link) = table(&["phones"]);
    let mut kill_and_resume = || {
        machine.restart(&["resume"]);
        assert_eq!(machine.expect("Link: "), link);
    };
    let anna = Handset::new(&link, 0).joined("Anna");
    kill_and_resume();
    let phones = [anna, Handset::new(&link, 1).joined("Boris")];
    for phone in phones.iter().rev().cycle().take(6) {
        phone.step();
        let fields = phone.view()["fields"].take();
        kill_and_resume();
        assert_eq!(phone.view()["fields"], fields);
    }
    let ending = play_out(&phones);
    machine.expect(ending["headline"].as_str().unwrap());
    assert!(machine.transcript().contains("Boris: ") && !machine.transcript().contains("5ec7e7"));
    machine.quit();
    assert_eq!(machine.records().len(), 1);
}

#[test]
fn a_player_at_the_keyboard_plays_a_phone_and_both_ask_for_the_rematch() {
    let (mut machine, link) = table(&["phones", "--name", "Anna"]);
    let phone = Handset::new(&link, 0).joined("Boris");
    machine.play_on();
    play_out(std::slice::from_ref(&phone));
    machine.expect("Type rematch");
    assert!(!machine.transcript().contains("Your fleet:"));
    phone.act(json!("again"));
    machine.expect("Ready for the next game: Boris.");
    machine.type_line("rematch");
    phone.view_when(|view| view["stage"] == "lay");
}

#[test]
fn a_seat_is_freed_by_a_line_and_a_port_in_use_is_an_error() {
    let (mut machine, link) = table(&["tournament", "--players", "Anna,Boris,Vera", "--phones"]);
    let phone = Handset::new(&link, 0).joined("Vera");
    machine.type_line("players");
    machine.expect("3. Vera: here.");
    machine.type_line("remove 3");
    machine.expect("Vera's seat is free");
    Machine::run(&["phones", "--listen", &phone.address]).expect_failure("listening at");
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_without_phones_opens_no_port() {
    let mut machine = Machine::run(&["tournament", "--players", "Anna,Boris"]);
    machine.expect("Game 1 of 1");
    let ports =
        ["tcp", "tcp6", "udp"].map(|kind| std::fs::read_to_string(format!("/proc/net/{kind}")));
    let ports: String = ports.into_iter().flatten().collect();
    for file in std::fs::read_dir(format!("/proc/{}/fd", machine.pid())).unwrap() {
        let target = std::fs::read_link(file.unwrap().path()).unwrap_or_default();
        if let Some(socket) = target.to_str().unwrap().strip_prefix("socket:[") {
            assert!(!ports.split_whitespace().any(|word| word == socket.trim_end_matches(']')));
        }
    }
}
