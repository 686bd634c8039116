//! A match on the disk: its secrets and its log, in a journal that only its owner can read.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ai::Level;
use crate::net::crypto::{Bytes32, hash, number};
use crate::net::ledger::{Entry, Ledger, LooseSheet, Terms};
use crate::net::wire::Ticket;
use crate::net::{Code, NetError, Route};
use crate::record::{seal, unseal};
use crate::rules::Seat;
use crate::store::{Journal, Storage, StoreError};

const FORMAT: &str = "seabattle-match";
const VERSION: usize = 2;

/// All that this machine must remember of a match, but for the log.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MatchState {
    /// Fresh bits of the system's randomness. Every key, salt, nonce and fleet here comes from it.
    pub secret: Bytes32,
    pub code: Code,
    pub route: Route,
    /// The name of the person here.
    pub name: String,
    /// How often the terms have been dissolved. New terms get new keys.
    pub attempt: usize,
    pub terms: Option<String>,
    /// The seat of the person here.
    pub seat: Seat,
    /// The file in the games folder that holds the latest game.
    pub record: Option<String>,
    /// The fleets that have been laid here for the latest game, each as its sheet's text.
    pub fleets: Vec<(Seat, SealedText)>,
    /// The sheets of the latest game that have been opened ahead of the log.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<LooseSheet>,
    /// The seats that were away when the person here put the game aside, until they are all back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left: Vec<Seat>,
    pub wants_rematch: bool,
    pub stage: MatchStage,
    pub role: MatchRole,
}

/// A text that is sealed on the disk. Version 1 had it open, and that still reads.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct SealedText(pub String);

impl From<String> for SealedText {
    fn from(stored: String) -> Self {
        Self(unseal(&stored).unwrap_or(stored))
    }
}

impl From<SealedText> for String {
    fn from(text: SealedText) -> Self {
        seal(&text.0)
    }
}

/// Whether there is a reason to come back to a match.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchStage {
    Playing,
    /// The last shot is fired, but a sheet may not have reached everyone.
    Over,
    /// Everyone has the whole log.
    Settled,
}

/// What only the host, or only a guest, has to remember.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchRole {
    Host(HostState),
    Guest {
        /// Whether a host may know this guest's ticket.
        has_greeted: bool,
        last_address: Option<SocketAddr>,
    },
}

/// The host's plan for the seats, and the guests who have come.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HostState {
    pub rules: Value,
    /// By seat, with none for the host and the guests.
    pub computers: Vec<Option<(String, Level)>>,
    pub spare: Vec<usize>,
    pub guests: Vec<KnownGuest>,
    /// The port that discovery announces.
    pub port: Option<u16>,
    pub wrong_guesses: usize,
}

/// Someone whose ticket lets them in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownGuest {
    pub ticket: Ticket,
    pub name: String,
    pub key_seal: Bytes32,
    pub status: GuestStatus,
}

/// Where a known guest stands with the host.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GuestStatus {
    Seated(Seat),
    /// They had this seat under terms that were dissolved for the guest at the other.
    Unseated {
        own: Seat,
        removed: Seat,
    },
    TurnedAway,
}

impl MatchState {
    /// A match that has no terms yet.
    pub fn new(secret: Bytes32, code: Code, route: Route, name: String, role: MatchRole) -> Self {
        Self {
            secret,
            code,
            route,
            name,
            attempt: 0,
            terms: None,
            seat: Seat(0),
            record: None,
            fleets: Vec::new(),
            sheets: Vec::new(),
            left: Vec::new(),
            wants_rematch: false,
            stage: MatchStage::Playing,
            role,
        }
    }

    /// The seed of the signing key for a seat of this machine. A guest has one, whatever its seat.
    pub fn key_seed(&self, seat: Seat) -> Bytes32 {
        let seat = if matches!(self.role, MatchRole::Host(_)) { seat } else { Seat(0) };
        hash("own key", &[&self.secret.0, &number(self.attempt), &number(seat.0)])
    }

    pub fn public_key(&self, seat: Seat) -> Bytes32 {
        Bytes32(self.key_seed(seat).signing_key().verifying_key().to_bytes())
    }

    /// A secret for one purpose, game and seat, which tells nothing of any other.
    pub fn secret_for(&self, purpose: &str, game: &Bytes32, seat: Seat) -> Bytes32 {
        hash(purpose, &[&self.secret.0, &game.0, &number(seat.0)])
    }

    pub fn ticket(&self) -> Ticket {
        Ticket(hash("own ticket", &[&self.secret.0]))
    }

    pub fn fleet(&self, seat: Seat) -> Option<&str> {
        self.fleets.iter().find(|(own, _)| *own == seat).map(|(_, text)| text.0.as_str())
    }
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    format: String,
    version: usize,
}

/// A later state replaces an earlier one. If its terms differ, the log starts afresh.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum JournalLine {
    State(Box<MatchState>),
    Entry(Entry),
}

/// The journal of a match in play, and how much of the match is in it.
pub struct MatchFile {
    journal: Journal,
    saved_state: Option<MatchState>,
    saved_entries: usize,
}

