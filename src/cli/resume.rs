use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::input::{in_file, refuse_transcript};
use super::screen::Launcher;
use crate::net::{latest_unfinished, resume};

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
        let latest = || latest_unfinished(&options.storage, usize::MAX).map(|game| game.path);
        let path = args.file.or_else(latest).with_context(|| t!(locale, "resume-none"))?;
        let resumed = resume(&path, options)
            .map_err(|failure| in_file(locale, &path, locale.resume_failure(&failure)))?;
        Ok(resumed.into())
    })
}
