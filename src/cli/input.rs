//! Files and rules that a command line names.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};
use seabattle::record::{ReadError, Record, Violation, read_rules};
use seabattle::rules::Rules;

use crate::ai::check_room;
use crate::store::{read_file, read_limited};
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
    let bytes = if is_standard_input(path) { read_limited(io::stdin()) } else { read_file(path) };
    let bytes = bytes.map_err(|error| in_file(locale, path, locale.io_error(&error)))?;
    reader(&bytes).map_err(|error| in_file(locale, path, locale.read_error(&error)))
}

/// A preset, or else a rule file whose fleet can be laid out.
pub fn rules(locale: Locale, name: &Path) -> Result<Rules> {
    if let Some(preset) = name.to_str().and_then(Rules::preset) {
        return Ok(preset);
    }
    if !name.exists() && !is_standard_input(name) {
        let known = locale.list(Rules::preset_names());
        return Err(anyhow!(t!(locale, "rules-unknown", name = name, known = known)));
    }
    let rules = read(locale, name, read_rules)?;
    check_room(&rules).map_err(|_| in_file(locale, name, t!(locale, "rules-crowded")))?;
    Ok(rules)
}

/// Why a record gives no game to show: it breaks its rules, or a fleet is still to be laid.
pub fn unplayable(
    locale: Locale,
    path: &Path,
    record: &Record,
    violation: Option<&Violation>,
) -> anyhow::Error {
    in_file(
        locale,
        path,
        violation
            .map_or_else(|| t!(locale, "not-begun"), |it| locale.violation_as_written(record, it)),
    )
}
