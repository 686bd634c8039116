use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use seabattle::record::Name;

use super::input;
use super::screen::{Launcher, new_game};
use super::series::{BotArgs, check_can_play, entrant};
use crate::ai::Seed;
use crate::arena::protocol::ExternalBot;
use crate::arena::{BotOptions, Entrant};
use crate::session::{Participant, Setup};
use crate::text::{Locale, printable};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "L", value_parser = entrant)]
    level: Option<Entrant>,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = super::values::spare_shots)]
    spare: Vec<usize>,
    #[command(flatten)]
    bots: BotArgs,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    let rules = input::rules(locale, &args.rules)?;
    let opponent = args.level.unwrap_or(Entrant::Level(launcher.settings.level()));
    check_can_play(locale, &opponent, &rules)?;
    let names = launcher.settings.names.clone();
    let processes = launcher.bots.clone();
    launcher.show(|options| {
        let mut seats = Vec::from_iter(locale.participant(None, &names, 0));
        match &opponent {
            Entrant::Level(level) => {
                let computer = |seat| locale.participant(Some(*level), &names, seat);
                seats.extend((1..rules.seats()).filter_map(computer));
            }
            Entrant::Program(words) => {
                let bot_options = BotOptions { processes, ..args.bots.bot_options(locale)? };
                let mut bot = ExternalBot::new(words, &bot_options);
                if let Err(fault) = bot.greet() {
                    bail!("{}: {}", printable(&opponent.to_string()), locale.bot_fault(&fault));
                }
                seats.push(Participant::bot(name_of(locale, &bot)?, bot));
            }
        }
        let setup = Setup {
            rules,
            seats,
            seating: Default::default(),
            spare_shots: args.spare,
            seed: args.seed.map(Seed),
        };
        new_game(locale, setup, options)
    })
}

/// What the bot called itself, or a plain word if it gave no name.
fn name_of(locale: Locale, bot: &ExternalBot) -> Result<Name> {
    let given: String = bot.name().chars().take(Name::MAX_CHARS).collect();
    let name = Name::new(&given).or_else(|| Name::new(&t!(locale, "unnamed-bot")));
    name.with_context(|| t!(locale, "players-length"))
}
