//! Meeting at a magic-wormhole transit relay, which joins two connections that name one token.
//!
//! A relay is somebody else's machine, so a waiter dials it ever less often, and then stops.

use std::io::{ErrorKind, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use super::{Address, Gate, Report, StopOnDrop, StopSignal};
use crate::net::NetError;
use crate::net::crypto::hash;
use crate::net::wire::{Credential, read_by};

/// The relay's source allows 30 s of waiting, so a waiter leaves before that and dials again.
const LONGEST_WAIT: Duration = Duration::from_secs(25);
/// A connection that has lasted so long shows that the relay works.
const TIME_TO_HOLD: Duration = Duration::from_secs(2);
/// On Windows no shutdown wakes a reader, so a waiter looks this often instead of reading.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(25);
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A waiter makes no pause for so long, which spans the pause of a partner who has waited longer.
const EAGER_TIME: Duration = Duration::from_secs(120);
const TIME_TO_GIVE_UP: Duration = Duration::from_secs(30 * 60);

/// A relay pairs only connections of different sides, so no two guests meet.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Host = 1,
    Guest = 2,
}

/// What has come of waiting at a relay.
pub enum RelayNews {
    /// The relay works, and nobody has come yet.
    Holding,
    Paired(TcpStream),
    Failed(NetError),
}

/// How long a waiter has been alone, which decides its pauses.
struct Patience {
    began: Instant,
    /// Whether the relay worked the last time, and since when that has been so.
    spell: (bool, Instant),
}

impl Patience {
    fn new(now: Instant) -> Self {
        Self { began: now, spell: (true, now) }
    }

    /// The pause after a try that found nobody, or none if it is time to stop.
    fn pause(&mut self, relay_works: bool, now: Instant) -> Option<Duration> {
        if self.spell.0 != relay_works {
            self.spell = (relay_works, now);
        }
        let spell = now - self.spell.1;
        let is_eager = relay_works && spell < EAGER_TIME;
        let pause = if is_eager {
            Duration::ZERO
        } else {
            (spell / 4).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
        };
        (now < self.began + TIME_TO_GIVE_UP).then_some(pause)
    }
}

/// Waits at a relay for whoever has a credential, again and again, until it is stopped or gives up.
pub fn keep_waiting(
    relay: &Address,
    credential: &Credential,
    side: Side,
    signal: &StopSignal,
    tell: impl Fn(RelayNews),
) {
    let mut patience = Patience::new(Instant::now());
    // A newcomer looks for only a few seconds, so a lobby makes no pause while the relay works.
    let is_lobby = side == Side::Host && matches!(credential, Credential::Code(_));
    loop {
        let paired = dial(relay, credential, side)
            .and_then(|stream| await_partner(relay, stream, signal, || tell(RelayNews::Holding)));
        let pause = match paired {
            _ if signal.is_stopped() => return,
            Ok(Some(stream)) => {
                tell(RelayNews::Paired(stream));
                patience = Patience::new(Instant::now());
                // A flood of callers must not become a flood of dialling, yet a host expects more.
                Some(if side == Side::Host { SHORTEST_PAUSE / 10 } else { SHORTEST_PAUSE })
            }
            Ok(None) if is_lobby => patience.pause(true, Instant::now()).and(Some(Duration::ZERO)),
            Ok(None) => patience.pause(true, Instant::now()),
            Err(error) => {
                tell(RelayNews::Failed(error));
                patience.pause(false, Instant::now())
            }
        };
        let Some(pause) = pause else { return tell(RelayNews::Failed(NetError::WaitedTooLong)) };
        if !signal.sleep(pause) {
            return;
        }
    }
}

/// Connects to a relay and asks for a partner.
fn dial(relay: &Address, credential: &Credential, side: Side) -> Result<TcpStream, NetError> {
    let unreachable = |error| NetError::RelayUnreachable(relay.to_string(), error);
    let mut stream = relay.connect().map_err(|error| match error {
        NetError::Connect(_, error) => unreachable(error),
        other => other,
    })?;
    // The token depends on the code's first part only, so the relay learns nothing of the password.
    let token = match credential {
        Credential::Code(code) => hash("relay code", &[code.game().as_bytes()]),
        Credential::Ticket(ticket) => hash("relay ticket", &[&ticket.0.0]),
    };
    let request = format!("please relay {} for side {:016x}\n", token.hex(32), side as u8);
    stream.write_all(request.as_bytes()).map_err(unreachable)?;
    Ok(stream)
}

/// Gives the connection once the relay has a partner for it, or none if nobody comes in time.
fn await_partner(
    relay: &Address,
    stream: TcpStream,
    signal: &StopSignal,
    on_holding: impl FnOnce(),
) -> Result<Option<TcpStream>, NetError> {
    let hung_up =
        |_| NetError::RelayUnreachable(relay.to_string(), ErrorKind::ConnectionReset.into());
    let began = Instant::now();
    let mut on_holding = Some(on_holding);
    stream.set_nonblocking(true).map_err(hung_up)?;
    while stream.peek(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
        if began.elapsed() >= LONGEST_WAIT || !signal.sleep(TIME_BETWEEN_LOOKS) {
            return Ok(None);
        }
        if let Some(on_holding) = on_holding.take_if(|_| began.elapsed() >= TIME_TO_HOLD) {
            on_holding();
        }
    }
    stream.set_nonblocking(false).map_err(hung_up)?;
    let mut reply = [0; 3];
    read_by(&stream, &mut reply, Instant::now() + TIME_TO_HOLD).map_err(hung_up)?;
    if &reply == b"ok\n" { Ok(Some(stream)) } else { Err(NetError::NotARelay(relay.to_string())) }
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
        thread::spawn(move || {
            let report = |result| gate.mailbox.post(Report::Relay(relay.clone(), result));
            keep_waiting(&relay, &credential, Side::Host, &signal, |news| match news {
                RelayNews::Holding => report(Ok(())),
                RelayNews::Paired(stream) => gate.answer(stream),
                RelayNews::Failed(error) => report(Err(error)),
            });
        });
        waiter
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The times at which a waiter dials, when each try takes so long.
    fn dials(patience: &mut Patience, relay_works: bool, one_try: Duration) -> Vec<Duration> {
        let mut times = vec![Duration::ZERO];
        loop {
            let ended = times[times.len() - 1] + one_try;
            let Some(pause) = patience.pause(relay_works, patience.began + ended) else {
                return times;
            };
            times.push(ended + pause);
        }
    }

    #[test]
    fn a_lonely_waiter_dials_ever_less_often_and_then_stops() {
        for (relay_works, one_try, most) in [(true, LONGEST_WAIT, 8), (false, Duration::ZERO, 25)] {
            let times = dials(&mut Patience::new(Instant::now()), relay_works, one_try);
            let in_five_minutes = times.iter().filter(|time| time.as_secs() < 300).count();
            assert!(in_five_minutes <= most && times.len() <= 60, "{times:?}");
            assert!((29..=31).contains(&(times[times.len() - 1].as_secs() / 60)));
        }
    }

    #[test]
    fn one_cut_after_an_outage_costs_the_shortest_pause() {
        let start = Instant::now();
        let mut patience = Patience::new(start);
        let tries = [(false, 0), (false, 600), (true, 660), (false, 670)];
        let pauses =
            tries.map(|(works, time)| patience.pause(works, start + Duration::from_secs(time)));
        assert_eq!(pauses.map(|pause| pause.unwrap().as_secs()), [1, 60, 0, 1]);
    }
}
