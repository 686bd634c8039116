//! `--help`, `completions` and `man`, in the words of the catalog.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgAction, Command};
use clap_mangen::Man;

use super::output::print_line;
use super::values::language_named;
use crate::text::{Language, Locale};

/// The language that `--language` names. It is looked for without the parser, because `--help`
/// stops the parser before it gives any other flag.
pub fn language_asked_for() -> Option<Language> {
    let mut words = Vec::new();
    for argument in std::env::args_os() {
        if let Some(argument) = argument.to_str() {
            words.extend(argument.split('=').map(String::from));
        }
    }
    let flag = words.iter().position(|word| word == "--language")?;
    language_named(words.get(flag + 1)?)
}

/// The command with help in the locale's language for itself, its arguments and its subcommands.
pub fn described(command: Command, locale: Locale) -> Command {
    let key = format!("command-{}", command.get_name());
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        t!(locale, "help-usage")
    );
    let command = with_own_flags(command)
        .mut_args(|arg| described_argument(arg, &key, locale))
        .about(t!(locale, key))
        .long_about(None)
        .mut_subcommands(|subcommand| described(subcommand, locale))
        .help_template(template)
        .subcommand_help_heading(t!(locale, "help-commands"));
    let Some(examples) = locale.find(&format!("{key}.examples"), &[]) else { return command };
    let heading = t!(locale, "help-examples");
    command.after_help(format!("{heading}\n{}", textwrap::indent(&examples, "  ")))
}

/// Replaces the parser's built-in `--help` and `--version`, which are described only in English.
fn with_own_flags(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let command = command.disable_help_flag(true).disable_version_flag(true).arg(help);
    if command.get_version().is_none() {
        return command;
    }
    command.arg(Arg::new("version").short('V').long("version").action(ArgAction::Version))
}

/// An argument's help is an attribute of its command's message, or else a message `option-…` that
/// all commands share.
fn described_argument(arg: Arg, command_key: &str, locale: Locale) -> Arg {
    let name = arg.get_id().as_str().replace('_', "-");
    let help = locale
        .find(&format!("{command_key}.{name}"), &[])
        .unwrap_or_else(|| t!(locale, format!("option-{name}")));
    let heading = if arg.is_positional() {
        "help-arguments"
    } else if arg.is_global_set() {
        "help-appearance"
    } else {
        "help-options"
    };
    arg.help(help).long_help(None).help_heading(t!(locale, heading))
}

/// Prints the completion script for a shell.
///
/// # Errors
///
/// If the output can't be written.
pub fn completions(
    command: Command,
    shell: clap_complete::Shell,
    locale: Locale,
) -> Result<ExitCode> {
    // The script is written to memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(command, locale), "seabattle", &mut script);
    print_line(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// Prints the manual as one page of roff, with a section for each command.
///
/// # Errors
///
/// If the output can't be written.
pub fn man(command: Command, locale: Locale) -> Result<ExitCode> {
    let command = described(command, locale);
    let mut page = man_opening(&command)?;
    for subcommand in command.get_subcommands() {
        page += &man_section(subcommand)?;
    }
    let examples = t!(locale, "command-seabattle.examples").replace('-', "\\-");
    page += &format!(".SH EXAMPLES\n.nf\n{examples}\n.fi\n");
    page += &format!(".SH ENVIRONMENT\n{}", t!(locale, "help-environment"));
    print_line(&page)?;
    Ok(ExitCode::SUCCESS)
}

/// The manual's title, and the name, synopsis and options of the program as a whole.
fn man_opening(command: &Command) -> Result<String> {
    // Section 6 of the manual is for games.
    let man = Man::new(command.clone()).section("6");
    let mut roff = Vec::new();
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    Ok(String::from_utf8(roff)?)
}

/// A subcommand's section, in which the sections of a page of its own become subsections.
fn man_section(subcommand: &Command) -> Result<String> {
    let name = format!("seabattle {}", subcommand.get_name());
    let man = Man::new(subcommand.clone().bin_name(&name));
    let mut roff = Vec::new();
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    let subsections = String::from_utf8(roff)?.replace(".SH ", ".SS ");
    Ok(format!(".SH \"{}\"\n{subsections}", name.to_uppercase()))
}
