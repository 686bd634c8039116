//! `seabattle rules`: lists the presets, or explains one rule set.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::input;
use super::output::{print_json, print_json_text, print_line, print_paragraph};
use crate::record::write_rules;
use crate::rules::Rules;
use crate::text::{Locale, printable};

// The arguments of `rules`.
#[derive(clap::Args)]
pub struct Args {
    name: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// Prints the rule set that is named, or the list of presets if none is.
pub fn run(args: Args, locale: Locale) -> Result<ExitCode> {
    match args.name {
        Some(name) if args.json => print_json_text(&write_rules(&input::rules(locale, &name)?))?,
        Some(name) => explain(locale, &input::rules(locale, &name)?)?,
        None if args.json => print_json(&Rules::preset_names().collect::<Vec<_>>())?,
        None => list_presets(locale)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn explain(locale: Locale, rules: &Rules) -> Result<()> {
    print_paragraph(&format!("{}: {}", locale.rules_name(rules), locale.rules_in_brief(rules)))?;
    for paragraph in locale.rules_in_full(rules) {
        print_paragraph(&format!("\n{paragraph}"))?;
    }
    Ok(())
}

fn list_presets(locale: Locale) -> Result<()> {
    for rules in input::house_rules(locale).with_presets() {
        print_line(&format!("{:15} {}", printable(rules.name()), locale.rules_in_brief(&rules)))?;
    }
    print_line(&format!("\n{}", t!(locale, "rules-list-footer")))?;
    Ok(())
}
