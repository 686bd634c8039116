//! How quickly network play answers, between real processes on loopback.

#![allow(clippy::unwrap_used, reason = "a benchmark that can't run should stop")]
#![allow(dead_code, reason = "the tests use the rest of their modules")]

#[cfg(unix)]
#[path = "../../tests/network/machine.rs"]
mod machine;
#[cfg(unix)]
#[path = "../../tests/network/moves.rs"]
mod moves;
#[cfg(unix)]
#[path = "../../tests/network/party.rs"]
mod party;
#[cfg(unix)]
#[path = "../../tests/network/proxy.rs"]
mod proxy;
#[cfg(unix)]
mod runs;

fn main() {
    #[cfg(unix)]
    runs::all();
}
