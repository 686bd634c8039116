use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::input;
use super::output::{print_json, print_line, rounded};
use super::series::{SeriesArgs, check_can_play, entrant, report_forfeit};
use crate::ai::Seed;
use crate::arena::Entrant;
use crate::arena::matches::{Match, Played, Score};
use crate::store::write_atomically;
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = entrant)]
    a: Entrant,
    #[arg(value_parser = entrant)]
    b: Entrant,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    series: SeriesArgs,
}

pub fn run(Args { a, b, rules, save, series }: Args, locale: Locale) -> Result<ExitCode> {
    let (entrants, rules) = ([a, b], input::rules(locale, &rules)?);
    entrants.iter().try_for_each(|entrant| check_can_play(locale, entrant, &rules))?;
    let (games, seed) = (series.games as usize, Seed(series.seed));
    let contest = Match { entrants, rules, games, seed, bot_options: series.bot_options(locale)? };
    let bar = series.progress_bar()?;
    let score = contest.play(|played: &Played| {
        if let Some(fault) = &played.forfeit {
            let loser = contest.entrants[1 - played.winner].to_string();
            report_forfeit(locale, &bar, played.number, &loser, fault)?;
        }
        if let Some((folder, record)) =
            save.as_ref().and_then(|it| Some((it, contest.record(played)?)))
        {
            let path = folder.join(format!("game-{:05}.json", played.number + 1));
            write_atomically(&path, &record.write())
                .map_err(|it| input::in_file(locale, &path, locale.io_error(&it)))?;
        }
        bar.inc(1);
        anyhow::Ok(())
    })?;
    drop(bar);
    if series.json {
        print_json(&json!({
            "players": contest.entrants.each_ref().map(ToString::to_string),
            "rules": contest.rules.name(),
            "games": games,
            "seed": seed.0,
            "wins": score.wins,
            "forfeits": score.forfeits,
            "win_rate": rounded(score.rate()),
            "interval": score.interval().map(rounded),
            "fair_share": rounded(contest.fair_share()),
        }))?;
    } else {
        print_line(&summary(locale, &contest, &score))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn summary(locale: Locale, contest: &Match, score: &Score) -> String {
    let side = |side: usize| {
        let wins = t!(
            locale,
            "arena-wins",
            name = contest.entrants[side].to_string(),
            wins = score.wins[side]
        );
        match score.forfeits[side] {
            0 => wins,
            forfeits => t!(locale, "arena-forfeits", wins = wins, forfeits = forfeits),
        }
    };
    let [low, high] = score.interval().map(|end| locale.percent(end, 1));
    let (rate, fair) = (locale.percent(score.rate(), 1), locale.percent(contest.fair_share(), 0));
    [
        t!(
            locale,
            "arena-heading",
            games = contest.games,
            rules = contest.rules.name(),
            seed = contest.seed.0.to_string()
        ),
        side(0),
        side(1),
        t!(
            locale,
            "arena-rate",
            name = contest.entrants[0].to_string(),
            rate = rate,
            low = low,
            high = high,
            fair = fair
        ),
    ]
    .join("\n")
}
