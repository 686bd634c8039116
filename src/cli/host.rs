//! `host`: opens a game to other machines.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use seabattle::record::Name;

use super::screen::Launcher;
use super::{input, values};
use crate::ai::Level;
use crate::net::{Address, HostPlan, NetGame, Route};
use crate::opening::Opening;
use crate::session::check_spare_shots;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N")]
    name: Option<String>,
    #[arg(long, value_name = "L,L", value_delimiter = ',', value_parser = level)]
    computers: Vec<Level>,
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = values::spare_shots)]
    spare: Vec<usize>,
    #[arg(long)]
    internet: bool,
    #[arg(long, value_name = "ADDR:PORT", value_parser = values::address, conflicts_with_all = ["internet", "relay"])]
    listen: Option<Address>,
    #[arg(long, value_name = "HOST:PORT", value_parser = values::relay)]
    relay: Option<Address>,
}

/// People put a space after each comma, which a parser of bare words would refuse.
fn level(word: &str) -> Result<Level, String> {
    // The matched level has no one rival to keep to in a match between machines.
    let level = Level::from_word(word).filter(|&level| level != Level::Matched);
    level.ok_or_else(|| Level::RANKS.map(Level::word).join(", "))
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    let rules = input::rules(locale, &args.rules)?;
    let name = match &args.name {
        Some(name) => Name::new(name),
        None => locale.default_name(&launcher.settings.names, 0),
    };
    let name = name.with_context(|| t!(locale, "name-length"))?;
    ensure!(args.computers.len() + 1 < rules.seats(), t!(locale, "net-no-guest-seat"));
    check_spare_shots(&rules, &args.spare).map_err(|error| anyhow!(locale.start_error(&error)))?;
    let mut others = vec![None; rules.seats() - 1 - args.computers.len()];
    others.extend(args.computers.iter().map(|&level| locale.named_level(level)));
    let route = match (args.listen, args.relay) {
        (Some(address), _) => Route::Direct(address),
        (_, Some(relay)) => Route::Relays(vec![relay]),
        _ => Route::usual(args.internet, &launcher.settings.relays())
            .map_err(|error| anyhow!(locale.net_error(&error)))?,
    };
    let plan = HostPlan { rules, name, others, spare: args.spare, route };
    launcher.show(|options| {
        let game =
            NetGame::host(plan, options).map_err(|error| anyhow!(locale.net_error(&error)))?;
        Ok(Opening::Network(game.into()))
    })
}
