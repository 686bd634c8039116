//! One other machine, and how much of the log it has.

use std::time::Instant;

use crate::net::ledger::{Entry, LooseSheet, Round};
use crate::net::wire::{Link, Message, Presence, Ticket};
use crate::rules::Seat;

/// So many entries are sent before the peer must say that it has saved some.
const ENTRIES_IN_FLIGHT: usize = 256;
/// A peer is told how many entries are saved here whenever that has grown by so many.
const ENTRIES_PER_RECEIPT: usize = 64;

/// The other end of a link: for a guest the host, and for the host a guest.
pub struct Peer {
    pub link: Link,
    pub since: Instant,
    /// A guest's, once it has said hello.
    pub ticket: Option<Ticket>,
    /// The seat that it speaks for, once it has one.
    pub seat: Option<Seat>,
    /// How far the two logs have been compared. There is none until both hold the same terms.
    pub progress: Option<LogProgress>,
    /// The last message of each kind that is sent only when it changes.
    pub told_lobby: Option<Message>,
    pub told_presence: Vec<Presence>,
    pub told_ready: usize,
    /// The sheets outside the log that it is known to have.
    pub has_sheets: Vec<LooseSheet>,
    /// Whether one of its entries has been rejected, which is reported only once.
    pub was_rejected: bool,
    /// When the guest's latest lines of chat went over this link.
    pub chatted: Vec<Instant>,
}

/// How many entries a peer has, has been sent, and has been told are here.
#[derive(Clone, Copy, Default)]
pub struct LogProgress {
    /// None until it has said.
    pub has: Option<usize>,
    sent: usize,
    told: Option<usize>,
}

impl LogProgress {
    pub fn note_that_it_has(&mut self, count: usize) {
        self.has = self.has.max(Some(count));
    }
}

impl Peer {
    pub fn new(link: Link) -> Self {
        Self {
            link,
            since: Instant::now(),
            ticket: None,
            seat: None,
            progress: None,
            told_lobby: None,
            told_presence: Vec::new(),
            told_ready: 0,
            has_sheets: Vec::new(),
            was_rejected: false,
            chatted: Vec::new(),
        }
    }

    /// Whether it is known to have all of so many entries.
    pub fn has_all(&self, entries: usize) -> bool {
        self.progress.is_some_and(|progress| progress.has >= Some(entries))
    }

    /// Sends the saved entries that it lacks. At the end of a game it gets a receipt for each
    /// entry too, so that it knows when it may leave.
    pub fn send_log(&mut self, entries: &[Entry], round: Option<&Round>) {
        let is_over = round.and_then(Round::table).is_some_and(|table| table.to_move().is_none());
        let Some(progress) = &mut self.progress else { return };
        let count = entries.len();
        let step = if is_over { 1 } else { ENTRIES_PER_RECEIPT };
        if progress.told.is_none_or(|told| count >= told + step) {
            progress.told = Some(count);
            self.link.send(&Message::Have { count });
        }
        let Some(has) = progress.has else { return };
        let end = count.min(has.saturating_add(ENTRIES_IN_FLIGHT));
        let agreed = round.and_then(|round| round.first_after_a_foul).map_or(has, |at| at.min(has));
        for (index, entry) in entries.iter().enumerate().take(end).skip(progress.sent.max(agreed)) {
            self.link.send(&Message::Entry { index, entry: entry.clone() });
        }
        progress.sent = progress.sent.max(end);
    }

    /// Sends a sheet that it lacks, once it has been sent all of so many entries.
    pub fn send_sheet(&mut self, sheet: &LooseSheet, entries: usize) {
        let is_sent_all = self.progress.is_some_and(|progress| progress.sent >= entries);
        if is_sent_all && !self.has_sheets.contains(sheet) {
            self.link.send(&Message::Sheet(sheet.clone()));
            self.has_sheets.push(sheet.clone());
        }
    }
}
