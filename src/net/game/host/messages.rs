//! What the host hears from its guests and tells them, apart from the log.

use crate::net::game::NetGame;
use crate::net::game::peer::LogProgress;
use crate::net::game::stored::{GuestStatus, KnownGuest};
use crate::net::wire::{LobbySeat, Message, Presence};

impl NetGame {
    pub(in crate::net::game) fn hear_guest(&mut self, index: usize, message: Message) {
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
        for (seat, presence) in self.presence.iter_mut().enumerate() {
            if guests.contains(&seat) {
                presence.here = self.peers.iter().any(|peer| peer.seat == Some(seat));
            } else {
                *presence = Presence { here: true, ready: own_step };
            }
        }
    }
}
