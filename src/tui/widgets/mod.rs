//! What several screens draw.

pub mod aim;
pub mod animation;
pub mod art;
pub mod bar_chart;
pub mod bars;
pub mod bitmap;
pub mod card;
pub mod fields;
pub mod fleet_preview;
pub mod grid;
pub mod list;
pub mod log;
pub mod picture;
mod pixels;
mod roster;
pub mod square;
