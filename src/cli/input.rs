//! Files and rules that a command line names.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::{Value, json};

use super::output::warn;
use crate::ai::check_room;
use crate::record::{ReadError, Record, TranscriptError, Violation, is_transcript, read_rules};
use crate::rules::{Contact, Game, Rules, Seat};
use crate::store::{HouseRules, Storage, read_file, read_limited};
use crate::text::Locale;

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// An error that names its file.
pub fn in_file(locale: Locale, path: &Path, cause: String) -> anyhow::Error {
    anyhow!(match is_standard_input(path) {
        true => t!(locale, "in-file", path = t!(locale, "standard-input"), cause = cause),
        false => t!(locale, "in-file", path = path, cause = cause),
    })
}

/// Reads a file, or standard input for `-`, with one of the library's readers.
pub fn read<T>(
    locale: Locale,
    path: &Path,
    reader: impl Fn(&[u8]) -> Result<T, ReadError>,
) -> Result<T> {
    let bytes = read_bytes(locale, path)?;
    reader(&bytes).map_err(|error| in_file(locale, path, locale.read_error(&error)))
}

/// The bytes of a file, or of standard input for `-`.
pub fn read_bytes(locale: Locale, path: &Path) -> Result<Vec<u8>> {
    let bytes = if is_standard_input(path) { read_limited(io::stdin()) } else { read_file(path) };
    bytes.map_err(|error| in_file(locale, path, locale.io_error(&error)))
}

/// How a game is written down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Record,
    Transcript,
}

/// A refused transcript: the message for a person, and the place for a script.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct RefusedTranscript {
    message: String,
    error: Box<TranscriptError>,
}

/// Reads a record or a transcript.
pub fn game(locale: Locale, path: &Path) -> Result<Record> {
    Ok(game_in(locale, path, &read_bytes(locale, path)?)?.0)
}

/// Reads a record or a transcript, and tells which it was. It warns of a key that looks misspelt,
/// since the game would otherwise just lack its moves.
pub fn game_in(locale: Locale, path: &Path, bytes: &[u8]) -> Result<(Record, Form)> {
    let (read, form) = match Seat::BOTH.map(|seat| locale.default_name(&[], seat)) {
        [Some(first), Some(second)] if is_transcript(bytes) => {
            (Record::read_transcript(bytes, &[first, second]), Form::Transcript)
        }
        _ => (Record::read(bytes), Form::Record),
    };
    let record = read.map_err(|error| {
        let told = in_file(locale, path, locale.read_error(&error));
        match error {
            ReadError::Transcript(error) => {
                RefusedTranscript { message: told.to_string(), error }.into()
            }
            _ => told,
        }
    })?;
    for (key, meant) in record.mistaken_keys() {
        warn(&t!(locale, "verify-misspelt", key = key, meant = meant));
    }
    let as_written = Locale { labels: record.labels(), ..locale };
    let may_have_doubts = record.rules().contact() == Contact::Anywhere;
    for doubt in if may_have_doubts { record.play().doubts } else { Vec::new() } {
        let key = if form == Form::Record { "doubt-in-record" } else { "doubt-in-transcript" };
        let (cell, ship) = (as_written.cell(doubt.at), as_written.piece(&doubt.ship));
        warn(&t!(locale, key, cell = cell, ship = ship));
    }
    Ok((record, form))
}

/// The JSON report on a file that can't be read. For a transcript it has the place of the fault.
pub fn refusal_as_json(error: &anyhow::Error) -> Value {
    let mut report = json!({"valid": false, "error": error.to_string()});
    if let Some(RefusedTranscript { error, .. }) = error.downcast_ref() {
        let seat = error.player.as_ref().map(|&(seat, _)| seat.0);
        for (key, value) in [("line", Some(error.line)), ("move", error.number), ("player", seat)] {
            if let Some(value) = value {
                report[key] = value.into();
            }
        }
    }
    report
}

/// Refuses a transcript as a file to save a game to, since it is somebody's own text.
pub fn refuse_transcript(locale: Locale, path: &Path) -> Result<()> {
    // A pipe can be read only once, and nothing is saved to it anyway.
    if path.is_file() && read_file(path).is_ok_and(|bytes| is_transcript(&bytes)) {
        game(locale, path)?;
        return Err(in_file(locale, path, t!(locale, "resume-transcript")));
    }
    Ok(())
}

/// The house rules, with a warning for each file that can't be read.
pub fn house_rules(locale: Locale) -> HouseRules {
    let house = Storage::find().house_rules();
    for notice in locale.damaged_rules(&house) {
        warn(&notice);
    }
    house
}

/// A preset, or else a rule file or house rules whose fleet can be laid out.
pub fn rules(locale: Locale, name: &Path) -> Result<Rules> {
    if let Some(preset) = name.to_str().and_then(Rules::preset) {
        return Ok(preset);
    }
    let rules = if name.exists() || is_standard_input(name) {
        read(locale, name, read_rules)?
    } else {
        let house = house_rules(locale);
        let known = || locale.list(house.with_presets().iter().map(Rules::name));
        let named = name.to_str().and_then(|name| house.named(name));
        named.ok_or_else(|| anyhow!(t!(locale, "rules-unknown", name = name, known = known())))?
    };
    check_room(&rules).map_err(|_| in_file(locale, name, t!(locale, "rules-crowded")))?;
    Ok(rules)
}

/// The game of a record, which must keep its rules and have begun.
pub fn played(locale: Locale, path: &Path, record: &Record) -> Result<Game> {
    let game = record.check().map_err(|fault| unplayable(locale, path, record, Some(&fault)))?;
    game.ok_or_else(|| unplayable(locale, path, record, None))
}

/// Why a record gives no game to show: it breaks its rules, or a fleet is still to be laid.
pub fn unplayable(
    locale: Locale,
    path: &Path,
    record: &Record,
    violation: Option<&Violation>,
) -> anyhow::Error {
    let cause = match violation {
        Some(violation) => locale.violation_as_written(record, violation),
        None => t!(locale, "not-begun"),
    };
    in_file(locale, path, cause)
}
