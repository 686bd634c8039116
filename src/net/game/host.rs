//! The host's part: opening the doors, seating the guests, and passing messages among them.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use seabattle::record::Name;
use seabattle::rules::{Rules, Seat};

use super::peer::{LogProgress, Peer};
use super::stored::{GuestStatus, HostState, KnownGuest, MatchFile, MatchRole, MatchState};
use super::{NetGame, NetNews, fresh_secret};
use crate::ai::Level;
use crate::net::crypto::{Bytes32, hash};
use crate::net::ledger::{Ledger, Terms, WrittenPlayer, WrittenTerms, key_seal, rules_to_value};
use crate::net::reach::{Advertisement, Gate, Listener, RelayWaiter, Report, local_addresses};
use crate::net::wire::{Credential, Dismissal, Link, LobbySeat, Message, Presence, Ticket};
use crate::net::{Address, Code, NetError, Route};
use crate::session::{SessionOptions, numbered_if_taken};

/// Past this many links that have not said hello, the oldest is cut.
const MOST_STRANGERS: usize = 8;
/// A guest's chat past so many lines in so long is dropped.
const CHAT_ALLOWANCE: (usize, Duration) = (10, Duration::from_secs(10));
/// More than the names, seals and quoting can add to the rules in the terms.
const ROOM_FOR_PLAYERS: usize = 4096;

/// What the host has chosen.
pub struct HostPlan {
    pub rules: Rules,
    pub name: Name,
    /// By seat from the second on: a level and its name, or none for a guest.
    pub others: Vec<Option<(Name, Level)>>,
    /// By seat, or empty for none.
    pub spare: Vec<usize>,
    pub route: Route,
}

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

impl HostState {
    pub fn guest_seats(&self) -> impl Iterator<Item = Seat> {
        (1..self.computers.len()).filter(|&seat| self.computers[seat].is_none())
    }

    fn guest_at(&self, seat: Seat) -> Option<&KnownGuest> {
        self.guests.iter().find(|guest| guest.status == GuestStatus::Seated(seat))
    }

    fn free_seats(&self) -> Vec<Seat> {
        self.guest_seats().filter(|&seat| self.guest_at(seat).is_none()).collect()
    }

    /// By seat, with none where it is free.
    pub fn names(&self, host: &str) -> Vec<Option<String>> {
        let name = |seat: Seat| match &self.computers[seat] {
            _ if seat == 0 => Some(host.to_owned()),
            Some((name, _)) => Some(name.clone()),
            None => self.guest_at(seat).map(|guest| guest.name.clone()),
        };
        (0..self.computers.len()).map(name).collect()
    }
}

impl NetGame {
    /// Opens a lobby.
    ///
    /// # Errors
    ///
    /// No seat is left for a guest, the address can't be listened at, or the match can't be saved.
    pub fn host(plan: HostPlan, options: SessionOptions) -> Result<Self, NetError> {
        if plan.others.len() + 1 != plan.rules.seats() || !plan.others.contains(&None) {
            return Err(NetError::NoGuestSeat);
        }
        let rules = rules_to_value(&plan.rules);
        let text = rules.to_string() + &" ".repeat(ROOM_FOR_PLAYERS);
        if !Link::can_carry(&Message::Terms { text, you: 0 }) {
            return Err(NetError::RulesTooLarge);
        }
        let mut taken = vec![plan.name.clone()];
        let mut computers = vec![None];
        for other in plan.others {
            let other = other.map(|(name, level)| (numbered_if_taken(&name, &taken), level));
            taken.extend(other.iter().map(|(name, _)| name.clone()));
            computers.push(other.map(|(name, level)| (name.to_string(), level)));
        }
        let host = HostState {
            rules,
            computers,
            spare: plan.spare,
            guests: Vec::new(),
            port: None,
            wrong_guesses: 0,
        };
        let code = Code::from_random(&fresh_secret()?, matches!(plan.route, Route::Relays(_)));
        let state = MatchState::new(
            fresh_secret()?,
            code,
            plan.route,
            plan.name.to_string(),
            MatchRole::Host(host),
        );
        let file = MatchFile::create(&options.storage, &state)?;
        Self::start(state, file, None, options)
    }

    pub(super) fn host_state(&self) -> Option<&HostState> {
        match &self.state.role {
            MatchRole::Host(host) => Some(host),
            MatchRole::Guest { .. } => None,
        }
    }

    fn host_state_mut(&mut self) -> Option<&mut HostState> {
        match &mut self.state.role {
            MatchRole::Host(host) => Some(host),
            MatchRole::Guest { .. } => None,
        }
    }

