//! Legal answers to the questions of a game, worked out from the record that it saves.

use std::fs;
use std::path::{Path, PathBuf};

use seabattle::record::Record;
use seabattle::rules::{Duty, Game, Seat};

/// The files of a folder that have this extension, by name. A missing folder has none.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths
}

/// Whether a line asks for a fleet or a move.
pub fn is_question(line: &str) -> bool {
    let openings = [
        "Press Enter",
        "A fleet is dealt",
        "Your shot",
        "Your volley",
        "Your submarine",
        "You hit a mine",
    ];
    openings.iter().any(|opening| line.starts_with(opening))
}

/// The line to type, unless no saved game awaits a move.
pub fn reply(home: &Path, question: &str) -> Option<String> {
    if question.contains("Press Enter") {
        return Some(String::new());
    }
    files_in(&home.join("games"), "json").iter().find_map(|path| {
        let mut record = Record::read(&fs::read(path).ok()?).ok()?;
        record.break_seal().ok()?;
        next_move(&record.check().ok()??)
    })
}

fn next_move(game: &Game) -> Option<String> {
    let table = game.table();
    let seat = table.to_move()?;
    let target = table.targets().next().unwrap_or(Seat(0));
    let open: Vec<_> = table.charts()[target].open().iter().map(|cell| cell.to_string()).collect();
    match table.duty()? {
        Duty::Shot => Some(format!("{} {}", open.first()?, target.number())),
        Duty::DyingShot(cell) => Some(cell.to_string()),
        Duty::Volley(shots) => Some(open.get(..shots)?.join(" ")),
        Duty::SweeperPenalty => Some(game.view(seat)?.revealable().iter().next()?.to_string()),
        _ => Some("skip".into()),
    }
}
