//! The odds and the cost of every cell of one chart.

use serde::{Deserialize, Serialize};

use super::cost::{WHOLE_SHOT, costs};
use crate::ai::analysis::survey;
use crate::ai::{Chances, Computer, Level, Seed, Stream, exact, is_classic};
use crate::rules::{Cell, CellSet, Chart};

/// What is known of a shot at one cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 4]", into = "[f64; 4]")]
pub struct CellFigures {
    /// The chance of a hit.
    pub odds: f64,
    /// The shots that it is expected to add to the hunt.
    pub cost: f64,
    /// The chance that it lies in the halo of a ship afloat.
    pub halo: f64,
    /// The chance of a mine or a minesweeper.
    pub hazard: f64,
}

impl CellFigures {
    const CLOSED: Self = Self { odds: 0.0, cost: WHOLE_SHOT, halo: 0.0, hazard: 0.0 };
}

// A kept review has these figures for thousands of cells, so they are written without their names.
impl From<[f64; 4]> for CellFigures {
    fn from([odds, cost, halo, hazard]: [f64; 4]) -> Self {
        Self { odds, cost, halo, hazard }
    }
}

impl From<CellFigures> for [f64; 4] {
    fn from(figures: CellFigures) -> Self {
        [figures.odds, figures.cost, figures.halo, figures.hazard]
    }
}

/// The [`CellFigures`] of a whole field, from what was announced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    width: usize,
    cells: Vec<CellFigures>,
}

impl Appraisal {
    /// Appraises a chart, with exact odds under classic rules. It gives nothing if `work` is too
    /// little, or no fleet fits.
    pub fn of(chart: &Chart, work: usize) -> Option<Self> {
        Self::of_in(chart, work, &mut exact::Buffers::default())
    }

    /// [`of`](Self::of), in the memory of earlier counts.
    pub fn of_in(chart: &Chart, work: usize, buffers: &mut exact::Buffers) -> Option<Self> {
        let mut appraisal = Self::sampled(chart, work)?;
        if is_classic(chart.rules()) {
            let chances = exact::of_chart_in(chart, buffers).ok()?.chances;
            for cell in chart.open().iter() {
                let index = appraisal.index(cell);
                appraisal.cells[index].odds = chances.at(cell);
            }
        }
        Some(appraisal)
    }

    /// The same costs as [`of`](Self::of) gives, but with estimated odds, which is far quicker.
    pub fn sampled(chart: &Chart, work: usize) -> Option<Self> {
        let rules = chart.rules();
        let survey = survey(chart, work, &mut Seed(0).rng(Stream::Analysis(chart.shot().len())))?;
        let cells = vec![CellFigures::CLOSED; rules.field().len()];
        let mut appraisal = Self { width: rules.width(), cells };
        for (cell, cost) in costs(chart, &survey) {
            let chances = survey.at(cell);
            let index = appraisal.index(cell);
            appraisal.cells[index] = CellFigures {
                odds: rounded(chances.ship, 1e6),
                cost: rounded(cost, 1e3),
                halo: rounded(chances.long_halo + chances.boat_halo, 1e2),
                hazard: rounded(chances.hazard, 1e2),
            };
        }
        Some(appraisal)
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.width + cell.col()
    }

    /// The figures of a cell of the field. A closed one can't be hit, and costs a whole shot.
    pub fn at(&self, cell: Cell) -> CellFigures {
        self.cells.get(self.index(cell)).copied().unwrap_or(CellFigures::CLOSED)
    }

    /// The cells with the likeliest first. Equal ones stay in reading order.
    pub fn by_odds(&self, cells: CellSet) -> Vec<Cell> {
        let mut cells: Vec<_> = cells.iter().collect();
        cells.sort_by(|&a, &b| self.at(b).odds.total_cmp(&self.at(a).odds));
        cells
    }

    /// Puts cells in order, with the best first.
    pub fn ranking(&self, cells: CellSet) -> Ranking {
        let by_odds = self.by_odds(cells);
        let mut by_cost = by_odds.clone();
        by_cost.sort_by(|&a, &b| self.at(a).cost.total_cmp(&self.at(b).cost));
        Ranking { by_odds, by_cost }
    }
}

/// The same cells in two orders.
pub struct Ranking {
    /// The likeliest comes first.
    pub by_odds: Vec<Cell>,
    /// The cheapest comes first, and the likelier of two that cost the same.
    pub by_cost: Vec<Cell>,
}

/// A figure without the digits that are only noise.
fn rounded(figure: f64, steps_per_unit: f64) -> f64 {
    (figure * steps_per_unit).round() / steps_per_unit
}

/// The chance of a ship in each cell, from what was announced.
pub fn chances(chart: &Chart) -> Option<Chances> {
    if is_classic(chart.rules()) {
        return exact::of_chart(chart).ok().map(|exact| exact.chances);
    }
    let mut rng = Seed(0).rng(Stream::Analysis(chart.shot().len()));
    Computer::new(Level::Admiral, chart.rules()).estimate(chart, &mut rng)
}
