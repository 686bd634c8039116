//! The admiral's fleets.
//!
//! Long ships are found quickly wherever they are, and boats only by searching. So the long ships
//! huddle along one side and share their halos, which leaves the most water to search.

use rand::RngExt;
use rand::seq::IndexedRandom;
use seabattle::rules::Fleet;

use super::bias::PlacementBias;
use super::deal::NoRoom;
use super::layout::FleetLayout;
use super::style::{FleetStyle, side_strips};
use crate::ai::Rng;
use crate::ai::field::{Bits, Grid};

/// Three lines hide the boats a little better, but leave the long ships too few layouts.
const LINES: usize = 4;
const MOVES_PER_SHIP: usize = 80;
/// The odds of a move that gives up one cell of water. They fall, so the ships settle.
const FIRST_ODDS: f64 = 0.7;
const LAST_ODDS: f64 = 0.08;
/// Shooters that weigh whole fleets try the rim of open water first, and those that count one ship
/// at a time try the edge last. This many boats lie clear of the rim, and the rest on the edge.
const BOATS_IN_THE_OPEN: usize = 3;

pub fn clustered_fleet<B: Bits>(grid: &Grid<B>, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    // Other fleets may not fit along one side.
    let side = side_strips(grid, LINES).choose(rng).copied().filter(|_| grid.classic);
    let bias = PlacementBias::for_region(grid, side.unwrap_or(grid.field));
    let mut layout = FleetLayout::with_bias(grid, &bias, rng)?;
    let loose = layout.fleet();
    layout.places.retain(|place| grid.kinds[place.kind].size > 1);
    let moves = layout.affordable_moves(MOVES_PER_SHIP);
    for done in 0..moves {
        let odds = FIRST_ODDS + (LAST_ODDS - FIRST_ODDS) * (done as f64 / moves as f64);
        layout.offer_move(&bias, rng, |gain, rng| (gain..0).all(|_| rng.random_bool(odds)));
    }
    let edge = FleetStyle::Coast.regions(grid)[0];
    let clear = grid.field.without(edge | grid.with_halo(grid.field.without(layout.open_water())));
    let [in_the_open, on_the_edge] =
        [clear, edge].map(|region| PlacementBias::for_boats(grid, region));
    let biases =
        std::iter::repeat_n(&in_the_open, BOATS_IN_THE_OPEN).chain(std::iter::repeat(&on_the_edge));
    if layout.complete(biases, rng) { layout.fleet() } else { loose }
}
