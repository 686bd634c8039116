//! The ways in to a match: the listener, discovery and the relays, and who may come through them.

use crate::net::crypto::hash;
use crate::net::game::peer::Peer;
use crate::net::game::stored::{GuestStatus, HostState, MatchRole};
use crate::net::game::{NetGame, NetNews, fresh_secret};
use crate::net::reach::{Advertisement, Gate, Listener, RelayWaiter, Report, local_addresses};
use crate::net::wire::{Credential, Ticket};
use crate::net::{Address, NetError, Route};

/// Past this many links that have not said hello, the oldest is cut.
const MOST_STRANGERS: usize = 8;

/// The host's open doors.
pub struct Hosting {
    gate: Gate,
    _listener: Option<Listener>,
    _advertisement: Option<Advertisement>,
    waiters: Vec<RelayWaiter>,
    /// What a guest could type.
    pub addresses: Vec<Address>,
    /// Why discovery doesn't work, or each relay that can't be reached.
    pub troubles: Vec<(Option<Address>, NetError)>,
}

impl NetGame {
    /// Starts listening, and notes the port so that a resumed match has the same.
    pub(in crate::net::game) fn open_doors(&mut self) -> Result<(), NetError> {
        let is_in_lobby = self.ledger.is_none();
        let MatchRole::Host(host) = &mut self.state.role else { return Ok(()) };
        if is_in_lobby {
            // In the lobby a seat is held only for as long as its link lasts.
            host.guests.retain(|guest| !matches!(guest.status, GuestStatus::Seated(_)));
        }
        let gate = Gate::new(&self.state.code, host.wrong_guesses, &self.mailbox);
        let tickets = host.guests.iter().map(|guest| guest.ticket).collect();
        gate.admit(is_in_lobby, tickets);
        let (mut listener, mut advertisement) = (None, None);
        let (mut addresses, mut troubles) = (Vec::new(), Vec::new());
        match &mut self.state.route {
            Route::Direct(address) => {
                let port = listener.insert(Listener::at(address, &gate)?).port();
                *address = address.with_port(port);
                addresses = address.for_guests();
            }
            Route::Discovery => {
                let port = listener.insert(Listener::everywhere(host.port, &gate)?).port();
                host.port = Some(port);
                addresses = local_addresses(port);
                let name = hash("discovery name", &[&self.state.secret.0]);
                match Advertisement::start(&self.state.code, &name, port) {
                    Ok(started) => advertisement = Some(started),
                    Err(error) => troubles.push((None, error)),
                }
            }
            Route::Relays(relays) if relays.is_empty() => return Err(NetError::NoRelays),
            Route::Relays(_) => {}
        }
        self.hosting = Some(Hosting {
            gate,
            _listener: listener,
            _advertisement: advertisement,
            waiters: Vec::new(),
            addresses,
            troubles,
        });
        Ok(())
    }

    pub(in crate::net::game) fn take_host_report(&mut self, report: Report) {
        match report {
            Report::Connected(channel, _) => {
                let strangers =
                    || (0..self.peers.len()).filter(|&index| self.peers[index].ticket.is_none());
                if let Some(oldest) =
                    strangers().next().filter(|_| strangers().count() >= MOST_STRANGERS)
                {
                    self.peers.remove(oldest).link.cut();
                }
                self.peers.push(Peer::new(self.mailbox.link(*channel)));
            }
            Report::LinkEnded(link) => {
                if let Some(index) = self.peers.iter().position(|peer| peer.link.id == link) {
                    self.drop_guest(index);
                }
            }
            Report::WrongGuess => self.count_wrong_guess(),
            Report::Relay(relay, result) => {
                if let Some(hosting) = &mut self.hosting {
                    hosting.troubles.retain(|(other, _)| other.as_ref() != Some(&relay));
                    hosting.troubles.extend(result.err().map(|error| (Some(relay), error)));
                }
            }
            _ => {}
        }
    }

    fn count_wrong_guess(&mut self) {
        let (MatchRole::Host(host), Some(hosting)) = (&mut self.state.role, &self.hosting) else {
            return;
        };
        host.wrong_guesses = hosting.gate.wrong_guesses();
        self.news.push(NetNews::WrongGuess);
    }

    /// Whether ten wrong guesses have used the code up, while a seat is still free.
    pub fn is_code_spent(&self) -> bool {
        self.ledger.is_none()
            && self.hosting.as_ref().is_some_and(|hosting| hosting.gate.is_closed())
    }

    /// Whether the host has a reason to change the code: it is spent, or an unwanted guest knows it.
    pub fn offers_new_code(&self) -> bool {
        let is_unwanted = |host: &HostState| host.unwanted_names().next().is_some();
        self.is_code_spent() || self.ledger.is_none() && self.host_state().is_some_and(is_unwanted)
    }

    /// Changes the code's password, and tells whether it could. Those who are seated stay.
    pub fn renew_code(&mut self) -> bool {
        let (None, Some(hosting), Ok(random)) = (&self.ledger, &self.hosting, fresh_secret())
        else {
            return false;
        };
        self.state.code = self.state.code.renewed(&random);
        hosting.gate.change_code(&self.state.code);
        if let Some(host) = self.host_state_mut() {
            host.wrong_guesses = 0;
            host.guests.retain(|guest| guest.status != GuestStatus::TurnedAway);
        }
        true
    }

    /// At a relay the host waits for newcomers while a seat is free, and for each guest who is away.
    pub(super) fn update_doors(&mut self) {
        let (MatchRole::Host(host), Some(hosting)) = (&self.state.role, &mut self.hosting) else {
            return;
        };
        let has_free_seat = self.ledger.is_none();
        hosting.gate.admit(has_free_seat, host.guests.iter().map(|guest| guest.ticket).collect());
        let Route::Relays(relays) = &self.state.route else { return };
        let is_away = |ticket: &Ticket| self.peers.iter().all(|peer| peer.ticket != Some(*ticket));
        let expected = host.guests.iter().filter(|guest| guest.status != GuestStatus::TurnedAway);
        let away = expected.map(|guest| guest.ticket).filter(is_away);
        let mut wanted: Vec<_> = away.map(Credential::Ticket).collect();
        if has_free_seat && !hosting.gate.is_closed() {
            wanted.push(Credential::Code(self.state.code.clone()));
        }
        hosting.waiters.retain(|waiter| wanted.contains(&waiter.credential));
        if wanted.is_empty() {
            hosting.troubles.clear();
        }
        for credential in &wanted {
            for relay in relays {
                let is_its = |waiter: &RelayWaiter| {
                    waiter.relay == *relay && waiter.credential == *credential
                };
                if !hosting.waiters.iter().any(is_its) {
                    hosting.waiters.push(RelayWaiter::start(relay, credential, &hosting.gate));
                }
            }
        }
    }
}
