use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::input::{self, in_file};
use super::output::print_line;
use crate::store::{write_atomically, write_new};
use crate::text::Locale;
use crate::tui::film;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

pub fn run(Args { file, output, force }: Args, locale: Locale) -> Result<ExitCode> {
    let is_piped = output.as_os_str() == "-";
    let ends_in = |ending| output.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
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
