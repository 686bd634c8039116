//! Whole games, and every way out, on a real pseudo-terminal.

#![cfg(unix)]
#![cfg(test)]

#[path = "../effort/mod.rs"]
mod effort;
mod files;
mod games;
mod keys;
mod network;
mod paper;
mod pty;
mod ways_out;
