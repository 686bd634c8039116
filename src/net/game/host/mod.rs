//! The host's part: opening the doors, seating the guests, and passing messages among them.

mod doors;
mod seating;

pub use doors::Hosting;

use super::peer::LogProgress;
use super::stored::{GuestStatus, HostState, KnownGuest, MatchFile, MatchRole, MatchState};
use super::{HOST, NetGame, fresh_secret};
use crate::ai::Level;
use crate::net::ledger::rules_to_value;
use crate::net::wire::{Link, LobbySeat, Message, Presence};
use crate::net::{Code, NetError, Route};
use crate::record::Name;
use crate::rules::{Rules, Seat, by_seat};
use crate::session::{SessionOptions, numbered_if_taken};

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

impl HostState {
    pub fn guest_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.computers.len())
            .filter(|&seat| seat != HOST && self.computers[seat].is_none())
    }

    fn guest_at(&self, seat: Seat) -> Option<&KnownGuest> {
        self.guests.iter().find(|guest| guest.status == GuestStatus::Seated(seat))
    }

    /// The names of those who were turned away since the code last changed.
    fn unwanted_names(&self) -> impl Iterator<Item = &str> {
        let unwanted = self.guests.iter().filter(|guest| guest.status == GuestStatus::TurnedAway);
        unwanted.map(|guest| guest.name.as_str())
    }

    fn free_seats(&self) -> Vec<Seat> {
        self.guest_seats().filter(|&seat| self.guest_at(seat).is_none()).collect()
    }

    /// By seat, with none where it is free.
    pub fn names(&self, host: &str) -> Vec<Option<String>> {
        let name = |seat: Seat| match &self.computers[seat] {
            _ if seat == HOST => Some(host.to_owned()),
            Some((name, _)) => Some(name.clone()),
            None => self.guest_at(seat).map(|guest| guest.name.clone()),
        };
        Seat::all(self.computers.len()).map(name).collect()
    }
}

impl NetGame {
    /// Opens a lobby.
    pub fn host(plan: HostPlan, options: SessionOptions) -> Result<Self, NetError> {
        if plan.others.len() + 1 != plan.rules.seats() || !plan.others.contains(&None) {
            return Err(NetError::NoGuestSeat);
        }
        let rules = rules_to_value(&plan.rules);
        let text = rules.to_string() + &" ".repeat(ROOM_FOR_PLAYERS);
        if !Link::can_carry(&Message::Terms { text, you: HOST }) {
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
        let (name, role) = (plan.name.to_string(), MatchRole::Host(host));
        let state = MatchState::new(fresh_secret()?, code, plan.route, name, role);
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

    pub(in crate::net::game) fn hear_guest(&mut self, index: usize, message: Message) {
        match (message, self.peers[index].seat) {
            (Message::Hello { name, ticket, key_seal, terms, have }, None) => {
                let guest = KnownGuest { ticket, name, key_seal, status: GuestStatus::TurnedAway };
                self.welcome(index, guest, terms, have);
            }
            (Message::Ready { step }, Some(seat)) => {
                if let Some(presence) = self.presence.get_mut(seat.0) {
                    presence.ready = step;
                }
            }
            (Message::Chat { text, .. }, Some(seat)) => self.hear_guests_chat(index, seat, &text),
            _ => {}
        }
    }

    /// Tells each guest what has changed, and sets the doors to who may come now.
    pub(in crate::net::game) fn update_guests(&mut self) {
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
        for (seat, presence) in by_seat(self.presence.iter_mut()) {
            if guests.contains(&seat) {
                presence.here = self.peers.iter().any(|peer| peer.seat == Some(seat));
            } else {
                *presence = Presence { here: true, ready: own_step };
            }
        }
    }
}
