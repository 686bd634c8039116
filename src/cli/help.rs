//! `--help`, in the words of the catalog.

use clap::{Arg, ArgAction, Command};

use super::values::language_named;
use crate::text::{Language, Locale};

/// The catalog's key for each heading of `--help`, and the commands under it.
const GROUPS: [(&str, &str); 5] = [
    ("help-group.play", "solo hotseat phones tournament resume host join paper"),
    ("help-group.learn", "learn daily puzzles rules"),
    ("help-group.games", "replay review export verify import odds"),
    ("help-group.shell", "help completions man"),
    ("help-group.bots", "arena bench bot"),
];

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
    let options = t!(locale, "help-value.OPTIONS");
    let usage = format!("{} [{options}]{}", full_name(&command), operands(&command, locale));
    let command = command.override_usage(usage);
    let Some(examples) = locale.find(&format!("{key}.examples"), &[]) else { return command };
    let heading = t!(locale, "help-examples");
    command.after_help(format!("{heading}\n{}", textwrap::indent(&examples, "  ")))
}

/// [`described`], with the commands in groups. The parser itself can list them only in one heap.
pub fn described_with_help(command: Command, locale: Locale) -> Command {
    let mut command = described(command, locale);
    command.build();
    let command = command.mut_subcommand("help", |help| help.about(t!(locale, "command-help")));
    let mut groups = String::new();
    for (heading, names) in GROUPS {
        groups += &format!("{}:\n", t!(locale, heading));
        for name in names.split(' ') {
            groups += &format!("  {name:13}{}\n", t!(locale, format!("command-{name}")));
        }
        groups.push('\n');
    }
    let (usage, options) = (t!(locale, "help-usage"), t!(locale, "help-options"));
    command.help_template(format!(
        "{{about}}\n\n{usage} {{usage}}\n\n{groups}{options}:\n{{options}}{{after-help}}"
    ))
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
    let arg = arg.long_help(None).help_heading(t!(locale, heading));
    if !arg.get_action().takes_values() {
        return arg.help(help);
    }
    let help = help + &notes_on_values(&arg, locale);
    let value = value_name(&arg, locale);
    arg.help(help).value_name(value).hide_possible_values(true).hide_default_value(true)
}

/// What stands for an argument's value, such as `FILE` or `HOST:PORT`, in the locale's language.
fn value_name(arg: &Arg, locale: Locale) -> String {
    let name = arg.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str());
    let translated =
        |word: &str| locale.find(&format!("help-value.{word}"), &[]).unwrap_or_else(|| word.into());
    name.split(':').map(translated).collect::<Vec<_>>().join(":")
}

/// The values and the default of an argument. The parser would introduce them in English.
fn notes_on_values(arg: &Arg, locale: Locale) -> String {
    let mut notes = String::new();
    let values = arg.get_possible_values();
    let words: Vec<_> =
        values.iter().filter(|value| !value.is_hide_set()).map(|value| value.get_name()).collect();
    if !words.is_empty() {
        notes += &format!(" [{}]", t!(locale, "help-values", values = words.join(", ")));
    }
    if let Some(default) = arg.get_default_values().first().and_then(|value| value.to_str()) {
        notes += &format!(" [{}]", t!(locale, "help-default", value = default));
    }
    notes
}

/// What follows a described command's name and options in a call: its arguments, or a command.
pub fn operands(command: &Command, locale: Locale) -> String {
    let mut words = String::new();
    for arg in command.get_positionals() {
        let name = value_name(arg, locale);
        words += &if arg.is_required_set() { format!(" <{name}>") } else { format!(" [{name}]") };
    }
    if command.has_subcommands() {
        words += &format!(" [{}]", t!(locale, "help-value.COMMAND"));
    }
    words
}

/// How a command is called, such as `seabattle solo`.
pub fn full_name(command: &Command) -> String {
    match command.get_name() {
        "seabattle" => "seabattle".into(),
        name => format!("seabattle {name}"),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_is_in_one_group() {
        let command = described_with_help(crate::cli::Cli::command(), Locale::default());
        let mut all: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
        let mut grouped: Vec<_> = GROUPS.iter().flat_map(|(_, names)| names.split(' ')).collect();
        all.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(grouped, all);
    }
}
