//! What the admiral learns about one opponent from finished classic games.
//!
//! Each [`ObservedGame`] goes into a [`Memory`]. That turns the opponent's fleets into priors for
//! aiming, by way of a few habits that people have, and notes where the opponent fires first.

mod habit;
mod memory;
mod observed_game;

pub use memory::{GAMES_REMEMBERED, Memory};
pub use observed_game::ObservedGame;
