use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use seabattle::record::Record;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::input;
use super::output::{print_json, print_line, print_paragraph, rounded};
use super::screen::Launcher;
use crate::opening::Opening;
use crate::review::{Note, Review, Scope, fingerprint};
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let record = input::game(launcher.locale, &args.file)?;
    let unplayable =
        |violation: Option<&_>| input::unplayable(launcher.locale, &args.file, &record, violation);
    let game = record
        .check_partial()
        .map_err(|it| unplayable(Some(&it)))?
        .ok_or_else(|| unplayable(None))?;
    if !args.json && (launcher.plain || io::stdout().is_terminal()) {
        return launcher.show(|_| Ok(Opening::Review(record.into(), game)));
    }
    let review = Review::complete(&game, if args.json { Scope::Grades } else { Scope::Summary });
    let hints = Note::Hints.read::<Vec<usize>>(&record).unwrap_or_default();
    if review.is_finished() && launcher.storage.holds_game(&args.file) {
        // For the statistics. It can be worked out again, so a failure is not worth a word.
        let _ = launcher.storage.add_accuracies(fingerprint(&game), review.accuracies());
    }
    if args.json {
        print_json(&as_json(&record, &review, &hints))?;
    } else {
        print_summary(
            launcher.locale.for_width(game.rules().width()),
            &record,
            &review,
            hints.len(),
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(record: &Record, review: &Review, hints: &[usize]) -> Value {
    let moves = review.graded().flat_map(|(index, graded)| {
        graded.shots.iter().map(move |shot| {
            json!({
                "move": index + 1,
                "player": graded.by,
                "target": review.game.table().log()[index].event.target(),
                "at": shot.at.to_string(),
                "result": shot.outcome,
                "odds": rounded(shot.odds),
                "best": shot.best.to_string(),
                "best_odds": rounded(shot.best_odds),
                "grade": shot.grade,
                "wasted": shot.is_wasted(),
            })
        })
    });
    let players = record.players().iter().enumerate().map(|(seat, player)| {
        let report = review.player(seat);
        json!({"name": player.name.to_string(), "accuracy": report.accuracy.map(rounded), "luck": rounded(report.luck), "wasted": report.wasted})
    });
    let mut report = json!({"moves": Vec::from_iter(moves), "players": Vec::from_iter(players), "exact": review.is_exact(), "hints": hints});
    let unknown = review.unknown_fleets();
    if !unknown.is_empty() {
        report["unchecked"] = unknown.into();
    }
    report
}

fn print_summary(locale: Locale, record: &Record, review: &Review, hints: usize) -> io::Result<()> {
    let names: Vec<_> = record.players().iter().map(|player| player.name.to_string()).collect();
    let column = names.iter().map(|name| name.width()).max().unwrap_or(0).max(14) + 2;
    for (heading, figures) in
        [(String::new(), names)].into_iter().chain(locale.review_table(review))
    {
        let figures: String =
            figures.iter().map(|it| " ".repeat(column.saturating_sub(it.width())) + it).collect();
        print_line(&format!("{heading:22}{figures}"))?;
    }
    locale
        .review_notes(review, hints)
        .iter()
        .try_for_each(|note| print_paragraph(&format!("\n{note}")))
}
