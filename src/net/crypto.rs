//! Hashes with a purpose, and the secrets that are made with them.

use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A hash, a key or a secret. It is written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bytes32(#[serde(with = "hex")] pub [u8; 32]);

impl Bytes32 {
    /// The first so many bytes in hexadecimal.
    pub fn hex(&self, bytes: usize) -> String {
        hex::encode(&self.0[..bytes.min(32)])
    }

    /// The signing key that these bytes are the seed of.
    pub fn signing_key(&self) -> SigningKey {
        SigningKey::from_bytes(&self.0)
    }
}

/// SHA-256 of a label and some parts, each after its length, so that no two uses can collide.
pub fn hash(label: &str, parts: &[&[u8]]) -> Bytes32 {
    let label = format!("seabattle 1 {label}");
    let mut hasher = Sha256::new();
    for part in [label.as_bytes()].iter().chain(parts) {
        hasher.update(number(part.len()));
        hasher.update(part);
    }
    Bytes32(hasher.finalize().into())
}

/// A number as a part of a hash.
pub fn number(value: usize) -> [u8; 4] {
    (value as u32).to_be_bytes()
}
