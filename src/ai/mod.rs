//! The computer player. It is given a view, and nothing else.

mod admiral;
mod bits;
mod captain;
mod chances;
mod clues;
mod computer;
mod deal;
pub mod exact;
mod grid;
mod gunner;
mod heat;
mod hide;
mod level;
mod memory;
mod novices;
mod sampler;
mod seed;
mod shore;
mod style;
mod tallies;
mod theory;

pub use chances::Chances;
pub use computer::Computer;
pub use deal::{NoRoom, check_room, deal};
pub use grid::is_classic;
pub use level::Level;
pub use memory::{GAMES_REMEMBERED, ObservedGame};
pub use seed::{Rng, Seed, Stream, stable_hash};
pub use style::FleetStyle;

#[cfg(test)]
mod tests;