    /// Starts listening, and notes the port so that a resumed match has the same.
    pub(super) fn open_doors(&mut self) -> Result<(), NetError> {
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
                addresses = if address.is_unspecified() {
                    local_addresses(port)
                } else {
                    vec![address.clone()]
                };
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

    pub(super) fn take_host_report(&mut self, report: Report) {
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

    fn drop_guest(&mut self, index: usize) {
        let ticket = self.peers.remove(index).ticket;
        let is_in_lobby = self.ledger.is_none();
        if let Some(host) = self.host_state_mut().filter(|_| is_in_lobby) {
            let is_gone = |guest: &KnownGuest| {
                Some(guest.ticket) == ticket && matches!(guest.status, GuestStatus::Seated(_))
            };
            host.guests.retain(|guest| !is_gone(guest));
        }
    }

    fn count_wrong_guess(&mut self) {
        let Some(gate) = self.hosting.as_ref().map(|hosting| hosting.gate.clone()) else { return };
        if let Some(host) = self.host_state_mut() {
            host.wrong_guesses = gate.wrong_guesses();
        }
        self.news.push(NetNews::WrongGuess);
        if gate.is_closed() && self.ledger.is_none() {
            for peer in &self.peers {
                peer.link.send(&Message::Dismissed { why: Dismissal::LobbyClosed });
            }
            self.fail(NetError::LobbyClosed);
            if let Some(hosting) = &mut self.hosting {
                hosting.waiters.clear();
            }
        }
    }

    pub(super) fn hear_guest(&mut self, index: usize, message: Message) {
        match (message, self.peers[index].seat) {
            (Message::Hello { name, ticket, key_seal, terms, have }, None) => {
                let guest = KnownGuest { ticket, name, key_seal, status: GuestStatus::TurnedAway };
                self.welcome(index, guest, terms, have);
            }
            (Message::Ready { step }, Some(seat)) => {
                if let Some(presence) = self.presence.get_mut(seat) {
                    presence.ready = step;
                }
            }
            (Message::Chat { text, .. }, Some(seat)) => self.pass_on_chat(index, seat, &text),
            _ => {}
        }
    }

    /// Gives a guest who has said hello its seat, new or old, or sends it away.
    fn welcome(&mut self, index: usize, guest: KnownGuest, terms: Option<Bytes32>, have: usize) {
        let link = self.peers[index].link.id;
        self.peers[index].ticket = Some(guest.ticket);
        // A guest who comes back may be quicker than the news that its old link has died.
        self.peers.retain(|peer| peer.link.id == link || peer.ticket != Some(guest.ticket));
        let Some(index) = self.peers.iter().position(|peer| peer.link.id == link) else { return };
        let known = self
            .host_state()
            .and_then(|host| host.guests.iter().find(|it| it.ticket == guest.ticket));
        match known.map(|known| known.status) {
            Some(GuestStatus::TurnedAway) => self.dismiss(index, Dismissal::TurnedAway),
            Some(GuestStatus::Seated(seat)) => {
                self.peers[index].seat = Some(seat);
                if let Some(ledger) = self.ledger.as_ref().filter(|it| terms == Some(it.terms.id()))
                {
                    let mut progress = LogProgress::default();
                    progress.note_that_it_has(have);
                    self.peers[index]
                        .link
                        .send(&Message::Terms { text: ledger.terms.text.clone(), you: seat });
                    self.peers[index].progress = Some(progress);
                }
            }
            Some(GuestStatus::Unseated { removed, .. })
                if terms.is_some() || Some(guest.key_seal) == known.map(|it| it.key_seal) =>
            {
                // It will say hello again, with a new key.
                self.peers[index].link.send(&Message::Dissolved { seat: removed });
            }
            Some(GuestStatus::Unseated { own, .. }) => self.seat_guest(index, guest, Some(own)),
            None => self.seat_guest(index, guest, None),
        }
    }

    fn dismiss(&mut self, index: usize, why: Dismissal) {
        self.peers.remove(index).link.send(&Message::Dismissed { why });
    }

    fn seat_guest(&mut self, index: usize, mut guest: KnownGuest, earlier_seat: Option<Seat>) {
        let host_name = self.state.name.clone();
        let Some(host) = self.host_state_mut() else { return };
        let free = host.free_seats();
        // Seats that are kept for those who had them go last.
        let is_kept = |seat: &Seat| {
            host.guests
                .iter()
                .any(|it| matches!(it.status, GuestStatus::Unseated { own, .. } if own == *seat))
        };
        let seat = earlier_seat
            .filter(|seat| free.contains(seat))
            .or(free.iter().copied().min_by_key(is_kept));
        let (Some(seat), Some(name)) = (seat, Name::new(&guest.name)) else {
            return self.dismiss(index, Dismissal::Full);
        };
        let taken: Vec<_> =
            host.names(&host_name).iter().flatten().filter_map(|it| Name::new(it)).collect();
        guest.name = numbered_if_taken(&name, &taken).to_string();
        guest.status = GuestStatus::Seated(seat);
        host.guests.retain(|other| other.ticket != guest.ticket);
        host.guests.push(guest);
        self.peers[index].seat = Some(seat);
        if free.len() == 1 {
            self.write_terms();
        }
    }

    fn write_terms(&mut self) {
        let Some(host) = self.host_state() else { return };
        let player = |(seat, name): (Seat, Option<String>)| WrittenPlayer {
            name: name.unwrap_or_default(),
            bot: host.computers[seat].as_ref().map(|(_, level)| level.word().into()),
            spare: host.spare.get(seat).copied().unwrap_or(0),
            key_seal: host
                .guest_at(seat)
                .map_or_else(|| key_seal(&self.state.public_key(seat)), |it| it.key_seal),
        };
        let players = host.names(&self.state.name).into_iter().enumerate().map(player).collect();
        let written =
            WrittenTerms { rules: host.rules.clone(), players, date: Timestamp::now().as_second() };
        match serde_json::to_string(&written).ok().and_then(|text| Terms::read(text).ok()) {
            Some(terms) => {
                self.state.terms = Some(terms.text.clone());
                self.ledger = Some(Ledger::new(terms));
            }
            None => self.fail(NetError::BadTerms),
        }
    }

    fn pass_on_chat(&mut self, index: usize, seat: Seat, text: &str) {
        let (most, period) = CHAT_ALLOWANCE;
        let chatted = &mut self.peers[index].chatted;
        chatted.retain(|time| time.elapsed() < period);
        if chatted.len() >= most {
            return;
        }
        chatted.push(Instant::now());
        let name =
            self.host_state().and_then(|host| host.guest_at(seat)).map(|guest| guest.name.clone());
        let line = self.note_chat(&name.unwrap_or_default(), text, false);
        for peer in self.peers.iter().filter(|peer| peer.seat.is_some_and(|other| other != seat)) {
            peer.link.send(&line);
        }
    }

    /// Whether the host may still send away the guest at this seat: not after the first shot.
    pub fn can_turn_away(&self, seat: Seat) -> bool {
        let has_begun = self.round().is_some_and(|round| round.number > 0 || round.has_a_move());
        !has_begun && self.host_state().is_some_and(|host| host.guest_at(seat).is_some())
    }

    /// Sends a guest away and frees the seat. If the seats were full, everyone is back in the lobby.
    pub fn turn_away(&mut self, seat: Seat) {
        if !self.can_turn_away(seat) {
            return;
        }
        let had_terms = self.ledger.is_some();
        for guest in self.host_state_mut().into_iter().flat_map(|host| &mut host.guests) {
            match guest.status {
                GuestStatus::Seated(own) if own == seat => guest.status = GuestStatus::TurnedAway,
                GuestStatus::Seated(own) if had_terms => {
                    guest.status = GuestStatus::Unseated { own, removed: seat }
                }
                _ => {}
            }
        }
        if had_terms {
            self.dissolve(seat);
        }
        // The guests hear of it only once it can't be forgotten here.
        let is_saved = self.save();
        if let Some(index) = self.peers.iter().position(|peer| peer.seat == Some(seat)) {
            self.dismiss(index, Dismissal::TurnedAway);
        }
        for peer in self.peers.iter_mut().filter(|peer| had_terms && peer.seat.is_some()) {
            peer.seat = None;
            peer.told_lobby = None;
            if is_saved { peer.link.send(&Message::Dissolved { seat }) } else { peer.link.cut() }
        }
    }

    /// Tells each guest what has changed, and sets the doors to who may come now.
    pub(super) fn update_guests(&mut self) {
        let Some(host) = self.host_state() else { return };
        let seats: Vec<_> =
            host.names(&self.state.name).into_iter().map(|name| LobbySeat { name }).collect();
        let rules = host.rules.clone();
        self.update_presence();
        for peer in &mut self.peers {
            let Some(you) = peer.seat else { continue };
            let Some(ledger) = &self.ledger else {
                let lobby = Message::Lobby { rules: rules.clone(), seats: seats.clone(), you };
                if peer.told_lobby.as_ref() != Some(&lobby) {
                    peer.link.send(peer.told_lobby.insert(lobby));
                }
                continue;
            };
            if peer.progress.is_none() {
                peer.link.send(&Message::Terms { text: ledger.terms.text.clone(), you });
                peer.progress = Some(LogProgress::default());
            }
            if peer.told_presence != self.presence {
                peer.told_presence.clone_from(&self.presence);
                peer.link.send(&Message::Presence { seats: self.presence.clone() });
            }
        }
        self.update_doors();
    }

    fn update_presence(&mut self) {
        let Some(ledger) = &self.ledger else { return };
        self.presence.resize(ledger.terms.players.len(), Presence::default());
        let (own_step, guests) = (self.ready_step(), self.peer_seats());
        for (seat, presence) in self.presence.iter_mut().enumerate() {
            if guests.contains(&seat) {
                presence.here = self.peers.iter().any(|peer| peer.seat == Some(seat));
            } else {
                *presence = Presence { here: true, ready: own_step };
            }
        }
    }

    /// At a relay the host waits for newcomers while a seat is free, and for each guest who is away.
    fn update_doors(&mut self) {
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
        if has_free_seat {
            wanted.push(Credential::Code(self.state.code.clone()));
        }
        hosting.waiters.retain(|waiter| wanted.contains(&waiter.credential));
        if wanted.is_empty() {
            hosting.troubles.clear();
        }
        for (credential, relay) in
            wanted.iter().flat_map(|it| relays.iter().map(move |relay| (it, relay)))
        {
            if !hosting.waiters.iter().any(|it| it.relay == *relay && it.credential == *credential)
            {
                hosting.waiters.push(RelayWaiter::start(relay, credential, &hosting.gate));
            }
        }
    }
}
