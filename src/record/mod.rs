//! The file formats: game records, transcripts, rule files and positions.
//!
//! Each reader takes bytes as people save them, and gives the same result as for a clean file, or
//! a [`ReadError`] that says where the trouble is.

mod check;
mod conclusion;
mod edit;
mod encoding;
mod error;
mod game_record;
mod json;
mod mistaken_keys;
mod moves;
mod name;
mod position;
mod rule_file;
mod schema;
mod seal;
mod settle;
mod shorthand;
mod spelling;
mod transcript;

pub use check::{Fault, Playback, Violation};
pub use conclusion::{Conclusion, Forfeit, Foul};
pub use encoding::MAX_FILE_BYTES;
pub use error::{JsonFault, ReadError};
pub use game_record::{HandWritten, Player, Record};
pub(crate) use json::{Json, PathStep, from_value};
pub use name::Name;
pub(crate) use position::Meaning;
pub use position::{Drawing, Position, PositionWarning};
pub use rule_file::{read_rules, write_rules};
pub use seal::{seal, unseal};
pub use transcript::{MAX_TRANSCRIPT_SHOTS, is_transcript};
pub(crate) use transcript::{TranscriptError, TranscriptFault, Uncovered};
