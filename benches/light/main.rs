//! Time and memory of the release binary, as a player meets them. Memory is read from Linux's /proc.

#![allow(clippy::unwrap_used, reason = "a benchmark that can't run should stop")]

#[cfg(unix)]
mod heavy_reviews;
#[cfg(unix)]
mod many_games;
#[cfg(unix)]
mod plain_count;
#[cfg(unix)]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/terminal/pty.rs"]
mod pty;
#[cfg(unix)]
mod runs;

fn main() {
    #[cfg(unix)]
    runs::all();
}
