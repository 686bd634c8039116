//! How two machines find each other. All of it runs on threads, which report to a [`Mailbox`].

mod address;
mod dialer;
mod discovery;
mod gate;
mod listener;
mod relay;

use std::net::SocketAddr;
use std::sync::mpsc::{Receiver, SyncSender};
use std::sync::{Arc, Condvar, Mutex, PoisonError, mpsc};
use std::time::Duration;

pub use address::Address;
pub use dialer::{DialPlan, Dialer};
pub use discovery::{Advertisement, likeliest_of, local_addresses, own_addresses};
pub use gate::Gate;
pub use listener::Listener;
pub use relay::RelayWaiter;
use serde::{Deserialize, Serialize};

use super::wire::{Channel, Link, LinkId, Message};
use super::{Code, NetError};
use crate::pool::{Waker, lock};

/// A peer that sends faster than the game reads is held back once so many reports wait.
const MOST_REPORTS: usize = 256;

/// The one way by which a match's machines reach each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Route {
    /// The host listens on every interface, and guests find it by multicast DNS.
    Discovery,
    /// The host listens there, or the guest connects there.
    Direct(Address),
    /// Both sides dial out.
    Relays(Vec<Address>),
}

impl Route {
    /// The route that a code means when no address is given.
    pub fn for_code(code: &Code, relays: &[String]) -> Result<Self, NetError> {
        Self::usual(code.is_for_internet(), relays)
    }

    /// By discovery, or for the internet through the relays that the settings list.
    pub fn usual(is_for_internet: bool, relays: &[String]) -> Result<Self, NetError> {
        if !is_for_internet {
            return Ok(Self::Discovery);
        }
        let parse =
            |relay: &String| Address::parse_relay(relay).ok_or(NetError::BadRelay(relay.clone()));
        relays.iter().map(parse).collect::<Result<_, _>>().map(Self::Relays)
    }
}

/// What a thread has to tell the game.
pub enum Report {
    /// A handshake is done. A guest is also told the address that answered.
    Connected(Box<Channel>, Option<SocketAddr>),
    Received(LinkId, Message),
    LinkEnded(LinkId),
    WrongGuess,
    /// An attempt failed, and there will be another.
    Setback(NetError),
    /// There will be no more attempts.
    GaveUp(NetError),
    /// A relay has been reached, or has not.
    Relay(Address, Result<(), NetError>),
}

/// Where threads leave their reports.
#[derive(Clone)]
pub struct Mailbox {
    sender: SyncSender<Report>,
    waker: Waker,
}

impl Mailbox {
    /// `waker` is woken after each report.
    pub fn new(waker: &Waker) -> (Self, Receiver<Report>) {
        let (sender, receiver) = mpsc::sync_channel(MOST_REPORTS);
        (Self { sender, waker: waker.clone() }, receiver)
    }

    fn post(&self, report: Report) {
        if self.sender.send(report).is_ok() {
            self.waker.wake();
        }
    }

    /// Makes a link whose messages come here.
    pub fn link(&self, channel: Channel) -> Link {
        let mailbox = self.clone();
        Link::open(channel, move |id, message| {
            let received = message.map(|message| Report::Received(id, message));
            mailbox.post(received.unwrap_or(Report::LinkEnded(id)));
        })
    }
}

/// The thread's end of a [`StopOnDrop`].
#[derive(Clone, Default)]
pub struct StopSignal(Arc<(Mutex<bool>, Condvar)>);

impl StopSignal {
    pub fn is_stopped(&self) -> bool {
        *lock(&self.0.0)
    }

    /// Sleeps, and tells whether the thread is still wanted.
    pub fn sleep(&self, time: Duration) -> bool {
        let (is_stopped, changed) = &*self.0;
        let waited = changed.wait_timeout_while(lock(is_stopped), time, |is_stopped| !*is_stopped);
        !*waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

/// Stops a thread when it is dropped.
#[derive(Default)]
pub struct StopOnDrop(StopSignal);

impl StopOnDrop {
    pub fn signal(&self) -> StopSignal {
        self.0.clone()
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        let (is_stopped, changed) = &*self.0.0;
        *lock(is_stopped) = true;
        changed.notify_all();
    }
}
