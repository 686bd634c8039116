//! `import`: adds a transcript or a record to the saved games.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use jiff::{Timestamp, Unit};

use super::input::{self, Form};
use super::output::print_line;
use crate::record::{Name, Record};
use crate::review::{Summary, notes};
use crate::rules::{Game, Role, Seat};
use crate::store::settings::Choice;
use crate::store::{SaveFile, Storage, load_record};
use crate::text::{Language, Locale, printable};
use crate::user_text::name_key;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
}

pub fn run(args: Args, storage: &Storage, locale: Locale) -> Result<ExitCode> {
    let bytes = input::read_bytes(locale, &args.file)?;
    let (mut record, form) = input::game_in(locale, &args.file, &bytes)?;
    let game = record
        .check()
        .map_err(|violation| input::unplayable(locale, &args.file, &record, Some(&violation)))?;
    let described = describe(locale, &record, game.as_ref());
    let _lock = storage.lock_for_import();
    if let Some((path, completed)) = saved_copy(storage, &record, game.as_ref()) {
        let Some(completed) = completed else {
            return report(&t!(locale, "import-already", game = described), &path);
        };
        let in_file = |cause| input::in_file(locale, &path, cause);
        let opened = SaveFile::open(storage, &path);
        let (mut file, _) = opened.map_err(|error| in_file(locale.open_error(&error)))?;
        file.save(&completed).map_err(|error| in_file(locale.io_error(&error)))?;
        return report(&t!(locale, "import-completed", game = described), &path);
    }
    if notes::DATE.is_missing(&record) {
        notes::DATE.write(&mut record, &Timestamp::now().round(Unit::Second)?);
    }
    if form == Form::Transcript && record.seats().any(|seat| record.is_hidden(seat)) {
        notes::PAPER.write(&mut record, &true);
    }
    let folder = storage.games_folder();
    let mut file = SaveFile::new(storage);
    file.keep_form_of(&bytes);
    file.save(&record).map_err(|error| input::in_file(locale, &folder, locale.io_error(&error)))?;
    report(&t!(locale, "import-added", game = described), file.path().unwrap_or(&folder))
}

/// The path has a line of its own, for scripts.
fn report(sentence: &str, path: &Path) -> Result<ExitCode> {
    print_line(sentence)?;
    print_line(&printable(&path.to_string_lossy()))?;
    Ok(ExitCode::SUCCESS)
}

fn describe(locale: Locale, record: &Record, game: Option<&Game>) -> String {
    let names: Vec<_> = record.players().iter().map(|player| &player.name).collect();
    let result = locale.conclusion(&record.conclusion(game), &names);
    t!(
        locale,
        "import-game",
        players = locale.list(&names),
        rules = locale.rules_name(record.rules()),
        moves = game.map_or(0, |game| game.table().log().len()),
        result = result
    )
}

/// The file that holds the same game, with its record as this one completes it, if it adds anything.
fn saved_copy(
    storage: &Storage,
    record: &Record,
    game: Option<&Game>,
) -> Option<(PathBuf, Option<Record>)> {
    let fingerprint = Summary::of(record, game).fingerprint;
    let mut games = storage.games().ok()?;
    games.retain(|game| game.summary.as_ref().is_ok_and(|saved| saved.fingerprint == fingerprint));
    games.into_iter().find_map(|listed| {
        let saved = load_record(&listed.path).ok()?;
        let completed = completed(&saved, record, game)?;
        // A sealed game has its fleets already, and only its own machines can open a network game's.
        let adds_anything =
            completed != saved && !saved.is_sealed() && !saved.is_of_a_network_game();
        Some((listed.path, adds_anything.then_some(completed)))
    })
}

/// A saved record with the names and fleets that only the new one has, unless the two disagree.
fn completed(saved: &Record, new: &Record, game: Option<&Game>) -> Option<Record> {
    if saved.rules() != new.rules() || saved.spare_shots() != new.spare_shots() {
        return None;
    }
    let mut both = saved.clone();
    let mut has_new_fleet = false;
    for seat in new.seats() {
        let [old_name, new_name] = [saved, new].map(|record| &record.players()[seat].name);
        match (is_stand_in(old_name, seat), is_stand_in(new_name, seat)) {
            (_, true) => {}
            (true, false) => both.set_name(seat, new_name.clone()),
            _ if name_key(&old_name.to_string()) != name_key(&new_name.to_string()) => return None,
            _ => {}
        }
        match (saved.fleet(seat), new.fleet(seat)) {
            (Some(old), Some(new)) if old.cells(Role::Ship) != new.cells(Role::Ship) => {
                return None;
            }
            (None, Some(fleet)) => {
                both.set_fleet(seat, fleet.draft());
                has_new_fleet = true;
            }
            _ => {}
        }
    }
    if let Some(game) = game.filter(|_| has_new_fleet) {
        both.add_moves(game);
    }
    both.check().is_ok().then_some(both)
}

/// Whether a name is "Player 1" or the like, in any language.
fn is_stand_in(name: &Name, seat: Seat) -> bool {
    Language::ALL.iter().any(|&language| {
        Locale { language, ..Locale::default() }.default_name(&[], seat).as_ref() == Some(name)
    })
}
