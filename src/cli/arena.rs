//! `seabattle arena`, a match of many games between two computer players or outside bots, and
//! `seabattle bot`, which plays a level as an outside bot would.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};

use super::input;
use super::output::{print_json, print_line, rounded};
use super::series::{SeriesArgs, check_can_play, entrant, report_forfeit};
use crate::ai::{Level, Seed};
use crate::arena::Entrant;
use crate::arena::matches::{Match, MatchGame, Score};
use crate::arena::protocol::serve;
use crate::record::Record;
use crate::store::write_atomically;
use crate::text::Locale;

// The arguments of `arena`.
#[derive(clap::Args)]
pub struct Arena {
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

/// Plays the match and prints the score.
pub fn arena(Arena { a, b, rules, save, series }: Arena, locale: Locale) -> Result<ExitCode> {
    let entrants = [a, b];
    let rules = input::rules(locale, &rules)?;
    for entrant in &entrants {
        check_can_play(locale, entrant, &rules)?;
    }
    let contest = Match {
        entrants,
        rules,
        games: series.games as usize,
        seed: Seed(series.seed),
        bot_options: series.bot_options(locale)?,
    };
    let bar = series.progress_bar()?;
    let score = contest.play(|played: &MatchGame| {
        if let Some(fault) = &played.forfeit {
            let loser = contest.entrants[played.loser()].to_string();
            report_forfeit(locale, &bar, played.number, &loser, fault)?;
        }
        if let Some(folder) = &save
            && let Some(record) = contest.record(played)
        {
            save_game(locale, folder, played.number, &record)?;
        }
        bar.inc(1);
        anyhow::Ok(())
    })?;
    drop(bar);
    if series.json {
        print_json(&summary_json(&contest, &score))?;
    } else {
        print_line(&summary(locale, &contest, &score))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn save_game(locale: Locale, folder: &Path, number: usize, record: &Record) -> Result<()> {
    let path = folder.join(format!("game-{:05}.json", number + 1));
    write_atomically(&path, &record.write())
        .map_err(|error| input::in_file(locale, &path, locale.io_error(&error)))
}

fn summary_json(contest: &Match, score: &Score) -> Value {
    json!({
        "players": contest.entrants.each_ref().map(ToString::to_string),
        "rules": contest.rules.name(),
        "games": contest.games,
        "seed": contest.seed.0,
        "wins": score.wins,
        "forfeits": score.forfeits,
        "win_rate": rounded(score.rate()),
        "interval": score.interval().map(rounded),
        "fair_share": rounded(contest.fair_share()),
    })
}

fn summary(locale: Locale, contest: &Match, score: &Score) -> String {
    let names = contest.entrants.each_ref().map(ToString::to_string);
    let heading = t!(
        locale,
        "arena-heading",
        games = contest.games,
        rules = contest.rules.name(),
        seed = contest.seed.0.to_string()
    );
    let wins_of = |side: usize| {
        let wins = t!(locale, "arena-wins", name = names[side], wins = score.wins[side]);
        match score.forfeits[side] {
            0 => wins,
            forfeits => t!(locale, "arena-forfeits", wins = wins, forfeits = forfeits),
        }
    };
    let [low, high] = score.interval().map(|end| locale.percent(end, 1));
    let rate = t!(
        locale,
        "arena-rate",
        name = names[0],
        rate = locale.percent(score.rate(), 1),
        low = low,
        high = high,
        fair = locale.percent(contest.fair_share(), 0)
    );
    [heading, wins_of(0), wins_of(1), rate].join("\n")
}

#[derive(clap::Args)]
pub struct Bot {
    #[arg(long, value_name = "L", ignore_case = true, value_parser = super::values::level())]
    level: Level,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    no_learning: bool,
}

/// Answers commands until the other side ends the dialogue.
pub fn bot(args: Bot) -> Result<ExitCode> {
    let seed = args.seed.map_or_else(Seed::fresh, Seed);
    serve(args.level, seed, !args.no_learning, io::stdin().lock(), io::stdout().lock())?;
    Ok(ExitCode::SUCCESS)
}
