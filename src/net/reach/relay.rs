//! Meeting at a magic-wormhole transit relay, which joins two connections that name one token.

use std::io::{ErrorKind, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use super::stop::{StopOnDrop, StopSignal};
use super::{Address, Gate, Report};
use crate::net::NetError;
use crate::net::crypto::{Bytes32, hash};
use crate::net::wire::{Credential, read_by};

/// A relay pairs only connections of different sides, so no two guests meet.
const HOST_SIDE: &str = "0000000000000001";
pub const GUEST_SIDE: &str = "0000000000000002";
/// The relay's source allows 30 s of waiting, so a waiter leaves before that and dials again.
pub const LONGEST_WAIT: Duration = Duration::from_secs(25);
/// Dialling is this frequent at first, so that a short outage costs little.
const SHORT_PAUSE: Duration = Duration::from_secs(1);
/// A relay is somebody else's machine, so after so many failures in a row it is dialled less often.
const QUICK_TRIES: usize = 60;
const LONG_PAUSE: Duration = Duration::from_secs(15);

/// The pause before the next attempt, after so many have failed.
pub fn pause_after(failures: usize) -> Duration {
    if failures < QUICK_TRIES { SHORT_PAUSE } else { LONG_PAUSE }
}

/// The token depends on the code's first part only, so the relay learns nothing of the password.
fn token(credential: &Credential) -> Bytes32 {
    match credential {
        Credential::Code(code) => hash("relay code", &[code.game().as_bytes()]),
        Credential::Ticket(ticket) => hash("relay ticket", &[&ticket.0.0]),
    }
}

/// Connects to a relay and asks for a partner.
///
/// # Errors
///
/// The relay can't be reached.
pub fn dial(relay: &Address, credential: &Credential, side: &str) -> Result<TcpStream, NetError> {
    let unreachable = |error| NetError::RelayUnreachable(relay.to_string(), error);
    let mut stream = relay.connect().map_err(|error| match error {
        NetError::Connect(_, error) => unreachable(error),
        other => other,
    })?;
    let request = format!("please relay {} for side {side}\n", token(credential).hex(32));
    stream.write_all(request.as_bytes()).map_err(unreachable)?;
    Ok(stream)
}

/// Waits until the relay has a partner for a connection.
///
/// # Errors
///
/// None came in time, the relay hung up, or it is no relay.
pub fn await_partner(
    relay: &Address,
    stream: &TcpStream,
    patience: Duration,
    signal: &StopSignal,
) -> Result<(), NetError> {
    let mut reply = [0; 3];
    match signal.watching(stream, || read_by(stream, &mut reply, Instant::now() + patience)) {
        Ok(()) if &reply == b"ok\n" => Ok(()),
        Ok(()) => Err(NetError::NotARelay(relay.to_string())),
        Err(error) if error.kind() == ErrorKind::TimedOut => {
            Err(NetError::NobodyAtRelay(relay.to_string()))
        }
        Err(_) => Err(NetError::Cut),
    }
}

/// Keeps the host waiting at one relay for whoever has one credential, until it is dropped.
pub struct RelayWaiter {
    pub relay: Address,
    pub credential: Credential,
    _stop: StopOnDrop,
}

impl RelayWaiter {
    pub fn start(relay: &Address, credential: &Credential, gate: &Gate) -> Self {
        let stop = StopOnDrop::default();
        let signal = stop.signal();
        let waiter = Self { relay: relay.clone(), credential: credential.clone(), _stop: stop };
        let (relay, credential, gate) = (relay.clone(), credential.clone(), gate.clone());
        thread::spawn(move || keep_waiting(&relay, &credential, &gate, &signal));
        waiter
    }
}

fn keep_waiting(relay: &Address, credential: &Credential, gate: &Gate, signal: &StopSignal) {
    /// The pause after a pairing, which keeps a flood of callers from becoming a flood of dialling.
    const AFTER_PAIRING: Duration = Duration::from_millis(100);
    let report = |result| gate.mailbox().post(Report::Relay(relay.clone(), result));
    let mut failures = 0;
    loop {
        let paired = dial(relay, credential, HOST_SIDE).and_then(|stream| {
            report(Ok(()));
            await_partner(relay, &stream, LONGEST_WAIT, signal).map(|()| stream)
        });
        let pause = match paired {
            _ if signal.is_stopped() => return,
            Ok(stream) => {
                failures = 0;
                gate.answer(stream);
                AFTER_PAIRING
            }
            Err(NetError::NobodyAtRelay(_)) => Duration::ZERO,
            Err(error) => {
                failures += 1;
                report(Err(error));
                pause_after(failures)
            }
        };
        if !signal.sleep(pause) {
            return;
        }
    }
}
