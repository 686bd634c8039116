use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::json;

use super::output::{print_json, print_line, rounded};
use super::series::{SeriesArgs, entrant, report_forfeit};
use crate::ai::{FleetStyle, Seed};
use crate::arena::Entrant;
use crate::arena::bench::{Bench, Fleets, ForfeitedBy};
use crate::text::Locale;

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

fn parse_fleets(word: &str) -> Result<Fleets, String> {
    let style = FleetStyle::ALL.into_iter().find(|style| style.word().eq_ignore_ascii_case(word));
    let fleets = style.map(Fleets::Style).or_else(|| word.parse().ok().map(Fleets::Of));
    fleets.ok_or_else(|| t!(Locale::default(), "style-unknown"))
}

pub fn run(Args { level, style, lessons, series }: Args, locale: Locale) -> Result<ExitCode> {
    let name = level.to_string();
    let placer = match &style {
        Fleets::Style(style) => style.word().into(),
        Fleets::Of(entrant) => entrant.to_string(),
    };
    let (games, seed, bot_options) =
        (series.games as usize, Seed(series.seed), series.bot_options(locale)?);
    let bench =
        Bench { shooter: level, fleets: style, games, lessons: lessons.into(), seed, bot_options };
    let bar = series.progress_bar()?;
    let figures = bench.run(|number, forfeit| {
        bar.inc(1);
        match forfeit {
            Some(ForfeitedBy::Shooter(fault)) => report_forfeit(locale, &bar, number, &name, fault),
            Some(ForfeitedBy::Placer(fault)) => {
                report_forfeit(locale, &bar, number, &placer, fault)
            }
            None => Ok(()),
        }
    })?;
    drop(bar);
    let figures = figures.with_context(|| t!(locale, "bench-no-games"))?;
    let (signature, forfeits) = (format!("{:016x}", figures.signature), games - figures.games);
    let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
    let (mean, most) = (milliseconds(figures.mean_time), milliseconds(figures.slowest));
    if series.json {
        print_json(&json!({
            "level": name,
            "style": placer,
            "games": figures.games,
            "forfeits": forfeits,
            "seed": seed.0,
            "mean_shots": rounded(figures.mean_shots),
            "standard_error": rounded(figures.standard_error),
            "ms_per_shot": rounded(mean),
            "slowest_ms": rounded(most),
            "signature": signature,
        }))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut lines = vec![
        t!(
            locale,
            "bench-heading",
            name = name,
            games = games,
            style = placer,
            seed = seed.0.to_string()
        ),
        t!(
            locale,
            "bench-shots",
            mean = locale.decimal(figures.mean_shots, 2),
            error = locale.decimal(figures.standard_error, 2)
        ),
        t!(locale, "bench-time", mean = locale.decimal(mean, 3), most = locale.decimal(most, 1)),
        t!(locale, "bench-signature", signature = signature),
    ];
    lines.extend((forfeits > 0).then(|| t!(locale, "bench-forfeits", games = forfeits)));
    print_line(&lines.join("\n"))?;
    Ok(ExitCode::SUCCESS)
}
