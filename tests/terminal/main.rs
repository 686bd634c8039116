//! Whole games, and every way out, on a real pseudo-terminal.

#![cfg(unix)]

mod games;
mod pty;
mod ways_out;
