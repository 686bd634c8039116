//! `seabattle man` and `seabattle completions`: what a package installs for the shell.

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_mangen::Man;

use super::bench::HARDEST;
use super::help::{described, full_name, operands};
use super::output::print_line;
use crate::ai::{FleetStyle, Level};
use crate::rules::Rules;
use crate::text::Locale;

/// Prints the manual as one page of roff, with a section for each command.
pub fn manual_page(command: Command, locale: Locale) -> Result<ExitCode> {
    let command = described(command, locale);
    let mut page = man_opening(&command, locale)?;
    for subcommand in command.get_subcommands() {
        page += &man_section(subcommand, locale)?;
    }
    let examples = t!(locale, "command-seabattle.examples").replace('-', "\\-");
    page += &format!(".SH EXAMPLES\n.nf\n{examples}\n.fi\n");
    page += &format!(".SH ENVIRONMENT\n{}", t!(locale, "help-environment"));
    for heading in ["NAME", "SYNOPSIS", "DESCRIPTION", "EXAMPLES", "ENVIRONMENT"] {
        let translated = t!(locale, format!("help-heading.{heading}"));
        page = page.replace(&format!(" {heading}\n"), &format!(" {translated}\n"));
    }
    print_line(&page)?;
    Ok(ExitCode::SUCCESS)
}

/// The manual's title, and the name, synopsis and options of the program as a whole.
fn man_opening(command: &Command, locale: Locale) -> Result<String> {
    // Section 6 of the manual is for games.
    let man = Man::new(command.clone()).section("6");
    let mut roff = Vec::new();
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    roff.extend(synopsis(command, locale).bytes());
    man.render_options_section(&mut roff)?;
    Ok(String::from_utf8(roff)?)
}

/// A subcommand's section, in which the sections of a page of its own become subsections.
fn man_section(subcommand: &Command, locale: Locale) -> Result<String> {
    let name = full_name(subcommand);
    let man = Man::new(subcommand.clone().bin_name(&name));
    let mut roff = synopsis(subcommand, locale).into_bytes();
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    let subsections = String::from_utf8(roff)?.replace(".SH ", ".SS ");
    Ok(format!(".SH \"{}\"\n{subsections}", name.to_uppercase()))
}

/// Every option with its value, which the library's own synopsis leaves out.
fn synopsis(command: &Command, locale: Locale) -> String {
    let mut line = format!("\\fB{}\\fR", full_name(command));
    for arg in command.get_arguments() {
        let Some(flag) = arg.get_long() else { continue };
        line += &match arg.get_value_names() {
            Some([value, ..]) if arg.get_action().takes_values() => {
                format!(" [\\fB--{flag}\\fR\\ \\fI{value}\\fR]")
            }
            _ => format!(" [\\fB--{flag}\\fR]"),
        };
    }
    line += &operands(command, locale);
    format!(".SH SYNOPSIS\n{}\n", line.replace('-', "\\-"))
}

/// Prints the completion script for a shell.
pub fn completions(
    command: Command,
    shell: clap_complete::Shell,
    locale: Locale,
) -> Result<ExitCode> {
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
