//! The admiral's fleets under rules other than classic, and the starts of a search for a hard fleet.
//!
//! Long ships are found quickly wherever they are, and boats only by searching. So the long ships
//! cluster and share their halos, which leaves the most water to search.

use std::iter;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::bias::PlacementBias;
use super::layout::FleetLayout;
use super::{FleetStyle, NoRoom};
use crate::ai::Rng;
use crate::ai::field::{Bits, Grid, on_grid};
use crate::rules::{Fleet, Rules};

const MOVES_PER_SHIP: usize = 80;
/// The chance of accepting a move, for each cell of open water that it gives up. It falls from the
/// first move to the last, so that the ships settle (simulated annealing).
const FIRST_ODDS: f64 = 0.7;
const LAST_ODDS: f64 = 0.08;
/// Shooters that weigh whole fleets try the rim of open water first, and those that count one ship
/// at a time try the edge last. This many boats lie clear of the rim, and the rest on the edge.
const BOATS_IN_THE_OPEN: usize = 3;

/// For how many moves of each ship the start of a search for a hard fleet is drawn together.
const STARTING_MOVES: [usize; 6] = [0, 80, 500, 2_000, 2_000, 20_000];
/// The styles that a search for a hard fleet starts from.
const STARTING_STYLES: [FleetStyle; 4] =
    [FleetStyle::Sequential, FleetStyle::Coast, FleetStyle::Packed, FleetStyle::Trick];

/// A fleet whose long ships lie close together, and whose boats lie apart from them.
pub fn clustered_fleet<B: Bits>(grid: &Grid<B>, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    let bias = PlacementBias::for_region(grid, grid.field);
    let mut layout = FleetLayout::with_bias(grid, &bias, rng)?;
    let fallback = layout.fleet();

    layout.places.retain(|place| grid.kinds[place.kind].size > 1);
    draw_together(&mut layout, MOVES_PER_SHIP, rng);
    if add_boats(grid, &mut layout, rng) { layout.fleet() } else { fallback }
}

/// A fleet for a search to start from. Its long ships begin in a random part of the field, and are
/// drawn together to a random degree.
pub fn awkward_fleet(rules: &Rules, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    on_grid!(rules, |grid| {
        let style = STARTING_STYLES.choose(rng).copied().unwrap_or(FleetStyle::Sequential);
        let mut layout = FleetLayout::in_style(&grid, style, rng)?;
        let fallback = layout.fleet();
        layout.places.retain(|place| grid.kinds[place.kind].size > 1);
        let anywhere = PlacementBias::none();
        let moves = STARTING_MOVES.choose(rng).copied().unwrap_or(0);
        draw_together(&mut layout, moves, rng);
        if layout.complete(iter::repeat(&anywhere), rng) { layout.fleet() } else { fallback }
    })
}

/// Moves the ships about, and prefers the moves that leave more open water.
fn draw_together<B: Bits>(layout: &mut FleetLayout<B>, each: usize, rng: &mut Rng) {
    let moves = layout.affordable_moves(each);
    for done in 0..moves {
        let odds = FIRST_ODDS + (LAST_ODDS - FIRST_ODDS) * (done as f64 / moves as f64);
        layout.offer_move(&PlacementBias::none(), rng, |water_gained, rng| {
            let water_lost = (-water_gained).max(0);
            (0..water_lost).all(|_| rng.random_bool(odds))
        });
    }
}

/// Lays the one-cell pieces, and tells whether all found room.
fn add_boats<B: Bits>(grid: &Grid<B>, layout: &mut FleetLayout<B>, rng: &mut Rng) -> bool {
    let edge = FleetStyle::Coast.regions(grid)[0];
    let ships_and_halos = grid.field.without(layout.open_water());
    let clear_of_rim = grid.field.without(edge | grid.with_halo(ships_and_halos));
    let in_the_open = PlacementBias::for_boats(grid, clear_of_rim);
    let on_the_edge = PlacementBias::for_boats(grid, edge);
    let biases = iter::repeat_n(&in_the_open, BOATS_IN_THE_OPEN).chain(iter::repeat(&on_the_edge));
    layout.complete(biases, rng)
}
