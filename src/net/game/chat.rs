//! Lines of chat. They are no part of the log, so they reach only those who are connected.

use std::time::{Duration, Instant};

use super::{NetGame, NetNews};
use crate::net::wire::{LONGEST_CHAT, Message};
use crate::record::Name;
use crate::rules::Seat;
use crate::user_text::printable;

const LINES_KEPT: usize = 50;
/// A host passes on no more than so many lines of a guest in so long.
const MOST_LINES: usize = 10;
const HOSTS_PERIOD: Duration = Duration::from_secs(10);
/// A guest keeps to a longer period, since lines may bunch up on their way.
const GUESTS_PERIOD: Duration = Duration::from_secs(11);

/// One line of chat, as plain text.
#[derive(Clone, Debug, PartialEq)]
pub struct ChatLine {
    pub name: String,
    pub text: String,
}

/// Why a line of chat was not passed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsaid {
    TooLong,
    TooFast,
    NobodyListens,
}

/// Counts a line among the `times` of the latest ones, unless that would be too many.
fn allow_line(times: &mut Vec<Instant>, now: Instant, period: Duration) -> bool {
    times.retain(|&time| now < time + period);
    let is_allowed = times.len() < MOST_LINES;
    if is_allowed {
        times.push(now);
    }
    is_allowed
}

impl NetGame {
    /// Sends a line of chat to those who are connected.
    pub fn say(&mut self, text: &str) -> Result<(), Unsaid> {
        if text.trim().chars().count() > LONGEST_CHAT {
            return Err(Unsaid::TooLong);
        }
        if self.peers.iter().all(|peer| peer.seat.is_none()) {
            return Err(Unsaid::NobodyListens);
        }
        if !self.is_host() && !allow_line(&mut self.peers[0].chatted, self.now, GUESTS_PERIOD) {
            return Err(Unsaid::TooFast);
        }
        let own_seat = self.seats().into_iter().nth(self.state.seat.0);
        let name = own_seat.and_then(|seat| seat.name).unwrap_or_else(|| self.state.name.clone());
        let line = self.keep_line(&name, text);
        self.pass_on(line, self.state.seat);
        Ok(())
    }

    /// The latest lines of chat, oldest first.
    pub fn chat(&self) -> &[ChatLine] {
        &self.chat
    }

    /// Takes in a line that the host has passed on.
    pub(super) fn hear_chat(&mut self, name: &str, text: &str) -> ChatLine {
        let line = self.keep_line(name, text);
        self.news.push(NetNews::Chat(line.clone()));
        line
    }

    /// Takes in a line from the guest at a seat, whose link has this index, and passes it on.
    pub(super) fn hear_guests_chat(&mut self, index: usize, seat: Seat, text: &str) {
        let guest = &mut self.peers[index];
        if !allow_line(&mut guest.chatted, self.now, HOSTS_PERIOD) {
            return guest.link.send(&Message::Unheard);
        }
        let name = self.seats().into_iter().nth(seat.0).and_then(|seat| seat.name);
        let line = self.hear_chat(&name.unwrap_or_default(), text);
        self.pass_on(line, seat);
    }

    fn pass_on(&self, ChatLine { name, text }: ChatLine, speaker: Seat) {
        let message = Message::Chat { name, text };
        for peer in self.peers.iter().filter(|peer| peer.seat.is_some_and(|seat| seat != speaker)) {
            peer.link.send(&message);
        }
    }

    /// Keeps a line within its limits and as plain text. A cut is marked.
    fn keep_line(&mut self, name: &str, text: &str) -> ChatLine {
        let name: String = name.chars().take(Name::MAX_CHARS).collect();
        let mut kept: String = text.trim().chars().take(LONGEST_CHAT).collect();
        if kept != text.trim() {
            kept.pop();
            kept.push('…');
        }
        let line = ChatLine { name: printable(&name), text: printable(&kept) };
        self.chat.push(line.clone());
        self.chat.drain(..self.chat.len().saturating_sub(LINES_KEPT));
        line
    }
}
