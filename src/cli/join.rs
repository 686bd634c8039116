//! `join`: takes a seat in a game on another machine.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use seabattle::record::Name;

use super::output::warn;
use super::screen::Launcher;
use super::values;
use crate::net::{Address, Code, NetGame, Route};
use crate::opening::Opening;

#[derive(clap::Args)]
pub struct Args {
    // A code typed with spaces and without quotes comes as several words.
    #[arg(required = true, num_args = 1.., value_name = "CODE")]
    code: Vec<String>,
    #[arg(long, value_name = "N")]
    name: Option<String>,
    #[arg(long, value_name = "HOST:PORT", value_parser = values::address, conflicts_with = "relay")]
    address: Option<Address>,
    #[arg(long, value_name = "HOST:PORT", value_parser = values::relay)]
    relay: Option<Address>,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    let code = Code::parse(&args.code.concat()).with_context(|| t!(locale, "net-bad-code"))?;
    let name = match &args.name {
        Some(name) => Name::new(name),
        None => locale.guest_name(&launcher.settings.names),
    };
    let name = name.with_context(|| t!(locale, "name-length"))?;
    let route = match (args.address, args.relay) {
        (Some(address), _) => Route::Direct(address),
        (_, Some(relay)) => Route::Relays(vec![relay]),
        _ => Route::for_code(&code, &launcher.settings.relays())
            .map_err(|error| anyhow!(locale.net_error(&error)))?,
    };
    launcher.show(|options| {
        if io::stderr().is_terminal() {
            warn(&t!(locale, "link-searching"));
        }
        // A refusal is a failure of the command, so no screen opens before there is a seat.
        let seated =
            NetGame::join(code, &name, route, options).and_then(NetGame::wait_until_seated);
        let game = seated.map_err(|error| anyhow!(locale.net_error(&error)))?;
        Ok(Opening::Network(game.into()))
    })
}
