use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::input::{in_file, refuse_transcript};
use super::screen::Launcher;
use crate::net::latest_unfinished;
use crate::opening::Opening;
use crate::play::Venue;
use crate::pool::Waker;
use crate::store::{A_MOMENT, Listing, Storage, Wanted};
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    if let Some(path) = &args.file {
        refuse_transcript(locale, path)?;
    }
    launcher.show(|options| {
        let path = match args.file {
            Some(path) => path,
            None => latest_game(&options.storage, locale)?,
        };
        let resumed = Venue::resume(&path, options)
            .map_err(|failure| in_file(locale, &path, locale.resume_failure(&failure)))?;
        Ok(Opening::Play(resumed))
    })
}

/// The game that Continue would pick up. A long search shows how far it has come.
fn latest_game(storage: &Storage, locale: Locale) -> Result<PathBuf> {
    let mut listing = Listing::start(storage, Wanted::LatestUnfinished, &Waker::default());
    let mark = ProgressBar::no_length()
        .with_style(ProgressStyle::with_template("{msg}")?)
        .with_finish(ProgressFinish::AndClear);
    while let Some(share) = listing.progress() {
        mark.set_message(locale.reading_games(share));
        listing.wait(A_MOMENT);
    }
    match (latest_unfinished(storage, &listing), listing.error) {
        (Some(game), _) => Ok(game.path),
        (None, Some(error)) => bail!(locale.store_error(&error)),
        (None, None) => bail!(t!(locale, "resume-none")),
    }
}
