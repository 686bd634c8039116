//! `seabattle odds`: the exact chance of a ship in each cell of a classic position.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use crossterm::style::{Color, Stylize};
use seabattle::record::{Position, PositionWarning};
use seabattle::rules::{Cell, Rules};
use serde_json::json;

use super::input;
use super::output::{print_json, print_line, rounded, warn};
use crate::ai::exact::{self, Exact, Misfit};
use crate::text::Locale;

/// Backgrounds from deep blue to yellow, in the 256-colour palette.
const HEAT: [u8; 8] = [17, 18, 25, 31, 37, 114, 186, 227];
const WHITE: u8 = 231;
const BLACK: u8 = 16;

// The arguments of `odds`.
#[derive(clap::Args)]
pub struct Args {
    position: PathBuf,
    #[arg(long)]
    json: bool,
}

/// Prints the chances as a heat map or as JSON.
///
/// # Errors
///
/// If the position can't be read, no fleet fits it, or the output can't be written.
pub fn run(args: Args, locale: Locale, has_many_colours: bool) -> Result<ExitCode> {
    let (position, warnings) = input::read(locale, &args.position, Position::read_with_warnings)?;
    if warnings.contains(&PositionWarning::TwoKindsOfCross) {
        warn(&t!(locale, "odds-two-crosses"));
    }
    let exact = exact::of_position(&position).map_err(|misfit| {
        let cause = match misfit {
            Misfit::Wreck(cells) => t!(locale, "odds-wreck", cells = locale.piece(&cells)),
            Misfit::Surplus(cells) => t!(locale, "odds-surplus", cells = locale.piece(&cells)),
            Misfit::NoRoom => t!(locale, "odds-no-room"),
        };
        input::in_file(locale, &args.position, cause)
    })?;
    if args.json {
        let odds: Vec<Vec<_>> =
            exact.chances.rows().map(|row| row.iter().copied().map(rounded).collect()).collect();
        print_json(&json!({"fleets": exact.fleets.to_string(), "odds": odds}))?;
    } else {
        let in_colour = has_many_colours && io::stdout().is_terminal();
        // A chosen theme comes before `NO_COLOR`, which the library would obey by itself.
        crossterm::style::force_color_output(in_colour);
        print_line(&heat_map(locale, &position, &exact, in_colour))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn heat_map(locale: Locale, position: &Position, exact: &Exact, in_colour: bool) -> String {
    let Exact { fleets, chances } = exact;
    let rules = Rules::classic();
    let unknown =
        rules.field() - position.water - position.wounded - position.killed.grown_all_round();
    let best = chances.likeliest(&unknown).filter(|&best| chances.at(best) > 0.0);
    let highest_chance = best.map_or(1.0, |best| chances.at(best));
    let figure = |cell: Cell| {
        if position.killed.contains(cell) {
            "    # ".into()
        } else if position.wounded.contains(cell) {
            "    x ".into()
        } else if !unknown.contains(cell) {
            "    o ".into()
        } else {
            let percent = format!("{:>5} ", locale.decimal(chances.at(cell) * 100.0, 1));
            if in_colour { coloured(&percent, chances.at(cell) / highest_chance) } else { percent }
        }
    };

    let letters: String =
        (0..rules.width()).map(|col| format!("{:>5} ", locale.labels.letter(col))).collect();
    let mut lines = vec![format!("   {letters}")];
    for row in 0..rules.height() {
        let cells = (0..rules.width()).filter_map(|col| Cell::new(col, row));
        lines.push(format!("{:>2} {}", row + 1, cells.map(figure).collect::<String>()));
    }
    lines.push(String::new());
    lines.push(t!(locale, "odds-legend"));
    lines.push(t!(locale, "odds-fleets", fleets = fleets.to_string()));
    if let Some(best) = best {
        let chance = locale.percent(chances.at(best), 1);
        lines.push(t!(locale, "odds-likeliest", cell = locale.cell(best), chance = chance));
    }
    lines.join("\n")
}

/// The text on the background for a share of the highest chance, from 0 to 1.
fn coloured(text: &str, share: f64) -> String {
    let step = (share * (HEAT.len() - 1) as f64).round() as usize;
    let foreground = if step < HEAT.len() / 2 { WHITE } else { BLACK };
    text.with(Color::AnsiValue(foreground)).on(Color::AnsiValue(HEAT[step])).to_string()
}
