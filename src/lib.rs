//! The rules of Sea Battle and its file formats.
//!
//! [`rules`] plays the game and touches nothing outside it. [`record`] reads and writes games,
//! rule files and positions.
//!
//! ```
//! use seabattle::record::Record;
//! use seabattle::rules::{Move, Outcome};
//!
//! let record = Record::read(br#"{
//!     "format": "seabattle", "version": 1, "rules": "five-ships", "first": 0,
//!     "players": [
//!         {"name": "Anna", "fleet": ["A1-E1", "A3-D3", "A5-C5", "A7-C7", "A9-B9"]},
//!         {"name": "Boris", "fleet": ["J1-J5", "H1-H4", "F1-F3", "D1-D3", "B1-B2"]}
//!     ]
//! }"#)?;
//! let mut game = record.check()?.expect("both fleets are laid");
//! game.play(Move::shot("B1".parse()?))?;
//! assert_eq!(game.outcomes(0), [Outcome::Wounded]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

#[macro_use]
mod text;

mod ai;
mod arena;
mod cli;
#[cfg(test)]
#[path = "../tests/effort/mod.rs"]
mod effort;
mod environment;
#[cfg(test)]
#[path = "../tests/handset/mod.rs"]
mod handset;
mod net;
mod opening;
mod phone;
mod picture;
mod plain;
mod platform;
mod play;
mod pool;
mod review;
mod session;
mod store;
mod training;
mod tui;
mod user_text;

pub mod record;
pub mod rules;

#[doc(hidden)]
pub use cli::main;
