use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::input::in_file;
use super::screen::Launcher;
use crate::opening::Opening;
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    launcher.show(|options| {
        let latest = || options.storage.latest_unfinished(usize::MAX).map(|(path, _)| path);
        let path = args.file.or_else(latest).with_context(|| t!(locale, "resume-none"))?;
        let session = Session::resume(&path, options)
            .map_err(|error| in_file(locale, &path, locale.resume_error(&error)))?;
        Ok(Opening::Play(session.into()))
    })
}
