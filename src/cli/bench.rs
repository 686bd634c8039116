//! `seabattle bench`: how many shots and how much time one player needs to sink a fleet.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::input;
use super::output::{print_json, print_line, rounded, warn};
use super::series::{SeriesArgs, check_can_play, entrant, report_forfeit};
use crate::ai::{FleetStyle, Seed};
use crate::arena::Entrant;
use crate::arena::bench::{Bench, Figures, Fleets, ForfeitedBy, Shooter};
use crate::arena::hardest::hardest_fleet;
use crate::rules::Labels;
use crate::text::Locale;

// The arguments of `bench`.
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "L", default_value = "admiral", value_parser = parse_shooter)]
    level: Shooter,
    #[arg(long, value_name = "S", default_value = "uniform", value_parser = parse_style)]
    style: Style,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N", conflicts_with = "no_learning")]
    lessons: Option<u16>,
    #[command(flatten)]
    series: SeriesArgs,
}

/// The word of `--style` that asks for a search.
pub const HARDEST: &str = "hardest";

/// How many fleets `fitted` studies, unless `--lessons` says.
const FLEETS_STUDIED: u16 = 20_000;

fn parse_shooter(word: &str) -> Result<Shooter, String> {
    if word.eq_ignore_ascii_case(&Shooter::Fitted.to_string()) {
        return Ok(Shooter::Fitted);
    }
    entrant(word).map(Shooter::Player)
}

/// What `--style` asks for.
#[derive(Clone)]
enum Style {
    Given(Fleets),
    Hardest,
}

/// Reads `--style`: the name of a style, or else a player whose fleets are to be used.
fn parse_style(word: &str) -> Result<Style, String> {
    if word.eq_ignore_ascii_case(HARDEST) {
        return Ok(Style::Hardest);
    }
    let style = FleetStyle::ALL.into_iter().find(|style| style.word().eq_ignore_ascii_case(word));
    let fleets = style.map(Fleets::Style).or_else(|| word.parse().ok().map(Fleets::Of));
    fleets.map(Style::Given).ok_or_else(|| t!(Locale::default(), "style-unknown"))
}

/// The benchmark that the arguments ask for, after any search for its fleet.
fn bench_of(args: &Args, locale: Locale) -> Result<Bench> {
    let rules = input::rules(locale, &args.rules)?;
    ensure!(
        !rules.turn().is_volley(),
        t!(locale, "bench-single-shots", rules = locale.rules_name(&rules))
    );
    let lessons = match &args.level {
        Shooter::Fitted => args.lessons.unwrap_or(FLEETS_STUDIED).into(),
        Shooter::Player(entrant) => {
            check_can_play(locale, entrant, &rules)?;
            args.lessons.unwrap_or(0).into()
        }
    };
    let seed = Seed(args.series.seed);
    let mut bot_options = args.series.bot_options(locale)?;
    let fleets = match (&args.style, &args.level) {
        (Style::Given(fleets), _) => fleets.clone(),
        (Style::Hardest, &Shooter::Player(Entrant::Level(level))) if lessons == 0 => {
            // One fleet would be learnt by heart in a few games.
            bot_options.learning = false;
            if io::stderr().is_terminal() {
                warn(&t!(locale, "bench-searching"));
            }
            // The search has seeds of its own, so the games that are measured are fresh ones.
            let fleet = hardest_fleet(level, &rules, Seed(!seed.0)).ok();
            Fleets::Hardest(fleet.with_context(|| t!(locale, "rules-crowded"))?)
        }
        (Style::Hardest, _) => bail!(t!(locale, "bench-hardest-needs-level")),
    };
    if let Fleets::Of(placer) = &fleets {
        check_can_play(locale, placer, &rules)?;
    }
    let games = args.series.games as usize;
    Ok(Bench { shooter: args.level.clone(), rules, fleets, games, lessons, seed, bot_options })
}

/// Plays the games and prints the figures.
pub fn run(args: Args, locale: Locale) -> Result<ExitCode> {
    let bench = bench_of(&args, locale)?;
    let series = args.series;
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
    let mut summary = json!({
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
        "rules": bench.rules.name(),
    });
    if let Fleets::Hardest(fleet) = &bench.fleets {
        summary["fleet"] =
            fleet.ships().iter().map(|ship| Labels::Latin.piece(&ship.cells)).collect();
    }
    summary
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
    if let Fleets::Hardest(fleet) = &bench.fleets {
        let locale = locale.for_width(bench.rules.width());
        let ships: Vec<_> = fleet.ships().iter().map(|ship| locale.piece(&ship.cells)).collect();
        lines.insert(1, t!(locale, "bench-fleet", ships = ships.join(" ")));
    }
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
        Fleets::Hardest(_) => HARDEST.into(),
    }
}

fn signature(figures: &Figures) -> String {
    format!("{:016x}", figures.signature)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
