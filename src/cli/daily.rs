//! `seabattle daily`: the fleet of the day.

use std::process::ExitCode;

use anyhow::Result;
use jiff::civil::Date;

use super::screen::Launcher;
use crate::opening::Opening;
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "DATE", value_parser = date)]
    date: Option<Date>,
}

/// The parser's own errors are in English, and this one stands inside them.
fn date(word: &str) -> Result<Date, String> {
    word.trim().parse().map_err(|_| t!(Locale::default(), "date-unknown"))
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    launcher.show(|_| Ok(Opening::Daily(args.date)))
}
