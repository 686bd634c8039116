//! The guest's search for its host, which goes on until there is a link or a reason to stop.

use std::collections::HashSet;
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use super::address::connect_to;
use super::discovery::Browser;
use super::stop::{StopOnDrop, StopSignal};
use super::{Address, Mailbox, Report, Route, relay};
use crate::net::wire::{Channel, Credential, greet};
use crate::net::{Code, NetError};

/// A newcomer gives up when no game has answered for so long.
const TIME_TO_FIND: Duration = Duration::from_secs(15);
/// Other games may have the same first part, so one refusal need not be the last word.
const FAILED_PROOFS_ALLOWED: usize = 3;
/// After a refusal, discovery waits so long for another host with the same first part.
const TIME_FOR_ANOTHER_HOST: Duration = Duration::from_secs(2);
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(800);
/// How long to wait at a relay while there are other relays or credentials to try.
const TURN_AT_RELAY: Duration = Duration::from_secs(2);
/// The library asks ever less often and trusts old answers, so a long search starts afresh.
const BROWSER_LIFETIME: Duration = Duration::from_secs(10);

/// Whom a guest looks for, and how.
pub struct DialPlan {
    pub route: Route,
    pub code: Code,
    /// They are tried in order.
    pub credentials: Vec<Credential>,
    /// Where discovery last found the host.
    pub last_address: Option<SocketAddr>,
    /// Whether it gives up after [`TIME_TO_FIND`].
    pub is_newcomer: bool,
    /// The wait before the first attempt.
    pub delay: Duration,
}

/// A search on its own thread, which ends when this is dropped.
pub struct Dialer {
    _stop: StopOnDrop,
}

impl Dialer {
    pub fn start(plan: DialPlan, mailbox: &Mailbox) -> Self {
        let stop = StopOnDrop::default();
        let mut search = HostSearch {
            plan,
            signal: stop.signal(),
            browser: None,
            refused_at: HashSet::new(),
            refusal: None,
            deadline: Instant::now() + TIME_TO_FIND,
        };
        let mailbox = mailbox.clone();
        thread::spawn(move || {
            if let Some(report) = search.run(&mailbox) {
                mailbox.post(report);
            }
        });
        Self { _stop: stop }
    }
}

/// One place where the host may be.
enum Whereabouts {
    Typed(Address),
    /// A name, with the addresses that go by it.
    Discovered(String, Vec<SocketAddr>),
    Relay(Address),
}

impl Whereabouts {
    fn name(&self) -> String {
        match self {
            Self::Typed(address) | Self::Relay(address) => address.to_string(),
            Self::Discovered(name, _) => name.clone(),
        }
    }
}

struct HostSearch {
    plan: DialPlan,
    signal: StopSignal,
    browser: Option<(Browser, Instant)>,
    /// The places that have said no, which are not asked again.
    refused_at: HashSet<String>,
    refusal: Option<NetError>,
    deadline: Instant,
}

impl HostSearch {
    /// Gives the last report, unless the search was stopped.
    fn run(&mut self, mailbox: &Mailbox) -> Option<Report> {
        let mut pause = self.plan.delay;
        let mut failures = 0;
        while self.signal.sleep(pause) {
            let began = Instant::now();
            let setback = match self.try_everywhere() {
                Ok(channel) => {
                    let address = channel.stream.peer_addr().ok();
                    return Some(Report::Connected(channel.into(), address));
                }
                Err(setback) => setback,
            };
            if self.is_hopeless() {
                return Some(Report::GaveUp(self.refusal.take().unwrap_or(setback)));
            }
            mailbox.post(Report::Setback(setback));
            failures += 1;
            pause = match self.plan.route {
                Route::Relays(_) => relay::pause_after(failures).saturating_sub(began.elapsed()),
                _ => (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE),
            };
        }
        None
    }

    fn is_hopeless(&self) -> bool {
        let is_timed = self.plan.is_newcomer || self.refusal.is_some();
        self.is_refused_for_good() || is_timed && Instant::now() >= self.deadline
    }

    fn is_refused_for_good(&self) -> bool {
        let places = match &self.plan.route {
            Route::Direct(_) => 1,
            Route::Relays(relays) => relays.len(),
            Route::Discovery => usize::MAX,
        };
        self.refused_at.len() >= places.min(FAILED_PROOFS_ALLOWED)
    }

