//! Whole games, and every way out, on a real pseudo-terminal.

#![cfg(unix)]
#![cfg(test)]

#[path = "../effort/mod.rs"]
mod effort;
mod files;
mod games;
#[path = "../handset/mod.rs"]
mod handset;
mod keys;
mod network;
mod paper;
mod phones;
mod pty;
mod ways_out;
