//! `import`: adds a transcript or a record to the saved games.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use jiff::{Timestamp, Unit};
use seabattle::record::{Name, Record};
use seabattle::rules::{PartialGame, Role, Seat};

use super::input::{self, Form};
use super::output::print_line;
use crate::name_key::name_key;
use crate::review::{Note, Summary};
use crate::store::settings::Choice;
use crate::store::{SaveFile, Storage, load_record};
use crate::text::{Language, Locale, printable};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
}

pub fn run(args: Args, storage: &Storage, locale: Locale) -> Result<ExitCode> {
    let bytes = input::read_bytes(locale, &args.file)?;
    let (mut record, form) = input::game_in(locale, &args.file, &bytes)?;
    let game = record
        .check_partial()
        .map_err(|violation| input::unplayable(locale, &args.file, &record, Some(&violation)))?;
    let described = describe(locale, &record, game.as_ref());
    if let Some(path) = saved_copy(storage, &record, game.as_ref()) {
        return report(&t!(locale, "import-already", game = described), &path);
    }
    if Note::Date.is_missing(&record) {
        Note::Date.write(&mut record, &Timestamp::now().round(Unit::Second)?);
    }
    if form == Form::Transcript && seats(&record).any(|seat| record.is_hidden(seat)) {
        Note::Paper.write(&mut record, &true);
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

fn seats(record: &Record) -> std::ops::Range<Seat> {
    0..record.players().len()
}

fn describe(locale: Locale, record: &Record, game: Option<&PartialGame>) -> String {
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

/// The saved game that has the same moves, and all that the record knows of the players.
fn saved_copy(storage: &Storage, record: &Record, game: Option<&PartialGame>) -> Option<PathBuf> {
    let fingerprint = Summary::of(record, game).fingerprint;
    let is_copy = |saved: Record| {
        let Ok(saved_game) = saved.check_partial() else { return false };
        saved.rules() == record.rules()
            && saved_game.as_ref().map(PartialGame::table) == game.map(PartialGame::table)
            && seats(record).all(|seat| adds_nothing(record, &saved, seat))
    };
    let mut games = storage.games().ok()?;
    games.retain(|it| it.summary.as_ref().is_ok_and(|it| it.fingerprint == fingerprint));
    games.into_iter().map(|it| it.path).find(|path| load_record(path).is_ok_and(is_copy))
}

/// Whether a seat's name and fleet are either not given, or the same as in the saved game.
fn adds_nothing(record: &Record, saved: &Record, seat: Seat) -> bool {
    let name = |record: &Record| name_key(&record.players()[seat].name.to_string());
    let ships = |record: &Record| record.fleet(seat).map(|fleet| fleet.cells(Role::Ship));
    (is_stand_in(&record.players()[seat].name, seat) || name(record) == name(saved))
        && (ships(record).is_none() || ships(record) == ships(saved))
}

/// Whether a name is "Player 1" or the like, in any language.
fn is_stand_in(name: &Name, seat: Seat) -> bool {
    Language::ALL.iter().any(|&language| {
        Locale { language, ..Locale::default() }.default_name(&[], seat).as_ref() == Some(name)
    })
}
