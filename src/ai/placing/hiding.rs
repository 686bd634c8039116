//! The admiral's fleets under rules that have no doctrine, and the starts of a search for a hard one.
//!
//! Long ships are found quickly wherever they are, and boats only by searching. So the long ships
//! cluster and share their halos, which leaves the most water to search.

use rand::seq::IndexedRandom;

use super::layout::FleetLayout;
use super::{FleetStyle, NoRoom};
use crate::ai::Rng;
use crate::ai::field::{Bits, Grid, on_grid};
use crate::rules::{Fleet, Role, Rules, Turn};

const MOVES_PER_SHIP: usize = 80;
/// For how many moves of each ship the start of a search for a hard fleet is drawn together.
const STARTING_MOVES: [usize; 6] = [0, 80, 500, 2_000, 2_000, 20_000];
/// The styles that a search for a hard fleet starts from.
const STARTING_STYLES: [FleetStyle; 4] =
    [FleetStyle::Sequential, FleetStyle::Coast, FleetStyle::Packed, FleetStyle::Trick];

/// A fleet that leaves its boats much water.
pub fn roomy_fleet<B: Bits>(grid: &Grid<B>, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    let has_boats = grid.kinds.iter().any(|kind| kind.size == 1 && kind.role == Role::Ship);
    // Without boats a cluster only gives itself away. In a salvo each ship afloat is a shot, and a
    // cluster, once found, sinks all at once.
    if has_boats && grid.rules.turn() != Turn::Salvo {
        clustered(grid, FleetStyle::Sequential, MOVES_PER_SHIP, rng)
    } else {
        FleetLayout::in_style(grid, FleetStyle::Uniform, rng)?.fleet()
    }
}

/// A fleet for a search to start from. Its long ships begin in a random part of the field, and are
/// drawn together to a random degree.
pub fn awkward_fleet(rules: &Rules, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    let style = STARTING_STYLES.choose(rng).copied().unwrap_or(FleetStyle::Sequential);
    let moves = STARTING_MOVES.choose(rng).copied().unwrap_or(0);
    on_grid!(rules, |grid| clustered(&grid, style, moves, rng))
}

fn clustered<B: Bits>(
    grid: &Grid<B>,
    style: FleetStyle,
    moves: usize,
    rng: &mut Rng,
) -> Result<Fleet, NoRoom> {
    let mut layout = FleetLayout::in_style(grid, style, rng)?;
    let fallback = layout.fleet();
    layout.places.retain(|place| grid.kinds[place.kind].size > 1);
    layout.draw_together(moves, rng);
    if layout.scatter_the_rest(rng) { layout.fleet() } else { fallback }
}
