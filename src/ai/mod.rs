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
pub use deal::{Crowded, check_room, deal};
pub use level::Level;
pub use memory::{LESSONS_KEPT, Lesson};
pub use seed::{Rng, Seed, Stream, stable_hash};
pub use style::FleetStyle;

#[inline(always)]
pub fn knob(n: usize, default: f64) -> f64 {
    static K: std::sync::LazyLock<Vec<Option<f64>>> = std::sync::LazyLock::new(|| {
        (0..40).map(|n| std::env::var(format!("K{n}")).ok().map(|v| v.parse().unwrap())).collect()
    });
    K[n].unwrap_or(default)
}
