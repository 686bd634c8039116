use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use crossterm::style::{Color, Stylize};
use seabattle::record::Position;
use seabattle::rules::{Cell, Rules};
use serde_json::json;

use super::input;
use super::output::{print_json, print_line, rounded};
use crate::ai::exact::{self, Exact, Misfit};
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Args {
    position: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, locale: Locale) -> Result<ExitCode> {
    let position = input::read(locale, &args.position, Position::read)?;
    let exact = exact::of_position(&position).map_err(|misfit| {
        let cause = match misfit {
            Misfit::Wreck(cells) => t!(locale, "odds-wreck", cells = locale.piece(&cells)),
            Misfit::Surplus(cells) => t!(locale, "odds-surplus", cells = locale.piece(&cells)),
            Misfit::NoRoom => t!(locale, "odds-no-room"),
        };
        input::in_file(locale, &args.position, cause)
    })?;
    if args.json {
        let rows = exact.chances.rows().map(|row| row.iter().copied().map(rounded).collect());
        print_json(
            &json!({"fleets": exact.fleets.to_string(), "odds": rows.collect::<Vec<Vec<_>>>()}),
        )?;
    } else {
        print_line(&heat_map(locale, &position, &exact))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn heat_map(locale: Locale, position: &Position, Exact { fleets, chances }: &Exact) -> String {
    /// From deep blue to yellow, in the 256-colour palette.
    const HEAT: [u8; 8] = [17, 18, 25, 31, 37, 114, 186, 227];
    let rules = Rules::classic();
    let unknown =
        rules.field() - position.water - position.wounded - position.killed.grown_all_round();
    let best = chances.likeliest(&unknown).filter(|&best| chances.at(best) > 0.0);
    let in_colour = io::stdout().is_terminal() && !super::screen::no_colour();
    let figure = |cell: Cell| match cell {
        _ if position.killed.contains(cell) => "    # ".into(),
        _ if position.wounded.contains(cell) => "    x ".into(),
        _ if !unknown.contains(cell) => "    o ".into(),
        _ => {
            let figure = format!("{:>5} ", locale.decimal(chances.at(cell) * 100.0, 1));
            let share = chances.at(cell) / best.map_or(1.0, |best| chances.at(best));
            let step = (share * (HEAT.len() - 1) as f64).round() as usize;
            let (ink, paper) =
                (Color::AnsiValue(if step < 4 { 231 } else { 16 }), Color::AnsiValue(HEAT[step]));
            if in_colour { figure.with(ink).on(paper).to_string() } else { figure }
        }
    };
    let letters: String =
        (0..rules.width()).map(|col| format!("{:>5} ", locale.labels.letter(col))).collect();
    let mut lines = vec![format!("   {letters}")];
    for row in 0..rules.height() {
        let cells = (0..rules.width()).filter_map(|col| Cell::new(col, row));
        lines.push(format!("{:>2} {}", row + 1, cells.map(figure).collect::<String>()));
    }
    lines.extend([
        String::new(),
        t!(locale, "odds-legend"),
        t!(locale, "odds-fleets", fleets = fleets.to_string()),
    ]);
    lines.extend(best.map(|best| {
        t!(
            locale,
            "odds-likeliest",
            cell = locale.cell(best),
            chance = locale.percent(chances.at(best), 1)
        )
    }));
    lines.join("\n")
}
