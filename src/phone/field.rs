//! One field as a page draws it.

use serde::Serialize;

use super::layout::role_word;
use crate::picture::{FieldPicture, Sign, Square, Tone};
use crate::rules::{Cell, CellSet, Chart, Draft, Role, Rules, Seat, Table};
use crate::text::Locale;

/// The page knows a cell by its index, counted along the rows.
pub fn cell_at(rules: &Rules, index: usize) -> Option<Cell> {
    Cell::new(index % rules.width(), index / rules.width()).filter(|&at| rules.field().contains(at))
}

pub fn indices(rules: &Rules, cells: CellSet) -> Vec<usize> {
    cells.iter().map(|cell| cell.row() * rules.width() + cell.col()).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FieldView {
    seat: Seat,
    title: String,
    /// How many ships are afloat, in words.
    summary: String,
    cells: Vec<CellView>,
    ships: Vec<ShipView>,
    /// The size of each ship of the fleet, and whether it is sunk.
    roster: Vec<(usize, bool)>,
    coast: Vec<usize>,
    /// The cells that may be chosen now.
    choices: Vec<usize>,
    /// The cells of the latest turns.
    latest: Vec<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CellView {
    /// The name of the symbol in it, or nothing.
    mark: &'static str,
    /// The number of the volley that covered it and that volley's hits, if it had any.
    volley: Option<[usize; 2]>,
    /// What a screen reader says of it.
    about: String,
    is_closed: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ShipView {
    cells: Vec<usize>,
    is_sunk: bool,
}

impl FieldView {
    /// It has no more of a fleet than `fleet` gives it.
    pub fn new(
        table: &Table,
        seat: Seat,
        fleet: Option<&Draft>,
        title: String,
        choices: CellSet,
        locale: Locale,
    ) -> Self {
        let (rules, chart) = (table.rules(), &table.charts()[seat]);
        let mut picture = FieldPicture::of(chart, fleet);
        picture.light_latest(table, seat);
        let mut roster = Vec::new();
        for (class, &afloat) in rules.classes().iter().zip(chart.afloat()) {
            roster.extend((0..class.count).map(|ship| (class.size, ship >= afloat)));
        }
        let submarines = 0..rules.count(Role::Submarine);
        roster.extend(submarines.map(|boat| (1, boat >= chart.hidden(Role::Submarine))));
        let ships = picture.hulls().iter().map(|hull| ShipView {
            cells: indices(rules, hull.cells),
            is_sunk: hull.tone == Tone::Wreck,
        });
        let cells = rules.field().iter().map(|at| CellView::of(picture.at(at), chart, at, locale));
        Self {
            seat,
            title,
            summary: t!(locale, "phone-afloat", ships = chart.ships_left()),
            cells: cells.collect(),
            ships: ships.collect(),
            roster,
            coast: fleet.map(|fleet| fleet.coast.clone()).unwrap_or_default(),
            choices: indices(rules, choices),
            latest: indices(rules, rules.field().iter().filter(|&at| picture.at(at).lit).collect()),
        }
    }
}

impl CellView {
    fn of(square: Square, chart: &Chart, at: Cell, locale: Locale) -> Self {
        let mark = match square.sign {
            Sign::Miss => "miss",
            Sign::Halo => "halo",
            Sign::Shaded => "shaded",
            Sign::Revealed => "revealed",
            Sign::Hit if square.is_wreck() => "killed",
            Sign::Hit => "wounded",
            Sign::Unstruck(role) => role_word(role),
            Sign::GivenMine => "mine",
            Sign::Struck(Role::Mine) => "struck-mine",
            Sign::Struck(Role::Sweeper) => "struck-sweeper",
            Sign::Struck(_) => "struck-submarine",
            Sign::Volley { hits: 0, .. } => "miss",
            Sign::Volley { .. } => "volley",
            _ => "",
        };
        let about = match square.sign {
            Sign::Volley { number, hits } => {
                t!(locale, "phone-volley-cell", number = number, hits = hits)
            }
            Sign::Unstruck(role) => locale.role(role),
            Sign::Hit if !square.is_wreck() => t!(locale, "aim-on-wounded"),
            Sign::Blank if square.hull.is_some() => locale.role(Role::Ship),
            _ => locale.what_is_at(chart, at),
        };
        let volley = match square.sign {
            Sign::Volley { number, hits: hits @ 1.. } => Some([number, hits]),
            _ => None,
        };
        Self { mark, volley, about, is_closed: square.closed }
    }
}
