//! What a front end shows of a match: the lobby, who is here, and the news.

use super::{ChatLine, NetGame};
use crate::net::ledger::{Ledger, rules_from_value};
use crate::net::{Address, Code, NetError, Rejection, Route};
use crate::rules::{Rules, Seat, by_seat};
use crate::store::StoreError;

/// The bytes of a fingerprint that are shown, which are few enough to compare aloud.
const FINGERPRINT_BYTES: usize = 6;

/// Something that has just happened. A string is a player's name.
#[derive(Debug)]
pub enum NetNews {
    Came(String),
    /// Someone has left the lobby, or a game that is complete.
    Left(String),
    Away(String),
    Back(String),
    /// The wait for a player who is away has been long enough to put the game aside.
    Alone,
    Laid(String),
    OffersRematch(String),
    /// The terms are void, and the lobby is open again.
    TurnedAway(String),
    /// A guest's link to the host has dropped, and is being dialled again.
    LinkLost,
    LinkBack,
    Chat(ChatLine),
    /// The host has dropped a line of chat from here.
    Unheard,
    WrongGuess,
    /// An entry from this player's machine was kept out of the log.
    Rejected(String, Rejection),
    /// Nothing is sent until a save succeeds.
    SaveFailed(StoreError),
}

/// Whether a seat's player can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Free,
    Here,
    Away,
    /// This machine has no link, so it can't tell.
    Unknown,
}

/// One seat of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatState {
    /// None while the seat is free.
    pub name: Option<String>,
    pub attendance: Attendance,
    /// Whether the host's computer plays it.
    pub is_computer: bool,
    pub has_laid: bool,
    pub offers_rematch: bool,
}

/// Who is playing what, and how others can come.
pub struct Lobby {
    pub code: Code,
    /// None until a guest has heard from the host.
    pub rules: Option<Rules>,
    pub seats: Vec<SeatState>,
    /// Such as `3f9a 07c2 e1b4`, once every key is shown. It is the same on every honest machine.
    pub fingerprint: Option<String>,
    /// What a guest could type, at the host.
    pub addresses: Vec<Address>,
}

/// How this machine's connection stands.
pub enum LinkState<'a> {
    Sound,
    /// A guest is dialling, and the latest attempt failed for this reason.
    Searching(Option<&'a NetError>),
    /// The host can't be found by discovery, or through any relay.
    Unreachable(&'a NetError),
    Ended(&'a NetError),
}

impl NetGame {
    pub fn lobby(&self) -> Lobby {
        let in_lobby = || match self.host_state() {
            Some(host) => rules_from_value(&host.rules).ok(),
            None => Some(self.visiting.as_ref()?.lobby.as_ref()?.0.clone()),
        };
        let fingerprint = self.ledger.as_ref().and_then(Ledger::fingerprint).map(|hash| {
            let groups = hash.0[..FINGERPRINT_BYTES].chunks(2).map(hex::encode);
            groups.collect::<Vec<_>>().join(" ")
        });
        let addresses = self.hosting.as_ref().map(|hosting| hosting.addresses.clone());
        Lobby {
            code: self.state.code.clone(),
            rules: self.ledger.as_ref().map(|ledger| ledger.terms.rules.clone()).or_else(in_lobby),
            seats: self.seats(),
            fingerprint,
            addresses: addresses.unwrap_or_default(),
        }
    }

    /// By seat. A guest who has not heard from the host knows of none.
    pub fn seats(&self) -> Vec<SeatState> {
        let Some(ledger) = &self.ledger else { return self.seats_in_lobby() };
        let steps_before = 2 * ledger.round().map_or(0, |round| round.number);
        let state = |(seat, player): (Seat, &crate::record::Player)| {
            let presence = self.presence.get(seat.0).copied();
            let is_own = seat == self.state.seat;
            let ready =
                if is_own { self.ready_step() } else { presence.map_or(0, |seen| seen.ready) };
            let attendance = match presence {
                _ if is_own => Attendance::Here,
                _ if !self.is_host() && self.peers.is_empty() => Attendance::Unknown,
                None => Attendance::Unknown,
                Some(presence) if presence.here => Attendance::Here,
                Some(_) => Attendance::Away,
            };
            SeatState {
                name: Some(player.name.to_string()),
                attendance,
                is_computer: player.bot.is_some(),
                has_laid: ready > steps_before
                    || ledger.round().is_some_and(|round| round.has_sealed(seat)),
                offers_rematch: ready > steps_before + 1 && self.is_over(),
            }
        };
        by_seat(&ledger.terms.players).map(state).collect()
    }

    fn seats_in_lobby(&self) -> Vec<SeatState> {
        let heard = || Some(self.visiting.as_ref()?.lobby.as_ref()?.1.clone());
        let names = self.host_state().map(|host| host.names(&self.state.name)).or_else(heard);
        let state = |(seat, name): (Seat, Option<String>)| SeatState {
            attendance: if name.is_some() { Attendance::Here } else { Attendance::Free },
            name,
            is_computer: self.host_state().is_some_and(|host| host.computers[seat].is_some()),
            has_laid: false,
            offers_rematch: false,
        };
        by_seat(names.unwrap_or_default()).map(state).collect()
    }

    pub fn link_state(&self) -> LinkState<'_> {
        if let Some(error) = &self.failure {
            return LinkState::Ended(error);
        }
        if let Some(visiting) = self.visiting.as_ref().filter(|_| self.peers.is_empty()) {
            return LinkState::Searching(visiting.setback.as_ref());
        }
        let doors = match &self.state.route {
            Route::Relays(relays) => relays.len(),
            _ => 1,
        };
        match self.hosting.as_ref().map(|hosting| &hosting.troubles[..]) {
            Some(all @ [(_, first), ..]) if all.len() >= doors => LinkState::Unreachable(first),
            _ => LinkState::Sound,
        }
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<NetNews> {
        std::mem::take(&mut self.news)
    }

    /// Makes news of how the other people's seats differ from the last time.
    pub(super) fn note_changed_seats(&mut self) {
        let seats = self.seats();
        let is_placing = self.round().is_some_and(|round| round.table().is_none());
        for (seat, (before, now)) in by_seat(self.told_seats.iter().zip(&seats)) {
            if seat == self.state.seat || now.is_computer {
                continue;
            }
            let name = now.name.clone().or(before.name.clone()).unwrap_or_default();
            match (before.attendance, now.attendance) {
                (Attendance::Free, Attendance::Here) => self.news.push(NetNews::Came(name.clone())),
                (Attendance::Here, Attendance::Free) => self.news.push(NetNews::Left(name.clone())),
                (Attendance::Here, Attendance::Away) if self.is_complete() => {
                    self.news.push(NetNews::Left(name.clone()));
                }
                (Attendance::Away, Attendance::Here) => self.news.push(NetNews::Back(name.clone())),
                (Attendance::Here | Attendance::Unknown, Attendance::Away) => {
                    self.news.push(NetNews::Away(name.clone()));
                }
                _ => {}
            }
            if now.has_laid && !before.has_laid && is_placing {
                self.news.push(NetNews::Laid(name));
            } else if now.offers_rematch && !before.offers_rematch {
                self.news.push(NetNews::OffersRematch(name));
            }
        }
        self.told_seats = seats;
    }
}
