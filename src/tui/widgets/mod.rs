//! What several screens draw.

pub mod aim;
pub mod animation;
pub mod art;
pub mod bars;
pub mod charts;
pub mod fields;
pub mod input;
pub mod legend;
pub mod lettering;
pub mod list;
pub mod log;
pub mod move_list;
pub mod page;
pub mod pixels;
pub mod qr;
mod roster;
pub mod samples;
pub mod square;
