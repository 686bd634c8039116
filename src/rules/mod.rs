//! The game itself, without input, output, clock or randomness.
//!
//! A [`Game`] is the hidden [`Fleet`]s and a [`Table`], which holds all that has been announced.
//! A player is given a [`View`]: one fleet and the table. Fleets that are on other machines or
//! on paper are left out, and their owners give the answers.

mod audit;
mod cell;
mod cell_set;
mod chart;
mod fleet;
mod game;
pub(crate) mod keyword;
mod labels;
mod moves;
mod options;
mod piece;
mod plausible;
mod rule_set;
mod seat;
pub(crate) mod spec;
mod table;
mod view;

pub use audit::{AuditError, Lie};
pub use cell::{Cell, MAX_SIDE, ParseCellError};
pub use cell_set::CellSet;
pub use chart::{Chart, Mark};
pub use fleet::{Draft, Fleet, FleetError};
pub use game::{Game, Played, SetupError};
pub use labels::Labels;
pub use moves::{Announcement, Duty, Event, Move, Outcome, Refusal, Ship, Shot, Tally};
pub(crate) use options::{Coast, Contact, Ground, Targets};
pub use options::{ShipClass, Turn};
pub(crate) use piece::{MAX_PIECE_CELLS, Shape};
pub use piece::{Piece, Role};
pub(crate) use plausible::{Hit, Scrutiny};
pub use rule_set::Rules;
pub use seat::Seat;
pub(crate) use seat::by_seat;
pub use spec::RulesError;
pub(crate) use table::MAX_SPARE_SHOTS;
pub use table::Table;
pub use view::View;
