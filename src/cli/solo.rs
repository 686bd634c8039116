use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Error, Result, anyhow};

use super::input;
use super::screen::Launcher;
use super::series::{BotArgs, check_can_play, entrant};
use crate::ai::Seed;
use crate::arena::protocol::ExternalBot;
use crate::arena::{BotOptions, Entrant};
use crate::text::printable;
use crate::tui::{Opening, Seated, Session, Setup, default_name};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "L", value_parser = entrant)]
    level: Option<Entrant>,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    bots: BotArgs,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let (locale, rules) = (launcher.locale, input::rules(launcher.locale, &args.rules)?);
    let opponent = args.level.unwrap_or(Entrant::Level(launcher.settings.level()));
    check_can_play(locale, &opponent, &rules)?;
    let mut seats =
        Vec::from_iter(default_name(locale, &launcher.settings.names, 0).map(Seated::Person));
    launcher.show(|context| {
        match &opponent {
            Entrant::Level(level) => {
                seats.extend((1..rules.seats()).map(|_| Seated::Computer(*level)))
            }
            Entrant::Program(words) => {
                let bot_options = BotOptions {
                    processes: context.bot_options.processes.clone(),
                    ..args.bots.bot_options(locale)?
                };
                let mut bot = ExternalBot::new(words, &bot_options);
                bot.greet().map_err(|fault| {
                    anyhow!("{}: {}", printable(&opponent.to_string()), locale.bot_fault(&fault))
                })?;
                seats.push(Seated::External(Box::new(bot)));
            }
        }
        let setup = Setup { rules, seats, seating: Default::default(), seed: args.seed.map(Seed) };
        Ok(Opening::Play(Session::start(setup, context).map_err(Error::msg)?.into()))
    })
}
