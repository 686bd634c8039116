use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::input::in_file;
use super::screen::Launcher;
use crate::tui::{Opening, Session};

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    launcher.show(|context| {
        let latest = || context.storage.latest_unfinished(usize::MAX).map(|(path, _)| path);
        let (locale, path) = (context.locale(), args.file.or_else(latest));
        let path = path.with_context(|| t!(locale, "resume-none"))?;
        let session =
            Session::resume(&path, context).map_err(|cause| in_file(locale, &path, cause))?;
        Ok(Opening::Play(session.into()))
    })
}
