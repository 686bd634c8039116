//! One machine's part in a match: the lobby, the log, the links and the session of each game.
//!
//! Nothing here waits. Threads leave reports, and a front end calls [`NetGame::poll`] when it is
//! woken and after each input that it gives the session.

mod chat;
mod guest;
mod host;
mod peer;
mod resume;
mod status;
mod stored;
mod sync;

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

pub use chat::{ChatLine, Unsaid};
pub use host::HostPlan;
use rand::TryRng;
use rand::rngs::SysRng;
pub use resume::{ResumeFailure, Resumed, Unfinished, delete_game, latest_unfinished, resume};
pub use status::{Attendance, LinkState, Lobby, NetNews, SeatState};

use self::guest::Visiting;
use self::host::Hosting;
use self::peer::Peer;
use self::stored::{MatchFile, MatchRole, MatchStage, MatchState};
use super::NetError;
use super::crypto::Bytes32;
use super::ledger::{Due, Entry, Ledger, LooseSheet, Round};
use super::reach::{Mailbox, Report};
use super::wire::{Dismissal, LinkId, Message, Presence};
use crate::rules::Seat;
use crate::session::{Session, SessionOptions};

/// The host's seat.
const HOST: Seat = Seat(0);

/// After the last shot, a sheet that has not come in so long is called never opened.
const TIME_FOR_SHEETS: Duration = Duration::from_secs(10);
/// A player who has waited so long for another may put the game aside.
const TIME_ALONE: Duration = Duration::from_secs(120);
/// A flood from a peer must not keep the screen from its keys.
const REPORTS_PER_POLL: usize = 512;
/// A failed save is tried again this often.
const SAVE_RETRY: Duration = Duration::from_secs(2);

/// A match over the network, from the lobby through any number of games.
pub struct NetGame {
    state: MatchState,
    file: MatchFile,
    /// None while a seat is free.
    ledger: Option<Ledger>,
    options: SessionOptions,
    mailbox: Mailbox,
    reports: Receiver<Report>,
    peers: Vec<Peer>,
    /// Exactly one of these two is there, while the match is alive.
    hosting: Option<Hosting>,
    visiting: Option<Visiting>,
    /// By seat.
    presence: Vec<Presence>,
    /// The id of the game that a session has been made for.
    session_game: Option<Bytes32>,
    /// That session, until a front end takes it.
    new_session: Option<Session>,
    /// The time of the latest poll.
    now: Instant,
    over_since: Option<Instant>,
    alone_since: Option<Instant>,
    save_failed_at: Option<Instant>,
    failure: Option<NetError>,
    /// The seats as the news last had them.
    told_seats: Vec<SeatState>,
    news: Vec<NetNews>,
    chat: Vec<ChatLine>,
}

fn fresh_secret() -> Result<Bytes32, NetError> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| NetError::NoRandomness)?;
    Ok(Bytes32(bytes))
}

impl NetGame {
    /// Opens the sockets that the state calls for, and brings the game up to its log.
    fn start(
        state: MatchState,
        file: MatchFile,
        ledger: Option<Ledger>,
        options: SessionOptions,
    ) -> Result<Self, NetError> {
        let (mailbox, reports) = Mailbox::new(&options.waker);
        let mut game = Self {
            state,
            file,
            ledger,
            options,
            mailbox,
            reports,
            peers: Vec::new(),
            hosting: None,
            visiting: None,
            presence: Vec::new(),
            session_game: None,
            new_session: None,
            now: Instant::now(),
            over_since: None,
            alone_since: None,
            save_failed_at: None,
            failure: None,
            told_seats: Vec::new(),
            news: Vec::new(),
            chat: Vec::new(),
        };
        // A match that can't be saved could not be come back to, so it is not begun.
        let entries = game.ledger.as_ref().map_or(&[][..], Ledger::entries);
        game.file.save(&game.state, entries).map_err(NetError::Store)?;
        if game.is_host() {
            game.open_doors()?;
        } else {
            game.look_for_host(Duration::ZERO);
        }
        game.poll(None, game.now);
        Ok(game)
    }

    pub fn is_host(&self) -> bool {
        matches!(self.state.role, MatchRole::Host(_))
    }

    /// The seat of the person here.
    pub fn own_seat(&self) -> Seat {
        self.state.seat
    }

    /// Why the match can't go on, if it can't.
    pub fn failure(&self) -> Option<&NetError> {
        self.failure.as_ref()
    }

    fn round(&self) -> Option<&Round> {
        self.ledger.as_ref()?.round()
    }

    fn entries(&self) -> &[Entry] {
        self.ledger.as_ref().map_or(&[], Ledger::entries)
    }

