//! Laying fleets.
//!
//! [`deal()`] lays a random fleet in a [`FleetStyle`], and [`clustered_fleet`] one that is hard to
//! find. Both fill in a [`FleetLayout`] piece by piece. A [`PlacementBias`] says which places are
//! favoured, and [`PlaceChoices`] picks one accordingly. The sampler in `odds` uses the same two
//! to imagine how an opponent lays a fleet.

mod bias;
mod choices;
mod classic;
mod deal;
mod hiding;
mod layout;
mod rest;
mod style;

pub use bias::PlacementBias;
pub use choices::PlaceChoices;
pub use classic::roomy_fleet;
pub use deal::{NoRoom, check_room, deal};
pub use hiding::{awkward_fleet, clustered_fleet};
pub use layout::FleetLayout;
pub use rest::{MissingPiece, deal_rest};
pub use style::{FleetStyle, near_edge};
