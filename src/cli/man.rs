//! `seabattle man`: the manual page.

use std::process::ExitCode;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

use super::help::{described, full_name, operands};
use super::output::print_line;
use crate::text::Locale;

/// Prints the manual as one page of roff, with a section for each command.
pub fn run(command: Command, locale: Locale) -> Result<ExitCode> {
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
    let mut roff = Vec::new();
    roff.extend(synopsis(subcommand, locale).bytes());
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
