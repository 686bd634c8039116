//! A game record: reading it, writing it, and what it says about the players.

use serde::Deserialize;
use serde_json::Value;

use super::json::{Json, check_header};
use super::moves::respell_results;
use super::schema::{FORMAT, File, LATEST_VERSION, PlayerEntry, UnknownKeys};
use super::spelling::{Alphabet, would_misread};
use super::{Forfeit, Name, ReadError, json};
use crate::rules::spec::{Count, Spec};
use crate::rules::{Labels, Rules, Seat, by_seat, spec};

/// Who sits in one seat.
/// ```
/// # use seabattle::{record::*, rules::*};
/// let players = ["Anna", "Boris"].map(|name| Player::new(Name::new(name).unwrap(), None));
/// assert!(Record::new(&Rules::classic(), &players, Seat(0)).is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// What they are called.
    pub name: Name,
    /// The computer level that plays the seat, if no person does.
    pub bot: Option<String>,
}

impl Player {
    /// A person, or with `bot` a computer level.
    pub fn new(name: Name, bot: Option<String>) -> Self {
        Self { name, bot }
    }
}

/// A game as it is written down: the fleets, the moves, and any fields that others added.
///
/// A record that reads may still break the rules: [`check`](Self::check) plays it to find out.
/// The [crate's example](crate) reads one.
/// ```
/// # use seabattle::{record::*, rules::*};
/// # let file = std::fs::read("assets/games/admiral.json").unwrap();
/// let record = Record::read(&file).unwrap();
/// assert_eq!(Record::read(record.write().as_bytes()).unwrap().rules().name(), "classic");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(super) file: File,
    pub(super) labels: Labels,
    rules: Rules,
    pub(super) players: Vec<Player>,
}

impl Record {
    /// A record in which nobody has placed yet.
    ///
    /// # Errors
    ///
    /// There is not one player for each seat, or `first` is not a seat.
    pub fn new(rules: &Rules, players: &[Player], first: Seat) -> Result<Self, ReadError> {
        let entry = |player: &Player| PlayerEntry {
            name: player.name.as_written().into(),
            bot: player.bot.clone(),
            ..PlayerEntry::default()
        };
        let file = File {
            format: FORMAT.into(),
            version: Count(1),
            rules: Value::Null,
            labels: None,
            unknown: UnknownKeys::new(),
            players: players.iter().map(entry).collect(),
            first: Count(first.0),
            moves: Vec::new(),
        };
        Self::from_file(file, rules.clone())
    }

