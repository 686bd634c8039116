use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use seabattle::record::write_rules;
use seabattle::rules::Rules;

use super::input;
use super::output::{print_json, print_line, print_paragraph};
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    name: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, locale: Locale) -> Result<ExitCode> {
    match (args.name.map(|name| input::rules(locale, &name)).transpose()?, args.json) {
        (Some(rules), true) => print_line(&write_rules(&rules))?,
        (Some(rules), false) => {
            print_paragraph(&format!(
                "{}: {}",
                locale.rules_name(&rules),
                locale.rules_in_brief(&rules)
            ))?;
            for paragraph in locale.rules_in_full(&rules) {
                print_paragraph(&format!("\n{paragraph}"))?;
            }
        }
        (None, true) => print_json(&Rules::preset_names().collect::<Vec<_>>())?,
        (None, false) => {
            for rules in Rules::preset_names().filter_map(Rules::preset) {
                print_line(&format!("{:16}{}", rules.name(), locale.rules_in_brief(&rules)))?;
            }
            print_line(&format!("\n{}", t!(locale, "rules-list-footer")))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
