//! Giving guests their seats, and taking them away.

use jiff::Timestamp;

use crate::net::NetError;
use crate::net::crypto::Bytes32;
use crate::net::game::NetGame;
use crate::net::game::peer::LogProgress;
use crate::net::game::stored::{GuestStatus, KnownGuest, MatchRole};
use crate::net::ledger::{Ledger, Terms, WrittenPlayer, WrittenTerms, key_seal};
use crate::net::wire::{Dismissal, Message};
use crate::record::Name;
use crate::rules::{Seat, by_seat};
use crate::session::numbered_if_taken;
use crate::user_text::name_key;

impl NetGame {
    /// Gives a guest who has said hello its seat, new or old, or sends it away.
    pub(super) fn welcome(
        &mut self,
        index: usize,
        guest: KnownGuest,
        terms: Option<Bytes32>,
        have: usize,
    ) {
        let link = self.peers[index].link.id;
        self.peers[index].ticket = Some(guest.ticket);
        // A guest who comes back may be quicker than the news that its old link has died.
        self.peers.retain(|peer| peer.link.id == link || peer.ticket != Some(guest.ticket));
        let Some(index) = self.peers.iter().position(|peer| peer.link.id == link) else { return };
        let known = self
            .host_state()
            .and_then(|host| host.guests.iter().find(|known| known.ticket == guest.ticket));
        match known.map(|known| known.status) {
            Some(GuestStatus::TurnedAway) => self.dismiss(index, Dismissal::TurnedAway),
            Some(GuestStatus::Seated(seat)) => {
                self.peers[index].seat = Some(seat);
                if let Some(ledger) = &self.ledger
                    && terms == Some(ledger.terms.id())
                {
                    let mut progress = LogProgress::default();
                    progress.note_that_it_has(have);
                    let text = ledger.terms.text.clone();
                    self.peers[index].link.send(&Message::Terms { text, you: seat });
                    self.peers[index].progress = Some(progress);
                }
            }
            Some(GuestStatus::Unseated { removed, .. })
                if terms.is_some() || Some(guest.key_seal) == known.map(|known| known.key_seal) =>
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
            let had_it =
                |status| matches!(status, GuestStatus::Unseated { own, .. } if own == *seat);
            host.guests.iter().any(|guest| had_it(guest.status))
        };
        let earlier = earlier_seat.filter(|seat| free.contains(seat));
        let seat = earlier.or(free.iter().copied().min_by_key(is_kept));
        let (Some(seat), Some(name)) = (seat, Name::new(&guest.name)) else {
            return self.dismiss(index, Dismissal::Full);
        };
        let taken: Vec<_> =
            host.names(&host_name).iter().flatten().filter_map(|name| Name::new(name)).collect();
        guest.name = numbered_if_taken(&name, &taken).to_string();
        let keys = [name_key(&name.to_string()), name_key(&guest.name)];
        if earlier_seat.is_none()
            && host.unwanted_names().any(|name| keys.contains(&name_key(name)))
        {
            return self.dismiss(index, Dismissal::TurnedAway);
        }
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
            spare: host.spare.get(seat.0).copied().unwrap_or(0),
            key_seal: host
                .guest_at(seat)
                .map_or_else(|| key_seal(&self.state.public_key(seat)), |guest| guest.key_seal),
        };
        let players = by_seat(host.names(&self.state.name)).map(player).collect();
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

    pub(super) fn drop_guest(&mut self, index: usize) {
        let ticket = self.peers.remove(index).ticket;
        if let (None, MatchRole::Host(host)) = (&self.ledger, &mut self.state.role) {
            let is_gone = |guest: &KnownGuest| {
                Some(guest.ticket) == ticket && matches!(guest.status, GuestStatus::Seated(_))
            };
            host.guests.retain(|guest| !is_gone(guest));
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
}
