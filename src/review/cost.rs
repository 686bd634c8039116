//! The cost of a shot: how many shots it is expected to add to the hunt.
//!
//! Every ship cell has to be hit in the end, so only misses lengthen a hunt. Each cell offers a
//! chance of a hit at the price of a miss, and the best order takes the best offers first. A cell
//! that is taken out of turn puts off every better one, and its cost is the sum of those delays.
//!
//! The constants were set so that the costs of whole hunts match the shots that they really took.
//! `proofs.rs` checks that.

use crate::ai::analysis::{CellChances, Survey};
use crate::rules::{Cell, CellSet, Chart, Role};

/// The price of a miss in a boat's halo, where one in a long ship's halo has a price of 1.
const BOAT_HALO_PRICE: f64 = 0.75;
/// The price of a miss in open water, most of which has to be searched for the boats in any case.
const OPEN_WATER_PRICE: f64 = 0.4;
/// A ship that is wounded already is easy to hit, so a hit on it counts for only so much of a find.
const KNOWN_SHIP_WORTH: f64 = 0.4;
/// The share of a small delay that a search pays. The rest is won back by what the miss tells.
const SEARCH_SHARE: f64 = 0.53;
/// What each shot loses by searching while a ship waits whose wreck would have closed more cells.
const WAITING_SHIP_COST: f64 = 0.035;
/// The cost of a shot that can do no good.
pub const WHOLE_SHOT: f64 = 1.0;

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
    let mut wounds = chart.wounded();
    while let Some(start) = wounds.iter().next() {
        let wound = wounds.joined_to(start);
        wounds = wounds - wound;
        let beside = wound.grown_at_sides() & to_search;
        let ends: CellSet = beside.iter().filter(|&at| survey.at(at).found_ship > 0.0).collect();
        to_search = to_search - ends;
        costs.extend(delays(ends, |at| plain_offer(survey.at(at))));
    }

    let waiting_ship = if costs.is_empty() { 0.0 } else { WAITING_SHIP_COST };
    let search_offer =
        if boats_need_a_search(chart) { offer_among_boats } else { offer_for_a_find };
    for (cell, delay) in delays(to_search, |at| search_offer(survey.at(at))) {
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
fn delays(cells: CellSet, offer: impl Fn(Cell) -> Offer) -> Vec<(Cell, f64)> {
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
