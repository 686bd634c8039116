//! The odds of every cell of one chart, and its cost: the shots that it is expected to add to the
//! hunt.
//!
//! Every ship cell has to be hit in the end, so only misses lengthen a hunt. Each cell offers a
//! chance of a hit at the price of a miss, and the best order takes the best offers first. A cell
//! that is taken out of turn puts off every better one, and its cost is the sum of those delays.
//!
//! The constants were set so that the costs of whole hunts match the shots that they really took.
//! `proofs.rs` checks that.

use serde::{Deserialize, Serialize};

use crate::ai::analysis::{CellChances, Survey, survey};
use crate::ai::{Chances, Computer, Level, Seed, Stream, exact, is_classic};
use crate::rules::{Cell, CellSet, Chart, Role};

/// The price of a miss in a boat's halo, where one in a long ship's halo has a price of 1.
const BOAT_HALO_PRICE: f64 = 0.75;
/// The price of a miss in open water, most of which has to be searched for the boats in any case.
pub(super) const OPEN_WATER_PRICE: f64 = 0.4;
/// A ship that is wounded already is easy to hit, so a hit on it counts for only so much of a find.
const KNOWN_SHIP_WORTH: f64 = 0.4;
/// The share of a small delay that a search pays. The rest is won back by what the miss tells.
const SEARCH_SHARE: f64 = 0.53;
/// What each shot loses by searching while a ship waits whose wreck would have closed more cells.
const WAITING_SHIP_COST: f64 = 0.035;
/// The cost of a shot that can do no good.
pub const WHOLE_SHOT: f64 = 1.0;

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

    /// Whether the risk of a mine makes over half of what it costs beyond a better cell.
    pub(super) fn loses_by_mines_to(self, better: Self) -> bool {
        self.hazard - better.hazard > (self.cost - better.cost) / 2.0
    }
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

/// What a cell offers: a chance of a hit, and the expected price of its miss.
#[derive(Clone, Copy)]
struct Offer {
    hit: f64,
    price: f64,
}

impl Offer {
    fn price_of_a_hit(self) -> f64 {
        if self.hit > 0.0 { self.price / self.hit } else { f64::INFINITY }
    }
}

/// The cost of each open cell. The cheapest costs nothing.
pub fn costs(chart: &Chart, survey: &Survey) -> Vec<(Cell, f64)> {
    let mut costs: Vec<_> = chart.revealed().iter().map(|cell| (cell, 0.0)).collect();
    let mut to_search = chart.open() - chart.revealed();

    // Each wounded ship has to be finished at some time, so its ends compete only with each other.
    for wound in chart.wounded().groups() {
        let beside = wound.grown_at_sides() & to_search;
        let ends: CellSet = beside.iter().filter(|&at| survey.at(at).found_ship > 0.0).collect();
        to_search = to_search - ends;
        costs.extend(delays(ends, &|at| plain_offer(survey.at(at))));
    }

    let waiting_ship = if costs.is_empty() { 0.0 } else { WAITING_SHIP_COST };
    let search_offer =
        if boats_need_a_search(chart) { offer_among_boats } else { offer_for_a_find };
    for (cell, delay) in delays(to_search, &|at| search_offer(survey.at(at))) {
        // The more hopeless a shot is, the less its miss tells.
        let share = SEARCH_SHARE + (1.0 - SEARCH_SHARE) * delay.min(1.0);
        let most = WHOLE_SHOT + survey.at(cell).hazard;
        costs.push((cell, (delay * share + waiting_ship).min(most)));
    }
    costs
}

/// Whether a miss in open water helps to find boats later. With the last ship there is no later.
fn boats_need_a_search(chart: &Chart) -> bool {
    let mut classes = chart.rules().classes().iter().zip(chart.afloat());
    let has_boat = classes.any(|(class, &afloat)| class.size == 1 && afloat > 0);
    (has_boat || chart.hidden(Role::Submarine) > 0) && chart.ships_left() > 1
}

/// The offer of a cell in which any miss is lost, and a mine costs one more.
fn plain_offer(cell: CellChances) -> Offer {
    Offer { hit: cell.ship, price: 1.0 - cell.ship + cell.hazard }
}

fn offer_for_a_find(cell: CellChances) -> Offer {
    let hit = cell.ship - (1.0 - KNOWN_SHIP_WORTH) * cell.found_ship;
    Offer { hit: hit.max(0.0), ..plain_offer(cell) }
}

fn offer_among_boats(cell: CellChances) -> Offer {
    let offer = offer_for_a_find(cell);
    if cell.ship == 0.0 {
        return offer;
    }
    let saved =
        (1.0 - BOAT_HALO_PRICE) * cell.boat_halo + (1.0 - OPEN_WATER_PRICE) * cell.open_water;
    Offer { price: (offer.price - saved).max(0.0), ..offer }
}

/// For each cell, the misses that are expected from taking it before all the better ones.
fn delays(cells: CellSet, offer: &dyn Fn(Cell) -> Offer) -> Vec<(Cell, f64)> {
    let mut offers: Vec<_> = cells.iter().map(|cell| (cell, offer(cell))).collect();
    offers.sort_by(|(_, a), (_, b)| a.price_of_a_hit().total_cmp(&b.price_of_a_hit()));
    let all_hits: f64 = offers.iter().map(|(_, offer)| offer.hit).sum();
    // The sum of the offers so far, which are all at least as good.
    let mut better = Offer { hit: 0.0, price: 0.0 };
    let mut delays = Vec::new();
    for (cell, own) in offers {
        let swaps = (better.hit * own.price - own.hit * better.price).max(0.0);
        delays.push((cell, if own.hit > 0.0 { swaps / all_hits } else { own.price }));
        better = Offer { hit: better.hit + own.hit, price: better.price + own.price };
    }
    delays
}
