//! The commands that open a saved game: `resume`, `replay` and `export`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::input::{self, in_file, refuse_transcript};
use super::output::print_line;
use super::screen::Launcher;
use crate::net::latest_unfinished;
use crate::opening::Opening;
use crate::play::Venue;
use crate::pool::Waker;
use crate::record::Playback;
use crate::store::{A_MOMENT, Listing, Storage, Wanted, write_atomically, write_new};
use crate::text::Locale;
use crate::tui::film;

#[derive(clap::Args)]
pub struct Resume {
    file: Option<PathBuf>,
}

pub fn resume(args: Resume, launcher: Launcher) -> Result<ExitCode> {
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

#[derive(clap::Args)]
pub struct Replay {
    file: PathBuf,
}

pub fn replay(args: Replay, launcher: Launcher) -> Result<ExitCode> {
    let record = input::game(launcher.locale, &args.file)?;
    let Playback { game, violation, .. } = record.play();
    let game = game.ok_or_else(|| {
        input::unplayable(launcher.locale, &args.file, &record, violation.as_ref())
    })?;
    launcher.show(|_| Ok(Opening::Replay(record.into(), game, violation)))
}

#[derive(clap::Args)]
pub struct Export {
    file: PathBuf,
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

pub fn export(Export { file, output, force }: Export, locale: Locale) -> Result<ExitCode> {
    let is_piped = output.as_os_str() == "-";
    let ends_in = |ending| output.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    if !is_piped && !ends_in("gif") && !ends_in("txt") {
        return Err(in_file(locale, &output, t!(locale, "export-ending")));
    }
    let record = input::game(locale, &file)?;
    let game = input::played(locale, &file, &record)?;
    let bytes = if ends_in("gif") {
        film(&record, &game, locale)?
    } else {
        locale.transcript(&record, &game).map_err(|reason| in_file(locale, &file, reason))?.into()
    };
    if is_piped {
        io::stdout().write_all(&bytes)?;
        return Ok(ExitCode::SUCCESS);
    }
    let written =
        if force { write_atomically(&output, &bytes) } else { write_new(&output, &bytes) };
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => in_file(locale, &output, t!(locale, "export-exists")),
        _ => in_file(locale, &output, locale.io_error(&error)),
    })?;
    print_line(&t!(locale, "export-saved", path = output))?;
    Ok(ExitCode::SUCCESS)
}
