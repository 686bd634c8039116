//! How likely each cell is to hold a ship. There are three ways to find out:
//!
//! - [`sample_odds`] draws many fleets that fit the chart, under one [`Prior`] or several. It is
//!   quick, and serves every rule set in which each shot gets its own answer.
//! - [`VolleyCounts`] serves the rules in which only a volley's number of hits is told.
//! - [`exact`] counts every classic fleet. It is too slow for play, and serves reviews and the
//!   `odds` command.
//!
//! Code outside `ai` gets the result as [`Chances`].

mod book;
mod cell_odds;
pub mod exact;
mod prior;
mod sampler;
mod volley_counts;

pub use book::{Anywhere, BoatClues, BoatHabits, Book};
pub use cell_odds::{CellOdds, CellSums, Chances, OddsSums, sample_odds};
pub use prior::Prior;
pub use sampler::{DrawnFleet, sample_fleets, work_per_fleet};
pub use volley_counts::VolleyCounts;
