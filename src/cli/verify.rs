use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use seabattle::record::{Fault, Record, Violation};
use seabattle::rules::{Game, Labels, Outcome};
use serde_json::json;

use super::input;
use super::output::{print_json, print_line, warn};
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, locale: Locale) -> Result<ExitCode> {
    let record = match input::read(locale, &args.file, Record::read) {
        Err(error) if args.json => {
            print_json(&json!({"valid": false, "error": error.to_string()}))?;
            return Err(error);
        }
        record => record?,
    };
    warn_of_misspelt_keys(locale, &record);
    // Cells are named as the file names them, so that they can be found in it.
    let labels = if args.json { Labels::Latin } else { record.labels() };
    let locale = Locale { labels, ..locale };
    match (record.check(), args.json) {
        (Ok(game), true) => print_json(&valid_json(&record, game.as_ref()))?,
        (Ok(game), false) => print_line(&valid_line(locale, &record, game.as_ref()))?,
        (Err(violation), json) => {
            report(locale, &record, &violation, json)?;
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Unknown keys are ignored, so a slip in an optional one would pass a game unchecked.
fn warn_of_misspelt_keys(locale: Locale, record: &Record) {
    for key in record.unknown_keys().collect::<BTreeSet<_>>() {
        let is_near = |meant: &&str| {
            key.len() < 16 && strsim::osa_distance(&key.trim().to_lowercase(), meant) <= 1
        };
        if let Some(meant) =
            ["moves", "fleet", "result", "results", "labels"].into_iter().find(is_near)
        {
            warn(&t!(locale, "verify-misspelt", key = key, meant = meant));
        }
    }
}

fn valid_json(record: &Record, game: Option<&Game>) -> serde_json::Value {
    let to_move = game.map_or(record.to_place(), |game| game.table().to_move());
    let results = |game: &Game| -> Vec<Outcome> {
        (0..game.table().log().len()).flat_map(|index| game.outcomes(index)).collect()
    };
    json!({
        "valid": true,
        "finished": to_move.is_none(),
        "winners": game.map(|game| game.table().winners()).unwrap_or_default(),
        "to_move": to_move,
        "results": game.map(results).unwrap_or_default(),
    })
}

fn valid_line(locale: Locale, record: &Record, game: Option<&Game>) -> String {
    let name = |seat: usize| &record.players()[seat].name;
    let (rules, moves) =
        (locale.rules_name(record.rules()), game.map_or(0, |game| game.table().log().len()));
    match game.map_or(record.to_place(), |game| game.table().to_move()) {
        Some(seat) => {
            t!(locale, "verify-unfinished", rules = rules, moves = moves, name = name(seat))
        }
        None => {
            let winners: Vec<_> =
                game.iter().flat_map(|it| it.table().winners()).map(name).collect();
            t!(
                locale,
                "verify-finished",
                rules = rules,
                moves = moves,
                winners = locale.winners(&winners)
            )
        }
    }
}

fn report(locale: Locale, record: &Record, violation: &Violation, json: bool) -> Result<()> {
    let error = locale.violation(record, violation);
    if json {
        let mut report = json!({"valid": false, "error": error});
        for (key, value) in [("move", violation.number), ("player", violation.seat)] {
            if let Some(value) = value {
                report[key] = value.into();
            }
        }
        return Ok(print_json(&report)?);
    }
    warn(&error);
    // A slip in typing the record up is nobody's foul.
    let foul =
        matches!(violation.fault, Fault::Fleet(_) | Fault::Refused(_) | Fault::FalseAnswer { .. });
    if let Some(seat) = violation.seat.filter(|_| foul) {
        warn(&t!(locale, "verify-forfeit", name = record.players()[seat].name));
    }
    Ok(())
}
