use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::input;
use super::output::{print_json, print_line, print_paragraph, rounded};
use super::screen::Launcher;
use crate::opening::Opening;
use crate::record::Record;
use crate::review::{Review, Verdict, notes};
use crate::rules::by_seat;
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let record = input::game(launcher.locale, &args.file)?;
    let game = input::played(launcher.locale, &args.file, &record)?;
    if !args.json && (launcher.plain || io::stdout().is_terminal()) {
        return launcher.show(|_| Ok(Opening::Review(record.into(), game)));
    }
    let review = launcher.storage.whole_review(&game);
    let hints = notes::HINTS.read(&record).unwrap_or_default();
    if launcher.storage.holds_game(&args.file) {
        launcher.storage.count_review(&review);
    }
    if args.json {
        print_json(&as_json(&record, &review, &hints))?;
    } else {
        let locale = launcher.locale.for_width(game.rules().width());
        print_summary(locale, &record, &review, hints.len())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(record: &Record, review: &Review, hints: &BTreeSet<usize>) -> Value {
    let moves = review.graded().flat_map(|(index, graded)| {
        graded.shots.iter().map(move |shot| {
            json!({
                "move": index + 1,
                "player": graded.by,
                "target": review.game.table().log()[index].event.target(),
                "at": shot.at.to_string(),
                "result": shot.outcome,
                "odds": rounded(shot.odds),
                "best": shot.likeliest.at.to_string(),
                "best_odds": rounded(shot.likeliest.odds),
                "cheapest": shot.cheapest.at.to_string(),
                "cost": rounded(shot.cost),
                "chance": review.chance_after(index, graded.by).map(rounded),
                "grade": shot.grade,
                "wasted": shot.is_wasted(),
            })
        })
    });
    let players = by_seat(record.players()).map(|(seat, player)| {
        let report = review.player(seat);
        json!({
            "name": player.name.to_string(),
            "accuracy": report.accuracy.map(rounded),
            "luck": rounded(report.luck),
            "cost": rounded(report.cost),
            "habit": report.worst_habit().map(|(habit, _)| habit),
            "wasted": report.wasted,
            "ungraded": report.ungraded,
        })
    });
    let mut report = json!({
        "moves": Vec::from_iter(moves),
        "players": Vec::from_iter(players),
        "exact": review.is_exact(),
        "hints": hints,
        "verdict": Verdict::of(review),
    });
    let unknown: Vec<_> = record.seats().filter(|&seat| record.is_hidden(seat)).collect();
    if !unknown.is_empty() {
        report["unchecked"] = json!(unknown);
    }
    report
}

fn print_summary(locale: Locale, record: &Record, review: &Review, hints: usize) -> io::Result<()> {
    let names = record.names();
    let column = names.iter().map(|name| name.width()).max().unwrap_or(0).max(15) + 2;
    let aligned = |figure: &String| " ".repeat(column.saturating_sub(figure.width())) + figure;
    let headings = (String::new(), names.clone());
    for (heading, figures) in [headings].into_iter().chain(locale.review_table(review)) {
        let figures: String = figures.iter().map(aligned).collect();
        print_line(&format!("{heading:26}{figures}"))?;
    }
    let verdict = locale.verdict(review, &names);
    let notes = locale.review_notes(review, &names, hints);
    let habits = locale.habits(review, &names, &record.people());
    for paragraph in verdict.into_iter().chain(notes).chain(habits) {
        print_paragraph(&format!("\n{paragraph}"))?;
    }
    Ok(())
}
