//! The admiral's search under rules that have only long ships, and single shots.
//!
//! Few ships fit through a cell near the edge, so a shooter that takes the likeliest cell comes there
//! last, and a rival can hide there. A hunt that grows long is a sign of such a fleet. It also has
//! to try the edge soon in any case, so it loses little by doing that first.

use super::best_cell::good_cell;
use super::cell_counts::CellCounts;
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};
use crate::ai::odds::CellOdds;

/// The shares of the field that have been fired at when caution begins, and when it is full.
const SHORT_HUNT: f64 = 0.1;
const LONG_HUNT: f64 = 0.35;
/// How much of the edge's handicap full caution makes up for.
const EDGE_RELIEF: f64 = 0.85;
/// The softness of a choice with no caution and with full caution. A cell is drawn with its worth to
/// the power of one over this.
const CALM_SOFTNESS: f64 = 0.01;
const WARY_SOFTNESS: f64 = 0.1;

/// Whether the rules are of that kind, and no ship is wounded.
pub fn is_long_ship_search<B: Bits>(clues: &Clues<B>) -> bool {
    let grid = clues.grid;
    let all_are_long = grid.kinds.iter().all(|kind| kind.size > 1);
    all_are_long && !grid.rules.turn().is_volley() && !clues.wounded.any()
}

/// Fires at a likely cell. The longer the hunt, the less a cell loses by lying near the edge, and the
/// more is left to chance.
pub fn long_ship_shot<B: Bits>(clues: &Clues<B>, odds: &CellOdds, rng: &mut Rng) -> Option<usize> {
    let field = clues.grid.field;
    let fired_at = clues.chart.shot().len() as f64 / f64::from(field.count());
    let caution = ((fired_at - SHORT_HUNT) / (LONG_HUNT - SHORT_HUNT)).clamp(0.0, 1.0);
    let softness = CALM_SOFTNESS + (WARY_SOFTNESS - CALM_SOFTNESS) * caution;
    let places = places_on_an_empty_field(clues);
    let most_places = field.indices().map(|index| places.at(index)).fold(1, u32::max);
    good_cell(clues.open, (1.0 / softness).round() as u32, rng, |index| {
        let handicap = 1.0 - f64::from(places.at(index)) / f64::from(most_places);
        odds.ship(index) / (1.0 - handicap * EDGE_RELIEF * caution)
    })
}

/// For each cell, how many places of the ships afloat would cover it if nothing were in the way.
fn places_on_an_empty_field<B: Bits>(clues: &Clues<B>) -> CellCounts<B> {
    let mut counts = CellCounts::new();
    for kind in &clues.grid.kinds {
        for orientation in kind.orientations.iter() {
            let anchors = orientation.anchors(clues.grid.field);
            for &offset in &orientation.offsets {
                counts.add(anchors << offset, clues.left(kind));
            }
        }
    }
    counts
}
