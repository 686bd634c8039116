use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use seabattle::record::Name;

use super::input;
use super::screen::{Launcher, new_game};
use super::values::level;
use crate::ai::{Level, Seed};
use crate::session::{NotForPaper, Participant, Setup};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "L", value_parser = level())]
    level: Option<Level>,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    players: Option<Vec<String>>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Opens a game against a level with one's fleet on paper, or else a score sheet.
///
/// # Errors
///
/// The rules can't be played on paper, or the names don't suit the game.
pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    let rules = input::rules(locale, &args.rules)?;
    if let Some(obstacle) = NotForPaper::of(&rules) {
        bail!(locale.not_for_paper(&rules, obstacle));
    }
    let given = args.players.unwrap_or_default();
    let least = if args.level.is_some() { 1 } else { rules.seats() };
    ensure!(
        given.is_empty() || (least..=rules.seats()).contains(&given.len()),
        t!(locale, "paper-players-count", found = given.len())
    );
    let mut seats = Vec::new();
    for seat in 0..rules.seats() {
        let level = args.level.filter(|_| seat > 0);
        let name = match (given.get(seat), level) {
            (Some(name), _) => Name::new(name),
            (None, Some(level)) => locale.named_level(level).map(|(name, _)| name),
            (None, None) => locale.default_name(&launcher.settings.names, seat),
        };
        let name = name.with_context(|| t!(locale, "players-length"))?;
        seats.push(match level {
            Some(level) => Participant::computer(name, level),
            None => Participant::on_paper(name),
        });
    }
    let setup = Setup {
        rules,
        seats,
        seating: Default::default(),
        spare_shots: Vec::new(),
        seed: args.seed.map(Seed),
    };
    launcher.show(|options| new_game(locale, setup, options))
}
