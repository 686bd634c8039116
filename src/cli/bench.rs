//! `seabattle bench`: how many shots and how much time one player needs to sink a fleet.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::output::{print_json, print_line, rounded};
use super::series::{SeriesArgs, entrant, report_forfeit};
use crate::ai::{FleetStyle, Seed};
use crate::arena::Entrant;
use crate::arena::bench::{Bench, Figures, Fleets, ForfeitedBy};
use crate::text::Locale;

// The arguments of `bench`.
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "L", default_value = "admiral", value_parser = entrant)]
    level: Entrant,
    #[arg(long, value_name = "S", default_value = "uniform", value_parser = parse_fleets)]
    style: Fleets,
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "no_learning")]
    lessons: u16,
    #[command(flatten)]
    series: SeriesArgs,
}

/// Reads `--style`: the name of a style, or else a player whose fleets are to be used.
fn parse_fleets(word: &str) -> Result<Fleets, String> {
    let style = FleetStyle::ALL.into_iter().find(|style| style.word().eq_ignore_ascii_case(word));
    if let Some(style) = style {
        return Ok(Fleets::Style(style));
    }
    word.parse().map(Fleets::Of).map_err(|()| t!(Locale::default(), "style-unknown"))
}

/// Plays the games and prints the figures.
///
/// # Errors
///
/// If a bot can't be started, every game is forfeited, or the log or the output can't be written.
pub fn run(Args { level, style, lessons, series }: Args, locale: Locale) -> Result<ExitCode> {
    let bench = Bench {
        shooter: level,
        fleets: style,
        games: series.games as usize,
        lessons: lessons.into(),
        seed: Seed(series.seed),
        bot_options: series.bot_options(locale)?,
    };
    let bar = series.progress_bar()?;
    let figures = bench.run(|number, forfeit| {
        bar.inc(1);
        let (name, fault) = match forfeit {
            Some(ForfeitedBy::Shooter(fault)) => (bench.shooter.to_string(), fault),
            Some(ForfeitedBy::Placer(fault)) => (placer_name(&bench.fleets), fault),
            None => return Ok(()),
        };
        report_forfeit(locale, &bar, number, &name, fault)
    })?;
    drop(bar);
    let figures = figures.with_context(|| t!(locale, "bench-no-games"))?;
    if series.json {
        print_json(&summary_json(&bench, &figures))?;
    } else {
        print_line(&summary(locale, &bench, &figures))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn summary_json(bench: &Bench, figures: &Figures) -> Value {
    json!({
        "level": bench.shooter.to_string(),
        "style": placer_name(&bench.fleets),
        "games": figures.games,
        "forfeits": bench.games - figures.games,
        "seed": bench.seed.0,
        "mean_shots": rounded(figures.mean_shots),
        "standard_error": rounded(figures.standard_error),
        "ms_per_shot": rounded(milliseconds(figures.mean_time)),
        "slowest_ms": rounded(milliseconds(figures.slowest)),
        "signature": signature(figures),
    })
}

fn summary(locale: Locale, bench: &Bench, figures: &Figures) -> String {
    let mut lines = vec![
        t!(
            locale,
            "bench-heading",
            name = bench.shooter.to_string(),
            games = bench.games,
            style = placer_name(&bench.fleets),
            seed = bench.seed.0.to_string()
        ),
        t!(
            locale,
            "bench-shots",
            mean = locale.decimal(figures.mean_shots, 2),
            error = locale.decimal(figures.standard_error, 2)
        ),
        t!(
            locale,
            "bench-time",
            mean = locale.decimal(milliseconds(figures.mean_time), 3),
            most = locale.decimal(milliseconds(figures.slowest), 1)
        ),
        t!(locale, "bench-signature", signature = signature(figures)),
    ];
    let forfeits = bench.games - figures.games;
    if forfeits > 0 {
        lines.push(t!(locale, "bench-forfeits", games = forfeits));
    }
    lines.join("\n")
}

fn placer_name(fleets: &Fleets) -> String {
    match fleets {
        Fleets::Style(style) => style.word().into(),
        Fleets::Of(entrant) => entrant.to_string(),
    }
}

fn signature(figures: &Figures) -> String {
    format!("{:016x}", figures.signature)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
