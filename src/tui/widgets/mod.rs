//! What several screens draw.

pub mod aim;
pub mod art;
pub mod bars;
pub mod fields;
pub mod graph;
pub mod list;
pub mod log;
pub mod parade;
mod roster;
pub mod sheet;
pub mod square;
