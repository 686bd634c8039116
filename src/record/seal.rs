//! Sealed games: a record that shows only what was announced, and still holds all the rest.
//!
//! The key is in the file, so this is a folded sheet and not a safe. It keeps a fleet from a glance,
//! a search and every command that only reads, but not from whoever plays the file.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::schema::PlayerEntry;
use super::{ReadError, Record};
use crate::rules::Game;
use crate::rules::spec::Flag;

const KEY: &str = "sealed";
/// The notes from which a fleet could be worked out, or that are one player's own.
const SECRET_NOTES: [&str; 2] = ["seed", "pencil"];
/// A text is filled out to a multiple of so many bytes, so that its length tells nothing.
const PADDING: usize = 128;

/// What is under the seal.
#[derive(Serialize, Deserialize)]
struct Secrets {
    /// By seat, with nothing but the pieces.
    fleets: Vec<PlayerEntry>,
    notes: Map<String, Value>,
}

/// A text as hexadecimal digits that can't be read at a glance. They begin with its hash, which is
/// also the key to the rest.
pub fn seal(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(bytes.len().next_multiple_of(PADDING), b' ');
    let key = Sha256::digest(&bytes).into();
    scramble(&mut bytes, key);
    hex::encode(key) + &hex::encode(bytes)
}

/// The text that [`seal`] was given, unless a digit has been changed.
pub fn unseal(sealed: &str) -> Option<String> {
    let all = hex::decode(sealed.trim()).ok()?;
    let (&key, scrambled) = all.split_first_chunk::<32>()?;
    let mut bytes = scrambled.to_vec();
    scramble(&mut bytes, key);
    let text = String::from_utf8(bytes).ok().filter(|text| Sha256::digest(text)[..] == key)?;
    Some(text.trim_end().into())
}

fn scramble(bytes: &mut [u8], key: [u8; 32]) {
    let mut noise = vec![0; bytes.len()];
    ChaCha8Rng::from_seed(key).fill_bytes(&mut noise);
    for (byte, noise) in bytes.iter_mut().zip(noise) {
        *byte ^= noise;
    }
}

/// Moves the pieces of one entry to another.
fn move_pieces(from: &mut PlayerEntry, to: &mut PlayerEntry) {
    to.fleet = from.fleet.take();
    to.mines = from.mines.take();
    to.sweepers = from.sweepers.take();
    to.submarines = from.submarines.take();
    to.coast = from.coast.take();
}

impl Record {
    /// Whether its fleets are under a seal.
    pub fn is_sealed(&self) -> bool {
        let has_hidden_fleet = self.seats().any(|seat| self.is_hidden(seat));
        has_hidden_fleet && self.note(KEY).is_some_and(Value::is_string)
    }

    /// The record with its fleets, its seed and its pencil marks under a seal. `game` is its game,
    /// if every seat has placed. A record without a fleet has nothing to keep, and stays as it is.
    pub fn sealed(&self, game: Option<&Game>) -> Self {
        let mut sealed = self.clone();
        if self.file.players.iter().all(|player| player.fleet.is_none()) {
            return sealed;
        }
        let mut secrets = Secrets { fleets: Vec::new(), notes: Map::new() };
        for player in &mut sealed.file.players {
            let mut pieces = PlayerEntry::default();
            player.extras.hidden.0 |= player.fleet.is_some();
            move_pieces(player, &mut pieces);
            secrets.fleets.push(pieces);
        }
        if let Some(table) = game.map(Game::table) {
            sealed.write_moves(table, |index| table.outcomes(index, |_| None), |_| false);
        }
        let notes = &mut sealed.file.unknown;
        let place = notes.keys().position(|key| key == SECRET_NOTES[0]).unwrap_or(notes.len());
        for key in SECRET_NOTES {
            secrets.notes.extend(notes.shift_remove_entry(key));
        }
        let text = serde_json::to_string(&secrets).unwrap_or_default();
        notes.shift_insert(place.min(notes.len()), KEY.into(), seal(&text).into());
        sealed
    }

    /// Takes out what is under the seal, if there is one, in order to play on.
    ///
    /// # Errors
    ///
    /// The seal has been changed. The record is then as it was.
    pub fn break_seal(&mut self) -> Result<(), ReadError> {
        if !self.is_sealed() {
            return Ok(());
        }
        let text = self.note(KEY).and_then(Value::as_str).and_then(unseal).unwrap_or_default();
        let mut secrets: Secrets =
            serde_json::from_str(&text).map_err(|_| ReadError::BrokenSeal)?;
        for (player, pieces) in self.file.players.iter_mut().zip(&mut secrets.fleets) {
            if pieces.fleet.is_some() {
                player.extras.hidden = Flag(false);
                move_pieces(pieces, player);
            }
        }
        let notes = &mut self.file.unknown;
        let place = notes.keys().position(|key| key == KEY).unwrap_or(0);
        notes.shift_remove(KEY);
        for (key, value) in secrets.notes.into_iter().rev() {
            notes.shift_remove(&key);
            notes.shift_insert(place.min(notes.len()), key, value);
        }
        Ok(())
    }
}