    /// Takes in all that has come, makes the entries that are due here, saves them and then sends
    /// them. `session` is the one that [`take_session`](Self::take_session) last gave.
    pub fn poll(&mut self, session: Option<&mut Session>, now: Instant) {
        let could_put_aside = self.may_put_aside();
        self.now = now;
        for _ in 0..REPORTS_PER_POLL {
            let Ok(report) = self.reports.try_recv() else { break };
            self.take_report(report);
        }
        self.note_who_is_away();
        if self.may_put_aside() && !could_put_aside {
            self.news.push(NetNews::Alone);
        }
        self.advance(session);
        self.note_stage();
        if self.save() {
            self.send_news_to_peers();
        }
        self.note_changed_seats();
    }

    fn take_report(&mut self, report: Report) {
        match report {
            _ if self.failure.is_some() => {}
            Report::Received(link, message) => self.take_message(link, message),
            report if self.is_host() => self.take_host_report(report),
            report => self.take_guest_report(report),
        }
    }

    fn take_message(&mut self, link: LinkId, message: Message) {
        let Some(index) = self.peers.iter().position(|peer| peer.link.id == link) else { return };
        match message {
            Message::Have { count } => {
                if let Some(progress) = &mut self.peers[index].progress {
                    progress.note_that_it_has(count);
                }
            }
            Message::Entry { index: place, entry } => self.take_entry(index, place, entry),
            Message::Sheet(sheet) => {
                let is_new = self.state.sheets.iter().all(|known| known.seat != sheet.seat);
                if is_new && self.round().is_some_and(|round| round.is_sealed_with(&sheet)) {
                    self.peers[index].has_sheets.push(sheet.clone());
                    self.state.sheets.push(sheet);
                }
            }
            message if self.is_host() => self.hear_guest(index, message),
            message => self.hear_host(message).unwrap_or_else(|error| self.fail(error)),
        }
    }

    fn take_entry(&mut self, from: usize, index: usize, entry: Entry) {
        let peer = &mut self.peers[from];
        let (Some(progress), Some(ledger)) = (&mut peer.progress, &mut self.ledger) else { return };
        match ledger.add(index, entry) {
            // Nothing is sent before it is saved.
            Ok(()) => progress.note_that_it_has(index + 1),
            Err(rejection) if !peer.was_rejected => {
                peer.was_rejected = true;
                let name = ledger.terms.name(peer.seat.unwrap_or(HOST));
                self.news.push(NetNews::Rejected(name, rejection));
            }
            Err(_) => {}
        }
    }

    fn is_over(&self) -> bool {
        self.round().and_then(Round::table).is_some_and(|table| table.to_move().is_none())
    }

    /// Whether every sheet that is owed has been opened.
    fn is_complete(&self) -> bool {
        self.ledger.as_ref().is_some_and(|ledger| ledger.due().1 == Due::Rematch)
    }

    /// Whether the game is complete, and every machine that this one talks to has all of it.
    fn is_delivered(&self) -> bool {
        let before_rematch = self.round().map_or(0, |round| round.rematch_dates.len());
        let entries = self.entries().len() - before_rematch;
        let has_all =
            |seat| self.peers.iter().any(|peer| peer.seat == Some(seat) && peer.has_all(entries));
        self.is_complete() && self.peer_seats().into_iter().all(has_all)
    }

    /// The seats of the machines that this one talks to.
    fn peer_seats(&self) -> Vec<Seat> {
        match &self.state.role {
            MatchRole::Host(host) => host.guest_seats().collect(),
            MatchRole::Guest { .. } => vec![HOST],
        }
    }

    /// The seats without which the game can't go on, and which this machine can't reach.
    fn missing_seats(&self) -> Vec<Seat> {
        let Some(round) = self.round().filter(|_| !self.is_over()) else { return Vec::new() };
        let is_linked = |seat| self.peers.iter().any(|peer| peer.seat == Some(seat));
        if !self.is_host() && !is_linked(HOST) {
            return vec![HOST];
        }
        let is_away = |&seat: &Seat| match self.is_host() {
            true => self.peer_seats().contains(&seat) && !is_linked(seat),
            false => {
                seat != self.state.seat && self.presence.get(seat.0).is_some_and(|seen| !seen.here)
            }
        };
        let is_needed = |&seat: &Seat| round.table().is_none_or(|table| table.in_play(seat));
        Seat::all(round.sheets.len()).filter(is_away).filter(is_needed).collect()
    }

    fn note_who_is_away(&mut self) {
        if self.missing_seats().is_empty() {
            self.alone_since = None;
            self.state.left.clear();
        } else {
            self.alone_since.get_or_insert(self.now);
        }
    }

    /// Whether the person here has waited long enough to give the game up as left.
    pub fn may_put_aside(&self) -> bool {
        self.alone_since.is_some_and(|since| self.now >= since + TIME_ALONE)
    }

    /// Notes the game as left, which is nobody's win or loss. It goes on if everyone comes back.
    pub fn put_aside(&mut self) {
        if self.may_put_aside() {
            self.state.left = self.missing_seats();
        }
    }

