//! The admiral's fleets.
//!
//! Long ships are found quickly wherever they are, and boats only by searching. So the long ships
//! share their halos, which leaves the most water to search, and the boats lie anywhere in it.

use rand::RngExt;
use seabattle::rules::Fleet;

use super::bits::Bits;
use super::deal::{Crowded, Layout};
use super::grid::Grid;
use super::style::{FleetStyle, Taste};
use super::{Rng, knob};

const MOVES_PER_SHIP: usize = 150;

pub fn huddled<B: Bits>(grid: &Grid<B>, rng: &mut Rng) -> Result<Fleet, Crowded> {
    let mut layout = Layout::in_style(grid, FleetStyle::Sequential, rng)?;
    let loose = layout.fleet();
    layout.places.retain(|place| grid.kinds[place.kind].size > 1);
    let moves = layout.affordable_moves(knob(21, MOVES_PER_SHIP as f64) as usize);
    for done in 0..moves {
        // The odds of giving up one cell of water fall, so the ships settle as they cool.
        let odds = 0.7 + (knob(20, 0.3) - 0.7) * (done as f64 / moves as f64);
        layout.offer_move(rng, |gain, rng| (gain..0).all(|_| rng.random_bool(odds)));
    }
    if layout.complete(&Taste::indifferent(), rng) { layout.fleet() } else { loose }
}
