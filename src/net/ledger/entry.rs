//! One signed line of the log, and the seals that bind a player in advance.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::net::crypto::{Bytes32, hash, number};
use crate::rules::Seat;

/// What one seat has said, signed over all that came before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: Seat,
    /// The text of a [`Statement`](super::Statement).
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
        hash("entry", &[&previous.0, &number(self.seat), self.body.as_bytes()])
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
    hash("fleet seal", &[&game.0, &number(seat), &salt.0, fleet.as_bytes()])
}

/// Binds a seat to its part in the lot.
pub fn nonce_seal(game: &Bytes32, seat: Seat, nonce: &Bytes32) -> Bytes32 {
    hash("nonce seal", &[&game.0, &number(seat), &nonce.0])
}
