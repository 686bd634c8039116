//! Asking for a move, and reading the one that is typed.

use crate::plain::command::{Spelling, TypedLine, Word, is_number};
use crate::rules::{Duty, Move, Refusal, Seat, Table};
use crate::text::Locale;

/// The question for the player to move.
pub fn question(locale: Locale, table: &Table, names: &[String]) -> String {
    let targets: Vec<_> = table.targets().collect();
    match table.duty() {
        Some(Duty::DyingShot(at)) => t!(locale, "plain-ask-dying-shot", cell = locale.cell(at)),
        Some(Duty::Volley(shots)) => t!(locale, "plain-ask-volley", shots = shots),
        Some(Duty::MinePenalty) => t!(locale, "plain-ask-mine"),
        Some(Duty::SweeperPenalty) => t!(locale, "plain-ask-sweeper"),
        _ if targets.len() > 1 => {
            t!(locale, "plain-ask-target", targets = numbered(locale, table, names))
        }
        _ if names.len() > 2 => t!(locale, "plain-ask-shot-at", name = names[targets[0]]),
        _ => t!(locale, "plain-ask-shot"),
    }
}

/// Such as "2 for Boris, 3 for Vera".
fn numbered(locale: Locale, table: &Table, names: &[String]) -> String {
    let entry = |seat: Seat| t!(locale, "plain-target", number = seat + 1, name = names[seat]);
    locale.list(table.targets().map(entry))
}

/// The move that a line means, or why it means none. The session judges whether it is legal.
pub fn read_move(spelling: Spelling, table: &Table, line: &TypedLine) -> Result<Move, String> {
    if line.command() == Some(Word::Skip) {
        return Ok(Move::Skip);
    }
    let first = line.words.first().ok_or_else(|| t!(spelling.locale, "plain-empty"))?;
    if !spelling.looks_like_a_cell(first) && !first.contains(|c: char| c.is_ascii_digit()) {
        return Err(line.not_understood(spelling.locale));
    }
    match (table.duty(), &line.words[..]) {
        (Some(Duty::MinePenalty | Duty::SweeperPenalty), [cell]) => {
            Ok(Move::Reveal(spelling.cell(cell)?))
        }
        (Some(Duty::Shot | Duty::DyingShot(_)), [cell]) => Ok(Move::shot(spelling.cell(cell)?)),
        (Some(Duty::Shot | Duty::DyingShot(_)), [cell, player]) if is_number(player) => {
            Ok(Move::Shot { at: spelling.cell(cell)?, target: Some(spelling.seat(player)?) })
        }
        (_, cells) => {
            cells.iter().map(|cell| spelling.cell(cell)).collect::<Result<_, _>>().map(Move::Volley)
        }
    }
}

/// Why a move was refused. Players are numbered from 1 here, where a record counts seats from 0.
pub fn refusal(locale: Locale, table: &Table, names: &[String], refusal: &Refusal) -> String {
    match refusal {
        Refusal::TargetNeeded | Refusal::WrongTarget(_) => {
            t!(locale, "plain-which-target", targets = numbered(locale, table, names))
        }
        other => locale.refusal(other),
    }
}
