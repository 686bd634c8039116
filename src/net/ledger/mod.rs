//! The signed log of a match. It has no sockets, files or clock.
//!
//! At any moment exactly one seat may make the next entry, and signs it over the hash of the one
//! before. So honest machines can differ only in how much of the log they have, and whoever
//! passes entries on can hold them back but not forge them.

mod round;
pub mod statement;
mod terms;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
pub use round::{LooseSheet, Round};
use serde::{Deserialize, Serialize};
#[cfg(test)]
pub use statement::read_answer;
pub use statement::{Statement, read_fleet, write_answer, write_fleet};
pub use terms::{Terms, TermsError, WrittenPlayer, WrittenTerms, rules_from_value, rules_to_value};

use super::crypto::{Bytes32, hash, number};
use crate::rules::Seat;

/// The kind of entry that must come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Key,
    Seals,
    Nonce,
    Move,
    Answer,
    Sheet,
    Rematch,
}

/// Why an entry was kept out of the log. The game goes on without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// Its seat did not sign it for this place in this match: it is forged or replayed.
    BadSignature,
    OutOfTurn,
    /// Another entry already has its place.
    Rewrite,
    /// Entries before it are missing, or it is not of the kind that is due.
    Malformed,
}

/// The entries so far, and what follows from them.
pub struct Ledger {
    pub terms: Terms,
    entries: Vec<Entry>,
    /// The hash that the next entry is signed over.
    head: Bytes32,
    /// In seat order.
    keys: Vec<Bytes32>,
    /// The latest game. There is none until every key is shown.
    round: Option<Round>,
}

impl Ledger {
    pub fn new(terms: Terms) -> Self {
        Self { head: terms.id(), terms, entries: Vec::new(), keys: Vec::new(), round: None }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The one seat that may make the next entry, and what that must be.
    pub fn due(&self) -> (Seat, Due) {
        self.round.as_ref().map_or((Seat(self.keys.len()), Due::Key), Round::due)
    }

    /// A hash of the terms and everyone's keys, once they are all shown.
    pub fn fingerprint(&self) -> Option<Bytes32> {
        let terms = self.terms.id();
        let parts: Vec<&[u8]> =
            [&terms].into_iter().chain(&self.keys).map(|part| &part.0[..]).collect();
        (self.keys.len() == self.terms.players.len()).then(|| hash("fingerprint", &parts))
    }

    /// The entry that would come next, if this seat said this.
    pub fn sign(&self, key: &SigningKey, seat: Seat, statement: &Statement) -> Entry {
        Entry::signed(key, &self.head, seat, statement.to_string())
    }

    /// Takes the entry that claims this index. One that is there already is no news and no fault. A
    /// refused entry leaves the log as it was.
    pub fn add(&mut self, index: usize, entry: Entry) -> Result<(), Rejection> {
        if let Some(earlier) = self.entries.get(index) {
            return if *earlier == entry { Ok(()) } else { Err(Rejection::Rewrite) };
        }
        if index > self.entries.len() {
            return Err(Rejection::Malformed);
        }
        let statement = Statement::parse(&entry.body);
        let key = self.key_for(&entry, statement.as_ref()).ok_or(Rejection::BadSignature)?;
        if !entry.is_signed_by(&key, &self.head) {
            return Err(Rejection::BadSignature);
        }
        if entry.seat != self.due().0 {
            return Err(Rejection::OutOfTurn);
        }
        match &mut self.round {
            None => self.keys.push(key),
            Some(round) => {
                if !round.take(&self.terms, statement) {
                    return Err(Rejection::Malformed);
                }
                if !round.forfeits.is_empty() {
                    round.first_after_a_foul.get_or_insert(index + 1);
                }
            }
        }
        self.head = entry.hash(&self.head);
        self.entries.push(entry);
        self.begin_next_round();
        Ok(())
    }

    /// The key that must have signed an entry. A seat's first entry brings its own.
    fn key_for(&self, entry: &Entry, statement: Option<&Statement>) -> Option<Bytes32> {
        match (self.keys.get(entry.seat.0), statement) {
            (Some(key), _) => Some(*key),
            (None, Some(Statement::Key(key))) => Some(*key)
                .filter(|key| self.terms.key_seals.get(entry.seat.0) == Some(&key_seal(key))),
            _ => None,
        }
    }

    /// A game begins when every key is shown, and when every seat has agreed to a rematch.
    fn begin_next_round(&mut self) {
        let Some(fingerprint) = self.fingerprint() else { return };
        let seats = self.keys.len();
        let (count, date, score) = match &self.round {
            None => (0, self.terms.date, vec![0; seats]),
            Some(last) if last.rematch_dates.len() == seats => {
                (last.number + 1, last.rematch_dates[0], last.score_after())
            }
            Some(_) => return,
        };
        let id = hash("game", &[&fingerprint.0, &number(count)]);
        self.round = Some(Round::new(count, id, date, score));
    }
}

/// What one seat has said, signed over all that came before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: Seat,
    /// The text of a [`Statement`].
    pub body: String,
    #[serde(with = "hex")]
    pub signature: [u8; 64],
}

impl Entry {
    /// `previous` is the hash of the entry before it, or for the first, the id of the terms.
    pub fn signed(key: &SigningKey, previous: &Bytes32, seat: Seat, body: String) -> Self {
        let mut entry = Self { seat, body, signature: [0; 64] };
        entry.signature = key.sign(&entry.hash(previous).0).to_bytes();
        entry
    }

    pub fn hash(&self, previous: &Bytes32) -> Bytes32 {
        hash("entry", &[&previous.0, &number(self.seat.0), self.body.as_bytes()])
    }

    pub fn is_signed_by(&self, key: &Bytes32, previous: &Bytes32) -> bool {
        let signature = Signature::from_bytes(&self.signature);
        VerifyingKey::from_bytes(&key.0)
            .is_ok_and(|key| key.verify_strict(&self.hash(previous).0, &signature).is_ok())
    }
}

/// Binds a seat to its public key before it has seen the others'.
pub fn key_seal(key: &Bytes32) -> Bytes32 {
    hash("key seal", &[&key.0])
}

/// Binds a seat to its fleet, which is given as the text of its sheet.
pub fn fleet_seal(game: &Bytes32, seat: Seat, salt: &Bytes32, fleet: &str) -> Bytes32 {
    hash("fleet seal", &[&game.0, &number(seat.0), &salt.0, fleet.as_bytes()])
}

/// Binds a seat to its part in the lot.
pub fn nonce_seal(game: &Bytes32, seat: Seat, nonce: &Bytes32) -> Bytes32 {
    hash("nonce seal", &[&game.0, &number(seat.0), &nonce.0])
}
