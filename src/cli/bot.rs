//! `seabattle bot`: a computer player that speaks the bot protocol on standard input and output.

use std::io;
use std::process::ExitCode;

use crate::ai::{Level, Seed};
use crate::arena::protocol::serve;

// The arguments of `bot`.
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "L", ignore_case = true, value_parser = super::values::level())]
    level: Level,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    no_learning: bool,
}

/// Answers commands until the other side ends the dialogue.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let seed = args.seed.map_or_else(Seed::fresh, Seed);
    serve(args.level, seed, !args.no_learning, io::stdin().lock(), io::stdout().lock())?;
    Ok(ExitCode::SUCCESS)
}
