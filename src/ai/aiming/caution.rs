//! How far the admiral strays from the best cell, so that no fleet can count on its order of search.
//!
//! A shooter that always takes the best cell comes last to the same cells in every game, and a rival
//! can hide there. Where cells are nearly equal, chance costs almost nothing and spoils that.

use crate::ai::field::{Bits, Clues};
use crate::ai::odds::CellOdds;

/// The length of a hunt whose boats lie in the very last cells, at which caution begins and at which
/// it is full. A random classic fleet seldom gets far into this range.
const SAFE_HUNT: f64 = 60.0;
const DANGEROUS_HUNT: f64 = 72.0;

/// The softness of a choice with no danger and with the most. A cell is drawn with its value to the
/// power of one over this.
const SOFTNESS_WITH_LONG_SHIPS: [f64; 2] = [0.03, 0.12];
const SOFTNESS_WITH_BOATS_ALONE: [f64; 2] = [0.15, 0.3];

/// How careful the next shot has to be.
pub struct Caution {
    /// From 0 to 1: how much a rival could gain by knowing the order of the search for boats.
    pub danger: f64,
    /// How many open cells are expected to lie clear of the long ships and their halos.
    pub cells_to_search: f64,
    /// The power to which values are raised before a cell is drawn.
    pub sharpness: u32,
}

impl Caution {
    /// The caution for a search of a classic field. There is none for finishing a wounded ship.
    pub fn of<B: Bits>(clues: &Clues<B>, odds: &CellOdds) -> Option<Self> {
        if clues.wounded.any() || !clues.grid.classic {
            return None;
        }
        let long_cells = clues.long_cells_afloat();
        let cells_to_search: f64 =
            clues.open.indices().map(|index| odds.clear_of_long[index]).sum();
        let longest_hunt = (clues.chart.shot().len() + long_cells) as f64 + cells_to_search;
        let danger = ((longest_hunt - SAFE_HUNT) / (DANGEROUS_HUNT - SAFE_HUNT)).clamp(0.0, 1.0);
        let danger = if clues.boats_afloat() > 0 { danger } else { 0.0 };
        let [calm, wary] =
            if long_cells > 0 { SOFTNESS_WITH_LONG_SHIPS } else { SOFTNESS_WITH_BOATS_ALONE };
        let softness = calm + (wary - calm) * danger;
        Some(Self { danger, cells_to_search, sharpness: (1.0 / softness).round() as u32 })
    }
}
