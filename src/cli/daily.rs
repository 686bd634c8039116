//! `seabattle daily`: the fleet of the day.

use std::process::ExitCode;

use anyhow::{Context, Result};
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::screen::Launcher;
use crate::opening::Opening;
use crate::session::Daily;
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
    let locale = launcher.locale;
    launcher.show(|options| {
        let daily = Daily::open(ZonedDateTime::now().into(), args.date, options);
        Ok(Opening::Daily(daily.with_context(|| t!(locale, "daily-not-begun"))?.into()))
    })
}
