//! The public library: the rules, and the readers and writers of the file formats.

#![cfg(test)]

mod answers;
mod boards;
mod classic;
#[path = "../effort/mod.rs"]
mod effort;
mod fixtures;
mod fleets;
mod forms;
mod grid;
mod properties;
mod rule_files;
mod shorthand;
mod transcript_styles;
mod transcripts;
mod variants;
mod version_2;

use seabattle::record::{Drawing, Position, ReadError};
use seabattle::rules::{AuditError, Game, Table};

fn read_position(bytes: &[u8]) -> Result<Position, ReadError> {
    Ok(Drawing::read(bytes)?.position)
}

/// Checks a table against the fleets of a game.
fn audit(table: Table, game: &Game) -> Result<Game, AuditError> {
    let seats = game.rules().each_seat();
    Game::at_table(table, seats.map(|seat| game.fleet(seat).cloned()).collect())
}
