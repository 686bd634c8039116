use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use seabattle::record::Name;

use super::input;
use super::screen::{Launcher, new_game};
use crate::ai::Seed;
use crate::session::{Participant, Setup};
use crate::store::settings::Seating;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    players: Option<Vec<String>>,
    #[arg(long)]
    side_by_side: bool,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = super::values::spare_shots)]
    spare: Vec<usize>,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let (locale, rules) = (launcher.locale, input::rules(launcher.locale, &args.rules)?);
    let names: Option<Vec<_>> = match &args.players {
        Some(names) => names.iter().map(|name| Name::new(name)).collect(),
        None => (0..rules.seats())
            .map(|seat| locale.default_name(&launcher.settings.names, seat))
            .collect(),
    };
    let names = names.with_context(|| t!(locale, "players-length"))?;
    ensure!(
        names.len() == rules.seats(),
        t!(locale, "players-count", found = names.len(), expected = rules.seats())
    );
    let seating = if args.side_by_side { Seating::SideBySide } else { Seating::Pass };
    let setup = Setup {
        rules,
        seats: names.into_iter().map(Participant::person).collect(),
        seating,
        spare_shots: args.spare,
        seed: args.seed.map(Seed),
    };
    launcher.show(|options| new_game(locale, setup, options))
}