    /// Reads a record.
    ///
    /// # Errors
    ///
    /// The file is not a record that this version reads, or its rules or players are not valid.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::from_json(&Json::of_format(bytes, FORMAT, LATEST_VERSION)?)
    }

    fn from_json(json: &Json) -> Result<Self, ReadError> {
        let mut file: File = json.decode()?;
        if file.version == Count(2) {
            file.read_version_2(json)?;
        }
        let rules = rules_of(&file, json)?;
        Self::from_file(file, rules)
    }

    /// Checks the seats, and rewrites names, cells and results as this program spells them.
    fn from_file(mut file: File, rules: Rules) -> Result<Self, ReadError> {
        let found = file.players.len();
        let expected = rules.seats();
        if found != expected {
            return Err(ReadError::PlayerCount { found, expected });
        }
        let first = Seat(file.first.0);
        if !rules.has_seat(first) {
            return Err(ReadError::FirstSeat(first));
        }
        let mut players = Vec::new();
        for (seat, entry) in by_seat(&mut file.players) {
            let name = Name::new(&entry.name).ok_or(ReadError::NameLength(seat))?;
            entry.name = name.as_written().into();
            let bot = entry.bot.as_deref().map(str::trim).filter(|bot| !bot.is_empty());
            players.push(Player::new(name, bot.map(str::to_owned)));
        }
        file.format = FORMAT.into();
        file.version = Count(1);
        file.rules = match rules.preset_name() {
            Some(name) => name.into(),
            None => serde_json::to_value(rules.spec()).unwrap_or_default(),
        };
        let named = file.labels;
        let cells = file.cells_mut();
        let alphabet = Alphabet::new(named, rules.width(), &cells)?;
        let labels = alphabet.check_unmixed(&cells)?;
        for text in cells {
            if let Some(piece) = alphabet.piece_in_any_spelling(text) {
                *text = Labels::Latin.piece(&piece);
            }
        }
        for entry in &mut file.moves {
            respell_results(entry);
        }
        if let Some(own) = file.labels.take_if(|own| would_misread(*own, rules.width())) {
            file.unknown.insert("labels-note".into(), own.to_string().into());
        }
        Ok(Self { file, labels, rules, players })
    }

    /// The record as JSON, in the lowest version of the format that can hold it.
    pub fn write(&self) -> String {
        json::laid_out(&self.to_value())
    }

    fn to_value(&self) -> Value {
        let value = if self.file.needs_version_2() {
            serde_json::to_value(self.file.as_version_2())
        } else {
            serde_json::to_value(&self.file)
        };
        value.unwrap_or_default()
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The column letters that its cells were written with. It is written again with Latin ones.
    pub fn labels(&self) -> Labels {
        self.labels
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The players' names, by seat.
    pub(crate) fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.to_string()).collect()
    }

    /// The seats that neither the computer nor a bot plays.
    pub(crate) fn people(&self) -> Vec<Seat> {
        self.seats().filter(|&seat| self.players()[seat].bot.is_none()).collect()
    }

    /// The seat that has the first move.
    pub fn first(&self) -> Seat {
        Seat(self.file.first.0)
    }

    /// The players' seats, in order.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        self.rules().each_seat()
    }

    /// The first seat that has yet to lay its fleet.
    pub(crate) fn to_place(&self) -> Option<Seat> {
        self.seats().find(|&seat| !self.has_laid(seat))
    }

    /// Whether a seat has laid its fleet, be that in the record or hidden.
    pub fn has_laid(&self, seat: Seat) -> bool {
        let entry = self.file.players.get(seat.0);
        entry.is_some_and(|entry| entry.fleet.is_some() || entry.extras.hidden.0)
    }

    /// Whether a seat has laid a fleet that the record doesn't hold.
    pub fn is_hidden(&self, seat: Seat) -> bool {
        self.has_laid(seat) && self.file.players[seat].fleet.is_none()
    }

    /// The spare shots that each seat begins with.
    pub fn spare_shots(&self) -> Vec<usize> {
        self.file.players.iter().map(|player| player.extras.spare.0).collect()
    }

    /// The players who lost by cheating, in seat order.
    pub fn forfeits(&self) -> Vec<Forfeit> {
        let mut forfeits = Vec::new();
        for (seat, player) in by_seat(&self.file.players) {
            if let Some(entry) = player.extras.forfeit {
                forfeits.push(Forfeit::new(seat, entry.foul, entry.number.map(|number| number.0)));
            }
        }
        forfeits
    }

    /// A field of the record that the format does not define, such as a date.
    pub fn note(&self, key: &str) -> Option<&Value> {
        self.file.unknown.get(key)
    }

    /// The keys that the format does not define, of the record, its players and its moves.
    pub(crate) fn unknown_keys(&self) -> impl Iterator<Item = &str> {
        let players = self.file.players.iter().map(|player| &player.unknown);
        let moves = self.file.moves.iter().map(|entry| &entry.unknown);
        let all = [&self.file.unknown].into_iter().chain(players).chain(moves);
        all.flat_map(UnknownKeys::keys).map(String::as_str)
    }

    /// Takes a [`note`](Self::note) out.
    pub(crate) fn remove_note(&mut self, key: &str) {
        self.file.unknown.shift_remove(key);
    }

    /// Sets a [`note`](Self::note). The format's own keys can't be set this way.
    pub fn set_note(&mut self, key: &str, value: Value) {
        if !File::KEYS.contains(&key) {
            self.file.unknown.insert(key.into(), value);
        }
    }
}

/// A record's file as a person wrote it, which later saves change no more than they must.
/// ```
/// # use seabattle::{record::*, rules::*};
/// # let file = std::fs::read("assets/games/admiral.json").unwrap();
/// let record = Record::read(&file).unwrap();
/// let text = format!("// Our first game.\n{}", record.write());
/// assert!(HandWritten::of(text.as_bytes()).unwrap().with(&record).starts_with("// Our"));
/// ```
#[derive(Clone, Debug)]
pub struct HandWritten {
    json: Json,
    /// What the file says, in the program's own spelling.
    meaning: Value,
}

impl HandWritten {
    /// The file, unless it is no record or is just as [`Record::write`] would have it.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let json = Json::of_format(bytes, FORMAT, LATEST_VERSION).ok()?;
        let mut record = Record::from_json(&json).ok()?;
        if record.write() == json.text() {
            return None;
        }
        // New cells are in A to Z, so the old ones must be too, or the file would mix its letters.
        if record.labels != Labels::Latin || record.note("labels-note").is_some() {
            return Some(Self { meaning: json.value().clone(), json });
        }
        if let Ok(Some(game)) = record.check() {
            record.add_moves(&game);
        }
        Some(Self { json, meaning: record.to_value() })
    }

    /// The file's text, with what has changed in the record since.
    pub fn with(&self, record: &Record) -> String {
        self.json.changed(&self.meaning, &record.to_value(), str::to_owned)
    }
}

/// The rules that a record names or embeds. `json` is what `file` was read from.
fn rules_of(file: &File, json: &Json) -> Result<Rules, ReadError> {
    #[derive(Deserialize)]
    struct Embedding {
        rules: Spec,
    }

    if let Value::String(name) = &file.rules {
        return Rules::preset(name).ok_or_else(|| ReadError::UnknownPreset(name.trim().into()));
    }
    check_header(&file.rules, spec::FORMAT, spec::VERSION)?;
    // The rules are read from the whole file again, so that an error in them has its line.
    let embedding: Embedding = json.decode()?;
    Ok(Rules::from_spec(embedding.rules, None)?)
}
