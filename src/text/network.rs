//! A match over the network in words: its news, its seats, and what to try when a step fails.

use std::io;

use super::{Locale, printable};
use crate::net::{
    Attendance, LONGEST_CHAT, LinkState, NetError, NetGame, NetNews, PROTOCOL_VERSION, Rejection,
    ResumeFailure, SeatState, Unsaid,
};
use crate::record::{Name, Record};
use crate::rules::Seat;

impl Locale {
    /// The name that a guest goes by: the one remembered, or else "Player 2".
    pub fn guest_name(self, remembered: &[String]) -> Option<Name> {
        remembered
            .first()
            .and_then(|name| Name::new(name))
            .or_else(|| self.default_name(&[], Seat(1)))
    }

    /// Which step failed, and what to try.
    pub fn net_error(self, error: &NetError) -> String {
        let at = |key: &str, address: &str, error: &io::Error| {
            t!(self, key, address = address, cause = self.socket_error(error))
        };
        let key = match error {
            NetError::Store(error) => return self.store_error(error),
            NetError::Listen(address, error) => return at("net-listen", address, error),
            NetError::Connect(address, error) => return at("net-connect", address, error),
            NetError::RelayUnreachable(address, error) => {
                return at("net-relay-down", address, error);
            }
            NetError::Discovery(cause) => return t!(self, "net-discovery", cause = cause),
            NetError::UnknownName(name) => return t!(self, "net-unknown-name", name = name),
            NetError::BadRelay(entry) => return t!(self, "net-bad-relay", entry = entry),
            NetError::NotARelay(address) => return t!(self, "net-not-a-relay", address = address),
            NetError::NobodyAtRelay(address) => {
                return t!(self, "net-nobody-at-relay", address = address);
            }
            NetError::OtherVersion(version) => {
                let [theirs, ours] = [*version, PROTOCOL_VERSION].map(|number| number.to_string());
                return t!(self, "net-other-version", theirs = theirs, ours = ours);
            }
            NetError::UnreadableRules(error) => {
                return t!(self, "net-unreadable-rules", cause = self.read_error(error));
            }
            NetError::NoGuestSeat => "net-no-guest-seat",
            NetError::RulesTooLarge => "net-rules-too-large",
            NetError::ShortCodeForRelay => "net-short-code",
            NetError::NoRelays => "net-no-relays",
            NetError::NoRandomness => "net-no-randomness",
            NetError::InUse => "store-in-use",
            NetError::NobodyOnNetwork => "net-nobody-on-network",
            NetError::WaitedTooLong => "net-waited-too-long",
            NetError::Cut => "net-cut",
            NetError::NotAHost => "net-not-a-host",
            NetError::NoSuchGame => "net-no-such-game",
            NetError::WrongCode => "net-wrong-code",
            NetError::Full => "net-full",
            NetError::LobbyClosed => "net-lobby-closed",
            NetError::TurnedAway => "net-turned-away",
            NetError::HostLeft => "net-host-left",
            NetError::BadTerms => "net-bad-terms",
        };
        t!(self, key)
    }

    fn socket_error(self, error: &io::Error) -> String {
        let key = match error.kind() {
            io::ErrorKind::ConnectionRefused => "socket-refused",
            io::ErrorKind::ConnectionReset => "socket-hung-up",
            io::ErrorKind::TimedOut => "socket-timed-out",
            io::ErrorKind::HostUnreachable | io::ErrorKind::NetworkUnreachable => "socket-no-route",
            io::ErrorKind::AddrInUse => "socket-in-use",
            io::ErrorKind::AddrNotAvailable => "socket-not-ours",
            _ => return self.io_error(error),
        };
        t!(self, key)
    }

    pub fn resume_failure(self, failure: &ResumeFailure) -> String {
        match failure {
            ResumeFailure::Local(error) => self.resume_error(error),
            ResumeFailure::Network(error) => self.net_error(error),
        }
    }

    pub fn net_news(self, news: &NetNews) -> String {
        let about = |key: &str, name: &str| t!(self, key, name = name);
        match news {
            NetNews::Came(name) => about("news-came", name),
            NetNews::Left(name) => about("news-left", name),
            NetNews::Away(name) => about("news-away", name),
            NetNews::Back(name) => about("news-back", name),
            NetNews::Alone => t!(self, "news-alone"),
            NetNews::Laid(name) => about("news-laid", name),
            NetNews::OffersRematch(name) => about("news-rematch", name),
            NetNews::TurnedAway(name) => about("news-turned-away", name),
            NetNews::LinkLost => t!(self, "news-link-lost"),
            NetNews::LinkBack => t!(self, "news-link-back"),
            NetNews::Chat(line) => t!(self, "news-chat", name = line.name, text = line.text),
            NetNews::Unheard => super::capitalised(&self.unsaid(Unsaid::TooFast)) + ".",
            NetNews::WrongGuess => t!(self, "news-wrong-guess"),
            NetNews::Rejected(name, rejection) => {
                let cause = match rejection {
                    Rejection::BadSignature => "rejected-signature",
                    Rejection::OutOfTurn => "rejected-out-of-turn",
                    Rejection::Rewrite => "rejected-rewrite",
                    Rejection::Malformed => "rejected-malformed",
                };
                t!(self, "news-rejected", name = name, cause = t!(self, cause))
            }
            NetNews::SaveFailed(error) => {
                t!(self, "news-save-failed", cause = self.store_error(error))
            }
        }
    }

    /// Why the host might want a new code, if there is a reason.
    pub fn new_code_offer(self, game: &NetGame) -> Option<String> {
        let key = if game.is_code_spent() { "lobby-code-spent" } else { "lobby-code-known" };
        game.offers_new_code().then(|| t!(self, key))
    }

    /// Why a line of chat was not passed on.
    pub fn unsaid(self, why: Unsaid) -> String {
        match why {
            Unsaid::TooLong => t!(self, "chat-too-long", most = LONGEST_CHAT),
            Unsaid::TooFast => t!(self, "chat-too-fast"),
            Unsaid::NobodyListens => t!(self, "chat-unheard"),
        }
    }

    /// What is wrong with this machine's connection, if anything is.
    pub fn link_trouble(self, state: &LinkState) -> Option<String> {
        match state {
            LinkState::Sound => None,
            LinkState::Searching(None) => Some(t!(self, "link-searching")),
            LinkState::Ended(error) | LinkState::Unreachable(error @ NetError::WaitedTooLong) => {
                Some(super::capitalised(&self.net_error(error)))
            }
            LinkState::Searching(Some(error)) | LinkState::Unreachable(error) => {
                Some(t!(self, "link-retrying", cause = self.net_error(error)))
            }
        }
    }

    /// A seat's player, or that it is free.
    pub fn seat_name(self, seat: &SeatState) -> String {
        seat.name.as_deref().map_or_else(|| t!(self, "seat-free"), printable)
    }

    /// A word on a seat that is taken.
    pub fn seat_status(self, seat: &SeatState) -> Option<String> {
        let key = match seat.attendance {
            Attendance::Free => return None,
            Attendance::Away => "seat-away",
            Attendance::Unknown => "seat-unknown",
            Attendance::Here if seat.is_computer => "seat-computer",
            Attendance::Here => "seat-here",
        };
        Some(t!(self, key))
    }

    /// What the audit of a finished network game found.
    pub fn audit(self, record: &Record) -> Vec<String> {
        let findings = [self.forfeits(record), self.unchecked(record)].concat();
        if findings.is_empty() { vec![t!(self, "sheets-checked")] } else { findings }
    }
}
