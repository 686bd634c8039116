//! `seabattle odds`: the chance of a ship in each cell of a position, or of a saved game.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use crossterm::style::{Color, Stylize};
use serde_json::json;

use super::input;
use super::output::{print_json, print_line, rounded, warn};
use crate::ai::exact::{self, Misfit};
use crate::ai::{Chances, is_classic};
use crate::record::{Drawing, Meaning, PositionWarning, ReadError, Record, is_transcript};
use crate::review::chances;
use crate::rules::{Cell, CellSet, Labels, Outcome, Rules};
use crate::text::Locale;

/// Backgrounds from deep blue to yellow, in the 256-colour palette.
const HEAT: [u8; 8] = [17, 18, 25, 31, 37, 114, 186, 227];
const WHITE: u8 = 231;
const BLACK: u8 = 16;

// The arguments of `odds`.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE")]
    position: PathBuf,
    #[arg(long)]
    json: bool,
}

/// A field with its odds.
struct Odds {
    rules: Rules,
    /// The file's own letters, if it has any.
    labels: Option<Labels>,
    /// Whose field it is, in a saved game.
    owner: Option<String>,
    open: CellSet,
    wounded: CellSet,
    killed: CellSet,
    chances: Chances,
    /// The number of fleets that fit, where the odds are exact.
    fleets: Option<String>,
}

/// Prints the chances as a heat map or as JSON.
pub fn run(args: Args, locale: Locale, has_many_colours: bool) -> Result<ExitCode> {
    let path = &args.position;
    let bytes = input::read_bytes(locale, path)?;
    let odds = match Drawing::read(&bytes) {
        Ok(drawing) => of_drawing(locale, path, drawing)?,
        Err(error) => match input::game_in(locale, path, &bytes) {
            Ok((record, _)) => of_game(locale, path, &record)?,
            // A text that has no field but has answers was meant as a transcript.
            Err(as_a_game) if error == ReadError::RowCount(0) && has_an_answer(&bytes) => {
                return Err(as_a_game);
            }
            Err(as_a_game) if !is_transcript(&bytes) => return Err(as_a_game),
            Err(_) => return Err(input::in_file(locale, path, locale.read_error(&error))),
        },
    };
    if args.json {
        let rows: Vec<Vec<_>> =
            odds.chances.rows().map(|row| row.iter().copied().map(rounded).collect()).collect();
        print_json(&json!({"fleets": odds.fleets, "odds": rows}))?;
    } else {
        let in_colour = has_many_colours && io::stdout().is_terminal();
        // A chosen theme comes before `NO_COLOR`, which the library would obey by itself.
        crossterm::style::force_color_output(in_colour);
        let locale = Locale { labels: odds.labels.unwrap_or(locale.labels), ..locale };
        print_line(&heat_map(locale.for_width(odds.rules.width()), &odds, in_colour))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn has_an_answer(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.split(|c: char| !c.is_alphabetic()).any(|word| Outcome::from_word(word).is_some())
}

fn of_drawing(locale: Locale, path: &Path, drawing: Drawing) -> Result<Odds> {
    let Drawing { position, labels, warnings, .. } = drawing;
    for warning in warnings {
        warn(&match warning {
            PositionWarning::Guessed(mark, meaning) => {
                let key = match meaning {
                    Meaning::Unknown => "odds-guessed.unknown",
                    Meaning::Water => "odds-guessed.water",
                    Meaning::Wounded | Meaning::Killed => "odds-guessed.killed",
                };
                t!(locale, "odds-guessed", mark = mark.to_string(), meaning = t!(locale, key))
            }
            _ => t!(locale, "odds-two-crosses"),
        });
    }
    let exact = exact::of_position(&position).map_err(|misfit| {
        let locale = Locale { labels: labels.unwrap_or(locale.labels), ..locale };
        let cause = match misfit {
            Misfit::Wreck(cells) => t!(locale, "odds-wreck", cells = locale.piece(&cells)),
            Misfit::Surplus(cells) => t!(locale, "odds-surplus", cells = locale.piece(&cells)),
            Misfit::NoRoom => t!(locale, "odds-no-room"),
        };
        input::in_file(locale, path, cause)
    })?;
    let rules = Rules::classic();
    Ok(Odds {
        open: rules.field() - position.water - position.wounded - position.killed.grown_all_round(),
        rules,
        labels,
        owner: None,
        wounded: position.wounded,
        killed: position.killed,
        chances: exact.chances,
        fleets: Some(exact.fleets.to_string()),
    })
}

/// The odds of the field that is about to be fired at. They come from the announcements alone.
fn of_game(locale: Locale, path: &Path, record: &Record) -> Result<Odds> {
    let refuse = |key| input::in_file(locale, path, t!(locale, key));
    let game = input::played(locale, path, record)?;
    let target = game.table().targets().next().ok_or_else(|| refuse("odds-game-over"))?;
    let chart = &game.table().charts()[target];
    let (chances, fleets) = if is_classic(game.rules()) {
        let exact = exact::of_chart(chart).map_err(|_| refuse("odds-no-room"))?;
        (exact.chances, Some(exact.fleets.to_string()))
    } else {
        (chances(chart).ok_or_else(|| refuse("hint-unknown"))?, None)
    };
    Ok(Odds {
        rules: game.rules().clone(),
        labels: Some(record.labels()).filter(|&labels| labels != Labels::Latin),
        owner: Some(record.players()[target].name.to_string()),
        open: chart.open() - chart.untold_halos(),
        wounded: chart.wounded(),
        killed: chart.wrecks().iter().flat_map(|wreck| wreck.cells.iter()).collect(),
        chances,
        fleets,
    })
}

fn heat_map(locale: Locale, odds: &Odds, in_colour: bool) -> String {
    let Odds { rules, chances, .. } = odds;
    let best = chances.likeliest(&odds.open).filter(|&best| chances.at(best) > 0.0);
    let highest_chance = best.map_or(1.0, |best| chances.at(best));
    let figure = |cell: Cell| {
        if odds.killed.contains(cell) {
            "    # ".into()
        } else if odds.wounded.contains(cell) {
            "    x ".into()
        } else if !odds.open.contains(cell) {
            "    o ".into()
        } else {
            let percent = format!("{:>5} ", locale.decimal(chances.at(cell) * 100.0, 1));
            if in_colour { coloured(&percent, chances.at(cell) / highest_chance) } else { percent }
        }
    };
    let letters: String =
        (0..rules.width()).map(|col| format!("{:>5} ", locale.labels.letter(col))).collect();
    let mut lines =
        Vec::from_iter(odds.owner.iter().map(|name| t!(locale, "waters-of", name = name)));
    lines.push(format!("   {letters}"));
    for row in 0..rules.height() {
        let cells = (0..rules.width()).filter_map(|col| Cell::new(col, row));
        lines.push(format!("{:>2} {}", row + 1, cells.map(figure).collect::<String>()));
    }
    lines.push(String::new());
    lines.push(t!(locale, "odds-legend"));
    lines.push(match &odds.fleets {
        Some(fleets) => t!(locale, "odds-fleets", fleets = fleets),
        None => t!(locale, "odds-estimated"),
    });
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
