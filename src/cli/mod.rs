//! The command line: arguments here, and one file a command.

mod arena;
mod bench;
mod bot;
mod input;
mod odds;
mod output;
mod review;
mod rules;
mod series;
mod verify;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::text::{Language, Text};

#[derive(Parser)]
#[command(name = "seabattle", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true)]
    language: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Verify(verify::Args),
    Rules(rules::Args),
    Odds(odds::Args),
    Review(review::Args),
    Arena(arena::Args),
    Bench(bench::Args),
    Bot(bot::Args),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let text = Text { language: cli.language.unwrap_or_default(), ..Text::default() };
    let result = match cli.command {
        Command::Verify(args) => verify::run(args, text),
        Command::Rules(args) => rules::run(args, text),
        Command::Odds(args) => odds::run(args, text),
        Command::Review(args) => review::run(args, text),
        Command::Arena(args) => arena::run(args, text),
        Command::Bench(args) => bench::run(args, text),
        Command::Bot(args) => bot::run(args),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        output::warn(&format!("seabattle: {error:#}"));
        ExitCode::FAILURE
    })
}
