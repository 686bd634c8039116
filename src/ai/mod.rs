//! The computer player. It is given a view, and nothing else, so it can't peek at a hidden fleet.
//!
//! Start at [`Computer`], which turns a view into a move. It leaves aiming and placing to an
//! [`engine`], which is built from these parts:
//!
//! - [`field`] holds the field, the pieces and what a chart says about them, as bits.
//! - [`placing`] lays fleets, at random or so that they are hard to find.
//! - [`odds`] works out how likely each cell is to hold a ship.
//! - [`aiming`] chooses a shot, with a file for each level.
//! - [`doctrine`] is what the admiral has found by self-play, and [`fitted`] the test of it.
//! - [`learning`] remembers an opponent's habits from game to game.
//!
//! [`analysis`] uses the same parts for reviews.
//!
//! All luck comes from a [`Seed`], and every budget counts work rather than time, so a seed gives
//! the same game on every machine. A change in the order of random draws, or of floating-point
//! operations, changes play and shows in the signature that `seabattle bench` prints.

mod aiming;
pub mod analysis;
mod computer;
mod doctrine;
mod engine;
mod field;
mod fitted;
mod learning;
mod level;
mod odds;
mod placing;
mod seed;

pub use computer::Computer;
pub use field::is_classic;
pub use fitted::Fitted;
pub use learning::{GAMES_REMEMBERED, ObservedGame};
pub use level::{Level, Rating};
pub use odds::{Chances, exact};
pub use placing::{FleetStyle, MissingPiece, NoRoom, awkward_fleet, check_room, deal, deal_rest};
pub use seed::{Rng, Seed, Stream, stable_hash};

#[cfg(test)]
mod tests;
