//! Network play between real processes, over pipes and loopback.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test that can't run should stop")]

mod bad_input;
mod client;
#[path = "../effort/mod.rs"]
mod effort;
mod faults;
mod files;
mod games;
#[path = "../handset/mod.rs"]
mod handset;
mod machine;
mod moves;
mod party;
mod phones;
mod proxy;
mod relay;
