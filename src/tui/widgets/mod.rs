//! What several screens draw.

pub mod aim;
pub mod animation;
pub mod art;
pub mod bar_chart;
pub mod bars;
pub mod bitmap;
pub mod card;
pub mod fields;
pub mod figures;
pub mod fleet_preview;
pub mod grid;
pub mod input;
pub mod lettering;
pub mod list;
pub mod log;
pub mod move_list;
pub mod page;
pub mod picture;
mod pixels;
pub mod prose;
pub mod recap;
mod roster;
pub mod rules_card;
pub mod sample_field;
pub mod square;
pub mod still_field;
pub mod trend_chart;
