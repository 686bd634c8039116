//! Games that no person plays: matches, benchmarks and the bot protocol.
//!
//! An [`Entrant`] names a player, which is a level or an outside program, and a [`Contestant`] is
//! that player running. `matches` plays whole games between two entrants, `bench` counts the
//! shots that one needs to sink a fleet, `hardest` searches for the fleet that needs most, and
//! [`protocol`] talks to outside programs.

pub mod bench;
mod contestant;
pub mod hardest;
pub mod matches;
pub mod protocol;

use std::sync::atomic::{AtomicBool, Ordering};

pub use contestant::{BotOptions, Contestant, Entrant};

use crate::pool::on_all_cores;

/// Games are played in blocks, each with fresh players, so the number of cores changes nothing.
const GAMES_PER_BLOCK: usize = 100;

/// Calls `play` with the game numbers of each block, in parallel, and gives the results in order.
fn in_blocks<T: Send, E: Send>(
    games: usize,
    play: impl Fn(std::ops::Range<usize>) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let has_failed = AtomicBool::new(false);
    let results = on_all_cores(games.div_ceil(GAMES_PER_BLOCK), |block| {
        if has_failed.load(Ordering::Relaxed) {
            return None;
        }
        let result = play(block * GAMES_PER_BLOCK..games.min((block + 1) * GAMES_PER_BLOCK));
        has_failed.fetch_or(result.is_err(), Ordering::Relaxed);
        Some(result)
    });
    results.into_iter().flatten().collect()
}
