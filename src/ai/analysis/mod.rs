//! What a review needs to know of a chart. Like the levels, it goes by the announcements alone.
//!
//! - [`mod@survey`] says what each cell may turn out to be.
//! - [`sample_hunts`] says how the rest of a hunt may go.
//!
//! Work is counted in operations on words, of which a core does some 500 million a second.

mod hunts;
mod rough_hunts;
mod survey;

pub use hunts::{Hunt, Step, hunt_work, hunts_for, hunts_for_random_fleets, sample_hunts};
pub use rough_hunts::rough_hunts;
pub use survey::{CellChances, Survey, survey};

use super::field::{Bits, Clues, on_grid};
use super::odds::work_per_fleet;
use crate::rules::{Cell, Chart};

/// The class of the longest ship afloat that has room through a cell, each ship taken on its own.
pub fn longest_fit(chart: &Chart, cell: Cell) -> Option<usize> {
    on_grid!(chart.rules(), |grid| {
        let mut longest = None;
        Clues::new(&grid, chart).for_each_place_meeting(grid.bits(&cell.into()), |place| {
            // The kinds come largest first.
            longest = longest.or(grid.kinds[place.kind].class);
        });
        longest
    })
}

/// The work of trying every ship afloat in every way that covers one cell.
fn work_per_cell<B: Bits>(clues: &Clues<B>) -> usize {
    let afloat = clues.grid.kinds.iter().filter(|kind| clues.left(kind) > 0);
    afloat.map(|kind| clues.grid.cost(kind)).sum()
}

/// The work of drawing one fleet, with that of covering the wounds. Those cost little in the
/// presets, but not where a ship has thousands of shapes.
fn work_per_draw<B: Bits>(clues: &Clues<B>) -> usize {
    let known_cells = (clues.wounded | clues.revealed).count() as usize;
    work_per_fleet(clues) + known_cells * work_per_cell(clues)
}
