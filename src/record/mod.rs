//! The file formats: game records, transcripts, rule files and positions.
//!
//! Each reader takes bytes as people save them, and gives the same result as for a clean file, or
//! a [`ReadError`] that says where the trouble is.

mod check;
mod conclusion;
mod edit;
mod error;
mod game_record;
mod json;
mod moves;
mod name;
mod position;
mod schema;
mod seal;
mod settle;
mod shorthand;
mod spelling;
mod transcript;

pub use check::{Fault, Playback, Violation};
pub use conclusion::{Conclusion, Forfeit, Foul};
pub use error::{JsonFault, ReadError};
pub use game_record::{HandWritten, Player, Record};
pub(crate) use json::{Json, PathStep, from_value};
pub use name::Name;
pub(crate) use position::Meaning;
pub use position::{Drawing, Position, PositionWarning};
pub use seal::{seal, unseal};
pub use transcript::{MAX_TRANSCRIPT_SHOTS, is_transcript};

use crate::rules::Rules;
use crate::rules::spec::{FORMAT, VERSION};

pub(crate) use transcript::{TranscriptError, TranscriptFault, Uncovered};

/// The largest file that any reader takes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The text of a file within the limit of size.
fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    decode_any_size(bytes)
}

/// The text of a file in UTF-8, or in UTF-16 with its mark. Its lines end in `\n` or `\r\n`.
fn decode_any_size(bytes: &[u8]) -> Result<String, ReadError> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its mark can be valid UTF-8, with a zero after each letter.
    let is_foreign = |c: char| c == '\0' || is_damaged && c == char::REPLACEMENT_CHARACTER;
    if let Some(place) = text.find(is_foreign) {
        return Err(ReadError::Encoding { line: text[..place].matches('\n').count() + 1 });
    }
    // DOS tools end a file with Ctrl-Z, and some editors add a second byte order mark.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    Ok(if text.contains('\n') { text.into() } else { text.replace('\r', "\n") })
}

/// Reads a rule file.
///
/// # Errors
///
/// The file is not a rule file that this version reads, or its rules can't be played.
///
/// # Examples
///
/// ```
/// let rules = seabattle::record::read_rules(br#"{"width": 6, "ships": [{"size": 3, "count": 2}]}"#)?;
/// assert_eq!((rules.width(), rules.height()), (6, 10));
/// # Ok::<(), seabattle::record::ReadError>(())
/// ```
pub fn read_rules(bytes: &[u8]) -> Result<Rules, ReadError> {
    Ok(Rules::from_spec(Json::of_format(bytes, FORMAT, VERSION)?.decode()?, None)?)
}

/// Writes rules as a rule file.
pub fn write_rules(rules: &Rules) -> String {
    json::laid_out(rules.spec())
}
