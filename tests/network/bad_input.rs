//! Wrong codes, strangers at the door, and hosts that are not what they should be.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::machine::{Machine, PATIENCE};
use crate::party::{Party, own_loopback};
use crate::proxy::{Fault, Proxy};

/// A frame with the greeting of protocol version 9.
const LATER_GREETING: &[u8] = b"\x00\x0cseabattle\x00\x09\x01";

fn with_digit_changed(code: &str, index: usize) -> String {
    let mut changed = code.to_owned();
    changed.replace_range(index..=index, if &code[index..=index] == "0" { "1" } else { "0" });
    changed
}

fn guess_wrong(party: &Party) {
    let mut guesser = party.visitor(&with_digit_changed(&party.code, 6), "Mallory");
    guesser.expect_failure("the code is wrong");
    assert!(guesser.journals().is_empty());
}

/// Sends the bytes, and gives all that comes back until the host hangs up.
fn call(address: &str, bytes: &[u8]) -> Vec<u8> {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut reply = Vec::new();
    // A host that hangs up with bytes unread resets the connection.
    let _ = stream.write_all(bytes);
    if let Err(error) = stream.read_to_end(&mut reply) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    reply
}

/// Gives a hundred connections that stay silent for as long as they are kept.
fn pester(address: &str) -> Vec<TcpStream> {
    let oversized = vec![0xff; 70_000];
    let strays: [&[u8]; 4] = [
        b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"\x00\x05\x01junk",
        b"\x00\x00",
        &oversized,
    ];
    for bytes in strays.iter().cycle().take(12) {
        assert_eq!(call(address, bytes), b"");
    }
    (0..100).map(|_| TcpStream::connect(address).unwrap()).collect()
}

#[test]
fn ten_wrong_guesses_close_the_lobby_until_the_host_takes_a_new_code() {
    let mut party = Party::host_small(2);
    for _ in 0..10 {
        guess_wrong(&party);
    }
    party.machines[0].expect("closed after ten wrong codes");
    party.visitor(&party.code, "Boris").expect_failure("Ask the host for a new code");
    party.take_new_code();
    party.add_guests(1);
    party.finish();
}

#[test]
fn cuts_and_strays_are_not_guesses() {
    let mut party = Party::host_small(2);
    for _ in 0..9 {
        guess_wrong(&party);
    }
    party.visitor(&with_digit_changed(&party.code, 0), "Mallory").expect_failure("first digits");
    pester(&party.address);
    // The greeting has 49 bytes, and the proof 50.
    let faults = [20, 49, 60, 98].map(|bytes| [Fault::cut_after(bytes), Fault::NONE]);
    let proxy = Proxy::start(&party.address, faults.into());
    party.address = proxy.address.clone();
    party.add_guests(1);
    party.finish();
    assert_eq!(party.machines[0].transcript().matches("tried a wrong code").count(), 9);
}

#[test]
fn strangers_neither_keep_a_guest_out_nor_disturb_a_game() {
    let mut party = Party::host_small(2);
    let _before = pester(&party.address);
    party.add_guests(1);
    party.play_to_mid_game();
    let _during = pester(&party.address);
    party.finish();
    assert!(!party.machines[0].transcript().contains("is away"));
    assert!(!party.machines[1].transcript().contains("has dropped"));
}

#[test]
fn a_full_game_refuses_another_guest() {
    let mut party = Party::host_small(2);
    party.add_guests(1);
    party.play_to_mid_game();
    party.visitor(&party.code, "Late").expect_failure("no free seat");
    party.finish();
}

#[test]
fn a_host_tells_its_version_to_a_guest_with_another() {
    let party = Party::host_small(2);
    assert_eq!(call(&party.address, LATER_GREETING), b"\x00\x0cseabattle\x00\x01\x01");
}

#[test]
fn a_guest_says_what_has_answered_in_place_of_a_host() {
    let web_page = b"HTTP/1.1 400 Bad Request\r\n\r\n".as_slice();
    for (reply, reason) in [(LATER_GREETING, "version 9"), (web_page, "not a Sea Battle host")] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let mut guest = Machine::run(&["join", "41-7305", "--address", &address]);
        let (mut stream, _) = listener.accept().unwrap();
        stream.write_all(reply).unwrap();
        guest.expect_failure(reason);
    }
}

#[test]
fn a_name_with_an_escape_sequence_stays_text() {
    let mut party = Party::host_small(2);
    let _guest = party.visitor(&party.code, "\x1b[2J\nEve");
    assert!(party.machines[0].expect("has come").contains("[2J\u{fffd}Eve"));
    assert!(party.machines[0].expect("Players: ").contains("[2J\u{fffd}Eve"));
    assert!(!party.machines[0].transcript().contains('\x1b'));
}

#[test]
#[ignore = "it waits a quarter of a minute, so .ci/run runs it"]
fn a_guest_says_that_nothing_listens() {
    let address = TcpListener::bind((own_loopback(), 0)).unwrap().local_addr().unwrap();
    let mut guest = Machine::run(&["join", "41-7305", "--address", &address.to_string()]);
    guest.expect_failure(&format!("connecting to {address} failed"));
    assert!(guest.journals().is_empty());
}

#[test]
fn a_guest_whose_lobby_has_vanished_is_told_why_it_waits() {
    let mut party = Party::host_small(3);
    party.add_guests(1);
    party.machines[1].expect("Waiting for the other seats");
    party.machines[0].kill();
    party.join_again(1);
    party.machines[1].expect("Still trying: connecting to");
    party.machines[0].restart(&["resume"]);
    party.add_guests(1);
    party.finish();
}

#[test]
fn a_relay_that_keeps_hanging_up_is_told_of_once() {
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut party = Party::host_through(&relay.local_addr().unwrap().to_string(), 2);
    for caller in relay.incoming().take(3) {
        caller.unwrap().read_exact(&mut [0; 104]).unwrap();
    }
    party.machines[0].expect("it hangs up");
    assert_eq!(party.machines[0].transcript().matches("Still trying").count(), 1);
}

#[test]
fn a_guest_waits_at_all_relays_at_once() {
    let relays = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let listed = relays.each_ref().map(|relay| format!("tcp:{}", relay.local_addr().unwrap()));
    let mut guest = Machine::run(&["rules"]);
    let settings = serde_json::json!({"relays": listed}).to_string();
    std::fs::write(guest.home().join("settings.json"), settings).unwrap();
    guest.restart(&["join", "482-137-905-264"]);
    let calls = relays.each_ref().map(|relay| relay.accept().unwrap().0);
    for mut call in calls {
        call.read_exact(&mut [0; 104]).unwrap();
        call.set_nonblocking(true).unwrap();
        let is_open =
            call.read(&mut [0]).is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock);
        assert!(is_open);
    }
}
