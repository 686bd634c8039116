//! The guest's search for its host, which goes on until there is a link or a reason to stop.

use std::collections::{BTreeMap, HashSet};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::address::connect_to_any;
use super::discovery::Browser;
use super::relay::{RelayNews, Side, keep_waiting};
use super::{Address, Mailbox, Report, Route, StopOnDrop, StopSignal};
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
}

impl Whereabouts {
    fn name(&self) -> String {
        match self {
            Self::Typed(address) => address.to_string(),
            Self::Discovered(name, _) => name.clone(),
        }
    }

    fn connect(&self) -> Result<TcpStream, NetError> {
        match self {
            Self::Typed(address) => address.connect(),
            Self::Discovered(_, addresses) => connect_to_any(addresses),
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
        while self.signal.sleep(pause) {
            if let Route::Relays(relays) = &self.plan.route {
                return self.wait_at_relays(relays, mailbox);
            }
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
            pause = (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        }
        None
    }

    /// Waits at every relay at once, with every credential, and greets whoever comes first.
    fn wait_at_relays(&self, relays: &[Address], mailbox: &Mailbox) -> Option<Report> {
        let (sender, all_news) = mpsc::channel();
        for (index, relay) in relays.iter().enumerate() {
            for credential in self.plan.credentials.clone() {
                let (relay, signal, sender) = (relay.clone(), self.signal.clone(), sender.clone());
                thread::spawn(move || {
                    let tell = |news| _ = sender.send((index, credential.clone(), news));
                    keep_waiting(&relay, &credential, Side::Guest, &signal, tell);
                });
            }
        }
        drop(sender);
        let mut setbacks = BTreeMap::new();
        loop {
            let left = self.deadline.saturating_duration_since(Instant::now());
            let next = if self.plan.is_newcomer {
                all_news.recv_timeout(left).ok()
            } else {
                all_news.recv().ok()
            };
            let Some((index, credential, news)) = next else { break };
            let setback = match news {
                RelayNews::Holding => NetError::NobodyAtRelay(relays[index].to_string()),
                RelayNews::Failed(error) => error,
                RelayNews::Paired(stream) => match greet(stream, &credential) {
                    Ok(channel) => return Some(Report::Connected(channel.into(), None)),
                    // A hello that was late may have filled the game, and then the ticket gets in.
                    Err(NetError::Full) if self.plan.credentials.len() > 1 => NetError::Full,
                    // Every relay leads to the same host, so one refusal is the last word.
                    Err(error) if self.is_refusal(&error) => return Some(Report::GaveUp(error)),
                    Err(error) => error,
                },
            };
            setbacks.insert(index, setback);
            if setbacks.len() == relays.len() {
                if self.plan.is_newcomer && setbacks.values().all(|error| self.is_refusal(error)) {
                    break;
                }
                mailbox.post(Report::Setback(most_telling(&setbacks)));
            }
        }
        let error =
            if self.plan.is_newcomer { most_telling(&setbacks) } else { NetError::WaitedTooLong };
        (!self.signal.is_stopped()).then_some(Report::GaveUp(error))
    }

    fn is_hopeless(&self) -> bool {
        let is_timed = self.plan.is_newcomer || self.refusal.is_some();
        let places = if self.plan.route == Route::Discovery { FAILED_PROOFS_ALLOWED } else { 1 };
        let is_refused_for_good = self.refused_at.len() >= places;
        is_refused_for_good || is_timed && Instant::now() >= self.deadline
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
                Err(error) => setback = error,
            }
        }
        Err(setback)
    }

    /// Whether asking the same place again would be of no use. A guest who has a seat waits for
    /// its own host, whatever other game is there meanwhile.
    fn is_refusal(&self, error: &NetError) -> bool {
        let is_code = |credential: &Credential| matches!(credential, Credential::Code(_));
        let tries_code = self.plan.credentials.iter().any(is_code);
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
        if let Route::Direct(address) = &self.plan.route {
            return Ok(vec![Whereabouts::Typed(address.clone())]);
        }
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
            if matches!(result, Err(NetError::NoSuchGame)) {
                result = place.connect().and_then(|stream| greet(stream, credential));
            }
        }
        // A hello that was late may have filled the game since the ticket was tried.
        if let (Err(NetError::Full), [ticket, _code]) = (&result, &self.plan.credentials[..]) {
            return match place.connect().and_then(|stream| greet(stream, ticket)) {
                Err(NetError::NoSuchGame) => result,
                again => again,
            };
        }
        result
    }
}

/// A relay that was reached says more about the game than one that was not.
fn most_telling(setbacks: &BTreeMap<usize, NetError>) -> NetError {
    let nobody_there = setbacks.values().find(|error| matches!(error, NetError::NobodyAtRelay(_)));
    nobody_there.or(setbacks.values().next()).map_or(NetError::Cut, NetError::copy_of_setback)
}