    fn try_everywhere(&mut self) -> Result<Channel, NetError> {
        let mut setback = NetError::NobodyOnNetwork;
        for (index, place) in self.places()?.into_iter().enumerate() {
            // One place is tried even when the time is up, so that the failure names its step.
            if self.refused_at.contains(&place.name()) || index > 0 && self.is_hopeless() {
                continue;
            }
            match self.try_at(&place) {
                Ok(channel) => return Ok(channel),
                Err(error) if self.is_refusal(&error) => {
                    self.refused_at.insert(place.name());
                    self.refusal = Some(error);
                    self.deadline = Instant::now() + TIME_FOR_ANOTHER_HOST;
                }
                // A relay that was reached says more about the game than one that was not.
                Err(_) if matches!(setback, NetError::NobodyAtRelay(_)) => {}
                Err(error) => setback = error,
            }
        }
        Err(setback)
    }

    /// Whether asking the same place again would be of no use. A guest who has a seat waits for
    /// its own host, whatever other game is there meanwhile.
    fn is_refusal(&self, error: &NetError) -> bool {
        let tries_code = self.plan.credentials.iter().any(|it| matches!(it, Credential::Code(_)));
        match error {
            NetError::OtherVersion(_) => tries_code || self.plan.route != Route::Discovery,
            NetError::WrongCode | NetError::Full | NetError::LobbyClosed => tries_code,
            NetError::NoSuchGame | NetError::NotAHost | NetError::NotARelay(_) => {
                self.plan.is_newcomer
            }
            _ => false,
        }
    }

    fn places(&mut self) -> Result<Vec<Whereabouts>, NetError> {
        match &self.plan.route {
            Route::Direct(address) => Ok(vec![Whereabouts::Typed(address.clone())]),
            Route::Relays(relays) => Ok(relays.iter().cloned().map(Whereabouts::Relay).collect()),
            Route::Discovery => self.discovered_places(),
        }
    }

    fn discovered_places(&mut self) -> Result<Vec<Whereabouts>, NetError> {
        let (mut browser, began) = match self.browser.take() {
            Some((browser, began)) if began.elapsed() < BROWSER_LIFETIME => (browser, began),
            _ => (Browser::start(&self.plan.code)?, Instant::now()),
        };
        let hosts = browser.hosts(FIRST_PAUSE);
        self.browser = Some((browser, began));
        let mut places: Vec<_> =
            hosts.into_iter().map(|(name, at)| Whereabouts::Discovered(name, at)).collect();
        // Multicast can fail where a plain connection still works.
        if let Some(address) = self.plan.last_address.filter(|_| places.is_empty()) {
            places.push(Whereabouts::Discovered(address.to_string(), vec![address]));
        }
        Ok(places)
    }

    /// Tries each credential in turn, for as long as the host doesn't know the one before.
    fn try_at(&self, place: &Whereabouts) -> Result<Channel, NetError> {
        let mut result = Err(NetError::NoSuchGame);
        for credential in &self.plan.credentials {
            if matches!(result, Err(NetError::NoSuchGame | NetError::NobodyAtRelay(_))) {
                result =
                    self.connect(place, credential).and_then(|stream| greet(stream, credential));
            }
        }
        // A hello that was late may have filled the game since the ticket was tried.
        if let (Err(NetError::Full), [ticket, _code]) = (&result, &self.plan.credentials[..]) {
            return match self.connect(place, ticket).and_then(|stream| greet(stream, ticket)) {
                Err(NetError::NoSuchGame | NetError::NobodyAtRelay(_)) => result,
                again => again,
            };
        }
        result
    }

    fn connect(&self, place: &Whereabouts, credential: &Credential) -> Result<TcpStream, NetError> {
        match place {
            Whereabouts::Typed(address) => address.connect(),
            Whereabouts::Discovered(_, addresses) => {
                let mut result = Err(NetError::NobodyOnNetwork);
                for &address in addresses {
                    result = result.or_else(|_| {
                        connect_to(address).map_err(|it| NetError::Connect(address.to_string(), it))
                    });
                }
                result
            }
            Whereabouts::Relay(address) => {
                let stream = relay::dial(address, credential, relay::GUEST_SIDE)?;
                relay::await_partner(address, &stream, self.patience_at_relay(), &self.signal)?;
                Ok(stream)
            }
        }
    }

    fn patience_at_relay(&self) -> Duration {
        let is_only_relay = matches!(&self.plan.route, Route::Relays(relays) if relays.len() == 1);
        if !is_only_relay || self.plan.credentials.len() > 1 {
            TURN_AT_RELAY
        } else if self.plan.is_newcomer {
            self.deadline.saturating_duration_since(Instant::now()).max(FIRST_PAUSE)
        } else {
            relay::LONGEST_WAIT
        }
    }
}
