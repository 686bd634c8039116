//! What a match is played by, and between whom.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::net::crypto::{Bytes32, hash};
use crate::record::{Name, Player, ReadError, Record, read_rules, write_rules};
use crate::rules::{Rules, Seat, Table};

/// The terms as the host writes them.
#[derive(Serialize, Deserialize)]
pub struct WrittenTerms {
    /// A preset's name, or the object of a rule file.
    pub rules: Value,
    pub players: Vec<WrittenPlayer>,
    /// Seconds since 1970.
    pub date: i64,
}

/// One seat of [`WrittenTerms`].
#[derive(Serialize, Deserialize)]
pub struct WrittenPlayer {
    pub name: String,
    /// The level, where the host's computer plays the seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
    #[serde(default)]
    pub spare: usize,
    pub key_seal: Bytes32,
}

/// Terms that have been read and found sound.
#[derive(Clone)]
pub struct Terms {
    /// The exact text, which is what the log starts from.
    pub text: String,
    pub rules: Rules,
    pub players: Vec<Player>,
    pub spare: Vec<usize>,
    pub key_seals: Vec<Bytes32>,
    pub date: i64,
}

/// Why terms can't be played.
#[derive(Debug)]
pub enum TermsError {
    Rules(ReadError),
    Malformed,
}

impl Terms {
    pub fn read(text: String) -> Result<Self, TermsError> {
        let written: WrittenTerms =
            serde_json::from_str(&text).map_err(|_| TermsError::Malformed)?;
        let rules = rules_from_value(&written.rules).map_err(TermsError::Rules)?;
        let mut players = Vec::new();
        for player in &written.players {
            let name = Name::new(&player.name).ok_or(TermsError::Malformed)?;
            if player.bot.as_ref().is_some_and(|bot| Name::new(bot).is_none()) {
                return Err(TermsError::Malformed);
            }
            players.push(Player::new(name, player.bot.clone()));
        }
        let spare: Vec<_> = written.players.iter().map(|player| player.spare).collect();
        Table::with_spare_shots(&rules, Seat(0), &spare).map_err(|_| TermsError::Malformed)?;
        let key_seals = written.players.iter().map(|player| player.key_seal).collect();
        Ok(Self { text, rules, players, spare, key_seals, date: written.date })
    }

    /// The name of the match, which the first entry is signed over.
    pub fn id(&self) -> Bytes32 {
        hash("terms", &[self.text.as_bytes()])
    }

    /// The name of a seat's player, which is empty if there is no such seat.
    pub fn name(&self, seat: Seat) -> String {
        self.players.get(seat.0).map(|player| player.name.to_string()).unwrap_or_default()
    }

    /// The record of a game on these terms, before anyone has laid a fleet.
    pub fn blank_record(&self) -> Option<Record> {
        let mut record = Record::new(&self.rules, &self.players, Seat(0)).ok()?;
        record.set_spare_shots(&self.spare);
        Some(record)
    }
}

/// The rules as terms and records hold them.
pub fn rules_to_value(rules: &Rules) -> Value {
    match rules.preset_name() {
        Some(name) => name.into(),
        None => serde_json::from_str(&write_rules(rules)).unwrap_or_default(),
    }
}

/// The inverse of [`rules_to_value`].
pub fn rules_from_value(value: &Value) -> Result<Rules, ReadError> {
    match value {
        Value::String(name) => {
            Rules::preset(name).ok_or_else(|| ReadError::UnknownPreset(name.clone()))
        }
        file => read_rules(file.to_string().as_bytes()),
    }
}
