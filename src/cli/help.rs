//! `--help`, `completions` and `man`, in the words of the catalog.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgAction, Command};
use clap_mangen::Man;

use super::output::print_line;
use super::values::language_named;
use crate::text::{Language, Locale};

/// Found by hand, since `--help` stops the parser before it gives any other flag.
pub fn language_asked_for() -> Option<Language> {
    let words = std::env::args_os().filter_map(|word| word.into_string().ok());
    let words: Vec<_> =
        words.flat_map(|word| word.split('=').map(String::from).collect::<Vec<_>>()).collect();
    words.windows(2).find(|pair| pair[0] == "--language").and_then(|pair| language_named(&pair[1]))
}

/// An argument's words are an attribute of its command's message, or else shared by all commands.
pub fn described(command: Command, locale: Locale) -> Command {
    let key = format!("command-{}", command.get_name());
    // The parser's own two flags speak only English.
    let flag =
        |name: &'static str, short, action| Arg::new(name).short(short).long(name).action(action);
    let version = command.get_version().map(|_| flag("version", 'V', ArgAction::Version));
    let command = command.disable_help_flag(true).arg(flag("help", 'h', ArgAction::Help));
    let command = command.disable_version_flag(true).args(version).mut_args(|arg| {
        let name = arg.get_id().as_str().replace('_', "-");
        let help = locale
            .find(&format!("{key}.{name}"), &[])
            .unwrap_or_else(|| t!(locale, format!("option-{name}")));
        let heading = match (arg.is_positional(), arg.is_global_set()) {
            (true, _) => "help-arguments",
            (_, true) => "help-appearance",
            _ => "help-options",
        };
        arg.help(help).long_help(None).help_heading(t!(locale, heading))
    });
    let command =
        command.about(t!(locale, key)).long_about(None).mut_subcommands(|it| described(it, locale));
    let layout = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        t!(locale, "help-usage")
    );
    let command =
        command.help_template(layout).subcommand_help_heading(t!(locale, "help-commands"));
    match locale.find(&format!("{key}.examples"), &[]) {
        Some(examples) => command.after_help(format!(
            "{}\n{}",
            t!(locale, "help-examples"),
            textwrap::indent(&examples, "  ")
        )),
        None => command,
    }
}

pub fn completions(
    command: Command,
    shell: clap_complete::Shell,
    locale: Locale,
) -> Result<ExitCode> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(command, locale), "seabattle", &mut script);
    print_line(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// One page, with a section for each command.
pub fn man(command: Command, locale: Locale) -> Result<ExitCode> {
    let (command, mut page) = (described(command, locale), Vec::new());
    let whole = Man::new(command.clone()).section("6");
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    let mut page = String::from_utf8(page)?;
    for subcommand in command.get_subcommands() {
        let name = format!("seabattle {}", subcommand.get_name());
        let (part, mut sections) = (Man::new(subcommand.clone().bin_name(&name)), Vec::new());
        part.render_synopsis_section(&mut sections)?;
        part.render_description_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        page += &format!(
            ".SH \"{}\"\n{}",
            name.to_uppercase(),
            String::from_utf8(sections)?.replace(".SH ", ".SS ")
        );
    }
    let examples = t!(locale, "command-seabattle.examples").replace('-', "\\-");
    print_line(&format!(
        "{page}.SH EXAMPLES\n.nf\n{examples}\n.fi\n.SH ENVIRONMENT\n{}",
        t!(locale, "help-environment")
    ))?;
    Ok(ExitCode::SUCCESS)
}
