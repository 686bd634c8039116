//! Where to fire: a file for each level, from the cadet's random shots to the admiral's odds.
//!
//! Each level takes the clues of one chart and gives the index of one open cell.

mod admiral;
mod best_cell;
mod cadet;
mod captain;
mod caution;
mod cell_counts;
mod lieutenant;
mod long_hunt;
mod stripes;

pub use admiral::admiral_shot;
pub use best_cell::best_cell;
pub use cadet::cadet_shot;
pub use captain::captain_shot;
pub use lieutenant::lieutenant_shot;
