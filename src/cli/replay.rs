use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::input;
use super::screen::Launcher;
use crate::opening::Opening;
use crate::record::Playback;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
}

pub fn run(args: Args, launcher: Launcher) -> Result<ExitCode> {
    let record = input::game(launcher.locale, &args.file)?;
    let Playback { game, violation, .. } = record.play();
    let game = game.ok_or_else(|| {
        input::unplayable(launcher.locale, &args.file, &record, violation.as_ref())
    })?;
    launcher.show(|_| Ok(Opening::Replay(record.into(), game, violation)))
}
