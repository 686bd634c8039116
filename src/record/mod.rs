//! The file formats: game records, rule files and positions.
//!
//! Each reader takes bytes as people save them, and gives the same result as for a clean file, or
//! a [`ReadError`] that says where the trouble is.

mod alphabet;
mod check;
mod encoding;
mod error;
mod game_record;
mod json;
mod name;
mod position;
mod pretty;
mod rule_file;
mod schema;

pub use check::{Fault, Playback, Violation};
pub use encoding::MAX_FILE_BYTES;
pub use error::{JsonFault, ReadError};
pub use game_record::{Player, Record};
pub use name::Name;
pub use position::Position;
pub use rule_file::{read_rules, write_rules};
