//! Games through the real transit relay, on loopback.
//!
//! `SEABATTLE_TWIST` names the `twist` program of an environment that has the relay's package.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use crate::party::{Party, eventually, own_loopback};

struct Relay {
    address: SocketAddr,
    process: Child,
}

impl Relay {
    fn start() -> Self {
        let address = TcpListener::bind((own_loopback(), 0)).unwrap().local_addr().unwrap();
        Self::start_at(address)
    }

    fn start_at(address: SocketAddr) -> Self {
        let twist = std::env::var_os("SEABATTLE_TWIST").expect("SEABATTLE_TWIST is set");
        let port = format!("--port=tcp:{}:interface={}", address.port(), address.ip());
        let process = Command::new(twist)
            .args(["transitrelay", &port])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let relay = Self { address, process };
        eventually("the relay listens", || TcpStream::connect(address).is_ok());
        relay
    }

    fn party(&self, seats: usize) -> Party {
        Party::host_through(&self.address.to_string(), seats)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs the relay from PyPI"]
fn three_guests_play_on_after_the_relay_restarts() {
    let relay = Relay::start();
    let mut party = relay.party(4);
    party.add_guests(3);
    party.play_to_mid_game();
    let address = relay.address;
    drop(relay);
    for guest in &mut party.machines[1..] {
        guest.expect("connecting to the relay");
    }
    let _relay = Relay::start_at(address);
    party.finish();
    party.part();
}

#[test]
#[ignore = "needs the relay from PyPI"]
fn each_side_is_killed_and_resumes() {
    let relay = Relay::start();
    let mut party = relay.party(2);
    party.add_guests(1);
    party.play_to_mid_game();
    party.machines[1].restart(&["resume"]);
    party.machines[0].expect("Boris is back");
    party.machines[0].restart(&["resume"]);
    party.finish();
    party.part();
}

#[test]
#[ignore = "needs the relay from PyPI"]
fn a_wrong_password_is_refused_and_the_right_one_gets_in() {
    let relay = Relay::start();
    let mut party = relay.party(2);
    let (start, last) = party.code.split_at(party.code.len() - 1);
    let wrong = format!("{start}{}", if last == "0" { 1 } else { 0 });
    party.visitor(&wrong, "Mallory").expect_failure("the code is wrong");
    party.add_guests(1);
    party.finish();
}
