//! Finding, resuming and deleting saved games of any kind, local or shared.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::NetGame;
use super::stored::{MatchFile, MatchStage, MatchState};
use crate::net::ledger::Ledger;
use crate::net::{Code, NetError};
use crate::review::Summary;
use crate::session::{ResumeError, Session, SessionOptions};
use crate::store::{Journal, Listing, OpenError, Recent, SaveFile, Storage, summarise};

/// A match whose last shot is fired is offered for so long, in case a sheet has yet to be passed on.
const OFFERED_WHEN_OVER: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// A game that Continue would pick up.
pub struct Unfinished {
    /// What to give to [`resume`].
    pub path: PathBuf,
    /// None for a match that is still in its lobby.
    pub summary: Option<Summary>,
    /// The code, if it is played over the network.
    pub code: Option<Code>,
}

/// A saved game that goes on.
pub enum Resumed {
    Local(Box<Session>),
    Network(Box<NetGame>),
}

/// Why a saved game of either kind can't go on.
#[derive(Debug)]
pub enum ResumeFailure {
    Local(ResumeError),
    Network(NetError),
}

fn modified(path: &Path) -> SystemTime {
    fs::metadata(path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}

/// The unfinished game that was played last: the record that `listing` has found, or else a match.
pub fn latest_unfinished(storage: &Storage, listing: &Listing) -> Option<Unfinished> {
    let recent = storage.peek::<Recent>();
    let age = |path: &Path| (recent.games_since(path), Reverse(modified(path)));
    let record_of = |state: &MatchState| Some(storage.games_folder().join(state.record.as_ref()?));
    let mut candidates = Vec::new();
    // Release 0.2 kept a match from being settled for as long as a rematch was on offer.
    let is_checked = |state: &MatchState| {
        let summary = record_of(state).and_then(|path| summarise(&path).ok());
        summary.is_some_and(|summary| summary.conclusion.is_decided())
    };
    let is_open = |state: &MatchState, time: SystemTime| match state.stage {
        MatchStage::Playing => state.left.is_empty(),
        MatchStage::Over if state.wants_rematch && is_checked(state) => false,
        MatchStage::Over => time.elapsed().is_ok_and(|age| age < OFFERED_WHEN_OVER),
        MatchStage::Settled => false,
    };
    for (path, time) in storage.journals() {
        let Some(state) = MatchFile::peek(&path).filter(|state| is_open(state, time)) else {
            continue;
        };
        let record = record_of(&state);
        let age = record.iter().map(|record| age(record)).fold(age(&path), Ord::min);
        candidates.push((age, path, record, Some(state.code)));
    }
    // Of two that are as recent the first is taken, so a match comes before its own record.
    let latest_match = candidates.into_iter().min_by_key(|&(age, ..)| age);
    let local = listing.games.first();
    match latest_match {
        Some((its_age, path, record, code))
            if local.is_none_or(|local| its_age <= age(&local.path)) =>
        {
            Some(Unfinished { path, summary: record.and_then(|path| summarise(&path).ok()), code })
        }
        _ => local.map(|local| Unfinished {
            path: local.path.clone(),
            summary: local.summary.as_ref().ok().cloned(),
            code: None,
        }),
    }
}

/// The journal of the match whose latest game is this record.
fn journal_of(storage: &Storage, record: &Path) -> Option<PathBuf> {
    let name = record.file_name()?.to_str().filter(|_| storage.holds_game(record))?;
    let is_its = |state: &MatchState| state.record.as_deref() == Some(name);
    MatchFile::peek_all(storage).find(|(_, state)| is_its(state)).map(|(path, _)| path)
}

/// Another machine's part in the same match, where a host and a guest share a folder.
fn other_seat(storage: &Storage, taken: &Path) -> Option<(MatchFile, MatchState, Option<Ledger>)> {
    let terms = MatchFile::peek(taken)?.terms?;
    let mut same =
        MatchFile::peek_all(storage).filter(|(_, state)| state.terms.as_ref() == Some(&terms));
    same.find_map(|(path, _)| MatchFile::open(&path).ok())
}

/// Goes on with a record or a match. A match opens its sockets, by the same addresses as before.
pub fn resume(path: &Path, options: SessionOptions) -> Result<Resumed, ResumeFailure> {
    let journal = if Storage::is_journal(path) {
        Some(path.into())
    } else {
        journal_of(&options.storage, path)
    };
    let Some(journal) = journal else {
        let session = Session::resume(path, options).map_err(ResumeFailure::Local)?;
        return Ok(Resumed::Local(session.into()));
    };
    let mut opened = MatchFile::open(&journal);
    if matches!(opened, Err(NetError::InUse)) && Storage::is_journal(path) {
        opened = other_seat(&options.storage, &journal).ok_or(NetError::InUse);
    }
    let (file, state, ledger) = opened.map_err(ResumeFailure::Network)?;
    options.storage.note_played(file.path());
    let game = NetGame::start(state, file, ledger, options).map_err(ResumeFailure::Network)?;
    Ok(Resumed::Network(game.into()))
}

/// Deletes a saved game and, if it is the latest of a match, that match's secrets too.
pub fn delete_game(storage: &Storage, path: &Path) -> Result<(), OpenError> {
    let journal = journal_of(storage, path);
    SaveFile::delete(path)?;
    if let Some(Ok((journal, _))) = journal.map(|path| Journal::open(&path)) {
        journal.delete();
    }
    Ok(())
}
