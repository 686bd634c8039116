//! An honest machine against a peer that cheats, over real links on loopback.

mod cheats;
mod forms;
mod peers;
