use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Error, Result, anyhow};

use super::input;
use super::screen::Stage;
use super::series::{BotArgs, check_can_play, entrant};
use crate::ai::Seed;
use crate::arena::protocol::Outside;
use crate::arena::{Entrant, Referee};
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

pub fn run(args: Args, stage: Stage) -> Result<ExitCode> {
    let (text, rules) = (stage.text, input::rules(stage.text, &args.rules)?);
    let opponent = args.level.unwrap_or(Entrant::Level(stage.settings.level()));
    check_can_play(text, &opponent, &rules)?;
    let mut seats =
        Vec::from_iter(default_name(text, &stage.settings.names, 0).map(Seated::Person));
    stage.show(|context| {
        match &opponent {
            Entrant::Level(level) => {
                seats.extend((1..rules.seats()).map(|_| Seated::Computer(*level)))
            }
            Entrant::Program(words) => {
                let referee = Referee {
                    processes: context.referee.processes.clone(),
                    ..args.bots.referee(text)?
                };
                let mut bot = Outside::new(words, &referee);
                bot.greet().map_err(|fault| {
                    anyhow!("{}: {}", printable(&opponent.to_string()), text.bot_fault(&fault))
                })?;
                seats.push(Seated::Outside(Box::new(bot)));
            }
        }
        let setup = Setup { rules, seats, seating: Default::default(), seed: args.seed.map(Seed) };
        Ok(Opening::Play(Session::start(setup, context).map_err(Error::msg)?.into()))
    })
}
