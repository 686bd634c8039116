//! What each cell may turn out to be, with every legal fleet equally likely.

use super::work_per_draw;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, on_grid};
use crate::ai::odds::{CellSums, DrawnFleet, OddsSums, Prior, VolleyCounts, sample_fleets};
use crate::rules::{Cell, Chart};

/// More fleets than this would hardly change a cost in its second decimal.
const MOST_FLEETS: usize = 6_000;
/// The fleets differ in weight. A sample that is worth fewer equal ones than this is only noise.
const FEWEST_EQUAL_FLEETS: f64 = 20.0;
/// The work after which the chains of a volley gain no more.
const MOST_VOLLEY_WORK: usize = 20_000_000;

/// The chance of each thing in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellChances {
    /// Any ship.
    pub ship: f64,
    /// A ship that is wounded or revealed already.
    pub found_ship: f64,
    /// A mine or a minesweeper.
    pub hazard: f64,
    /// The halo of a long ship.
    pub long_halo: f64,
    /// The halo of a one-cell piece, and of no long ship.
    pub boat_halo: f64,
    /// Water outside every halo.
    pub open_water: f64,
}

/// The [`CellChances`] of a whole field.
pub struct Survey {
    width: usize,
    cells: Vec<CellChances>,
}

impl Survey {
    /// The chances in one cell. Off the field there are none.
    pub fn at(&self, cell: Cell) -> CellChances {
        let index = cell.row() * self.width + cell.col();
        self.cells.get(index).filter(|_| cell.col() < self.width).copied().unwrap_or_default()
    }
}

/// Surveys a chart with at most about `work` operations on words, if that is enough to go by.
pub fn survey(chart: &Chart, work: usize, rng: &mut Rng) -> Option<Survey> {
    let rules = chart.rules();
    on_grid!(rules, |grid| {
        let clues = Clues::new(&grid, chart);
        let by_index = if rules.tells_only_counts() {
            from_counts(&clues, work, rng)?
        } else {
            from_fleets(&clues, work, rng)?
        };
        let cells = rules.field().iter().map(|cell| by_index[grid.index(cell)]).collect();
        Some(Survey { width: rules.width(), cells })
    })
}

/// Where only counts are told no halo is ever marked, so one miss is as bad as another.
fn from_counts<B: Bits>(clues: &Clues<B>, work: usize, rng: &mut Rng) -> Option<Vec<CellChances>> {
    if VolleyCounts::least_work(clues) > work {
        return None;
    }
    let chances = VolleyCounts::new(clues).whole_fleets(work.min(MOST_VOLLEY_WORK), rng);
    let cell = |ship: f64| {
        let ship = ship.min(1.0);
        CellChances { ship, long_halo: 1.0 - ship, ..CellChances::default() }
    };
    Some(chances.into_iter().map(cell).collect())
}

fn from_fleets<B: Bits>(clues: &Clues<B>, work: usize, rng: &mut Rng) -> Option<Vec<CellChances>> {
    let fleets = (work / work_per_draw(clues)).min(MOST_FLEETS);
    if (fleets as f64) < FEWEST_EQUAL_FLEETS {
        return None;
    }
    let known = clues.wounded | clues.revealed;
    let mut sums = OddsSums::new::<B>();
    let mut found_ships = CellSums::new::<B>();
    let mut total = 0.0;
    let mut squares = 0.0;
    let visit: &mut dyn FnMut(&DrawnFleet<B>, f64) = &mut |drawn, weight| {
        sums.add(drawn, weight);
        for place in drawn.places.iter().filter(|place| (place.cells & known).any()) {
            found_ships.add(place.cells, weight);
        }
        total += weight;
        squares += weight * weight;
    };
    sample_fleets(clues, &[Prior::uniform(1.0)], fleets, rng, visit);
    let odds = sums.into_odds()?;
    if total * total < FEWEST_EQUAL_FLEETS * squares {
        return None;
    }
    let cell = |(index, found_ship): (usize, f64)| CellChances {
        ship: odds.ship(index).min(1.0),
        found_ship,
        hazard: odds.hazard[index],
        long_halo: odds.long_halo(index),
        boat_halo: odds.boat_halo(index),
        open_water: odds.open_water[index],
    };
    Some(found_ships.shares(total).into_iter().enumerate().map(cell).collect())
}
