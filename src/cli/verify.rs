//! `verify`: checks a record against its rules.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::input;
use super::output::{print_json, print_line, warn};
use crate::record::{Conclusion, Fault, Forfeit, Record, Violation};
use crate::review::notes::{self, UnansweredShot};
use crate::rules::{Game, Labels, Outcome, Seat};
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, locale: Locale) -> Result<ExitCode> {
    let record = match input::game(locale, &args.file) {
        Err(error) if args.json => {
            print_json(&input::refusal_as_json(&error))?;
            return Err(error);
        }
        record => record?,
    };
    // Cells are named as the file names them, so that they can be found in it.
    let labels = if args.json { Labels::Latin } else { record.labels() };
    let locale = Locale { labels, ..locale };
    let playback = record.play();
    if let Some(violation) = &playback.violation {
        report(locale, &record, violation, args.json)?;
        return Ok(ExitCode::FAILURE);
    }
    let game = playback.game.as_ref();
    if args.json {
        print_json(&valid_json(&record, game))?;
    } else {
        print_line(&valid_line(locale, &record, game))?;
        if let Some(title) = notes::TITLE.read(&record) {
            print_line(&t!(locale, "verify-title", title = title))?;
        }
        for line in locale.forfeits(&record).into_iter().chain(locale.unchecked(&record)) {
            print_line(&line)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The seat that is to lay a fleet, to move or to answer, unless the game is over.
fn to_move(record: &Record, game: Option<&Game>) -> Option<Seat> {
    let mover = game.map_or(record.to_place(), |game| game.table().to_move())?;
    Some(unanswered(record).map_or(mover, |shot| shot.target))
}

fn unanswered(record: &Record) -> Option<UnansweredShot> {
    let shot = notes::UNANSWERED.read(record)?;
    record.rules().has_seat(shot.target).then_some(shot)
}

/// The result of every shot. A counted volley at a hidden fleet has none for its shots.
fn results(game: &Game) -> Vec<Option<Outcome>> {
    let mut results = Vec::new();
    for (index, said) in game.table().log().iter().enumerate() {
        let known = game.outcomes(index);
        results.extend((0..said.event.cells().len()).map(|shot| known.get(shot).copied()));
    }
    results
}

fn valid_json(record: &Record, game: Option<&Game>) -> serde_json::Value {
    let to_move = to_move(record, game);
    let conclusion = record.conclusion(game);
    let mut report = json!({
        "valid": true,
        "finished": to_move.is_none(),
        "winners": conclusion.winners(),
        "to_move": to_move,
        "results": game.map(results).unwrap_or_default(),
    });
    if let Some(shot) = unanswered(record) {
        report["unanswered"] = json!(shot);
    }
    if let Conclusion::Left(seats) = &conclusion {
        report["left"] = json!(seats);
    }
    if !conclusion.awaited_sheets().is_empty() {
        report["awaits_sheet"] = json!(conclusion.awaited_sheets());
    }
    if let Some(title) = notes::TITLE.read(record) {
        report["title"] = title.into();
    }
    let hidden: Vec<_> = record.seats().filter(|&seat| record.is_hidden(seat)).collect();
    if !hidden.is_empty() {
        report["unchecked"] = json!(hidden);
    }
    let forfeits = record.forfeits();
    if !forfeits.is_empty() {
        let entry =
            |lost: &Forfeit| json!({"player": lost.seat, "for": lost.foul, "move": lost.number});
        report["forfeits"] = forfeits.iter().map(entry).collect();
    }
    report
}

fn valid_line(locale: Locale, record: &Record, game: Option<&Game>) -> String {
    let names: Vec<_> = record.players().iter().map(|player| &player.name).collect();
    let rules = locale.rules_name(record.rules());
    let moves = game.map_or(0, |game| game.table().log().len());
    let conclusion = record.conclusion(game);
    let winners = locale.conclusion(&conclusion, &names);
    let Some(seat) = to_move(record, game) else {
        return t!(locale, "verify-finished", rules = rules, moves = moves, winners = winners);
    };
    let state = match unanswered(record) {
        Some(shot) => t!(locale, "verify-to-answer", name = names[seat], at = shot.at.join(" ")),
        None => t!(locale, "verify-to-move", name = names[seat]),
    };
    let line = t!(locale, "verify-unfinished", rules = rules, moves = moves, state = state);
    if conclusion == Conclusion::Unfinished { line } else { format!("{line} {winners}.") }
}

fn report(locale: Locale, record: &Record, violation: &Violation, json: bool) -> Result<()> {
    let error = locale.violation(record, violation);
    if json {
        let mut report = json!({"valid": false, "error": error});
        let seat = violation.seat.map(|seat| seat.0);
        for (key, value) in [("move", violation.number), ("player", seat)] {
            if let Some(value) = value {
                report[key] = value.into();
            }
        }
        return Ok(print_json(&report)?);
    }
    warn(&error);
    // A slip in typing the record up is nobody's foul.
    let foul = matches!(
        violation.fault,
        Fault::Fleet(_)
            | Fault::ShipsMissing { .. }
            | Fault::Refused(_)
            | Fault::FalseAnswer { .. }
    );
    if let Some(seat) = violation.seat.filter(|_| foul) {
        warn(&t!(locale, "verify-forfeit", name = record.players()[seat].name));
    }
    Ok(())
}