    fn note_stage(&mut self) {
        if !self.is_over() {
            self.over_since = None;
            self.state.stage = MatchStage::Playing;
            return;
        }
        self.over_since.get_or_insert(self.now);
        let was_settled = self.state.stage == MatchStage::Settled && self.is_complete();
        let is_settled = was_settled || self.is_delivered();
        self.state.stage = if is_settled { MatchStage::Settled } else { MatchStage::Over };
    }

    /// Tells whether all is on the disk. Only the first of a run of failures is news.
    fn save(&mut self) -> bool {
        if self.failure.is_some() {
            return false;
        }
        let entries = self.ledger.as_ref().map_or(&[][..], Ledger::entries);
        match self.file.save(&self.state, entries) {
            Ok(()) => self.save_failed_at = None,
            Err(error) => {
                if self.save_failed_at.replace(self.now).is_none() {
                    self.news.push(NetNews::SaveFailed(error));
                }
            }
        }
        self.save_failed_at.is_none()
    }

    fn send_news_to_peers(&mut self) {
        if self.is_host() {
            self.update_guests();
        } else {
            self.update_host();
        }
        let entries = self.ledger.as_ref().map_or(&[][..], Ledger::entries);
        let round = self.ledger.as_ref().and_then(Ledger::round);
        let is_lacking =
            |sheet: &&LooseSheet| round.is_some_and(|round| round.lacks_sheet(sheet.seat));
        for peer in &mut self.peers {
            peer.send_log(entries, round);
            for sheet in self.state.sheets.iter().filter(is_lacking) {
                peer.send_sheet(sheet, entries.len());
            }
        }
    }

    /// When [`poll`](Self::poll) is next due, if nothing wakes the front end before.
    pub fn deadline(&self) -> Option<Instant> {
        let sheets =
            self.over_since.filter(|_| self.is_wrapping_up()).map(|at| at + TIME_FOR_SHEETS);
        let alone = self.alone_since.filter(|_| !self.may_put_aside()).map(|at| at + TIME_ALONE);
        [sheets, alone, self.save_failed_at.map(|at| at + SAVE_RETRY)].into_iter().flatten().min()
    }

    /// Whether the last shot has been fired, and the sheets are still on their way.
    pub fn is_wrapping_up(&self) -> bool {
        let is_done = self.state.stage == MatchStage::Settled || self.is_delivered();
        !is_done
            && self.failure.is_none()
            && self.over_since.is_some_and(|at| self.now < at + TIME_FOR_SHEETS)
    }

    /// The session of a game that has begun since this was last called: the first, or a rematch.
    pub fn take_session(&mut self) -> Option<Session> {
        self.new_session.take()
    }

    /// Whether there is no game, because a seat is free or the keys are not yet shown.
    pub fn is_in_lobby(&self) -> bool {
        self.round().is_none()
    }

    /// Offers another game, which begins when everyone has offered it.
    pub fn offer_rematch(&mut self) {
        self.state.wants_rematch |= self.is_over();
    }

    pub fn has_offered_rematch(&self) -> bool {
        self.state.wants_rematch
    }

    /// How far the person here is ready: each game has a step for the fleet and one for a rematch.
    fn ready_step(&self) -> usize {
        let Some(round) = self.round() else { return 0 };
        let has_laid = self.state.fleet(self.state.seat).is_some();
        2 * round.number + usize::from(has_laid) + usize::from(self.state.wants_rematch)
    }

    /// Ends the match for good, and closes every socket.
    fn fail(&mut self, error: NetError) {
        self.failure = Some(error);
        self.visiting = None;
        for peer in self.peers.drain(..) {
            peer.link.close_and_wait();
        }
    }

    /// Forgets the terms and all that was done under them. The next terms get new keys.
    fn dissolve(&mut self, removed: Seat) {
        let name = self.ledger.take().map(|ledger| ledger.terms.name(removed));
        self.news.push(NetNews::TurnedAway(name.unwrap_or_default()));
        if let Some(name) = self.state.record.take() {
            // No shot has been fired, so nothing is lost.
            let _ = std::fs::remove_file(self.options.storage.games_folder().join(name));
        }
        self.state.attempt += 1;
        self.state.terms = None;
        self.state.fleets.clear();
        self.state.sheets.clear();
        self.session_game = None;
        self.new_session = None;
        self.presence.clear();
        self.told_seats.clear();
        for peer in &mut self.peers {
            peer.progress = None;
            peer.told_ready = 0;
            peer.told_presence.clear();
        }
    }
}

impl Drop for NetGame {
    /// A match that can go on stays on the disk. A lobby, or a match that is settled, goes.
    fn drop(&mut self) {
        let is_done = self.ledger.is_none() || self.state.stage == MatchStage::Settled;
        if is_done {
            self.file.delete();
        }
        let is_host = self.is_host();
        for peer in self.peers.drain(..) {
            if is_done && is_host {
                peer.link.send(&Message::Dismissed { why: Dismissal::HostLeft });
            }
            peer.link.close_and_wait();
        }
    }
}
