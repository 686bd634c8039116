//! `seabattle completions`: a script that lets a shell finish commands and values.

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};

use super::bench::HARDEST;
use super::help::described;
use super::output::print_line;
use crate::ai::{FleetStyle, Level};
use crate::rules::Rules;
use crate::text::Locale;

/// Prints the completion script for a shell.
pub fn run(command: Command, shell: clap_complete::Shell, locale: Locale) -> Result<ExitCode> {
    // The script is written to memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    let mut command = described(command, locale).mut_subcommands(|subcommand| {
        let name = subcommand.get_name().to_owned();
        subcommand.mut_args(|arg| with_offers(arg, &name))
    });
    clap_complete::generate(shell, &mut command, "seabattle", &mut script);
    print_line(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// Gives an argument the words to offer. The real parser can't list them, since it also takes a
/// bot's command or a rule file. A shell offers files wherever it is told nothing.
fn with_offers(arg: Arg, command: &str) -> Arg {
    let levels = Level::OFFERED.map(Level::word);
    let words: Vec<_> = match (command, arg.get_id().as_str()) {
        (_, "level" | "computers") | ("arena", "a" | "b") => levels.into(),
        (_, "style") => [&FleetStyle::ALL.map(FleetStyle::word)[..], &[HARDEST], &levels].concat(),
        (_, "rules") | ("rules", "name") => Rules::preset_names().collect(),
        _ if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown => {
            return arg.value_hint(ValueHint::Other);
        }
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(words))
}