impl MatchFile {
    pub fn create(storage: &Storage, state: &MatchState) -> Result<Self, NetError> {
        delete_settled(storage);
        let name = hash("file name", &[&state.secret.0]).hex(8);
        let journal = Journal::create(storage, &name)
            .map_err(|error| NetError::Store(StoreError::Io(storage.network_folder(), error)))?;
        Ok(Self { journal, saved_state: None, saved_entries: 0 })
    }

    /// Opens a match, and checks its log again.
    pub fn open(path: &Path) -> Result<(Self, MatchState, Option<Ledger>), NetError> {
        let (journal, text) = Journal::open(path).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => NetError::InUse,
            _ => NetError::Store(StoreError::Io(path.into(), error)),
        })?;
        let (state, ledger) = read_lines(path, &text).map_err(NetError::Store)?;
        let saved_entries = ledger.as_ref().map_or(0, |ledger| ledger.entries().len());
        Ok((Self { journal, saved_state: Some(state.clone()), saved_entries }, state, ledger))
    }

    /// The latest state in a match's file, without opening the match.
    pub fn peek(path: &Path) -> Option<MatchState> {
        let text = Journal::peek(path).ok()?;
        let line = text.lines().rfind(|line| line.starts_with(r#"{"state""#))?;
        match serde_json::from_str(line).ok()? {
            JournalLine::State(state) => Some(*state),
            JournalLine::Entry(_) => None,
        }
    }

    /// Each match's file that can be read, with its latest state.
    pub fn peek_all(storage: &Storage) -> impl Iterator<Item = (PathBuf, MatchState)> + use<> {
        let paths = storage.journals().into_iter().map(|(path, _)| path);
        paths.filter_map(|path| Self::peek(&path).map(|state| (path, state)))
    }

    /// Adds whatever has changed. After a failure, the next call tries all of it again.
    pub fn save(&mut self, state: &MatchState, entries: &[Entry]) -> Result<(), StoreError> {
        let mut lines = String::new();
        if self.saved_state.is_none() {
            push_line(&mut lines, &FirstLine { format: FORMAT.into(), version: VERSION });
        }
        let is_new_state = self.saved_state.as_ref() != Some(state);
        if is_new_state {
            push_line(&mut lines, &JournalLine::State(state.clone().into()));
        }
        let has_same_terms =
            self.saved_state.as_ref().is_some_and(|saved| saved.terms == state.terms);
        for entry in entries.iter().skip(if has_same_terms { self.saved_entries } else { 0 }) {
            push_line(&mut lines, &JournalLine::Entry(entry.clone()));
        }
        if lines.is_empty() {
            return Ok(());
        }
        self.journal
            .append(&lines)
            .map_err(|error| StoreError::Io(self.journal.path().into(), error))?;
        if is_new_state {
            self.saved_state = Some(state.clone());
        }
        self.saved_entries = entries.len();
        Ok(())
    }

    pub fn path(&self) -> &Path {
        self.journal.path()
    }

    pub fn delete(&self) {
        self.journal.delete();
    }
}

/// A program that is killed after its game leaves a journal that nothing would offer again.
fn delete_settled(storage: &Storage) {
    for (path, state) in MatchFile::peek_all(storage) {
        if state.stage == MatchStage::Settled
            && let Ok((journal, _)) = Journal::open(&path)
        {
            journal.delete();
        }
    }
}

fn push_line(lines: &mut String, line: &impl Serialize) {
    // Every key is text, so it always converts.
    lines.push_str(&serde_json::to_string(line).unwrap_or_default());
    lines.push('\n');
}

fn read_lines(path: &Path, text: &str) -> Result<(MatchState, Option<Ledger>), StoreError> {
    let damaged = |index: usize| StoreError::DamagedJournal { path: path.into(), line: index + 1 };
    let mut lines = text.lines().enumerate();
    let first = lines.next().and_then(|(_, line)| serde_json::from_str::<FirstLine>(line).ok());
    if first.filter(|first| first.format == FORMAT).ok_or(damaged(0))?.version > VERSION {
        return Err(StoreError::Later(path.into()));
    }
    let (mut latest, mut ledger): (Option<MatchState>, Option<Ledger>) = (None, None);
    for (index, line) in lines {
        match serde_json::from_str(line).map_err(|_| damaged(index))? {
            JournalLine::State(state) => {
                if state.terms.as_ref() != ledger.as_ref().map(|ledger| &ledger.terms.text) {
                    let terms = state.terms.clone().map(Terms::read).transpose();
                    ledger = terms.map_err(|_| damaged(index))?.map(Ledger::new);
                }
                if ledger.as_ref().is_some_and(|ledger| !ledger.terms.rules.has_seat(state.seat)) {
                    return Err(damaged(index));
                }
                latest = Some(*state);
            }
            JournalLine::Entry(entry) => {
                let ledger = ledger.as_mut().ok_or(damaged(index))?;
                ledger.add(ledger.entries().len(), entry).map_err(|_| damaged(index))?;
            }
        }
    }
    Ok((latest.ok_or(damaged(1))?, ledger))
}
