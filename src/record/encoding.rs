//! Bytes to text.

use super::ReadError;

/// The largest file that any reader takes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The text of a file within the limit of size.
pub(super) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    decode_any_size(bytes)
}

/// The text of a file in UTF-8, or in UTF-16 with its mark. Its lines end in `\n` or `\r\n`.
pub(super) fn decode_any_size(bytes: &[u8]) -> Result<String, ReadError> {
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
